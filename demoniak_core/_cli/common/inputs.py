"""Opens the files that commands read, or standard input for `-`."""

import sys

from demoniak_core import InvalidFile
from demoniak_core._cli.common import output
from demoniak_core._files import decode, read_bytes, read_stream
from demoniak_core._text import Text

_STANDARD_INPUT = Text("entrée standard", "standard input")


def read_document(path: str, error: type[InvalidFile]) -> tuple[str, str]:
    """The text, and what to call its source in a message."""
    data, name = _read(path, error)
    return decode(data, error=error, path=name), name


def read_list_bytes(path: str) -> tuple[bytes, str]:
    """A word list's content, and what to call its source in a message."""
    from demoniak_core.sources import MAX_WORD_LIST_BYTES

    return _read(path, InvalidFile, limit=MAX_WORD_LIST_BYTES)


def _read(path: str, error: type[InvalidFile], **limit: int) -> tuple[bytes, str]:
    if path != "-":
        return read_bytes(path, error=error, **limit), path
    name = output.say(_STANDARD_INPUT)
    if sys.stdin is None:
        return b"", name
    return read_stream(sys.stdin.buffer, error=error, path=name, **limit), name
