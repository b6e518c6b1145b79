"""Reads the curated lists. README.md says what each one holds."""

from functools import cache
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from lexicons.curated.syntax import Line, ListError, digests, items, read

__all__ = [
    "Association",
    "Line",
    "ListError",
    "Record",
    "answers",
    "associations",
    "digests",
    "items",
    "names",
    "read",
    "words",
]

_PARTS_OF_SPEECH = ("noun", "adjective", "verb", "adverb", "other")
_SHAPES = ("members", "found", "doers", "answers")


class Record(NamedTuple):
    """A name or a word."""

    forms: tuple[str, ...]  # the whole name or the word first
    kind: str  # "personnage", "ville"...; for a word, its part of speech
    section_tags: tuple[str, ...]  # then the line's lesser tags; a name's kind is the first
    own_tags: tuple[str, ...]
    famous: bool
    adult: bool
    inflections: tuple[tuple[str, ...] | None, ...]  # of each form; None if regular, () if none


class Association(NamedTuple):
    head: str
    shape: str  # one of _SHAPES, or ""
    hints: tuple[str, ...]
    others: tuple[str, ...]


@cache
def names() -> tuple[Record, ...]:
    return tuple(_record(line, line.section) for line in read("names", _check_name))


@cache
def words() -> tuple[Record, ...]:
    return tuple(_record(line, line.section[1:]) for line in read("words", _check_word))


def associations() -> list[Association]:
    return [line for line in _associations() if line.shape != "answers"]


def answers() -> list[Association]:
    """What people answer first. These make no hint, and add no word to the graph."""
    return [line for line in _associations() if line.shape == "answers"]


@cache
def _associations() -> tuple[Association, ...]:
    lines = read("associations", _check_association)
    return tuple(Association(line.head, line.kind, line.items, line.lesser) for line in lines)


def _record(line: Line, tags: tuple[str, ...]) -> Record:
    famous, adult = "*" in line.marks, "!" in line.marks
    tags += line.lesser
    return Record(line.forms, line.kind, tags, line.items, famous, adult, line.inflections)


def _check_name(line: Line) -> None:
    _check_entry(line)
    if any(forms is not None for forms in line.inflections):
        raise ListError("a name has no inflections")


def _check_word(line: Line) -> None:
    _check_entry(line)
    if line.kind not in _PARTS_OF_SPEECH:
        raise ListError(f"its section starts with {', '.join(_PARTS_OF_SPEECH)}, not '{line.kind}'")


def _check_entry(line: Line) -> None:
    if not line.section:
        raise ListError("an entry comes before the first [section]")
    for spelling in (*line.forms, *(form for forms in line.inflections for form in forms or ())):
        if len(fold_or_none(spelling) or "") < 2:
            raise ListError(f"'{spelling}' cannot be laid: a word is 2 to 64 letters, no digit")


def _check_association(line: Line) -> None:
    if line.section and line.kind not in _SHAPES:
        raise ListError(f"its section is one of {', '.join(_SHAPES)}, not '{line.kind}'")
    if not line.items + line.lesser:
        raise ListError(f"'{line.head}' has no word")
