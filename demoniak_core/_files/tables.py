"""The one rule that finds a table's header and its columns, for lists, links, themes and decks."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from demoniak_core._errors import InvalidFile
from demoniak_core._files.sheets import SAMPLE_ROWS, Row, Sheet
from demoniak_core._text import Text

MAX_COLUMNS, OPENING_ROWS = 256, 20
MISPLACED = Text(
    "cette entrée précède la ligne de titres ; déplacez-la, ou commencez-la par #",
    "this entry comes before the header; move it, or start it with #",
)

# Dates count, and so does what programs write for a number that is missing.
_NUMBER = r"[-+(]?[\d.,][\d\s.,:/%€)eE+-]*|(?i:nan|n/a|-?inf|infinity|null)|#[A-Z/0]+!?"
is_number = re.compile(_NUMBER).fullmatch
_is_figure = re.compile(_NUMBER + "|[A-Z0-9]{1,3}").fullmatch  # or a code, like AF and 2A
_is_caption = re.compile(r":$|\d\d[-/]\d|\d \w|\w \d").search  # Exporté le;3 mai


class Column(NamedTuple):
    """`at` counts from 0, `heading` may be empty, and `cells` are the first that are not."""

    at: int
    heading: str
    role: str | None
    cells: list[str]

    def is_mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        return sum(bool(test(cell)) for cell in self.cells) > share * len(self.cells)


def headed(columns: Sequence[Column], *roles: str | None) -> list[Column]:
    """The columns that have the first of these roles that any has."""
    return next(filter(None, ([c for c in columns if c.role == role] for role in roles)), [])


def is_total(cells: Sequence[str]) -> bool:
    return bool(
        re.match(r"(?i)tota(l|ux)\b", cells[0]) and cells[1:] and all(map(is_number, cells[1:]))
    )


class Table:
    """A sheet's `header`, the `titles` above it, and its `columns`. Its rows can be read once.

    `role_of` tells what a known heading stands for. One that is `sure` needs no other beside it,
    and may stand alone on one of the first `alone_within` rows.
    """

    def __init__(
        self,
        sheet: Sheet,
        role_of: Callable[[str], str | None],
        sure: Collection[str],
        alone_within: int = OPENING_ROWS,
    ) -> None:
        self.path, self.separator = sheet.path, sheet.separator
        self._role_of, self._sure, self._rest = role_of, sure, iter(sheet.rows)
        rows = list(islice(self._rest, SAMPLE_ROWS))
        wide = (at for at in range(min(len(rows), OPENING_ROWS)) if self._is_header(rows, at))
        firsts = enumerate(row.filled for row in rows[:alone_within])
        alone = (at for at, cells in firsts if not cells[1:] and role_of(cells[0]) in sure)
        at = -1 if sheet.header else next(chain(wide, alone), -1)
        self.header = rows[at] if at >= 0 else sheet.header
        self.titles, self.sample = rows[: max(at, 0)], rows[at + 1 :]
        self.columns = self._columns(self.header.cells if self.header else [], self.sample)

    def __iter__(self) -> Iterator[Row]:
        """A header of several columns may come back on each page."""
        again = self.header.cells if self.header and any(self.header.cells[1:]) else None
        return (row for row in chain(self.sample, self._rest) if row.cells != again)

    def _columns(self, headings: list[str], rows: Sequence[Row]) -> list[Column]:
        table = zip_longest(headings, *(r.cells for r in rows if r.cells != headings), fillvalue="")
        return [
            Column(at, heading, self._role_of(heading), [*filter(None, cells)])
            for at, (heading, *cells) in enumerate(islice(table, MAX_COLUMNS))
        ]

    def _is_header(self, rows: list[Row], at: int) -> bool:
        above, row, below = rows[:at], rows[at], rows[at + 1 :]
        if not any(row.cells[1:]) or row.cells[MAX_COLUMNS:] or any(map(is_number, row.filled)):
            return False
        alike = [r for r in rows if r.cells != row.cells and r.cells[-1] == row.cells[-1] != ""]
        if 4 * len(alike) > len(rows):
            return False  # `date;nom` among other nouns
        known = [role for role in map(self._role_of, row.filled) if role]
        is_sure = any(role in self._sure for role in known)
        full = (other for other in above if len(other.filled) >= max(2, len(row.filled)))
        entry = next((other for other in full if not any(map(_is_caption, other.filled))), None)
        if is_sure and len(known) >= max(2, len(row.filled) / 2):
            if entry:
                raise InvalidFile(*MISPLACED, path=self.path, line=entry.line)
            return True
        fits = 2 * sum(len(other.cells) == len(row.cells) for other in below) >= len(below) > 0
        return (
            fits
            and not entry
            and (
                is_sure
                or len(known) > 1
                or any(map(_heads_figures, self._columns(row.cells, below)))
            )
        )


def _heads_figures(column: Column) -> bool:
    """pandas leaves its index without a heading."""
    is_text = (column.heading or not column.at) and not (
        _is_figure(column.heading) or _is_caption(column.heading)
    )
    return bool(is_text and column.is_mostly(_is_figure, 0.9) and _is_figure(column.cells[0]))
