"""Word lists as plain text or as a spreadsheet's export."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from demoniak_core._files.sheets import Row
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist.columns import (
    ask_for_column,
    choose_column,
    column_named,
    columns_of,
)
from demoniak_core._lexicon.wordlist.headings import find_heading, is_total
from demoniak_core._lexicon.wordlist.layout import SAMPLE_LINES, Sheet, unescaped
from demoniak_core._lexicon.wordlist.report import Report, Unreadable
from demoniak_core._text import Text, excerpt

_BULLETS = ("- ", "– ", "• ", "* ")
_MAX_REPEATS_REPORTED = 3
_TAGGED = re.compile(r"[a-zß-ÿœ] (NOM|VER|ADJ|ADV)$")


class TextList:
    """Its layout is read from its first lines. Iterating gives each other line's word."""

    def __init__(self, text: str, column: str | None, report: Report, *, is_export: bool):
        self._report, self._sheet = report, Sheet(text)
        sample = list(islice(self._sheet, SAMPLE_LINES))
        titles, self._header, is_doubtful = find_heading(sample, column, is_export=is_export)
        self._skipped = len(titles) + bool(self._header)
        body = sample[self._skipped :]
        self._report_heading(titles, body[0] if is_doubtful else None)
        self._column = self._choose_column(body, column)
        if self._column is None:
            self._report_spaces(body)

    def __iter__(self) -> Iterator[tuple[int, str | Unreadable]]:
        header, previous, end, repeats = self._header, None, Row(0, []), 0
        for row, following in pairwise(chain(islice(self._sheet, self._skipped, None), [end])):
            if header and len(row.cells) > 1 and row.cells == header.cells:
                if (repeats := repeats + 1) <= _MAX_REPEATS_REPORTED:
                    self._skip(row, Text("en-tête répété, ignoré", "repeated header skipped"))
            elif following is end and previous and is_total(row, previous):
                self._skip(row, Text("ligne de total ignorée", "row of totals skipped"))
            elif isinstance(word := self._word_of(row), str):
                yield row.line, word
            else:
                yield row.line, Unreadable(self._sheet.separator.join(row.cells), word)
            previous = row

    def _word_of(self, row: Row) -> str | Text:
        column = self._column or 0
        if row.fault:
            return row.fault
        if len(row.cells) == 1 and not column:
            word = row.cells[0]
        elif self._column is not None:
            word = "".join(row.cells[column : column + 1])
        elif sum(any(map(str.isalpha, cell)) for cell in row.filled) > 1:
            return self._several_words(row)
        else:
            # Outside a table, a tab before a word is only indentation.
            word = row.filled[0] if self._sheet.separator == "\t" else row.cells[0]
        if word.isalpha():
            return word
        if not word:
            return Text(
                f"pas de mot dans la colonne {column + 1}", f"no word in column {column + 1}"
            )
        if "\n" in word:
            return Text("ce mot entre guillemets tient sur plusieurs lignes", "a word spans lines")
        if _TAGGED.search(word):
            shown = excerpt(word)
            return Text(
                f"« {shown} » : une nature suit ce mot, mais pas la plupart des autres",
                f"'{shown}': a tag follows this word, but not most others",
            )
        return unescaped(word[2:].lstrip() if word.startswith(_BULLETS) else word)

    def _choose_column(self, body: list[Row], asked: str | None) -> int | None:
        """None for a list that is no table."""
        header = self._header.cells if self._header else []
        wide = [row for row in body if row.filled[1:]]
        is_table = self._has_columns(body)
        if asked is not None:
            if is_table or (asked.isdigit() and wide) or column_named(header, asked) is not None:
                # Where no row has the name, the first shows best what there is to choose from.
                names = header or ([] if asked.isdigit() else body[0].cells)
                return choose_column(columns_of(names, body), asked, self._report)
            if asked != "1":
                raise ask_for_column([], self._report, asked)
        if not is_table:
            return None
        columns = columns_of(header if sum(map(bool, header)) > 1 else [], body)
        # Commas in uneven numbers separate words, not columns.
        is_uneven = not header and len({len(row.cells) for row in wide}) > 1
        if is_uneven and self._sheet.separator == "," and sum(c.holds_words for c in columns) > 1:
            raise self._report.error(*self._several_words(wide[0]), wide[0].line)
        return choose_column(columns, None, self._report)

    def _has_columns(self, body: list[Row]) -> bool:
        if self._header and self._header.filled[1:]:
            return True
        if self._sheet.separator == "\t":
            is_indented = any(len(row.filled) == 1 and not row.cells[0] for row in body)
            return len(body) > 1 and not is_indented and any(row.filled[1:] for row in body)
        wide = sum(len(row.cells) > 1 for row in body)
        return wide > 1 and 2 * wide > len(body)

    def _several_words(self, row: Row) -> Text:
        shown = excerpt(self._sheet.separator.join(row.cells))
        return Text(
            f"« {shown} » : plusieurs mots, ou des colonnes ? Mettez un mot par ligne,"
            " ou choisissez une colonne avec --column (ou column=)",
            f"'{shown}': several words, or columns? Put one word on each line,"
            " or choose a column with --column (or column=)",
        )

    def _report_heading(self, titles: Sequence[Row], doubtful: Row | None) -> None:
        for row in titles:
            self._skip(row, Text("titre ignoré", "title skipped"))
        if self._header:
            self._skip(self._header, Text("en-tête ignoré", "header skipped"))
        elif doubtful:
            word = excerpt(doubtful.filled[0])
            self._report.notice(
                f"« {word} » est lu comme un mot ; si c’est un titre, faites-le précéder de #",
                f"'{word}' is read as a word; if it is a title, put # before it",
                doubtful.line,
            )

    def _report_spaces(self, body: list[Row]) -> None:
        """Spaces take no tile, so whatever follows a word would be welded to it unnoticed."""
        if self._sheet.is_annotated:
            self._report.notice(
                "seul le mot en tête de ligne est lu, sans sa nature ou sa définition",
                "only the word that starts each line is read, without its tag or definition",
            )
        entries = [row.filled[0] for row in body]
        welded = [e for e in entries if " " in e and e[1].islower() and e not in french_keys()]
        if len(entries) > 1 and 10 * len(welded) >= 9 * len(entries):
            shown = excerpt(welded[0])
            self._report.notice(
                f"chaque ligne est lue comme une seule expression (« {shown} ») ;"
                " si ce sont des colonnes, séparez-les par ; ou une tabulation",
                f"each line is read as one expression ('{shown}');"
                " if these are columns, put ; or a tab between them",
            )

    def _skip(self, row: Row, what: Text) -> None:
        shown = excerpt(self._sheet.separator.replace("\t", " ").join(row.filled), 60)
        self._report.notice(f"{what.fr} : « {shown} »", f"{what.en}: '{shown}'", row.line)
