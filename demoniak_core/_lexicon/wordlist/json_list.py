"""Flattens JSON into a sheet: a row for each innermost value, with the keys and fields above it."""

import re
from collections.abc import Iterator
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files import parse_json
from demoniak_core._files.json_text import TOO_DEEP
from demoniak_core._files.sheets import Row, Sheet, first_lines, rows_of
from demoniak_core._files.tables import MAX_COLUMNS
from demoniak_core._lexicon.wordlist.columns import is_sure

# Parsed JSON takes some twenty times the memory of its text.
MAX_JSON_LIST_BYTES = 64 * 2**20

_MOST_FIELDS = 10
# Objects, arrays, or lines of strings, which read the same as CSV but for their escapes.
_START = re.compile(r'\[\s*+(["\[{\]]|\d++\s*,)|\{\s*+["}]|("[^"\n]*+"\n)*"[^"\n]*\\u\w{4}')
# A row's cells by their field. A number stands for a column that has no heading.
_Cells = dict[str | int, Any]


def json_value(text: str, path: str) -> Any:
    """A JSON text's value, or the list of those of its lines. None for another kind of text."""
    if not _START.match("\n".join(line for line in first_lines(text) if line[0] != "#")):
        return None
    text = re.sub(r"(?m)^[ \t]*+(#|//|```).*", "", text)
    if re.match(r'\s*+(\[.*\]|\{.*\}|".*") *+\n\s*+\S', text):
        text = "[" + re.sub(r"(?<=\S)(?= *+\n\s*+\S)", ",", text) + "]"
    return parse_json(text, path=path, limit=MAX_JSON_LIST_BYTES)


def json_sheet(value: Any, path: str, asked: str | None) -> Sheet:
    """Its rows are numbered as entries."""
    fields: _Cells = {}
    try:
        for cells in _flatten(value, 0, {}, asked):
            if len(fields := fields | cells) > MAX_COLUMNS:
                raise InvalidFile("JSON aux champs trop nombreux", "too many fields", path=path)
    except RecursionError:
        raise InvalidFile(*TOO_DEEP, path=path) from None
    are_arrays = [*fields] == [*range(len(fields))]
    rows = (
        [_text(cells.get(key)) for key in (cells if are_arrays else fields)]
        for cells in _flatten(value, 0, {}, asked)
    )
    header = Row(0, [key if isinstance(key, str) else "" for key in fields])
    sheet = Sheet(path, rows_of(enumerate(rows, 1)))
    return sheet if are_arrays and 1 in fields else sheet._replace(header=header)


def _flatten(
    node: Any, field: str | int, above: _Cells, asked: str | None, is_record: bool = False
) -> Iterator[_Cells]:
    """An object is a record in a list, among others like it, or if one of its keys is `mot`."""
    if isinstance(node, list):
        for item in node:
            if isinstance(item, list) and not (item[MAX_COLUMNS:] or any(map(_is_nested, item))):
                yield above | dict(enumerate(item))
            else:
                yield from _flatten(item, field, above, asked, True)
    elif not isinstance(node, dict):
        yield above | {field: node}
    elif (sure := _sure_fields(node, asked)) or is_record:
        plain = {key: cell for key, cell in node.items() if not _is_nested(cell)}
        cells = above | {f"{key} ({field})" if key in above else key: plain[key] for key in plain}
        inner = [key for key in sure or node if key not in plain and (node[key] or sure)]
        for key in inner:
            yield from _flatten(node[key], key, {} if sure else cells, asked, not sure)
        yield from [] if inner else [cells]
    else:  # Its keys are words, codes or groups; a single one only wraps the data.
        data = _without_details(node)
        fields = [key for each in data.values() if isinstance(each, dict) for key in each]
        are_records = len(fields) >= 2 * len({*fields})
        are_groups = any(isinstance(each, list) for each in data.values())
        keys = "catégorie" + f" {len(above) + 1}" * bool(above) if are_groups else -1 - len(above)
        for key, each in data.items():
            cells = above if len(data) == 1 and _is_nested(each) else above | {keys: key}
            place = 0 if _is_nested(each) else 1
            yield from _flatten(each or "", place, cells, asked, are_records)


def _sure_fields(node: dict[str, Any], asked: str | None) -> list[str]:
    """Before a count, or among many keys with like values, `mot` is a word like the others."""
    if len(node) >= (_MOST_FIELDS if len({*map(type, node.values())}) == 1 else MAX_COLUMNS):
        return []
    return [key for key in node if not isinstance(node[key], int | float) and is_sure(key, asked)]


def _without_details(node: dict[str, Any]) -> dict[str, Any]:
    """A version or a title may stand beside the data, and a small `meta` beside lists."""

    def is_meta(each: Any) -> bool:
        is_small = isinstance(each, dict) and len(each) < _MOST_FIELDS
        return is_small and has_lists and not any(map(_is_nested, each.values()))

    has_lists = any(isinstance(each, list) for each in node.values())
    data = {key: v for key, v in node.items() if v and _is_nested(v) and not is_meta(v)}
    return data if data and len(node) < _MOST_FIELDS else node


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _text(value: Any) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)
