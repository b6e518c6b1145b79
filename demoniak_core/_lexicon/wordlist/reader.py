"""Tells a list's format, and sorts its lines: each is a word, a reported skip or a bad line."""

import operator
import os
import re
import warnings
from collections.abc import Callable, Iterator
from itertools import islice

from demoniak_core._core.base.fold import fold, fold_character, fold_or_none
from demoniak_core._errors import FileWarning, InvalidFile, InvalidInput, InvalidWord, bad_character
from demoniak_core._files import FilePath, read_bytes
from demoniak_core._files.sheets import SAMPLE_ROWS, Row, Sheet, open_content, sheets_of
from demoniak_core._files.tables import Column
from demoniak_core._lexicon.class_entries import GARBLED, is_garbled, words_named
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.forms import forms_of
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist.columns import choose_columns
from demoniak_core._lexicon.wordlist.json_list import json_sheet, json_value
from demoniak_core._lexicon.wordlist.lines import (
    HUNSPELL,
    bare_text,
    dictionary_layout,
    dictionary_words,
)
from demoniak_core._lexicon.wordlist.report import Lines, Report
from demoniak_core._lexicon.wordlist.sheet_list import read_sheet
from demoniak_core._limits import MAX_LEXICON_WORDS, MAX_WORD_LIST_BYTES
from demoniak_core._text import Text, excerpt, plain_str

_LINES_PER_STEP = 5_000
_PUT_COMMAS = Text("séparez les mots par des virgules", "put commas between words")
_ONLY_STEMS = Text(
    "dictionnaire Hunspell : seuls ses radicaux sont lus ; --forms (ou forms=) ajoute leurs formes",
    "a Hunspell dictionary: its affixes are not expanded; --forms (or forms=) adds inflected forms",
)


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
        if not isinstance(column, str | None) and (column := operator.index(column)) < 1:
            raise InvalidInput("les colonnes sont numérotées à partir de 1", "columns count from 1")
        asked = plain_str(column).strip() if isinstance(column, str) else str(column or "")
        self.report = Report(os.fspath(path))
        self.refusal: InvalidFile | None = None
        self._strict, self._forms = strict, forms
        content = open_content(data, self.report.path, MAX_WORD_LIST_BYTES)
        self.line_count = content.count("\n") + 1 if isinstance(content, str) else 1
        self._check_count(self.line_count - 1)
        self._lines = _read(content, asked or None, self.report)

    def words(self, on_line: Callable[[int], None] | None = None) -> Iterator[tuple[int, str, str]]:
        """The line, key and spelling of each word. `on_line` is told of the progress."""
        count = 0
        for number, word in self._lines:
            if not word.isascii() and is_garbled(word):
                fr, en = f"« {excerpt(word)} » : {GARBLED.fr}", f"'{excerpt(word)}': {GARBLED.en}"
                self.report.add_bad(number, word, Text(fr, en))
                continue
            key = fold_or_none(word)
            # Outside a known title, punctuation parts two things or stands for a lost accent.
            if not key or not (word.isalpha() or _is_bare(word) or key in french_keys()):
                self._add_bad(number, word)
                continue
            yield number, key, word
            if self._forms:
                yield from ((number, fold(form), form) for form in forms_of(word))
            if not (count := count + 1) % _LINES_PER_STEP:
                self._check_count(count)
                if on_line:
                    on_line(min(number, self.line_count))
        self.refusal = self.report.conclude(count, strict=self._strict)

    def entries(self, on_line: Callable[[int], None] | None = None) -> list[tuple[str, str]]:
        """The distinct (key, spelling) pairs, in the list's order."""
        found: dict[str, tuple[str, str]] = {}
        single_tiles: dict[str, int] = {}
        for number, key, word in self.words(on_line):
            spelling = word if word.isascii() and word.isalpha() else tidy_spelling(word)
            if len(key) < 2:
                single_tiles.setdefault(spelling, number)
            elif spelling == (lower := spelling.lower()) or lower not in found:
                found[lower] = key, spelling
        if single_tiles:
            shown = excerpt(", ".join(f"{w} ({n})" for w, n in single_tiles.items()), 100)
            self.report.notice(
                f"lignes ignorées, car un mot a deux lettres au moins : {shown}",
                f"lines skipped, since a word has two tiles or more: {shown}",
            )
        # Spaces take no tile, so words that only spaces part would be welded unnoticed.
        first = [spelling for _, spelling in islice(found.values(), SAMPLE_ROWS)]
        if first and all(" " in w and w[0].islower() and w not in french_keys() for w in first):
            self.report.notice(
                f"« {excerpt(first[0])} » n’est pas une expression connue ; {_PUT_COMMAS.fr}",
                f"'{excerpt(first[0])}' is not a known expression; {_PUT_COMMAS.en}",
            )
        if all(spelling.isupper() for _, spelling in found.values()):
            return [(key, lower) for lower, (key, _) in found.items()]
        return list(found.values())

    def _add_bad(self, number: int, word: str) -> None:
        try:
            fold(word)
            raise bad_character(word, [*map(fold_character, word)].index(None))
        except InvalidWord as error:
            fr, en = error.message("fr"), error.message("en")
            if error.character is None and sum(w in french_keys() for w in word.split()) > 1:
                fr, en = f"{fr} ; {_PUT_COMMAS.fr}", f"{en}; {_PUT_COMMAS.en}"
                raise self.report.error(fr, en, number) from None
            self.report.add_bad(number, word, Text(fr, en))

    def _check_count(self, lines: int) -> None:
        if lines > (most := MAX_LEXICON_WORDS):
            raise self.report.error(
                f"trop de lignes : {most} au plus", f"too many lines: {most} at most"
            )


def _read(content: str | list[Sheet], asked: str | None, report: Report) -> Lines:
    path = report.path
    is_export = not isinstance(content, str) or bool(re.search(r"(?i)\.[ct]sv(\.gz)?$", path))
    if isinstance(content, str) and (value := json_value(content, path)) is not None:
        content, report.unit = [json_sheet(value, path, asked)], Text("entrée", "entry")
    elif isinstance(content, str) and (layout := dictionary_layout(content, path)):
        if asked:
            choose_columns([Column(0, "", None, [])], asked, path)
        if layout is HUNSPELL:
            report.notice(*_ONLY_STEMS)
        yield from dictionary_words(content, layout)
        return
    elif isinstance(content, str):
        content = bare_text(content)
    for sheet in (sheets := sheets_of(content, path)):
        report.path = sheet.path
        if sheets[1:] and all(map(_is_note, sheet.rows)):
            report.notice("feuille sans liste ignorée", "sheet without a list skipped")
        else:
            yield from read_sheet(sheet, asked, report, is_export=is_export)
    report.path = path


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


def _is_note(row: Row) -> bool:
    text = words_named(row.filled[0])[0]
    return not row.filled[1:] and text.count(" ") > 1 and text not in french_keys()


def _is_bare(word: str) -> bool:
    return None not in map(fold_character, word)
