"""Reads `curated/associations/`.

    boulangerie: pain, baguette, croissant; commerce, odeur
    légume [members]: carotte, poireau; panais
    cave [found]: bouteille, tonneau
    flotter [doers]: bateau, bouée

A line has a head, the best hints in order, and after `;` other words that are plainly linked. With
a shape in brackets, it lists a category's members, what is found in a place, or what does a verb.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lexicons.curated_knowledge import ListError
from lexicons.curated_lists import FOLDER

SHAPES = ("members", "found", "doers")

_LINE = re.compile(r"([^\[\]:;,|]+?) *(?:\[(\w+)\])? *:([^\[\]:;|]*)(?:;([^\[\]:;|]*))?")


class Association(NamedTuple):
    head: str
    shape: str  # one of SHAPES, or ""
    hints: tuple[str, ...]
    others: tuple[str, ...]


@cache
def associations() -> tuple[Association, ...]:
    return read_folder(FOLDER / "associations")


def read_folder(folder: Path) -> tuple[Association, ...]:
    """Raises ListError with every bad line of the folder."""
    found, faults = [], []
    for path in sorted(folder.glob("*.txt")):
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).replace("'", "’")
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            if line and not line.startswith("#"):
                try:
                    found.append(_association(line))
                except ListError as error:
                    faults.append(f"{folder.name}/{path.name}:{number}: {error}")
    if faults:
        raise ListError("\n".join(faults))
    return tuple(found)


def _association(line: str) -> Association:
    parts = _LINE.fullmatch(line)
    if parts is None:
        raise ListError("a line reads 'head [shape]: hint, hint; other, other'")
    head, shape, hints, others = parts.groups("")
    if shape and shape not in SHAPES:
        raise ListError(f"a shape is one of {', '.join(SHAPES)}, not '{shape}'")
    if not _items(hints) + _items(others):
        raise ListError(f"'{head}' has no word")
    return Association(head, shape, _items(hints), _items(others))


def _items(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))
