"""The envelope of a saved game: its format, its version and a checksum."""

import json
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar, cast

from demoniak_core._errors import InvalidInput, InvalidRecord
from demoniak_core._files import FilePath, parse_json
from demoniak_core._files.versions import check_version
from demoniak_core._gameplay.schema import Schema
from demoniak_core._limits import MAX_DOCUMENT_BYTES
from demoniak_core._text import excerpt

Body = TypeVar("Body")
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class RecordFormat(Generic[Body]):
    """One game's records. `schema` is that of the latest version, and gives the top-level keys.

    The first migration takes the content of version 1 to version 2, and so on.
    """

    def __init__(self, name: str, schema: Schema, migrations: Sequence[Migration]) -> None:
        self.name = name
        self.version = len(migrations) + 1
        self._schema = schema
        self._migrations = migrations

    def dumps(self, body: Body) -> str:
        content = self._schema.write(body)
        head = {"format": self.name, "version": self.version, "checksum": checksum(content)}
        text = _lay_out(head | content, depth=0) + "\n"
        if len(text.encode()) > MAX_DOCUMENT_BYTES:
            raise InvalidRecord(
                f"cette partie dépasse {MAX_DOCUMENT_BYTES >> 20} Mio et ne pourrait être relue",
                f"this game is over {MAX_DOCUMENT_BYTES >> 20} MiB, and could not be read back",
            )
        return text

    def loads(self, text: str, path: FilePath | None = None) -> Body:
        content = _parse(text, path)
        if (name := content.pop("format")) != self.name:
            raise InvalidRecord(
                f"ce fichier est au format « {excerpt(name)} », et non « {self.name} »",
                f"this file's format is '{excerpt(name)}', not '{self.name}'",
                path=path,
            )
        version = content.pop("version", None)
        version = check_version(version, self.version, error=InvalidRecord, path=path)
        expected, migrated = content.pop("checksum", None), content
        for migrate in self._migrations[version - 1 :]:
            migrated = migrate(migrated)
        try:
            body = self._schema.read(migrated)
        except InvalidInput as error:
            raise damaged(error.message("fr"), error.message("en"), path) from error
        if expected != checksum(content):
            raise damaged(
                "son contenu ne correspond plus à sa somme de contrôle",
                "its content no longer matches its checksum",
                path,
            )
        return cast(Body, body)


def damaged(fr: str, en: str, path: FilePath | None) -> InvalidRecord:
    return InvalidRecord(f"partie endommagée : {fr}", f"damaged record: {en}", path=path)


def checksum(content: dict[str, Any]) -> str:
    """The CRC-32 of the content, however its JSON is indented or its keys are ordered."""
    canonical = json.dumps(_whole(content), sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(canonical.encode()):08x}"


def size_of(value: Any) -> int:
    """The bytes that a value's line takes in a record."""
    return len(_lay_out(value, depth=2).encode()) + len("  ,\n")


def _whole(value: Any) -> Any:
    """Write 2.0 as 2, as JavaScript and jq do when they pass a record on."""
    if isinstance(value, dict):
        return {key: _whole(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _parse(text: str, path: FilePath | None) -> dict[str, Any]:
    if isinstance(text, str) and not text.strip():
        raise InvalidRecord("ce fichier est vide", "the file is empty", path=path)
    content = parse_json(text, error=InvalidRecord, path=path)
    if not isinstance(content, dict) or not isinstance(content.get("format"), str):
        raise InvalidRecord(
            "ce fichier n’est pas une partie enregistrée", "this is not a game record", path=path
        )
    return content


def _lay_out(value: Any, depth: int) -> str:
    """JSON with one event or setting a line, and no raw control character."""
    indent = " " * (depth + 1)
    if depth < 2 and value and isinstance(value, dict):
        lines = [f'{indent}"{key}": {_lay_out(item, depth + 1)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent[1:]}}}"
    if depth < 2 and value and isinstance(value, list):
        lines = [indent + _lay_out(item, depth=2) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent[1:]}]"
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)
