"""Tells a list's format, and sorts its lines: each is a word, a reported skip or a bad line."""

import operator
import os
import warnings
from collections.abc import Callable, Iterator
from itertools import islice

from demoniak_core._core.base.fold import fold, fold_character, fold_or_none
from demoniak_core._errors import FileWarning, InvalidFile, InvalidInput, InvalidWord, bad_character
from demoniak_core._files import FilePath, read_bytes
from demoniak_core._files.sheets import SAMPLE_ROWS, Sheet, first_lines, open_content, sheets_of
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.forms import forms_of
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist.columns import Column, choose_columns, holds_notes
from demoniak_core._lexicon.wordlist.dictionaries import read_dictionary
from demoniak_core._lexicon.wordlist.json_list import is_json, read_json
from demoniak_core._lexicon.wordlist.report import Lines, Report, Unreadable
from demoniak_core._lexicon.wordlist.text_list import read_sheet, without_remarks
from demoniak_core._limits import MAX_LEXICON_WORDS, MAX_WORD_LIST_BYTES
from demoniak_core._text import Text, excerpt, plain_str

_LINES_PER_STEP = 5_000


class WordList:
    """A list, to be read once. `report` then says what was skipped, and `refusal` if too much was.

    InvalidFile is raised for a fault of the whole file, or for a line whose words would be lost.
    """

    def __init__(
        self,
        data: bytes,
        path: FilePath,
        *,
        column: str | int | None = None,
        strict: bool = False,
        forms: bool = False,
    ) -> None:
        self.report = Report(os.fspath(path))
        self.refusal: InvalidFile | None = None
        self._strict, self._forms = strict, forms
        content = open_content(data, self.report.path, MAX_WORD_LIST_BYTES)
        self.line_count = content.count("\n") + 1 if isinstance(content, str) else 1
        self._check_count(self.line_count - 1)
        self._lines = self._read(content, _as_text(column))

    def words(self, on_line: Callable[[int], None] | None = None) -> Iterator[tuple[int, str, str]]:
        """The line, key and spelling of each word. `on_line` is told of the progress."""
        total = 0
        for total, (number, word) in enumerate(self._lines, 1):
            if not total % _LINES_PER_STEP:
                self._check_count(total)
                if on_line:
                    on_line(min(number, self.line_count))
            if isinstance(word, str) and (key := fold_or_none(word)) and _is_whole(word, key):
                yield number, key, word
                if self._forms:
                    yield from ((number, fold(form), form) for form in forms_of(word))
            else:
                self.report.add_bad(number, self._explain(number, word))
        self.refusal = self.report.conclude(total, strict=self._strict)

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
        # Spaces take no tile, so words that only spaces part would be welded unnoticed.
        first = [spelling for _, spelling in islice(found.values(), SAMPLE_ROWS)]
        if first and all(
            " " in each and each[0].islower() and each not in french_keys() for each in first
        ):
            self.report.notice(
                f"« {excerpt(first[0])} » n’est pas une expression connue ; s’il s’agit de"
                " plusieurs mots, séparez-les par des virgules",
                f"'{excerpt(first[0])}' is not a known expression; if it is several,"
                " put commas between words",
            )
        if single_tiles:
            shown = excerpt(", ".join(single_tiles), 100)
            self.report.notice(
                f"lignes ignorées, car un mot a deux lettres au moins : {shown}",
                f"lines skipped, since a word has two tiles or more: {shown}",
            )
        if all(spelling.isupper() for _, spelling in found.values()):
            return [(key, lower) for lower, (key, _) in found.items()]
        return list(found.values())

    def _read(self, content: str | list[Sheet], column: str | None) -> Lines:
        report, path = self.report, self.report.path
        is_export = not isinstance(content, str) or ".csv" in path.lower() or ".tsv" in path.lower()
        if isinstance(content, str):
            start = first_lines(content)
            if is_json(start):
                yield from read_json(content, column, report)
                return
            if lines := read_dictionary(content, start, report):
                if column:
                    choose_columns([Column(0, "", None, [])], column, path)
                yield from lines
                return
            content = without_remarks(content)
        sheets = sheets_of(content, path)
        for sheet in sheets:
            report.path = sheet.path
            if len(sheets) > 1 and holds_notes(sheet):
                report.notice("feuille de notes ignorée", "sheet of notes skipped")
                continue
            yield from read_sheet(sheet, column, report, is_export=is_export)
        report.path = path

    def _explain(self, number: int, word: str | Unreadable) -> Unreadable:
        if isinstance(word, Unreadable):
            return word
        try:
            fold(word)
            raise bad_character(word, [*map(fold_character, word)].index(None))
        except InvalidWord as error:
            cause = Text(error.message("fr"), error.message("en"))
            if error.character is None and sum(w in french_keys() for w in word.split()) > 1:
                raise self.report.error(
                    f"{cause.fr} ; séparez les mots par des virgules",
                    f"{cause.en}; put commas between words",
                    number,
                ) from None
        return Unreadable(word, cause)

    def _check_count(self, lines: int) -> None:
        if lines > MAX_LEXICON_WORDS:
            raise self.report.error(
                f"trop de lignes : {MAX_LEXICON_WORDS} au plus",
                f"too many lines: {MAX_LEXICON_WORDS} at most",
            )


def _as_text(column: str | int | None) -> str | None:
    if column is None or isinstance(column, str):
        return (column and plain_str(column).strip()) or None
    if (number := operator.index(column)) < 1:
        raise InvalidInput("les colonnes sont numérotées à partir de 1", "columns count from 1")
    return str(number)


def read_word_list(
    path: FilePath, *, column: str | int | None = None, strict: bool = False, forms: bool = False
) -> list[tuple[str, str]]:
    """A list's (key, spelling) pairs. Warns of what it skips, or raises InvalidFile."""
    data = read_bytes(path, limit=MAX_WORD_LIST_BYTES)
    words = WordList(data, path, column=column, strict=strict, forms=forms)
    entries = words.entries()
    if words.refusal:
        raise words.refusal
    for notice in words.report.notices:
        # Point past Lexicon.from_file, at its caller.
        warnings.warn(FileWarning(*notice), stacklevel=3)
    return entries


def _is_whole(word: str, key: str) -> bool:
    """Outside a known title, punctuation parts two things or stands for a lost accent."""
    return word.isalpha() or None not in map(fold_character, word) or key in french_keys()
