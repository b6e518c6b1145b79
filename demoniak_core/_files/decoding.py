"""Turns bytes into text, whichever usual encoding and line ending they are in."""

from demoniak_core._errors import InvalidFile
from demoniak_core._files.system import FilePath

# With every encoding to choose from, short French lists are often misread.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "iso8859-15", "mac-roman"),
)


def decode(
    data: bytes, *, error: type[InvalidFile] = InvalidFile, path: FilePath | None = None
) -> str:
    """The text, with `\\n` as its only line ending."""
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise error(
            "ce fichier n’est pas du texte ; enregistrez-le en texte brut, en UTF-8",
            "this file is not text; save it as plain text, in UTF-8",
            path=path,
        )
    return unify_lines(data.decode(found["encoding"], "replace"))


def unify_lines(text: str) -> str:
    """Drop a byte order mark and DOS's end-of-file mark, and end every line with `\\n`."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    # A CRLF that went through a Windows text stream a second time is still one line ending.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
