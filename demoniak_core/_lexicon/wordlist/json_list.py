"""Word lists in JSON or JSON Lines. However they nest, their values are gathered into columns."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files import parse_json
from demoniak_core._files.json_text import TOO_DEEP
from demoniak_core._files.reading import too_large
from demoniak_core._files.sheets import SAMPLE_ROWS
from demoniak_core._files.tables import MAX_COLUMNS
from demoniak_core._lexicon.wordlist.columns import Column, choose_columns, is_named
from demoniak_core._lexicon.wordlist.entries import words_named
from demoniak_core._lexicon.wordlist.headings import keys_of, role_of
from demoniak_core._lexicon.wordlist.report import Lines, Report, Unreadable
from demoniak_core._text import Text

# Parsed JSON takes some twenty times the memory of its text.
MAX_JSON_LIST_BYTES = 64 * 2**20

_NO_WORD = Text("il faut ici un mot entre guillemets", "a word in quotes is needed here")
_MOST_FIELDS = 10
# A column's heading, its role and all its values.
_Gathered = Iterator[tuple[str, str | None, list[Any]]]


def is_json(start: Sequence[str]) -> bool:
    """`start` is a text's first lines. Quoted words read the same as CSV, but for their escapes."""
    if re.match(r'\[\s*+(["\[{\]]|\d++\s*,)|\{\s*+["}]', "".join(start[:2])):
        return True
    are_quoted = all(re.fullmatch(r'"(?:[^"\\]|\\.)*+"', line) for line in start)
    return are_quoted and any(re.search(r"\\(u[0-9a-fA-F]{4}|/)", line) for line in start)


def without_comments(text: str) -> str:
    return re.sub(r"(?m)^[ \t]*+(#|//|```).*", "", text)


def read_json(text: str, asked: str | None, report: Report) -> Lines:
    if len(text) > MAX_JSON_LIST_BYTES:
        raise report.error(*too_large(MAX_JSON_LIST_BYTES))
    report.counts_entries = True
    try:
        gathered = list(_gather([_document(without_comments(text), report.path)], "", asked))
    except RecursionError:
        raise report.error(*TOO_DEEP) from None
    columns = [
        Column(at, heading, role, [v for v in values[:SAMPLE_ROWS] if isinstance(v, str) and v])
        for at, (heading, role, values) in enumerate(gathered[:MAX_COLUMNS])
    ]
    if len(columns) > 1 or asked:
        columns = choose_columns(columns, asked, report.path)
    values = (value for column in columns for value in gathered[column.at][2] if value != "")
    for number, value in enumerate(values, 1):
        if isinstance(value, str):
            yield from ((number, word) for word in words_named(value))
        else:
            yield number, Unreadable(json.dumps(value), _NO_WORD)


def _document(text: str, path: str) -> Any:
    """The whole text's one value, or a list of those of its lines."""
    first, _, rest = text.strip().partition("\n")
    try:
        is_lines = bool(rest) and json.loads(first) is not None
    except (ValueError, RecursionError):
        is_lines = False
    if not is_lines:
        return parse_json(text, path=path, limit=MAX_JSON_LIST_BYTES)
    values = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            values += [parse_json(line)] if line.strip() else []
        except InvalidFile as error:
            raise InvalidFile(*error._cause, path=path, line=number) from None
    return values


def _gather(nodes: list[Any], name: str, asked: str | None, *, listed: bool = False) -> _Gathered:
    """The columns of values that stand at the same place, under the field `name`."""
    lists = [node for node in nodes if isinstance(node, list)]
    if listed and len(lists) == len(nodes) > 1 and _are_rows(lists):
        yield from _by_position(lists)
    elif lists:
        items = [item for node in nodes for item in (node if isinstance(node, list) else [node])]
        yield from _gather(items, name, asked, listed=True)
    elif not any(isinstance(node, dict) for node in nodes):
        yield name, role_of(name), nodes
    else:
        objects = [node if isinstance(node, dict) else {"mot": node} for node in nodes]
        fields = list({key: None for node in objects for key in node})
        are_alike = len(objects) > 1 and 2 * len(fields) <= sum(map(len, objects))
        has_fields = any(_names_words(node, asked) for node in objects[:SAMPLE_ROWS])
        is_table = listed and len(fields) <= MAX_COLUMNS and (are_alike or len(objects) == 1)
        if has_fields or is_table or (are_alike and any(map(role_of, fields[:MAX_COLUMNS]))):
            yield from _by_field(objects, fields[:MAX_COLUMNS], name, asked)
        else:
            yield from _by_key(objects, name, asked)


def _names_words(node: dict[str, Any], asked: str | None) -> bool:
    """Whether an object has a field for words, rather than words for keys, `mot` among them."""
    holders: tuple[type, ...] = (list, str) if len(node) < _MOST_FIELDS else (list,)
    if len(node) == 1 or not all(isinstance(value, dict) for value in node.values()):
        holders += (dict,)
    fields = (key for key, value in node.items() if isinstance(value, holders))
    return len(node) <= MAX_COLUMNS and any(
        _is_word_field(field) or (asked and is_named(field, asked)) for field in fields
    )


def _is_word_field(key: str) -> bool:
    return role_of(key) == "word" and len(keys_of(key)) == 1


def _by_field(objects: list[Any], fields: list[str], name: str, asked: str | None) -> _Gathered:
    below = {field: [node.get(field) for node in objects] for field in fields}
    nested = [f for f in fields if any(isinstance(value, list | dict) for value in below[f])]
    wanted = [field for field in fields if asked and is_named(field, asked)]
    if groups := [field for field in wanted or filter(_is_word_field, fields) if field in nested]:
        # What stands beside a list of words describes the list.
        values = [value for field in groups for value in below[field] if value is not None]
        yield from _gather(values, groups[0] if wanted else "", asked)
        return
    # In `{"nom": "Cuisine", "objets": […]}`, either could be meant.
    has_rival = any(role_of(field) is None for field in nested)
    for field, values in below.items():
        values = [value for value in values if value is not None or field not in nested]
        for heading, role, column in _gather(values, field, asked):
            path = heading if heading == field else f"{field}.{heading}"
            yield path, None if has_rival and role == "name" else role, column


def _by_key(objects: list[dict[str, Any]], name: str, asked: str | None) -> _Gathered:
    """For keys that are data: words, codes, or the names of groups."""
    keys = [key for node in objects for key in node]
    values = [value for node in objects for value in node.values()]
    nested = [value for value in values if isinstance(value, list | dict)]
    is_envelope = len(keys) < _MOST_FIELDS and (len(keys) == 1 or len(nested) < len(values))
    if not nested:
        yield from ((name, None, keys), ("", None, values))
    elif is_envelope or all(isinstance(value, list) for value in nested):
        below = list(_gather(nested, name, asked))
        yield from below if _has_words(below) else [(name, None, keys)]
    else:
        yield name, None, keys
        yield from _gather(nested, "", asked)


def _has_words(gathered: list[tuple[str, str | None, list[Any]]]) -> bool:
    for heading, role, values in gathered:
        column = Column(0, heading, role, [v for v in values[:SAMPLE_ROWS] if isinstance(v, str)])
        if role != "detail" and column.holds_words and not column.holds_definitions:
            return True
    return False


def _are_rows(lists: list[list[Any]]) -> bool:
    """Lists of words alone, of unequal length, are only groups."""
    cells = [cell for row in lists[:SAMPLE_ROWS] for cell in row]
    if any(isinstance(cell, list | dict) for cell in cells):
        return False
    return len({*map(len, lists)}) == 1 or not all(isinstance(cell, str) for cell in cells)


def _by_position(rows: list[list[Any]]) -> _Gathered:
    has_header = all(isinstance(c, str) for c in rows[0]) and any(map(_is_word_field, rows[0]))
    for at in range(min(max(map(len, rows)), MAX_COLUMNS)):
        heading = rows[0][at] if has_header and at < len(rows[0]) else ""
        yield (
            heading,
            role_of(heading),
            [row[at] if at < len(row) else None for row in rows[has_header:]],
        )
