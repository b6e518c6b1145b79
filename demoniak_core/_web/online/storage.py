"""A room's file: a line that holds all of it, then a line for each change to its game."""

import json
import os
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from demoniak_core import InvalidFile
from demoniak_core._files import check_version, parse_json, read_bytes, system_cause, write_atomic
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._web.online.lobby import Lobby

VERSION = 2
_MAX_BYTES = 64 * 2**20

Wishes = dict[str, list[str]]


class Outcome(Struct, forbid_unknown_fields=True):
    """A finished game: each name with its points or its themes cleared, best first."""

    ranking: list[tuple[str, int]]
    winners: list[str]


class Stored(Struct, kw_only=True, forbid_unknown_fields=True):
    """Version 1 is this line alone, without its first two keys. `number` counts the games begun."""

    format: Literal["demoniak-room"] = "demoniak-room"
    version: int = 1
    lobby: Lobby
    record: str | None
    wishes: Wishes | None
    past: list[Outcome] = []
    number: int | None = None


class _Change(Struct, forbid_unknown_fields=True):
    journal: str
    wishes: Wishes


class RoomFile:
    """A write is on the disk when it returns, or else raises InvalidFile."""

    def __init__(self, folder: Path, code: str) -> None:
        self.path, self._older = folder / f"{code}.jsonl", folder / f"{code}.json"
        self._records, self._code = folder / "games", code
        self._size = 0

    @property
    def can_grow(self) -> bool:
        return self._size > 0

    @property
    def found(self) -> Path:
        return self._older if self._older.exists() and not self.path.exists() else self.path

    def read(self) -> tuple[Stored, str]:
        """The room, and the journal that follows its record."""
        content = read_bytes(path := self.found, limit=_MAX_BYTES)
        if path == self._older:
            return _stored(content), ""
        # A last line with no end was cut by a crash, so nobody was told of it.
        whole = content[: content.rfind(b"\n") + 1]
        first, *others = whole.splitlines() or [content]
        stored = _stored(first)
        changes: list[_Change] = [read_shape(_parse(line), _Change) for line in others]
        if changes:
            stored.wishes = changes[-1].wishes
        self._size = len(whole)
        return stored, "".join(change.journal for change in changes)

    def write(self, stored: Stored) -> None:
        line, self._size = _line(msgspec.structs.replace(stored, version=VERSION)), 0
        write_atomic(self.path, line, overwrite=True, private=True)
        self._size = len(line)
        self._older.unlink(missing_ok=True)

    def append(self, journal: str, wishes: Wishes) -> None:
        line, start, self._size = _line(_Change(journal, wishes)), self._size, 0
        try:
            with open(self.path, "r+b") as file:
                file.seek(start)
                file.write(line)
                file.truncate()
                file.flush()
                os.fsync(file.fileno())
        except OSError as failure:
            raise InvalidFile(*system_cause(failure), path=self.path) from failure
        self._size = start + len(line)

    def delete(self) -> None:
        self.found.unlink(missing_ok=True)

    def record_path(self, number: int) -> Path:
        return self._records / f"{self._code}-{number}.json"

    def keep_record(self, number: int, record: str) -> None:
        try:
            self._records.mkdir(exist_ok=True)
        except OSError as failure:
            raise InvalidFile(*system_cause(failure), path=self._records) from failure
        write_atomic(self.record_path(number), record, overwrite=True)


def _parse(line: bytes) -> Any:
    return parse_json(line.decode(errors="replace"), limit=_MAX_BYTES)


def _stored(line: bytes) -> Stored:
    if isinstance(data := _parse(line), dict):
        check_version(data.get("version", 1), VERSION, error=InvalidFile)
    stored: Stored = read_shape(data, Stored)
    return stored


def _line(value: Struct) -> bytes:
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode() + b"\n"
