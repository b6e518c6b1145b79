"""Word lists in JSON or JSON Lines: strings, objects with a word field, or rows."""

import json
import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from demoniak_core._files import parse_json
from demoniak_core._files.reading import too_large
from demoniak_core._files.sheets import Row
from demoniak_core._lexicon.wordlist.columns import (
    ask_for_column,
    choose_column,
    column_named,
    columns_of,
    role_of,
)
from demoniak_core._lexicon.wordlist.layout import SAMPLE_LINES
from demoniak_core._lexicon.wordlist.report import Lines, Report, Unreadable
from demoniak_core._text import Text

# Parsed JSON takes some twenty times the memory of its text.
MAX_JSON_LIST_BYTES = 64 * 2**20

_MAX_FIELDS = 100
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_MALFORMED = Text("JSON mal formé", "malformed JSON")
_NO_WORD = Text("il faut ici un mot entre guillemets", "a word in quotes is needed here")

Items = Sequence[tuple[int, Any]]


def is_json(text: str, start: Sequence[str]) -> bool:
    """`start` is the text's first lines."""
    if re.match(r'\[\s*+["\[{\]]|\{\s*+["}]', "".join(start[:2])):
        return True
    # Strings, one a line, read the same as CSV unless they hold escapes.
    return (
        bool(re.match(rf"\s*+{_STRING} *(\n|\Z)", text))
        and bool(re.search(r"\\(u[0-9a-fA-F]{4}|/)", text))
        and bool(re.fullmatch(rf"(?:\s*+{_STRING})++\s*+", text))
    )


def read(text: str, column: str | None, report: Report) -> tuple[int, Lines]:
    """How many entries there are, and the word of each."""
    if len(text) > MAX_JSON_LIST_BYTES:
        raise report.error(*too_large(MAX_JSON_LIST_BYTES))
    text = re.sub(r"(?m)^[ \t]*+(#|//|```).*", "", text)
    first, _, rest = text.strip().partition("\n")
    if rest and not isinstance(_parsed(first), Unreadable):
        lines = enumerate(text.split("\n"), 1)
        items = [(number, _parsed(line)) for number, line in lines if line.strip()]
    else:
        document = parse_json(text, path=report.path, limit=MAX_JSON_LIST_BYTES)
        entries, column = _entries(document, column, report)
        items, report.counts_entries = list(enumerate(entries, 1)), True
    items = [pair for pair in items if pair[1] != ""]  # like blank lines
    sample = [pair for pair in items[:SAMPLE_LINES] if not isinstance(pair[1], Unreadable)]
    field = _word_field(sample, column, report)
    return len(items), ((number, _word(item, field)) for number, item in items)


def _parsed(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return Unreadable(line, _MALFORMED)


def _entries(document: Any, column: str | None, report: Report) -> tuple[list[Any], str | None]:
    """A document's entries, and `column` unless it served to find them."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document], column
    lists = [name for name, value in document.items() if isinstance(value, list)]
    if column and (named := column_named(lists, column)) is not None:
        return document[lists[named]], None
    named_lists = [name for name in lists if role_of(name) == "words"]
    if len(document) <= _MAX_FIELDS and 1 in (len(lists), len(named_lists)):
        return document[(named_lists or lists)[0]], column
    if lists and column is None:
        raise ask_for_column(lists, report)
    if len(document) < 10 and any(
        role_of(name) == "words" and isinstance(value, str) for name, value in document.items()
    ):
        return [document], column  # JSON Lines, with one line
    objects = [value for value in document.values() if isinstance(value, dict)]
    if len(objects) == 1 and len(document) < 10:
        return _entries(objects[0], column, report)  # {"version": 2, "data": {…}}
    if len(objects) == len(document):
        return [{"key": key} | value for key, value in document.items()], column
    return [[key, value] for key, value in document.items()], column


def _word_field(sample: Items, column: str | None, report: Report) -> str | int | None:
    """The name of the words' field in objects, or its index in arrays; None for bare strings."""
    objects = [(number, item) for number, item in sample if isinstance(item, dict)]
    arrays = [(number, item) for number, item in sample if isinstance(item, list)]
    if 2 * len(objects) > len(sample):
        names: list[str] = list(
            islice({name: 0 for _, item in objects for name in item}, _MAX_FIELDS)
        )
        rows = [_row(number, [item.get(name) for name in names]) for number, item in objects]
        if names:
            return names[choose_column(columns_of(names, rows), column, report, has_order=False)]
    elif 2 * len(arrays) > len(sample):
        rows = [_row(number, item[:_MAX_FIELDS]) for number, item in arrays]
        return choose_column(columns_of([], rows), column, report)
    if column is not None and column != "1":
        raise ask_for_column([], report, column)
    return None


def _row(number: int, values: list[Any]) -> Row:
    return Row(number, [value if isinstance(value, str) else "" for value in values])


def _word(item: Any, field: str | int | None) -> str | Unreadable:
    word = item
    if isinstance(item, dict) and isinstance(field, str):
        word = item.get(field)
    elif isinstance(item, list) and isinstance(field, int) and field < len(item):
        word = item[field]
    if isinstance(word, str) and "\n" not in word.strip():
        return word.strip()
    if isinstance(word, Unreadable):
        return word
    shown = (
        "{…}" if isinstance(word, dict) else "[…]" if isinstance(word, list) else json.dumps(word)
    )
    return Unreadable(shown, _NO_WORD)
