"""The fuzzer's bytes as text, as a file, or as changes to a JSON document."""

import atexit
import json
import shutil
import tempfile
from functools import cache
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
MOST_EDITS = 6
ODD_VALUES = [None, True, False, "", " ", "*", "\ud800", "a" * 65, "é" * 1001, [], {}, [[]], 0, -1]
ODD_VALUES += [0.5, 64, 65, 10**9, -(10**9), 2**31, 2**63, 2**64, -(2**64), 1e308, 5e-324]


@cache
def scratch_folder():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


def as_file(data, name="input"):
    path = scratch_folder() / name
    path.write_bytes(data)
    return path


def as_text(data):
    return data.decode("utf-8", "surrogateescape")


def as_fields(data, count):
    """Texts between bars. Those that are missing are empty."""
    return [*as_text(data).split("|"), *[""] * count][:count]


def encoded(*texts):
    return [text.encode() for text in texts]


def files(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern))]


def edited(document, script, donors):
    """A copy with one change for each line of the script, so that it stays JSON.

    A line's first byte picks the change, and the next five a path. The rest is the new value, or
    picks one in `donors`, which lists the values seen under each key.
    """
    document = _copy(document)
    for line in script.split(b"\n")[:MOST_EDITS]:
        if len(line) > 6 and document:
            _edit(*_follow(document, line[1:6]), line[0], line[6:], donors)
    return document


def values_by_key(documents):
    """For `edited`. The items of a list count as values of its key followed by `[]`."""
    found = {}

    def visit(name, value):
        found.setdefault(name, {})[json.dumps(value)] = value
        if isinstance(value, dict | list):
            for key in _keys(value):
                visit(_name(name, key), value[key])

    for document in documents:
        visit("", document)
    return {name: list(values.values()) for name, values in found.items()}


def _copy(value):
    return json.loads(json.dumps(value))


def _keys(holder):
    return list(holder) if isinstance(holder, dict) else range(len(holder))


def _name(parent, key):
    return key if isinstance(key, str) else parent + "[]"


def _follow(value, path):
    name = ""
    for step in path:
        holder, keys = value, _keys(value)
        key = keys[step % len(keys)]
        name, value = _name(name, key), holder[key]
        if step >= 224 or not value or not isinstance(value, dict | list):
            break
    return holder, key, name


def _edit(holder, key, name, change, rest, donors):
    old, pick = holder[key], int.from_bytes(rest[:2], "little")
    others = donors.get(name, ODD_VALUES)
    donor = _copy(others[pick % len(others)])
    match change % 8:
        case 0:
            del holder[key]
        case 1:
            holder[key] = _copy(ODD_VALUES[pick % len(ODD_VALUES)])
        case 2 | 3 if isinstance(old, bool):
            holder[key] = not old
        case 2 | 3 if isinstance(old, int | float):
            holder[key] = old + int.from_bytes(rest[: 1 if change % 2 else 8], signed=True)
        case 2 | 3 if isinstance(old, str):
            holder[key] = old * (change % 2) + as_text(rest)
        case 4 if isinstance(holder, list):
            holder.insert(key, donor)
        case 4:
            # A key at its default is left out of a document: borrow it from a like object.
            like = [v for values in donors.values() for v in values[:40] if isinstance(v, dict)]
            like = [each for each in like if key in each] or [{}]
            holder.update(_copy(like[pick % len(like)]) | holder)
        case _:
            holder[key] = donor
