"""Reads text as people save it, and writes files without ever leaving half of one."""

import codecs
import contextlib
import errno
import json
import os
import re
import stat
from typing import Any, BinaryIO

from demoniak_core._errors import InvalidFile
from demoniak_core._limits import MAX_DOCUMENT_BYTES, MAX_NESTING
from demoniak_core._text import Text, excerpt

FilePath = str | os.PathLike[str]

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
    b"%PDF-": Text("un PDF", "a PDF"),
    b"{\\rtf": Text("un document RTF", "an RTF document"),
    b"\x89PNG": Text("une image", "an image"),
    b"\xff\xd8\xff": Text("une image", "an image"),
    b"\x89DMK": Text("un lexique compilé", "a compiled lexicon"),
}
_SYSTEM_CAUSES = {
    errno.ENOENT: Text("fichier ou dossier introuvable", "no such file or folder"),
    errno.ENOTDIR: Text("dossier introuvable", "no such folder"),
    errno.EISDIR: Text("c’est un dossier", "it is a folder"),
    errno.EACCES: Text("accès refusé", "permission denied"),
    errno.EEXIST: Text("ce fichier existe déjà", "the file already exists"),
    errno.ENOSPC: Text("le disque est plein", "the disk is full"),
    errno.EROFS: Text("le disque est en lecture seule", "the disk is read-only"),
    errno.ENAMETOOLONG: Text("nom trop long", "name too long"),
}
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
                raise error(*_too_large(limit), path=path)
            return read_stream(file, error=error, path=path, limit=limit)
    except InvalidFile:
        raise
    except (OSError, ValueError) as failure:
        fr, en = system_cause(failure)
        raise error(f"lecture impossible ({fr})", f"cannot be read ({en})", path=path) from failure


def read_stream(
    stream: BinaryIO,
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
            raise error(*_too_large(limit), path=path)
        blocks.append(block)
    return b"".join(blocks)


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
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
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
        raise error(*UNKNOWN_ENCODING, path=path, line=_line_at(text, text.index(UNREADABLE)))
    return text


def unify_lines(text: str) -> str:
    """Drop a byte order mark and DOS's end-of-file mark, and end every line with `\\n`."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    # A CRLF that went through a Windows text stream a second time is still one line ending.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(
    text: str, *, error: type[InvalidFile] = InvalidFile, path: FilePath | None = None
) -> Any:
    """Strict JSON within the limits: no repeated key, NaN, lone surrogate or deep nesting."""

    def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise error(
                    f"la clé « {excerpt(key)} » figure deux fois",
                    f"the key '{excerpt(key)}' appears twice",
                    path=path,
                )
            found[key] = value
        return found

    def finite(number: str) -> float:
        if not abs(value := float(number)) < float("inf"):
            raise ValueError(number)
        return value

    if not isinstance(text, str):
        raise TypeError(f"JSON text is a str, not {type(text).__name__}")
    if len(text) > MAX_DOCUMENT_BYTES:
        raise error(*_too_large(MAX_DOCUMENT_BYTES), path=path)
    text = unify_lines(text)
    _check_nesting(text, error, path)
    try:
        value = json.loads(
            text, object_pairs_hook=unique_keys, parse_float=finite, parse_constant=finite
        )
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as failure:
        raise error(
            f"JSON mal formé ou tronqué, colonne {failure.colno}",
            f"malformed or truncated JSON at column {failure.colno} ({failure.msg})",
            path=path,
            line=failure.lineno,
        ) from None
    except InvalidFile:
        raise
    except UnicodeEncodeError:
        raise error(
            "un texte contient un caractère Unicode invalide",
            "a string holds a lone surrogate",
            path=path,
        ) from None
    except ValueError:
        raise error("un nombre est hors limites", "a number is out of range", path=path) from None
    return value


def write_atomic(path: FilePath, data: str | bytes, *, overwrite: bool) -> None:
    """Write a whole file (text as UTF-8), or raise InvalidFile and leave what was there."""
    content = data.encode() if isinstance(data, str) else data
    try:
        if _is_device_or_pipe(path):
            with open(path, "wb") as device:
                device.write(content)
        else:
            _write_beside(os.path.realpath(path), content, overwrite)
    except (OSError, ValueError) as failure:
        fr, en = system_cause(failure)
        raise InvalidFile(
            f"écriture impossible ({fr})", f"cannot be written ({en})", path=path
        ) from failure


def system_cause(failure: Exception) -> Text:
    """Why the operating system refused, in both languages."""
    if isinstance(failure, OSError) and failure.errno in _SYSTEM_CAUSES:
        return _SYSTEM_CAUSES[failure.errno]
    cause = excerpt(getattr(failure, "strerror", None) or str(failure), 80)
    return Text(cause, cause)


def _too_large(limit: int) -> Text:
    size = f"{limit / 2**20:.3g}"
    return Text(f"trop volumineux : {size} Mio au plus", f"too large: {size} MiB at most")


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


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


def _check_nesting(text: str, error: type[InvalidFile], path: FilePath | None) -> None:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', text, re.DOTALL):
        depth += (token.lastindex == 1) - (token.lastindex == 2)
        if depth < 0:
            return
        if depth > MAX_NESTING:
            raise error(
                f"JSON trop imbriqué : {MAX_NESTING} niveaux au plus",
                f"JSON nested too deeply: {MAX_NESTING} levels at most",
                path=path,
                line=_line_at(text, token.start()),
            )


def _is_device_or_pipe(path: FilePath) -> bool:
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return False
    return stat.S_ISCHR(mode) or stat.S_ISFIFO(mode)


def _write_beside(target: str, content: bytes, overwrite: bool) -> None:
    if os.path.isdir(target):
        raise IsADirectoryError(errno.EISDIR, target)
    draft = os.path.join(os.path.dirname(target), f".demoniak-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with contextlib.suppress(OSError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if overwrite:
            os.replace(draft, target)
        else:
            _publish_new(draft, target)
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)


def _publish_new(draft: str, target: str) -> None:
    """Give the draft its name only if that name is free, even against another process."""
    try:
        os.link(draft, target)
    except FileExistsError:
        raise
    except OSError:
        # FAT and some network drives have no hard links: claim the name, then fill it.
        with open(target, "xb"):
            pass
        os.replace(draft, target)
