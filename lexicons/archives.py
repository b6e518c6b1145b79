"""Reads files out of wheels, Debian packages, conda packages and tarballs, in memory."""

import io
import tarfile
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import IO

_AR_MAGIC = b"!<arch>\n"
_AR_HEADER_SIZE = 60


def read_members(archive: Path, *patterns: str) -> Iterator[tuple[str, bytes]]:
    """The path and content of each file that matches a glob, in one pass. `*` also matches `/`."""
    if archive.suffix in (".whl", ".zip"):
        with zipfile.ZipFile(archive) as wheel:
            for name in wheel.namelist():
                if _matches(name, patterns):
                    yield name, wheel.read(name)
    elif archive.suffix == ".conda":
        with zipfile.ZipFile(archive) as package:
            name = next(name for name in package.namelist() if name.startswith("pkg-"))
            yield from _tar_members(name, package.open(name), patterns)
    elif archive.suffix == ".deb":
        name, content = _debian_payload(archive)
        yield from _tar_members(name, io.BytesIO(content), patterns)
    else:
        with archive.open("rb") as file:
            yield from _tar_members(archive.name, file, patterns)


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _tar_members(
    name: str, stream: IO[bytes], patterns: tuple[str, ...]
) -> Iterator[tuple[str, bytes]]:
    if name.endswith(".zst"):
        import zstandard

        stream = zstandard.ZstdDecompressor().stream_reader(stream)
    with tarfile.open(fileobj=stream, mode="r|*") as tar:
        for member in tar:
            path = member.name.removeprefix("./")
            if member.isfile() and _matches(path, patterns) and (file := tar.extractfile(member)):
                yield path, file.read()


def _debian_payload(archive: Path) -> tuple[str, bytes]:
    with archive.open("rb") as file:
        file.seek(len(_AR_MAGIC))
        while header := file.read(_AR_HEADER_SIZE):
            name, size = header[:16].decode().rstrip("/ "), int(header[48:58])
            if name.startswith("data.tar"):
                return name, file.read(size)
            file.seek(size + size % 2, io.SEEK_CUR)
    raise ValueError(f"{archive} is not a Debian package")
