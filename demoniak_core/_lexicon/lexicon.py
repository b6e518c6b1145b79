"""The set of words that a table plays with."""

import os
import warnings
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.fold import fold, fold_or_none
from demoniak_core._core.judge import SHORT_WORD
from demoniak_core._core.wordset import WordSet
from demoniak_core._errors import checked_limit
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.own_entries import HouseEntries, OwnEntries, Spellings
from demoniak_core._text import excerpt

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_FEW_CHANGES = 2_000


class Lexicon(WordSet):
    """An immutable set of words. Get one from `french`, `from_words` or `from_file`.

    `text in lexicon` ignores case, accents and punctuation, and is False for text that is no word.
    `len` and `iter` are about the distinct keys: words as tiles, from A to Z.
    """

    __slots__ = ("_entries",)

    def __init__(self, automaton: Automaton, entries: Callable[[str], tuple[Entry, ...]]) -> None:
        self._entries = entries

    @staticmethod
    def french() -> "Lexicon":
        """The shipped lexicon: memory-mapped, and opened once."""
        return _french()

    @staticmethod
    def from_words(words: Iterable[str]) -> "Lexicon":
        """A lexicon of these words alone, each taken as a common word. Raises InvalidWord."""
        return _from_spellings(Spellings(_keyed(words)))

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> "Lexicon":
        """A word list, or one compiled by `demoniak lexicon build`. Raises InvalidFile."""
        from demoniak_core._lexicon import compiled, wordlist

        if compiled.is_compiled(path):
            automaton, spellings_of = compiled.open_compiled(path)
            return Lexicon(automaton, OwnEntries(spellings_of))
        return _from_spellings(Spellings(wordlist.read_word_list(path)))

    def with_words(self, *, add: Iterable[str] = (), remove: Iterable[str] = ()) -> "Lexicon":
        """A new lexicon. Removing a word removes every spelling of its tiles, and comes first."""
        removed = frozenset(key for key, _ in _keyed(remove))
        return _with_house_words(self, Spellings(_keyed(add)), removed)

    def lookup(self, word: str) -> tuple[Entry, ...]:
        """The entries with this word's tiles, commonest first; none if it is not a word."""
        key = fold_or_none(word)
        return self._entries(key) if key is not None and key in self else ()

    def contains_many(self, words: "Iterable[str] | NDArray[Any]") -> "NDArray[np.bool_]":
        """`word in self` for each of many strings. A NumPy array's shape is kept."""
        import numpy as np

        if not isinstance(words, np.ndarray):
            _refuse_bare_text(words)
            listed = words if type(words) is list else list(words)
            return np.frombuffer(self._find_strings(listed), dtype=np.bool_)
        flat = words.reshape(-1)
        if flat.dtype.kind == "S":
            flat = np.char.decode(flat, "utf-8", "replace")
        if flat.dtype.kind == "U" and flat.size and flat.itemsize:
            points = flat.astype(flat.dtype.newbyteorder("="), order="C").view(np.uint32)
            found = self._find_rows(points.reshape(flat.size, -1))
        elif flat.dtype.kind in "UOT" or not flat.size:
            found = self._find_strings(flat.tolist())
        else:
            raise TypeError(f"expected an array of strings, not of {flat.dtype}")
        return np.frombuffer(found, dtype=np.bool_).reshape(words.shape)

    def suggest(self, word: str, *, limit: int = 5) -> list[str]:
        """The spellings that a misspelt word most likely stands for, best first."""
        from demoniak_core._lexicon.suggest import suggest

        fold(word)
        return suggest(word, self._automaton, self._entries, limit) if checked_limit(limit) else []

    def _spell(self, key: str) -> str:
        found = self._entries(key)
        return found[0].spelling if found else key

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self)} keys>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._entries is records.entries:
            return _french, ()
        if isinstance(house := self._entries, HouseEntries):
            return _with_house_words, (house.base, house.added, house.removed)
        return Lexicon, (self._automaton, self._entries)


@cache
def _french() -> Lexicon:
    return Lexicon(records.french_keys(), records.entries)


def _from_spellings(spellings: Spellings) -> Lexicon:
    automaton = Automaton.build(spellings.keys(), marked=_short(spellings.keys()))
    return Lexicon(automaton, OwnEntries(spellings))


def _with_house_words(base: Lexicon, added: Spellings, removed: frozenset[str]) -> Lexicon:
    if isinstance(earlier := base._entries, HouseEntries):
        # One layer over the first lexicon, however many times words are added.
        still_added = (pair for pair in earlier.added.pairs() if pair[0] not in removed)
        added = Spellings([*still_added, *added.pairs()])
        base, removed = earlier.base, earlier.removed | removed
    keys = added.keys()
    if len(keys) + len(removed) <= _FEW_CHANGES:
        automaton = base._automaton.edited(sorted(removed), keys, _short(keys))
    else:
        kept = [key for key in base if key not in removed]
        common = [*filter(base._automaton.is_marked, _short(kept)), *_short(keys)]
        automaton = Automaton.build([*kept, *keys], marked=common)
    return Lexicon(automaton, HouseEntries(base, added, removed))


def _short(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if len(key) <= SHORT_WORD]


def _refuse_bare_text(words: object) -> None:
    if isinstance(words, str | bytes):
        raise TypeError("expected several words, not one string: put it in a list")


def _keyed(words: Iterable[str]) -> list[tuple[str, str]]:
    _refuse_bare_text(words)
    keyed = [(fold(word), word) for word in words]
    if lone := [word for key, word in keyed if len(key) < 2]:
        message = f"left out, since a word has two tiles or more: {excerpt(', '.join(lone))}"
        warnings.warn(message, stacklevel=3)
    return [pair for pair in keyed if len(pair[0]) >= 2]
