"""A deck's entries, which know how to say what is wrong with them."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Integral
from typing import TypeVar

from demoniak_core._errors import InvalidDeck
from demoniak_core._gameplay.values import Whole, conform
from demoniak_core._text import Text, excerpt, keyword, single_spaced

T = TypeVar("T")

MAX_DECK_ENTRIES = 10_000
MAX_DECK_BYTES = 2**20
# Spreadsheets turn 3 into 3.0, 3,00 or 3E+00. "1,000" could be one or a thousand.
_NUMBER = re.compile(r"[+-]?\d+([.,]\d{1,2})?([eE][+-]?\d+)?")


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
            cells[names[keyword(name)]] = text = _cell(value)
            size += len(text.encode())
    if not 0 < len(entries) <= MAX_DECK_ENTRIES or size > MAX_DECK_BYTES:
        raise InvalidDeck(
            f"il faut de 1 à {MAX_DECK_ENTRIES} entrées, en {MAX_DECK_BYTES >> 20} Mio au plus",
            f"expected 1 to {MAX_DECK_ENTRIES} entries, in {MAX_DECK_BYTES >> 20} MiB at most",
        )
    return entries


def _cell(value: object) -> str:
    if isinstance(value, Integral) and not isinstance(value, bool):
        return str(conform(value, Whole))
    return "" if value is None else single_spaced(conform(value, str))
