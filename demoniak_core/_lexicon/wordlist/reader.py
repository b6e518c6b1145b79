"""Tells a list's format, and sorts its lines: each is a word, a reported skip or a bad line."""

import operator
import os
import warnings
from collections.abc import Callable, Iterator

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._errors import InvalidFile, InvalidInput
from demoniak_core._files import UNKNOWN_ENCODING, UNREADABLE, FilePath, decode, read_bytes
from demoniak_core._files.reading import unpacked
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.wordlist import dictionaries, foreign, json_list
from demoniak_core._lexicon.wordlist.columns import ask_for_column
from demoniak_core._lexicon.wordlist.layout import end_soft_lines, first_lines
from demoniak_core._lexicon.wordlist.report import (
    LINES_PER_BAD_LINE,
    Lines,
    Report,
    Unreadable,
    WordListWarning,
)
from demoniak_core._lexicon.wordlist.text_list import TextList
from demoniak_core._limits import MAX_LEXICON_WORDS, MAX_WORD_LIST_BYTES
from demoniak_core._text import excerpt, plain_str

_LINES_PER_STEP = 5_000


class WordList:
    """A list, to be read once. `report` then says what was skipped, and `refusal` if too much was.

    InvalidFile is raised only for a fault of the whole file.
    """

    def __init__(
        self, data: bytes, path: FilePath, *, column: str | int | None = None, strict: bool = False
    ) -> None:
        self.report = Report(path)
        self.refusal: InvalidFile | None = None
        self._strict = strict
        data = unpacked(data, path=path, limit=MAX_WORD_LIST_BYTES)
        text = decode(data, path=path, strict=False)
        self.line_count = text.count("\n") + 1
        self._start = first_lines(text)
        self._lines = self._read(text, _as_text(column))

    def words(self, on_line: Callable[[int], None] | None = None) -> Iterator[tuple[int, str, str]]:
        """The number, key and spelling of each good line. `on_line` is told of the progress."""
        total = 0
        for total, (number, word) in enumerate(self._lines, 1):
            if on_line and not total % _LINES_PER_STEP:
                on_line(min(number, self.line_count))
            if not isinstance(word, str):
                self.report.add_bad(number, word)
            elif key := fold_or_none(word):
                yield number, key, word
            elif UNREADABLE in word:
                self.report.add_bad(number, Unreadable(word, UNKNOWN_ENCODING))
            else:
                self.report.add_bad(number, word)
        self._conclude(total)

    def entries(self, on_line: Callable[[int], None] | None = None) -> list[tuple[str, str]]:
        """The distinct (key, spelling) pairs, in the list's order."""
        found: dict[str, tuple[str, str]] = {}
        single_tiles: list[str] = []
        for number, key, word in self.words(on_line):
            if len(key) < 2:
                if len(single_tiles) < 100:
                    single_tiles.append(f"{excerpt(word)} ({number})")
                continue
            spelling = word if word.isascii() and word.isalpha() else tidy_spelling(word)
            lower = spelling.lower()
            if spelling == lower or lower not in found:
                found[lower] = key, spelling
        if single_tiles:
            shown = excerpt(", ".join(single_tiles), 100)
            self.report.notice(
                f"lignes ignorées, car un mot a deux lettres au moins : {shown}",
                f"lines skipped, since a word has two tiles or more: {shown}",
            )
        if all(spelling.isupper() for _, spelling in found.values()):
            return [(key, lower) for lower, (key, _) in found.items()]
        return list(found.values())

    def _read(self, text: str, column: str | None) -> Lines:
        report = self.report
        self._check_count(self.line_count - 1)
        if json_list.is_json(text, self._start):
            count, lines = json_list.read(text, column, report)
            self._check_count(count)
            return lines
        foreign.refuse_if_sure(self._start, report)
        text = end_soft_lines(text)
        self._check_count(text.count("\n"))
        name = os.fspath(report.path).lower().removesuffix(".gz")
        if read := dictionaries.reader_for(text, self._start, name):
            if column is not None and column != "1":
                raise ask_for_column([], report, column)
            return read(text, report)
        try:
            return TextList(text, column, report, is_export=name.endswith((".csv", ".tsv")))
        except InvalidFile:
            foreign.refuse_if_likely(self._start, report)
            raise

    def _check_count(self, lines: int) -> None:
        if lines > MAX_LEXICON_WORDS:
            raise self.report.error(
                f"trop de lignes : {MAX_LEXICON_WORDS} au plus",
                f"too many lines: {MAX_LEXICON_WORDS} at most",
            )

    def _conclude(self, total: int) -> None:
        report = self.report
        is_too_many = report.bad_count * LINES_PER_BAD_LINE > total
        if is_too_many and 4 * report.bad_count > total:
            foreign.refuse_if_likely(self._start, report)
        if is_too_many or (self._strict and report.bad_count):
            self.refusal = report.refusal(total, self._strict)
        elif report.bad_count:
            report.excuse_bad_lines(total)
        elif not total:
            report.notice("cette liste ne contient aucun mot", "this list holds no word")


def _as_text(column: str | int | None) -> str | None:
    if column is None or isinstance(column, str):
        return column and plain_str(column).strip()
    if (number := operator.index(column)) < 1:
        raise InvalidInput("les colonnes sont numérotées à partir de 1", "columns count from 1")
    return str(number)


def read_word_list(
    path: FilePath, *, column: str | int | None = None, strict: bool = False
) -> list[tuple[str, str]]:
    """A list's (key, spelling) pairs. Warns of what it skips, or raises InvalidFile."""
    words = WordList(
        read_bytes(path, limit=MAX_WORD_LIST_BYTES), path, column=column, strict=strict
    )
    entries = words.entries()
    if words.refusal:
        raise words.refusal
    for notice in words.report.notices:
        # Point past Lexicon.from_file, at its caller.
        warnings.warn(WordListWarning(*notice), stacklevel=3)
    return entries
