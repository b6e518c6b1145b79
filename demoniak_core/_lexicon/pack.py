"""The container of all compiled language data: named sections, each with its checksum.

    magic (8 bytes), format version, index length, index CRC-32 (little-endian uint32 each)
    the index, as JSON: {"kind": ..., "about": {...}, "sections": {name: [offset, size, crc]}}
    the sections, each on a 64-byte boundary; offsets count from the first one

A section is checked the first time that it is asked for, so opening a pack reads only its index.
"""

import json
import mmap
import os
import struct
import zlib
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from demoniak_core._errors import InvalidPack
from demoniak_core._files import check_version, system_cause

if TYPE_CHECKING:
    import marisa_trie

MAGIC = b"\x89DMK\r\n\x1a\n"
VERSION = 1

_HEADER = struct.Struct("<8sIII")
_ALIGNMENT = 64
_MAX_INDEX_BYTES = 2**16
_CHECK_BLOCK = 2**18


def encode_pack(kind: str, sections: Mapping[str, bytes], about: Mapping[str, Any]) -> bytes:
    """The bytes of a pack: always the same for the same input."""
    body = bytearray()
    places = {}
    for name, content in sorted(sections.items()):
        body += bytes(-len(body) % _ALIGNMENT)
        places[name] = [len(body), len(content), zlib.crc32(content)]
        body += content
    index = json.dumps({"kind": kind, "about": about, "sections": places}, sort_keys=True).encode()
    index += b" " * (-(_HEADER.size + len(index)) % _ALIGNMENT)
    return _HEADER.pack(MAGIC, VERSION, len(index), zlib.crc32(index)) + index + body


class Pack:
    """A pack opened for reading. `about` holds its counts, sources and licence."""

    def __init__(self, data: bytes | mmap.mmap, kind: str, path: str | None = None) -> None:
        self.path = path
        self._data = data
        self._checked: set[str] = set()
        index, start = self._read_index()
        if index.get("kind") != kind:
            raise InvalidPack(
                f"ce fichier compilé n’est pas du type « {kind} »",
                f"this compiled file is not of the kind '{kind}'",
                path=path,
            )
        about, sections = index.get("about"), index.get("sections")
        if not isinstance(about, dict) or not isinstance(sections, dict):
            raise self.damaged("index")
        self.about: dict[str, Any] = about
        self._sections = {name: self._locate(place, start) for name, place in sections.items()}

    @classmethod
    def open(cls, path: str, kind: str) -> "Pack":
        """Map a file into memory. It must not be rewritten in place while it is in use."""
        try:
            with open(path, "rb") as file:
                empty = os.fstat(file.fileno()).st_size == 0
                data = b"" if empty else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except OSError as error:
            fr, en = system_cause(error)
            raise InvalidPack(
                f"lecture impossible ({fr})",
                f"cannot be read ({en})",
                path=path,
            ) from error
        return cls(data, kind, path)

    def section(self, name: str) -> memoryview:
        """The checked bytes of a section, not copied.

        Once threads share the view, index it but never slice, cast or wrap it: without the GIL,
        CPython 3.14 miscounts the views that come of it, and releases them all. See `excerpt`.
        """
        start, end = self._checked_bounds(name)
        return memoryview(self._data)[start:end]

    def excerpt(self, name: str, start: int, end: int) -> bytes:
        """A copy of part of a section, which any thread may ask for."""
        first, last = self._checked_bounds(name)
        return self._data[first + start : min(first + end, last)]

    def trie(self, name: str) -> "marisa_trie.Trie":
        """A section that holds `marisa_trie.Trie.tobytes()`.

        marisa-trie trusts its offsets, and a checksum stops accidents only. So tries are for the
        shipped packs, never for a file that a user brings.
        """
        import marisa_trie

        class MappedTrie(marisa_trie.Trie):  # type: ignore[misc]
            """Keeps the mapping alive, which marisa-trie does not."""

        trie = MappedTrie()
        trie.buffer = self.section(name)
        trie.map(trie.buffer)
        return trie

    def damaged(self, part: str) -> InvalidPack:
        return InvalidPack(
            f"fichier compilé abîmé (partie « {part} »)",
            f"damaged compiled file (part '{part}')",
            path=self.path,
        )

    def _checked_bounds(self, name: str) -> tuple[int, int]:
        if name not in self._sections:
            raise self.damaged(name)
        start, end, checksum = self._sections[name]
        if name not in self._checked:
            if self._checksum(start, end) != checksum:
                raise self.damaged(name)
            self._checked.add(name)
        return start, end

    def _read_index(self) -> tuple[dict[str, Any], int]:
        if self._data[: len(MAGIC)] != MAGIC:
            raise InvalidPack(
                "ce n’est pas un lexique compilé", "not a compiled lexicon", path=self.path
            )
        if len(self._data) < _HEADER.size:
            raise self._truncated()
        _, version, size, checksum = _HEADER.unpack(self._data[: _HEADER.size])
        check_version(version, VERSION, error=InvalidPack, path=self.path)
        if size > _MAX_INDEX_BYTES:
            raise self.damaged("index")
        end = _HEADER.size + size
        if len(self._data) < end:
            raise self._truncated()
        text = self._data[_HEADER.size : end]
        try:
            index = json.loads(text) if zlib.crc32(text) == checksum else None
        except (ValueError, RecursionError):
            index = None
        if not isinstance(index, dict):
            raise self.damaged("index")
        return index, end

    def _locate(self, place: object, start: int) -> tuple[int, int, int]:
        match place:
            case [int(offset), int(size), int(checksum)] if (
                offset >= 0 and size >= 0 and (start + offset) % _ALIGNMENT == 0
            ):
                if start + offset + size > len(self._data):
                    raise self._truncated()
                return start + offset, start + offset + size, checksum
        raise self.damaged("index")

    def _checksum(self, start: int, end: int) -> int:
        checksum = 0
        view = memoryview(self._data)
        for block in range(start, end, _CHECK_BLOCK):
            checksum = zlib.crc32(view[block : min(block + _CHECK_BLOCK, end)], checksum)
        if isinstance(self._data, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
            # Checking read every page; keep in memory only those that lookups ask for again.
            first_page = start - start % mmap.PAGESIZE
            if first_page < end:
                self._data.madvise(mmap.MADV_DONTNEED, first_page, end - first_page)
        return checksum

    def _truncated(self) -> InvalidPack:
        return InvalidPack("fichier compilé tronqué", "truncated compiled file", path=self.path)


def packs_folder() -> str:
    """Where the shipped packs are: inside an installed package, or in a checkout's `lexicons/`."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.join(package, "_packs")
    if os.path.isdir(installed):
        return installed
    return os.path.join(os.path.dirname(package), "lexicons", "packs")


@cache
def shipped_pack(name: str) -> Pack:
    """The shipped `<name>.pack`, whose kind is its name, opened once."""
    return Pack.open(os.path.join(packs_folder(), f"{name}.pack"), name)
