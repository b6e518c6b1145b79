"""The one rule that finds a table's header, for word lists, links and decks.

The header is the first of the opening rows that holds no number and names the columns: with a
heading that leaves no doubt, with two known ones, or with text above a column of numbers. What is
above it are titles. Columns then go by their headings.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, islice

from demoniak_core._errors import InvalidFile
from demoniak_core._files.sheets import SAMPLE_ROWS, Row, Sheet
from demoniak_core._text import keyword

MAX_COLUMNS = 256

_OPENING_ROWS = 20
_NUMBER = re.compile(r"[-+(]?[\d.,][\d\s.,:/%€)eE+-]*|(?i:nan|n/a|-?inf|infinity|null)|#[A-Z/0]+!?")


def is_number(cell: str) -> bool:
    """Dates count, and so does what programs write for a number that is missing."""
    return _NUMBER.fullmatch(cell) is not None


def is_total(row: Row) -> bool:
    label, *sums = row.filled
    return keyword(label).startswith("tota") and bool(sums) and all(map(is_number, sums))


class Table:
    """A sheet's `titles`, its `header` if it has one, and the `roles` that this gives its columns.

    `role_of` tells what a heading stands for, if it is known. A role that is `sure` is never an
    entry. Iterating gives the rows below, once; `sample` holds the first of them.
    """

    def __init__(
        self,
        sheet: Sheet,
        role_of: Callable[[str], str | None],
        sure: Collection[str],
        *,
        may_have_one_column: bool = False,
    ) -> None:
        self.path, self.separator = sheet.path, sheet.separator
        self._role_of, self._sure, self._rest = role_of, sure, iter(sheet.rows)
        rows = list(islice(self._rest, SAMPLE_ROWS))
        widths = Counter(len(row.cells) for row in rows)
        self._usual_width = max(widths, key=widths.__getitem__, default=1)
        rows = [row for row in rows if not self._is_comment(row)]
        at = self._find_header(rows)
        if at is None and may_have_one_column:
            firsts = enumerate(row.filled[0] for row in rows[:_OPENING_ROWS])
            at = next((index for index, cell in firsts if role_of(cell) in sure), None)
        self.titles = rows[: at or 0]
        self.header = None if at is None else rows[at]
        self.roles = [*map(role_of, self.header.cells[:MAX_COLUMNS])] if self.header else []
        self.sample = rows if at is None else rows[at + 1 :]

    def __iter__(self) -> Iterator[Row]:
        headings = self.header.cells if self.header else None
        for row in chain(self.sample, self._rest):
            if row.cells != headings and not self._is_comment(row):
                yield row

    def misplaced(self, row: Row) -> InvalidFile:
        """The error for an entry that a sort moved above the header."""
        return InvalidFile(
            "cette entrée précède la ligne de titres ; déplacez-la, ou commencez-la par #",
            "this entry comes before the header; move it, or start it with #",
            path=self.path,
            line=row.line,
        )

    def _is_comment(self, row: Row) -> bool:
        """`#ff0000,rouge` is not one, in a table of two columns."""
        first = row.cells[0]
        if not first.startswith("#"):
            return False
        return first.startswith("# ") or len(row.cells) != self._usual_width or not row.filled[1:]

    def _find_header(self, rows: Sequence[Row]) -> int | None:
        unnamed = None
        for at, row in enumerate(rows[:_OPENING_ROWS]):
            cells, above, below = row.filled, rows[:at], rows[at + 1 :]
            if not 1 < len(row.cells) <= MAX_COLUMNS or any(map(is_number, cells)):
                continue
            known = [role for role in map(self._role_of, cells) if role]
            is_sure = any(role in self._sure for role in known)
            fits = 2 * sum(len(other.cells) == len(row.cells) for other in below) >= len(below) > 0
            entry = next((other for other in above if not _is_title(other, row)), None)
            if _is_repeated(row, [*above, *below]) or (len(cells) == 1 and row.cells[0]):
                continue
            if is_sure and len(known) > 1 and (fits or 2 * len(known) >= len(cells)):
                if entry:
                    raise self.misplaced(entry)
                return at
            if fits and not entry and (is_sure or len(known) > 1):
                return at
            if fits and not entry and unnamed is None and _heads_numbers(row, below):
                unnamed = at
        return unnamed


def _is_title(row: Row, header: Row) -> bool:
    """Narrower than the header, or like `Exporté le;3 mai` and `Classe :;CE2`."""
    cells = row.filled
    return len(cells) < max(2, len(header.filled)) or any(
        re.search(r":$|\d\d[-/]\d|\b\d+ \w|\w \d{4}\b", cell[:100]) for cell in cells
    )


def _is_repeated(row: Row, others: Sequence[Row]) -> bool:
    """`date;nom` among other `nom`s is an entry, since a heading stands once in its column."""
    last = len(row.cells) - 1
    same = [other for other in others if other.cells[last:] == row.cells[last:]]
    return bool(row.cells[last]) and 4 * sum(o.cells != row.cells for o in same) > len(others)


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Or codes, such as `2A` and `FR`."""
    for at, heading in enumerate(row.cells):
        cells = [cell for other in below for cell in other.cells[at : at + 1] if cell]
        is_code = re.compile(
            "[A-Z0-9]{1,3}" if heading != heading.upper() else "[0-9]+[AB]"
        ).fullmatch
        is_heading = heading and not re.search(r"\s\d", heading)
        if is_heading and cells and all(is_number(cell) or is_code(cell) for cell in cells):
            return True
    return False
