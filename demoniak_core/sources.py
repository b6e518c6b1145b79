"""Where words come from: users' lists, read line by line or compiled, and the shipped packs.

To play with a list, `Lexicon.from_file` is enough.
"""

import os
from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files import FilePath, read_bytes, write_atomic
from demoniak_core._lexicon import wordlist
from demoniak_core._lexicon.compiled import encode_compiled
from demoniak_core._lexicon.pack import packs_folder, shipped_pack
from demoniak_core._lexicon.wordlist import NoColumns
from demoniak_core._limits import MAX_WORD_LIST_BYTES
from demoniak_core._text import Text

__all__ = [
    "MAX_WORD_LIST_BYTES",
    "ListReport",
    "NoColumns",
    "compile_list",
    "read_list",
    "shipped_packs",
]


class ListReport:
    """What a list gave: its `words`, and its count of `bad_lines` with the first ones' `errors`.

    It is not `ok` if `Lexicon.from_file` would refuse it for its bad lines.
    """

    __slots__ = ("_notices", "bad_lines", "errors", "ok", "words")

    def __init__(
        self,
        words: list[str],
        *,
        ok: bool,
        bad_lines: int,
        errors: list[InvalidFile],
        notices: Iterable[tuple[str, str]],
    ) -> None:
        self.words: list[str] = words
        self.ok: bool = ok
        self.bad_lines: int = bad_lines
        self.errors: list[InvalidFile] = errors
        self._notices = [Text(fr, en) for fr, en in notices]

    def notices(self, lang: str = "fr") -> list[str]:
        """What was skipped, in French (`"fr"`) or English (`"en"`)."""
        return [notice.say(lang) for notice in self._notices]


def read_list(
    path: FilePath,
    *,
    content: bytes | None = None,
    column: str | int | None = None,
    strict: bool = False,
    forms: bool = False,
) -> ListReport:
    """Every word that the entries name, in order, repeats included; with `forms`, theirs too.

    With `content`, `path` is only its name in messages. InvalidFile is raised for a fault of the
    whole file, such as NoColumns.
    """
    listed = _open(path, content, column, strict, forms)
    return _report(listed, [word for _, _, word in listed.words()])


def compile_list(
    path: FilePath,
    out: FilePath,
    *,
    content: bytes | None = None,
    column: str | int | None = None,
    strict: bool = False,
    forms: bool = False,
    overwrite: bool = False,
    on_progress: Callable[[float], None] = lambda share: None,
) -> ListReport:
    """Read as `read_list` does and, if the report is `ok`, write a compiled list to `out`.

    The report's words are the distinct spellings kept. `on_progress` gets the share done, up to 1.
    """
    listed = _open(path, content, column, strict, forms)
    # Reading takes about as long as all that follows it.
    entries = listed.entries(lambda line: on_progress(line / (2 * listed.line_count)))
    if listed.refusal is None:
        write_atomic(out, encode_compiled(entries), overwrite=overwrite)
        on_progress(1.0)
    return _report(listed, [spelling for _, spelling in entries])


def shipped_packs() -> dict[str, dict[str, Any]]:
    """Each data file's `licence`, `sources` and `counts`, by its path. Notices lie beside it."""
    folder = packs_folder()
    names = sorted(name for name in os.listdir(folder) if name.endswith(".pack"))
    return {
        os.path.join(folder, name): deepcopy(shipped_pack(name.removesuffix(".pack")).about)
        for name in names
    }


def _report(listed: wordlist.WordList, words: list[str]) -> ListReport:
    return ListReport(
        words,
        ok=listed.refusal is None,
        bad_lines=listed.report.bad_count,
        errors=listed.report.errors,
        notices=listed.report.notices,
    )


def _open(
    path: FilePath, content: bytes | None, column: str | int | None, strict: bool, forms: bool
) -> wordlist.WordList:
    if content is None:
        content = read_bytes(path, limit=MAX_WORD_LIST_BYTES)
    return wordlist.WordList(content, path, column=column, strict=strict, forms=forms)
