"""The envelope of a saved game: its format, its version and a checksum."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from demoniak_core._errors import DemoniakError, InvalidInput, InvalidRecord
from demoniak_core._files import parse_json
from demoniak_core._files.versions import check_version
from demoniak_core._gameplay.values import Stored, from_stored, to_stored
from demoniak_core._limits import MAX_DOCUMENT_BYTES
from demoniak_core._referee.house_format import upgraded
from demoniak_core._text import excerpt

VERSION = 3
_HEAD = ("format", "version", "checksum")


class Envelope(Stored, frozen=True, kw_only=True, tag_field="format"):
    """What a record holds besides its game. Its house aside, each version has only added keys."""

    version: int
    checksum: str = ""


Record = TypeVar("Record", bound=Envelope)


def dump_record(record: Envelope) -> str:
    text = _lay_out(_sealed(record), depth=0) + "\n"
    if len(text.encode()) > MAX_DOCUMENT_BYTES:
        raise InvalidRecord(
            f"cette partie dépasse {MAX_DOCUMENT_BYTES >> 20} Mio et ne pourrait être relue",
            f"this game is over {MAX_DOCUMENT_BYTES >> 20} MiB, and could not be read back",
        )
    return text


def read_record(text: str, kind: type[Record]) -> Record:
    content, expected = _parse(text), kind.__struct_config__.tag
    if content["format"] != expected:
        name = excerpt(content["format"])
        raise InvalidRecord(
            f"ce fichier est au format « {name} », et non « {expected} »",
            f"this file's format is '{name}', not '{expected}'",
        )
    version = check_version(content.get("version"), VERSION, error=InvalidRecord)
    house = {"house": upgraded(content["house"])} if version < 3 and "house" in content else {}
    with blaming_the_record():
        record: Record = from_stored(content | house, kind)
        if record.checksum != checksum({key: content[key] for key in content if key not in _HEAD}):
            raise InvalidInput(
                "son contenu ne correspond plus à sa somme de contrôle",
                "its content no longer matches its checksum",
            )
    return record


def dump_line(record: Envelope) -> str:
    """In ASCII, and between two line ends: a line that a crash cuts short spoils no other."""
    return f"\n{json.dumps(_sealed(record), separators=(',', ':'))}\n"


def read_lines(text: str, kind: type[Record]) -> Iterator[Record]:
    """A line that is no JSON was cut short, so never finished being saved."""
    if not isinstance(text, str):
        raise TypeError(f"a journal is a str, not {type(text).__name__}")
    for line in filter(None, text.splitlines()):
        try:
            parse_json(line, error=InvalidRecord)
        except InvalidRecord:
            continue
        yield read_record(line, kind)


@contextmanager
def blaming_the_record() -> Iterator[None]:
    try:
        yield
    except DemoniakError as error:
        fr, en = error.message("fr"), error.message("en")
        raise InvalidRecord(f"partie endommagée : {fr}", f"damaged record: {en}") from error


def checksum(content: dict[str, Any]) -> str:
    """The CRC-32 of the content, however its JSON is indented or its keys are ordered."""
    plain = json.loads(json.dumps(content), parse_float=_whole)
    canonical = json.dumps(plain, sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(canonical.encode()):08x}"


def size_of(value: Any) -> int:
    """The bytes that a value's line takes in a record."""
    return len(_lay_out(value, depth=2).encode()) + len("  ,\n")


def _sealed(record: Envelope) -> dict[str, Any]:
    content: dict[str, Any] = to_stored(record)
    head = {key: content.pop(key, None) for key in _HEAD} | {"checksum": checksum(content)}
    return head | content


def _whole(number: str) -> float:
    """Write 2.0 as 2, as JavaScript and jq do when they pass a record on."""
    return int(value) if (value := float(number)).is_integer() else value


def _parse(text: str) -> dict[str, Any]:
    if isinstance(text, str) and not text.strip():
        raise InvalidRecord("ce fichier est vide", "the file is empty")
    content = parse_json(text, error=InvalidRecord)
    if not isinstance(content, dict) or not isinstance(content.get("format"), str):
        raise InvalidRecord(
            "ce fichier n’est pas une partie enregistrée", "this is not a game record"
        )
    return content


def _lay_out(value: Any, depth: int) -> str:
    """JSON with one event or setting a line, and no raw control character."""
    indent = " " * (depth + 1)
    if depth < 2 and value and isinstance(value, dict):
        lines = [f'{indent}"{key}": {_lay_out(item, depth + 1)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent[1:]}}}"
    if depth < 2 and value and isinstance(value, list | tuple):
        lines = [indent + _lay_out(item, depth=2) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent[1:]}]"
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)
