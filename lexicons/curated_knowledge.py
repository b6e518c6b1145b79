"""Reads the general knowledge in `curated/names/` and `curated/words/`.

    [personnage, bande dessinée]
    *Les Dalton | Dalton: bandit, prison

    [noun: pâtisserie, dessert]
    pain perdu (pains perdus): œuf, lait

A section gives its tags to every line below it. It opens with the kind: what a name is, or a word's
part of speech. A line has the whole name, after `|` the other forms that people say, and after `:`
its own tags. `*` marks what nearly everybody knows, and `!` what is unfit for children. A word
lists its inflections in brackets, or says `(inv)`.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from lexicons.curated_lists import FOLDER

PARTS_OF_SPEECH = ("noun", "adjective", "verb", "other")

_FORM = re.compile(r"([^(),]+?)(?: *\(([^()]+)\))?")


class ListError(ValueError):
    """Lines that break the format, each named by its file and number."""


class Record(NamedTuple):
    """One line. Apostrophes are typographic (’), as in the lexicon."""

    forms: tuple[str, ...]  # the whole name or the word first
    kind: str  # "personnage", "ville"...; for a word, one of PARTS_OF_SPEECH
    section_tags: tuple[str, ...]  # for a name, its kind is the first
    own_tags: tuple[str, ...]
    famous: bool
    adult: bool
    inflections: tuple[tuple[str, ...] | None, ...]  # of each form; None if regular, () if none
    place: str  # "names/comics.txt:12"


@cache
def names() -> tuple[Record, ...]:
    return read_folder(FOLDER / "names", are_words=False)


@cache
def words() -> tuple[Record, ...]:
    return read_folder(FOLDER / "words", are_words=True)


def read_folder(folder: Path, *, are_words: bool) -> tuple[Record, ...]:
    """Raises ListError with every bad line of the folder."""
    records, faults = [], []
    for path in sorted(folder.glob("*.txt")):
        section = None
        for place, line in _lines(path):
            try:
                if line.startswith("["):
                    section = _section(line, are_words)
                elif section is None:
                    raise ListError("an entry comes before the first [section]")
                else:
                    records.append(_record(line, *section, place, are_words))
            except ListError as error:
                faults.append(f"{place}: {error}")
    if faults:
        raise ListError("\n".join(faults))
    return tuple(records)


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8")).replace("'", "’")
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line and not line.startswith("#"):
            yield f"{path.parent.name}/{path.name}:{number}", line


def _section(line: str, are_words: bool) -> tuple[str, tuple[str, ...]]:
    if not line.endswith("]"):
        raise ListError("a section lacks its closing ]")
    if not are_words:
        if not (tags := _items(line[1:-1])):
            raise ListError("a section has no kind")
        return tags[0], tags
    kind, _, listed = line[1:-1].partition(":")
    if kind.strip() not in PARTS_OF_SPEECH:
        raise ListError(f"a section starts with {', '.join(PARTS_OF_SPEECH)}, not '{kind}'")
    return kind.strip(), _items(listed)


def _record(line: str, kind: str, tags: tuple[str, ...], place: str, are_words: bool) -> Record:
    body = line.lstrip("*!")
    marks = line[: len(line) - len(body)]
    listed, _, own_tags = body.partition(":")
    parsed = [_form(text.strip(), are_words) for text in listed.split("|")]
    forms, inflections = zip(*parsed, strict=True)
    famous, adult = "*" in marks, "!" in marks
    return Record(forms, kind, tags, _items(own_tags), famous, adult, inflections, place)


def _form(text: str, may_inflect: bool) -> tuple[str, tuple[str, ...] | None]:
    found = _FORM.fullmatch(text)
    if found is None or (found[2] and not may_inflect):
        raise ListError(f"'{text}' is not one form: look at its commas, bars and brackets")
    inflections = None if found[2] is None else () if found[2] == "inv" else _items(found[2])
    for spelling in (found[1], *(inflections or ())):
        if len(fold_or_none(spelling) or "") < 2:
            raise ListError(f"'{spelling}' cannot be laid: a word is 2 to 64 letters, no digit")
    return found[1], inflections


def _items(text: str) -> tuple[str, ...]:
    if stray := re.search(r"[|;:\[\]]", text):
        raise ListError(f"stray '{stray[0]}' in '{text.strip()}'")
    return tuple(filter(None, map(str.strip, text.split(","))))
