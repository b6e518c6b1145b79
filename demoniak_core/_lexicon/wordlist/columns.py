"""Chooses the column of the words: the one asked for or headed so, or the only one it can be."""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._errors import InvalidFile
from demoniak_core._files.sheets import SAMPLE_ROWS, Sheet
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist.entries import is_tag, words_named
from demoniak_core._lexicon.wordlist.headings import keys_of
from demoniak_core._text import excerpt

EVERY_COLUMN = "*"

_LIKELIEST_FIRST = ("word", "name", "lemma", None)


class NoColumns(InvalidFile):
    """A column was asked of a list that has only its words."""


class Column(NamedTuple):
    """`at` counts from 0, `heading` may be empty, and `cells` are the first that are not."""

    at: int
    heading: str
    role: str | None
    cells: list[str]

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) > len(self.cells)

    @property
    def holds_tags(self) -> bool:
        return len(self.cells) > 1 and self.is_mostly(is_tag)

    @property
    def holds_words(self) -> bool:
        playable = sum(
            any(len(fold_or_none(w) or "") > 1 for w in words_named(c)) for c in self.cells
        )
        return 0 < len(self.cells) <= 2 * playable and not self.holds_tags

    @property
    def holds_codes(self) -> bool:
        """Like AF, 2A or FRA, but not like OR and WU, or ONU and TGV, which French has."""
        short = [cell for cell in self.cells if re.fullmatch("[A-Z0-9]{1,3}", cell)]
        known = sum(c in french_keys() if c[2:] else french_keys().is_marked(c) for c in short)
        return 0.9 * len(self.cells) <= len(short) and 3 * known <= 2 * len(short)

    @property
    def holds_definitions(self) -> bool:
        return self.is_mostly(
            lambda cell: " " in cell and cell.split()[-1].islower() and cell not in french_keys()
        )


def holds_notes(sheet: Sheet) -> bool:
    """Whether a workbook's sheet is a few lines of prose, with no word and no table."""
    rows = [row.filled for row in islice(sheet.rows, SAMPLE_ROWS)]
    return all(len(cells) == 1 and not _is_word(words_named(cells[0])[0]) for cells in rows)


def _is_word(text: str) -> bool:
    return text.isalpha() or text in french_keys()


def is_named(heading: str, asked: str) -> bool:
    """`prénom` will do for `01_Prenom`."""
    if heading.casefold() == asked.casefold():
        return True
    return bool(re.fullmatch(r"\D+", asked)) and [] != keys_of(heading) == keys_of(asked)


def candidates(columns: Sequence[Column]) -> list[Column]:
    """The columns that could be meant."""
    found = [column for column in columns if column.holds_words]
    if headed := [column for column in columns if column.role == "word"]:
        return [column for column in headed if len(keys_of(column.heading)) == 1] or headed
    for role in _LIKELIEST_FIRST:
        if likely := [c for c in found if c.role == role and (role or not c.holds_codes)]:
            if role is None and not likely[0].holds_definitions:
                return [likely[0], *(c for c in likely[1:] if not c.holds_definitions)]
            return likely
    return found


def choose_columns(columns: Sequence[Column], asked: str | None, path: str) -> list[Column]:
    """One column, unless all are asked for. Raises InvalidFile, which names the choices."""
    if asked == EVERY_COLUMN:
        return [column for column in columns if column.holds_words]
    if asked is None:
        found = candidates(columns)
    else:
        found = (
            [column for column in columns if column.heading == asked]
            or [column for column in columns if is_named(column.heading, asked)]
            or [column for column in columns if str(column.at + 1) == asked]
        )
    if len(found) == 1:
        return found
    names = excerpt(", ".join(map(_name, found or columns)), 400)
    fr, en = "colonne des mots incertaine", "unclear which column to read"
    if asked is not None and not found:
        fr, en = f"pas de colonne « {excerpt(asked)} »", f"no column '{excerpt(asked)}'"
        if len(columns) < 2 and not any(column.heading for column in columns):
            raise NoColumns(
                f"{fr} : la liste n’en a pas", f"{en}: the list has no columns", path=path
            )
    raise InvalidFile(
        f"{fr} ; choisissez avec --column (ou column=), * pour toutes : {names}",
        f"{en}; choose with --column (or column=), * for all: {names}",
        path=path,
    )


def _name(column: Column) -> str:
    first = f" ({excerpt(column.cells[0], 20)})" if column.cells else ""
    return excerpt(column.heading, 30) or f"{column.at + 1}{first}"
