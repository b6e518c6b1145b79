"""Reads files and streams, up to a limit."""

import io
import os
from typing import BinaryIO

from demoniak_core._errors import InvalidFile
from demoniak_core._files.decoding import decode
from demoniak_core._files.system import FilePath, system_cause
from demoniak_core._limits import MAX_DOCUMENT_BYTES
from demoniak_core._text import Text

_READ_BLOCK = 2**20


def read_text(
    path: FilePath, *, error: type[InvalidFile] = InvalidFile, limit: int = MAX_DOCUMENT_BYTES
) -> str:
    """A file's text, whatever its encoding, with `\\n` as its only line ending."""
    return decode(read_bytes(path, error=error, limit=limit), error=error, path=path)


def read_bytes(
    path: FilePath, *, error: type[InvalidFile] = InvalidFile, limit: int = MAX_DOCUMENT_BYTES
) -> bytes:
    try:
        with open(os.fspath(path), "rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise error(*too_large(limit), path=path)
            return read_stream(file, error=error, path=path, limit=limit)
    except InvalidFile:
        raise
    except (OSError, ValueError) as failure:
        fr, en = system_cause(failure)
        raise error(f"lecture impossible ({fr})", f"cannot be read ({en})", path=path) from failure


def read_stream(
    stream: BinaryIO | io.BufferedIOBase,
    *,
    error: type[InvalidFile] = InvalidFile,
    path: FilePath | None = None,
    limit: int = MAX_DOCUMENT_BYTES,
) -> bytes:
    """All of a stream, which may be endless: reading stops at the limit."""
    blocks, size = [], 0
    while block := stream.read(_READ_BLOCK):
        size += len(block)
        if size > limit:
            raise error(*too_large(limit), path=path)
        blocks.append(block)
    return b"".join(blocks)


def unpacked(data: bytes, *, path: FilePath, limit: int) -> bytes:
    """The content of gzipped data, which stops unpacking at the limit. Other data as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return read_stream(file, path=path, limit=limit)
    except (OSError, EOFError, zlib.error):
        raise InvalidFile(
            "archive gzip abîmée ou tronquée", "a damaged or truncated gzip archive", path=path
        ) from None


def too_large(limit: int) -> Text:
    size = f"{limit / 2**20:.3g}"
    return Text(f"trop volumineux : {size} Mio au plus", f"too large: {size} MiB at most")
