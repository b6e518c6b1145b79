"""Reads a word list as people keep one. Every line is a word, a reported skip or an error."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, pairwise

from demoniak_core._core.fold import fold
from demoniak_core._errors import InvalidFile, InvalidWord
from demoniak_core._files import UNKNOWN_ENCODING, UNREADABLE, FilePath, decode, read_bytes
from demoniak_core._lexicon.columns import SAMPLE_LINES, Row, Sheet, end_soft_lines
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.headings import find_heading, is_total, may_be_heading, word_columns
from demoniak_core._limits import MAX_LEXICON_WORDS, MAX_WORD_LIST_BYTES
from demoniak_core._text import Text, excerpt

_BULLETS = ("- ", "– ", "• ", "* ")


class WordListWarning(UserWarning):
    """Part of a word list was not read as words: a title, a header, a column, a lone letter."""

    @property
    def text(self) -> Text:
        return Text(*self.args)

    def __str__(self) -> str:
        return self.text.en


class WordList:
    """A list's lines. Iterating gives (line number, the word as typed or the line's error)."""

    def __init__(self, data: bytes, path: FilePath) -> None:
        self.path = path
        self.notices: list[Text] = []
        text = end_soft_lines(decode(data, path=path, strict=False))
        if text.count("\n") > MAX_LEXICON_WORDS:
            raise InvalidFile(
                f"trop de lignes : {MAX_LEXICON_WORDS} au plus",
                f"too many lines: {MAX_LEXICON_WORDS} at most",
                path=path,
            )
        self._sheet = Sheet(text)
        self.line_count = len(self._sheet)
        sample = list(islice(self._sheet, SAMPLE_LINES))
        is_export = os.fspath(path).lower().endswith((".csv", ".tsv"))
        self._heading = find_heading(sample, from_spreadsheet=is_export)
        self._skipped = len(self._heading.titles) + bool(self._heading.header)
        body = sample[self._skipped :]
        self._report_heading(body)
        self._is_table = self._has_columns(body)
        self._column = self._choose_column(body) if self._is_table else 0

    @classmethod
    def open(cls, path: FilePath) -> "WordList":
        return cls(read_bytes(path, limit=MAX_WORD_LIST_BYTES), path)

    def __iter__(self) -> Iterator[tuple[int, str | InvalidFile]]:
        header, previous, end = self._heading.header, None, Row(0, [])
        for row, following in pairwise(chain(islice(self._sheet, self._skipped, None), [end])):
            if header and len(row.cells) > 1 and row.cells == header.cells:
                self._report_skip(row, Text("en-tête répété, ignoré", "repeated header skipped"))
            elif following is end and previous and is_total(row, previous):
                self._report_skip(row, Text("ligne de total ignorée", "row of totals skipped"))
            else:
                word = self._word_of(row)
                yield row.line, word if isinstance(word, str) else self.error(word, row.line)
            previous = row

    def entries(
        self, on_error: Callable[[InvalidFile], None], on_line: Callable[[int], None] | None = None
    ) -> list[tuple[str, str]]:
        """The distinct (key, spelling) pairs, in the list's order."""
        found: dict[str, tuple[str, str]] = {}
        single_tiles = []
        for line, word in self:
            if on_line:
                on_line(line)
            if isinstance(word, InvalidFile):
                on_error(word)
                continue
            try:
                key = fold(word)
            except InvalidWord as cause:
                on_error(self.error(cause, line))
                continue
            if len(key) < 2:
                single_tiles.append(f"{excerpt(word)} ({line})")
                continue
            spelling = word if word.isascii() and word.isalpha() else tidy_spelling(word)
            lower = spelling.lower()
            if spelling == lower or lower not in found:
                found[lower] = key, spelling
        if single_tiles:
            shown = excerpt(", ".join(single_tiles), 300)
            self._notice(
                f"lignes ignorées, car un mot a deux lettres au moins : {shown}",
                f"lines skipped, since a word has two tiles or more: {shown}",
            )
        if all(spelling.isupper() for _, spelling in found.values()):
            return [(key, lower) for lower, (key, _) in found.items()]
        return list(found.values())

    def error(self, cause: Text | InvalidWord, line: int | None) -> InvalidFile:
        if isinstance(cause, InvalidWord):
            cause = Text(cause.message("fr"), cause.message("en"))
        return InvalidFile(*cause, path=self.path, line=line)

    def _word_of(self, row: Row) -> str | Text:
        if row.fault:
            return row.fault
        if len(row.cells) == 1 and not self._column:
            word = row.cells[0]
        elif self._is_table:
            word = "".join(row.cells[self._column : self._column + 1])
        elif sum(any(map(str.isalpha, cell)) for cell in row.filled) > 1:
            return self._several_words(row)
        else:
            # Outside a table, a tab before a word is only indentation.
            word = row.filled[0] if self._sheet.separator == "\t" else row.cells[0]
        if not word:
            return Text(
                f"pas de mot dans la colonne {self._column + 1}",
                f"no word in column {self._column + 1}",
            )
        if UNREADABLE in word:
            return UNKNOWN_ENCODING
        if "\n" in word:
            return Text("ce mot entre guillemets tient sur plusieurs lignes", "a word spans lines")
        return word[2:].lstrip() if word.startswith(_BULLETS) else word

    def _has_columns(self, body: list[Row]) -> bool:
        if self._heading.header and len(self._heading.header.filled) > 1:
            return True
        if self._sheet.separator == "\t":
            is_indented = any(len(row.filled) == 1 and not row.cells[0] for row in body)
            return len(body) > 1 and not is_indented and any(row.filled[1:] for row in body)
        wide = sum(len(row.cells) > 1 for row in body)
        return wide > 1 and 2 * wide > len(body)

    def _choose_column(self, body: list[Row]) -> int:
        header = self._heading.header
        if header and len(header.filled) > 1 and self._heading.column is not None:
            return self._heading.column
        first, *others = word_columns(body) or [0]
        if others:
            # Commas in uneven numbers separate words, not columns.
            wide = [row for row in body if row.filled[1:]]
            is_uneven = len({len(row.cells) for row in wide}) > 1
            if is_uneven and not header and self._sheet.separator == ",":
                raise self.error(self._several_words(wide[0]), wide[0].line)
            self._notice(
                f"seule la colonne {first + 1} est lue ; pour en choisir une autre,"
                " intitulez-la « mot »",
                f"only column {first + 1} is read; to choose another, head it 'word'",
            )
        return first

    def _several_words(self, row: Row) -> Text:
        shown = excerpt(self._sheet.separator.join(row.cells))
        return Text(
            f"« {shown} » : plusieurs mots, ou des colonnes ? Mettez un mot par ligne,"
            " ou ajoutez un en-tête dont une colonne s’appelle « mot »",
            f"'{shown}': several words, or columns? Put one word on each line,"
            " or add a header with a column named 'word'",
        )

    def _report_heading(self, body: list[Row]) -> None:
        for row in self._heading.titles:
            self._report_skip(row, Text("titre ignoré", "title skipped"))
        if self._heading.header:
            self._report_skip(self._heading.header, Text("en-tête ignoré", "header skipped"))
        elif body and may_be_heading(body[0], body[1:]):
            word = excerpt(body[0].filled[0])
            self._notice(
                f"« {word} » est lu comme un mot ; si c’est un titre, faites-le précéder de #",
                f"'{word}' is read as a word; if it is a title, put # before it",
                body[0].line,
            )
        if not body:
            self._notice("cette liste ne contient aucun mot", "this list holds no word")

    def _report_skip(self, row: Row, what: Text) -> None:
        shown = excerpt(self._sheet.separator.replace("\t", " ").join(row.filled), 60)
        self._notice(f"{what.fr} : « {shown} »", f"{what.en}: '{shown}'", row.line)

    def _notice(self, fr: str, en: str, line: int | None = None) -> None:
        located = self.error(Text(fr, en), line)
        self.notices.append(Text(located.message("fr"), located.message("en")))


def read_word_list(path: FilePath) -> list[tuple[str, str]]:
    """A list's (key, spelling) pairs. Warns of what it skips; raises InvalidFile at a bad line."""

    def refuse(error: InvalidFile) -> None:
        raise error

    words = WordList.open(path)
    entries = words.entries(refuse)
    _warn(words.notices)
    return entries


def _warn(notices: Iterable[Text]) -> None:
    for notice in notices:
        # Point past read_word_list and Lexicon.from_file, at their caller.
        warnings.warn(WordListWarning(*notice), stacklevel=4)
