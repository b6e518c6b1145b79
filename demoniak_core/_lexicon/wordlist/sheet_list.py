"""The words of a sheet: one column of a table, or else every entry of its lines."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from demoniak_core._files.sheets import Row, Sheet
from demoniak_core._files.tables import MAX_COLUMNS, Table, is_number, is_total
from demoniak_core._lexicon.class_entries import are_forms, words_named
from demoniak_core._lexicon.wordlist.columns import choose_columns, holds_words, role_of
from demoniak_core._lexicon.wordlist.lines import is_title, words_of_line
from demoniak_core._lexicon.wordlist.report import Lines, Report
from demoniak_core._text import Text

_TITLE = Text("titre ignoré", "title skipped")
_KEPT = Text("lu comme un mot (un titre commence par #)", "read as a word (start a title with #)")
_DEFINED = Text("les définitions ne sont pas lues", "definitions are not read")
_EMPTY = Text("pas de mot dans sa colonne", "no word in its column")
_is_rule = re.compile("={3,}|-{4,}").fullmatch


def read_sheet(sheet: Sheet, asked: str | None, report: Report, *, is_export: bool) -> Lines:
    rows = iter(sheet.rows) if sheet.header else _without_titles(sheet, report)
    if (first := next(rows, None)) is None:
        return
    # Alone in a text file, a plain `mot` is the word itself.
    text = first.cells[0]
    is_word = not is_export and text[:3] in ("mot", "MOT") and not role_of(text[3:])
    sheet = sheet._replace(rows=chain([first], rows))
    table = Table(sheet, lambda cell: role_of(cell, asked), {"word", "asked"}, 0 if is_word else 1)
    for row in table.titles:
        report.quote(row, _TITLE)
    if table.header and not sheet.header:
        report.quote(table.header, Text("en-tête ignoré", "header skipped"))
    elif not (table.header or first.filled[1:]) and role_of(text) in ("word", "name"):
        report.quote(first, _KEPT)
    is_headed = sheet.header or (table.header and any(table.header.cells[1:]))
    if not (asked or is_headed) and _is_mere_list(table):
        yield from _read_lines(table, report)
        return
    # A lone heading names the whole table, rather than its first column.
    columns = (
        table.columns if is_headed or asked else [c._replace(role=None) for c in table.columns]
    )
    chosen, unread = choose_columns(columns, asked, table.path)
    if unread:
        report.notice(f"colonnes non lues : {unread}", f"columns not read: {unread}")
    for row in table:
        if not (cells := [cell for column in chosen if (cell := row.cell(column.at))]):
            report.add_bad(row.line, ";".join(row.cells), _EMPTY)
        for cell in cells:
            if not cell.startswith("#") or is_number(cell):
                yield from ((row.line, word) for word in words_named(cell))


def _read_lines(table: Table, report: Report) -> Lines:
    is_told = False
    for row in table:
        if (line := (table.separator.strip() or ";").join(row.filled)).isalpha():
            yield row.line, line
        elif not line.startswith("#"):
            words, definition = words_of_line(line)
            if definition and not is_told:
                report.quote(row, _DEFINED)
                is_told = True
            yield from ((row.line, word) for word in words)


def _without_titles(sheet: Sheet, report: Report) -> Iterator[Row]:
    """A title must be plain to see, since a lost word is refused in play."""
    above = end = Row(0, [""])
    for row, below in pairwise(chain(sheet.rows, [end])):
        text = row.cells[0]
        stands_out = text[:1].isupper() and not any(row.cells[1:])
        opens = above is end and (is_title(sheet.separator.join(row.filled)) or _is_rule(text))
        if opens or (stands_out and (is_title(text) or (above is end and _is_set_off(row, below)))):
            report.quote(row, _TITLE)
        elif below is end and is_total(row.filled) and "T" in text and not above.cells[0].isupper():
            report.quote(row, Text("ligne de total ignorée", "row of totals skipped"))
        else:
            yield (above := row)


def _is_set_off(row: Row, below: Row) -> bool:
    """By a number, as in `Saison 2024`; by a rule; or by a blank line, above a table of numbers."""
    has_number = re.search(r"\s\d+\b", row.cells[0]) and not below.cells[0][-1:].isdigit()
    is_apart = below.line > row.line + 1 and any(map(is_number, below.cells))
    return bool(has_number or is_apart or _is_rule(below.cells[0]))


def _is_mere_list(table: Table) -> bool:
    """Whether it is words alone: on one line, on lines of unequal length, or as forms of one."""
    wide = [row.filled for row in table.sample if row.filled[1:]]
    widths = Counter(len(row.cells) for row in table.sample)
    if not wide or 2 * widths[1] >= len(table.sample) or len(table.columns) == MAX_COLUMNS:
        return True
    if 2 * sum(len(cells) == 2 and are_forms(*cells) for cells in wide) >= len(wide):
        return True
    is_even = table.sample[1:] and 10 * max(widths.values()) >= 9 * len(table.sample)
    return not is_even and all(
        holds_words(c) for c in table.columns if 2 * len(c.cells) > len(wide)
    )
