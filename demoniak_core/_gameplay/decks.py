"""Reads a deck: a table with a header and one entry a line, as a spreadsheet saves it."""

import math
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Integral
from typing import TypeVar

from demoniak_core._errors import InvalidDeck
from demoniak_core._files import FilePath, read_text
from demoniak_core._files.sheets import SEPARATORS, content_lines, cut_row, split_lines
from demoniak_core._gameplay.values import Whole, conform
from demoniak_core._text import Text, excerpt, keyword

T = TypeVar("T")

MAX_DECK_ENTRIES = 10_000
MAX_DECK_BYTES = 2**20
_MAX_TITLE_LINES = 20
# Spreadsheets turn 3 into 3.0, 3,00 or 3E+00. "1,000" could be one or a thousand.
_NUMBER = re.compile(r"[+-]?\d+([.,]\d{1,2})?([eE][+-]?\d+)?")
# Any other unknown column may be an optional one misnamed, and is refused.
_NOTES = re.compile("(note|remark|remarque|comment|commentaire|description|texte?)s?|no?|id")


@dataclass(frozen=True)
class DeckEntry:
    """One line of a deck, which knows how to say what is wrong with it."""

    path: str | None
    line: int | None
    number: int
    cells: Mapping[str, str]

    def error(self, fr: str, en: str) -> InvalidDeck:
        return InvalidDeck(
            f"entrée {self.number} : {fr}",
            f"entry {self.number}: {en}",
            path=self.path,
            line=self.line,
        )

    def has(self, column: Text) -> bool:
        return bool(self.cells.get(column.en))

    def text(self, column: Text, *, default: str | None = None) -> str:
        value = self.cells.get(column.en) or default
        if value is None:
            raise self.error(
                f"la colonne « {column.fr} » est vide", f"the '{column.en}' column is empty"
            )
        return value

    def integer(self, column: Text, low: int, high: int, *, default: int | None = None) -> int:
        text = self.text(column, default=None if default is None else str(default))
        number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan
        if not low <= number <= high or not number.is_integer():
            raise self.error(
                f"« {column.fr} » vaut « {excerpt(text)} » ; il faut un entier de {low} à {high}",
                f"'{column.en}' is '{excerpt(text)}'; expected a whole number from {low} to {high}",
            )
        return int(number)

    def choice(self, column: Text, choices: Mapping[T, Text], *, default: T | None = None) -> T:
        """The choice whose French or English name is in that column."""
        if default is not None and not self.has(column):
            return default
        text = self.text(column)
        for value, names in choices.items():
            if keyword(text) in map(keyword, names):
                return value
        fr, en = (", ".join(names) for names in zip(*choices.values(), strict=True))
        raise self.error(
            f"« {column.fr} » vaut « {excerpt(text)} » ; choix possibles : {fr}",
            f"'{column.en}' is '{excerpt(text)}'; expected one of: {en}",
        )


def read_deck(
    path: FilePath, required: Sequence[Text], optional: Sequence[Text] = ()
) -> list[DeckEntry]:
    """A deck's entries, one at least. Its header names the columns, in French or English.

    Cells are split by semicolons, tabs, commas or bars, whichever the header uses. Blank lines,
    `#` comments, columns of notes and a title above the header are skipped.
    """
    path = os.fspath(path)
    text = read_text(path, error=InvalidDeck, limit=MAX_DECK_BYTES)
    lines = content_lines(unicodedata.normalize("NFC", text))
    start, separator = _find_header(lines, required, path)
    (header_line, header), *rows = _split(lines[start:], separator, path)
    columns = _name_columns(header, required, optional, path, header_line)
    rows = [(line, cells) for line, cells in rows if cells != header]
    if not 0 < len(rows) <= MAX_DECK_ENTRIES:
        raise InvalidDeck(
            f"il faut de 1 à {MAX_DECK_ENTRIES} entrées, et non {len(rows)}",
            f"expected 1 to {MAX_DECK_ENTRIES} entries, not {len(rows)}",
            path=path,
        )
    entries = []
    for number, (line, cells) in enumerate(rows, 1):
        named = {columns[index]: cell for index, cell in enumerate(cells) if index in columns}
        entries.append(DeckEntry(path, line, number, named))
        for index, cell in enumerate(cells):
            if cell and index not in columns:
                raise entries[-1].error(
                    f"« {excerpt(cell)} » n’est sous aucun titre de colonne",
                    f"'{excerpt(cell)}' is under no column heading",
                )
    return entries


def entries_from(
    rows: Iterable[object],
    cells_of: Callable[[object], Mapping[str, object]],
    columns: Sequence[Text],
) -> list[DeckEntry]:
    """A deck given as Python data. `cells_of` turns a row into a mapping, if it is not one."""
    if isinstance(rows, bytes | bytearray) or not isinstance(rows, Iterable):
        raise TypeError(f"a deck is a path or a list of entries, not {type(rows).__name__}")
    names = {keyword(name): column.en for column in columns for name in column}
    entries, size = [], 0
    for number, row in enumerate(islice(rows, MAX_DECK_ENTRIES + 1), 1):
        cells: dict[str, str] = {}
        entries.append(entry := DeckEntry(None, None, number, cells))
        for name, value in (row if isinstance(row, Mapping) else cells_of(row)).items():
            if keyword(str(name)) not in names:
                fr, en = (", ".join(each) for each in zip(*columns, strict=True))
                raise entry.error(
                    f"colonne « {excerpt(str(name))} » inconnue ; colonnes possibles : {fr}",
                    f"unknown column '{excerpt(str(name))}'; the columns are: {en}",
                )
            cells[names[keyword(name)]] = text = _cell(value, f"entry {number}, {name}")
            size += len(text.encode())
    if not 0 < len(entries) <= MAX_DECK_ENTRIES or size > MAX_DECK_BYTES:
        raise InvalidDeck(
            f"il faut de 1 à {MAX_DECK_ENTRIES} entrées, en {MAX_DECK_BYTES >> 20} Mio au plus",
            f"expected 1 to {MAX_DECK_ENTRIES} entries, in {MAX_DECK_BYTES >> 20} MiB at most",
        )
    return entries


def _cell(value: object, where: str) -> str:
    if isinstance(value, Integral) and not isinstance(value, bool):
        return str(conform(value, Whole))
    text = "" if value is None else conform(value, str)
    return " ".join(unicodedata.normalize("NFC", text).split())


def _find_header(
    lines: list[tuple[int, str]], required: Sequence[Text], path: str
) -> tuple[int, str]:
    """The header's index and separator."""
    for index, (number, line) in enumerate(lines[:_MAX_TITLE_LINES]):
        for separator in SEPARATORS:
            row, _ = cut_row([line], separator, number)
            names = set(map(keyword, row.cells))
            if all(names & {keyword(column.fr), keyword(column.en)} for column in required):
                _check_title(lines[:index], separator, len(required), path)
                return index, separator
    fr, en = (";".join(names) for names in zip(*required, strict=True))
    raise InvalidDeck(
        f"il manque la ligne de titres « {fr} »",
        f"the header line '{en}' is missing",
        path=path,
        line=lines[0][0] if lines else None,
    )


def _check_title(lines: list[tuple[int, str]], separator: str, width: int, path: str) -> None:
    """An entry that a sort moved above the header must not pass for a title."""
    for number, cells in _split(lines, separator, path):
        is_a_letter = len(cells[0]) == 1
        if is_a_letter or sum(map(bool, cells)) >= max(2, width):
            raise InvalidDeck(
                "cette entrée précède la ligne de titres ; déplacez-la, ou commencez-la par #",
                "this entry comes before the header; move it, or start it with #",
                path=path,
                line=number,
            )


def _split(
    lines: list[tuple[int, str]], separator: str, path: str
) -> Iterator[tuple[int, list[str]]]:
    for row in split_lines(lines, separator, error=InvalidDeck, path=path):
        yield row.line, [" ".join(cell.split()) for cell in row.cells]


def _name_columns(
    header: list[str], required: Sequence[Text], optional: Sequence[Text], path: str, line: int
) -> dict[int, str]:
    known = [*required, *optional]
    names = {keyword(name): column.en for column in known for name in column}
    columns: dict[int, str] = {}
    for index, cell in enumerate(header):
        if not cell:
            continue
        name = names.get(keyword(cell))
        if name is None and (not optional or _NOTES.fullmatch(keyword(cell))):
            columns[index] = ""
            continue
        if name is None or name in columns.values():
            fr, en = (", ".join(each) for each in zip(*known, ("notes", "notes"), strict=True))
            raise InvalidDeck(
                f"colonne « {excerpt(cell)} » inconnue ou en double ; colonnes possibles : {fr}",
                f"unknown or repeated column '{excerpt(cell)}'; the columns are: {en}",
                path=path,
                line=line,
            )
        columns[index] = name
    return columns
