"""The envelope of a saved game: its format, its version and a checksum."""

import json
import zlib
from typing import Any, Generic, TypeVar, cast

from demoniak_core._errors import InvalidRecord
from demoniak_core._files import FilePath, parse_json
from demoniak_core._table.codec import Mismatch, decode, encode
from demoniak_core._text import excerpt

Body = TypeVar("Body")


class RecordFormat(Generic[Body]):
    """One game's records. `body` is a dataclass whose fields become top-level keys."""

    def __init__(self, name: str, version: int, body: type[Body]) -> None:
        self.name = name
        self.version = version
        self._body = body

    def dumps(self, body: Body) -> str:
        content = encode(body, self._body)
        head = {"format": self.name, "version": self.version, "checksum": checksum(content)}
        return _lay_out(head | content, depth=0) + "\n"

    def loads(self, text: str, path: FilePath | None = None) -> Body:
        content = _parse(text, path)
        if (name := content.pop("format")) != self.name:
            raise InvalidRecord(
                f"ce fichier est au format « {excerpt(name)} », et non « {self.name} »",
                f"this file's format is '{excerpt(name)}', not '{self.name}'",
                path=path,
            )
        self._check_version(content.pop("version", None), path)
        expected = content.pop("checksum", None)
        try:
            body = decode(content, self._body)
        except Mismatch as error:
            raise damaged(error.message("fr"), error.message("en"), path) from error
        if expected != checksum(content):
            raise damaged(
                "son contenu ne correspond plus à sa somme de contrôle",
                "its content no longer matches its checksum",
                path,
            )
        return cast(Body, body)

    def _check_version(self, version: object, path: FilePath | None) -> None:
        if type(version) is not int or version < 1:
            raise damaged("numéro de version illisible", "unreadable version number", path)
        if version > self.version:
            shown = excerpt(str(version))
            raise InvalidRecord(
                f"partie enregistrée dans un format plus récent (version {shown}, contre"
                f" {self.version} ici) ; mettez demoniak-core à jour",
                f"saved in a newer format (version {shown}; this release reads {self.version});"
                " upgrade demoniak-core",
                path=path,
            )


def format_of(text: str, path: FilePath | None = None) -> str:
    """Which game a record belongs to."""
    return str(_parse(text, path)["format"])


def damaged(fr: str, en: str, path: FilePath | None) -> InvalidRecord:
    return InvalidRecord(f"partie endommagée : {fr}", f"damaged record: {en}", path=path)


def checksum(content: dict[str, Any]) -> str:
    """The CRC-32 of the content, however its JSON is indented or its keys are ordered."""
    canonical = json.dumps(_whole(content), sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(canonical.encode()):08x}"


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
