"""The one syntax of the curated lists, which README.md describes."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexicons.cache import digest

FOLDER = Path(__file__).parent

_LINE = re.compile(r"([*!]*)([^:]+)(?::([^;]*)(?:;(.*))?)?")
_FORM = re.compile(r"([^(),;\[\]]+?)(?: *\(([^()]+)\))?")


class ListError(ValueError):
    """Lines that break the syntax, each named by its file and number."""


class Line(NamedTuple):
    """Apostrophes are typographic (’), as in the lexicon."""

    forms: tuple[str, ...]  # the head first
    inflections: tuple[tuple[str, ...] | None, ...]  # of each form; None if unsaid, () if none
    section: tuple[str, ...]
    items: tuple[str, ...]
    lesser: tuple[str, ...]
    marks: str
    place: str  # "names/comics.txt:12"

    @property
    def head(self) -> str:
        return self.forms[0]

    @property
    def kind(self) -> str:
        """The first word of its section, if it is in one."""
        return self.section[0] if self.section else ""


def read(name: str, check: Callable[[Line], None] = lambda line: None) -> tuple[Line, ...]:
    """The lines of a folder ("names") or of one list ("roots/affixes").

    Raises ListError with every line that is bad, or of which `check` raises ListError.
    """
    found, faults = [], []
    for path in paths(name):
        section: tuple[str, ...] = ()
        for place, text in texts(path):
            try:
                if text.startswith("["):
                    section = _section(text)
                else:
                    found.append(_line(text, section, place))
                    check(found[-1])
            except ListError as error:
                faults.append(f"{place}: {error}")
    if faults:
        raise ListError("\n".join(faults))
    return tuple(found)


def items(name: str, kind: str | None = None) -> list[str]:
    """The entries of a list whose lines have no head: all, or those of the sections of one kind."""
    found: list[str] = []
    for path in paths(name):
        current = ""
        for _, text in texts(path):
            if text.startswith("["):
                current = _section(text)[0]
            elif kind in (None, current):
                found += _items(text)
    return found


def digests(*names: str) -> dict[str, str]:
    """The `lists` of a pack's `about`, by which one sees that the pack is out of date."""
    return {
        name: digest([text for path in paths(name) for _, text in texts(path)]) for name in names
    }


def paths(name: str) -> list[Path]:
    folder = FOLDER / name
    return sorted(folder.rglob("*.txt")) if folder.is_dir() else [FOLDER / f"{name}.txt"]


def texts(path: Path) -> Iterator[tuple[str, str]]:
    """The place and text of each line that is neither blank nor a comment."""
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")).replace("'", "’")
    name = path.relative_to(FOLDER).as_posix()
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line and not line.startswith("#"):
            yield f"{name}:{number}", line


def _section(text: str) -> tuple[str, ...]:
    if not text.endswith("]"):
        raise ListError("a section lacks its closing ]")
    if not (tags := _items(text[1:-1].replace(":", ",", 1))):
        raise ListError("a section has no kind")
    return tags


def _line(text: str, section: tuple[str, ...], place: str) -> Line:
    parts = _LINE.fullmatch(text)
    if parts is None:
        raise ListError("a line starts with its head")
    marks, heads, listed, lesser = parts.groups("")
    forms, inflections = zip(*(_form(form.strip()) for form in heads.split("|")), strict=True)
    return Line(forms, inflections, section, _items(listed), _items(lesser), marks, place)


def _form(text: str) -> tuple[str, tuple[str, ...] | None]:
    found = _FORM.fullmatch(text)
    if found is None:
        raise ListError(f"'{text}' is not one form: look at its commas, bars and brackets")
    return found[1], None if found[2] is None else () if found[2] == "inv" else _items(found[2])


def _items(text: str) -> tuple[str, ...]:
    if stray := re.search(r"[|;:\[\]]", text):
        raise ListError(f"stray '{stray[0]}' in '{text.strip()}'")
    return tuple(filter(None, map(str.strip, text.split(","))))
