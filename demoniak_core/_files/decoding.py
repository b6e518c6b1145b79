"""Turns bytes into text, whichever usual encoding and line ending they are in."""

import codecs
import contextlib
import re

from demoniak_core._errors import InvalidFile
from demoniak_core._files.system import FilePath
from demoniak_core._text import Text

UNREADABLE = "\ufffd"
UNKNOWN_ENCODING = Text(
    "encodage non reconnu ; enregistrez le fichier en UTF-8",
    "unknown encoding; save the file as UTF-8",
)

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": Text("un classeur, un document ou une archive", "a workbook, document or zip"),
    b"\xd0\xcf\x11\xe0": Text("un fichier Excel ou Word", "an Excel or Word file"),
    b"\x1f\x8b": Text("une archive gzip", "a gzip archive"),
    b"BZh91AY": Text("une archive bzip2", "a bzip2 archive"),
    b"\xfd7zXZ": Text("une archive xz", "an xz archive"),
    b"7z\xbc\xaf": Text("une archive 7z", "a 7z archive"),
    b"\x28\xb5\x2f\xfd": Text("une archive zstd", "a zstd archive"),
    b"SQLite format 3\0": Text("une base SQLite", "an SQLite database"),
    b"%PDF-": Text("un PDF", "a PDF"),
    b"{\\rtf": Text("un document RTF", "an RTF document"),
    b"\x89PNG": Text("une image", "an image"),
    b"\xff\xd8\xff": Text("une image", "an image"),
    b"\x89DMK": Text("un lexique compilé", "a compiled lexicon"),
}


def decode(
    data: bytes,
    *,
    error: type[InvalidFile] = InvalidFile,
    path: FilePath | None = None,
    strict: bool = True,
) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` as its only line ending.

    Unless `strict`, bytes that fit none of these become UNREADABLE, so that the caller can report
    their lines and go on.
    """
    if kind := _kind_of_binary(data):
        raise error(
            f"c’est {kind.fr}, alors qu’il faut du texte brut",
            f"this is {kind.en}, where plain text is needed",
            path=path,
        )
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            return unify_lines(data.decode())
        except UnicodeDecodeError:
            text = _decode_legacy(data)
    text = unify_lines(text)
    if strict and UNREADABLE in text:
        raise error(*UNKNOWN_ENCODING, path=path, line=line_at(text, text.index(UNREADABLE)))
    return text


def unify_lines(text: str) -> str:
    """Drop a byte order mark and DOS's end-of-file mark, and end every line with `\\n`."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    # A CRLF that went through a Windows text stream a second time is still one line ending.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _kind_of_binary(data: bytes) -> Text | None:
    if data[257:262] == b"ustar" and b"\0" in data[:257]:
        return Text("une archive tar", "a tar archive")
    return next((kind for mark, kind in _NOT_TEXT.items() if data.startswith(mark)), None)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin text in UTF-16 shows as a zero in every other byte.
    start = data[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) >= max(2, len(start) // 3) and min(even, odd) * 8 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_legacy(data: bytes) -> str:
    """Windows-1252, line by line, because lists get pasted together from several sources."""
    french_utf8 = re.compile(rb"[\xc2-\xc5\xcc\xce-\xd1\xe2-\xf0][\x80-\xbf]")
    # Mac Roman's é and cp850's è and é. Read as Windows-1252, they would make other words.
    other_code_page = re.compile(rb"(?<=[a-z])[\x8a\x8e]|(?<![^\s,;])\x8e|\x82")
    lines = []
    for line in data.splitlines(keepends=True):
        if line.isascii():
            lines.append(line.decode())
            continue
        if french_utf8.search(line):
            with contextlib.suppress(UnicodeDecodeError):
                lines.append(line.decode())
                continue
        lines.append(other_code_page.sub(b"\x81", line).decode("cp1252", "replace"))
    return "".join(lines)
