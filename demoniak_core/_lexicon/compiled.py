"""A user's word list, compiled: a pack of the kind "word-list", which nothing in it can subvert.

    "words"      the automaton of the keys; the short ones are marked, as common words
    "spellings"  UTF-8, one spelling a line, in the order of their keys

The file comes from anywhere, so it is copied to memory, where no other program can change it, and
the two sections are checked against each other when it is opened.
"""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, zip_longest
from operator import itemgetter

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._core.grid.cross import SHORT_WORD
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._errors import InvalidPack
from demoniak_core._files import FilePath, check_version, read_bytes
from demoniak_core._lexicon.pack import MAGIC, Pack, encode_pack
from demoniak_core._limits import MAX_WORD_LIST_BYTES

KIND = "word-list"
VERSION = 1

_BLOCK_BYTES = 2**16


class SpellingLines:
    """Called with a key, gives its spellings, by binary search in the checked section."""

    __slots__ = ("_lines",)

    def __init__(self, lines: bytes) -> None:
        self._lines = lines

    def __call__(self, key: str) -> tuple[str, ...]:
        low, high = 0, len(self._lines)
        while low < high:
            start = self._lines.rfind(b"\n", 0, (low + high) // 2) + 1
            spelling, end = self._line_at(start)
            low, high = (end, high) if fold(spelling) < key else (low, start)
        found = []
        while low < len(self._lines):
            spelling, low = self._line_at(low)
            if fold(spelling) != key:
                break
            found.append(spelling)
        return tuple(found)

    def _line_at(self, start: int) -> tuple[str, int]:
        end = self._lines.index(b"\n", start)
        return self._lines[start:end].decode(), end + 1


def encode_compiled(entries: Iterable[tuple[str, str]]) -> bytes:
    """The bytes of a compiled list, from the (key, spelling) pairs of a word list."""
    ordered = sorted(entries, key=itemgetter(0))
    keys = [key for key, _ in groupby(map(itemgetter(0), ordered))]
    automaton = Automaton.build(keys, marked=[key for key in keys if len(key) <= SHORT_WORD])
    spellings = "".join(f"{spelling}\n" for _, spelling in ordered).encode()
    about = {"version": VERSION, "counts": {"keys": len(automaton), "spellings": len(ordered)}}
    return encode_pack(KIND, {"words": automaton.tobytes(), "spellings": spellings}, about)


def is_compiled(path: FilePath) -> bool:
    """Whether a file starts as a pack does. Half of the mark will do: the rest may be damaged."""
    # Reading the start of a pipe would take it from the word list's reader.
    if not os.path.isfile(os.fspath(path)):
        return False
    try:
        with open(path, "rb") as file:
            start = file.read(len(MAGIC))
    except OSError:
        return False
    return start[:4] == MAGIC[:4] or (len(start) == len(MAGIC) and start[4:] == MAGIC[4:])


def open_compiled(path: FilePath) -> tuple[Automaton, SpellingLines]:
    """The keys and spellings of a compiled list, or InvalidPack."""
    data = read_bytes(path, error=InvalidPack, limit=2 * MAX_WORD_LIST_BYTES)
    pack = Pack(data, KIND, os.fspath(path))
    check_version(pack.about.get("version"), VERSION, error=InvalidPack, path=path)
    words, lines = bytes(pack.section("words")), bytes(pack.section("spellings"))
    try:
        automaton = Automaton(words)
        len(automaton)  # counting the keys finds any cycle or dead end
    except InvalidPack:
        raise pack.damaged("words") from None
    if not _spell_exactly(lines, automaton):
        raise pack.damaged("spellings")
    return automaton, SpellingLines(lines)


def _spell_exactly(lines: bytes, automaton: Automaton) -> bool:
    """Whether the lines spell all the automaton's keys and no other, in order."""
    keys = groupby(map(fold_or_none, chain.from_iterable(_blocks_of_lines(lines))))
    pairs = zip_longest(map(itemgetter(0), keys), automaton, fillvalue="")
    try:
        return all(
            spelt == key and (len(key) > SHORT_WORD or (len(key) > 1 and automaton.is_marked(key)))
            for spelt, key in pairs
        )
    except ValueError:
        return False


def _blocks_of_lines(lines: bytes) -> Iterator[list[str]]:
    """Raises ValueError for bad UTF-8, and for a line that is endless or unfinished."""
    start = 0
    while start < len(lines):
        end = lines.rindex(b"\n", start, start + _BLOCK_BYTES)
        yield lines[start:end].decode().split("\n")
        start = end + 1
