"""The set of words that a table plays with."""

import os
import warnings
from collections.abc import Iterable, Sized
from itertools import islice
from typing import TYPE_CHECKING, Any

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._core.grid.cross import SHORT_WORD
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.finder import Finder
from demoniak_core._errors import InvalidInput, checked_limit
from demoniak_core._lexicon import records
from demoniak_core._lexicon.catalog import sole_spelling
from demoniak_core._lexicon.entry import Entry, Kind, tidy_spelling
from demoniak_core._lexicon.own_entries import EntriesOf, HouseEntries, OwnEntries, Spellings
from demoniak_core._limits import MAX_LEXICON_WORDS
from demoniak_core._text import excerpt, plain_str

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from demoniak_core._lexicon.sieves import Sieve

_FEW_CHANGES = 2_000
_KEYBOARD_MARKS = str.maketrans("’‘ʼ‐‑", "'''--")


class Lexicon(Finder):
    """An immutable set of words. Get one from `french`, `from_words` or `from_file`.

    `text in lexicon` ignores case, accents and punctuation, and is False for text that is no word.
    `len` and `iter` are about the distinct keys: words as tiles, from A to Z.
    """

    __slots__ = ("_base", "_entries", "_file")

    def __init__(
        self, automaton: Automaton, entries: EntriesOf, base: "Lexicon | None" = None, /
    ) -> None:
        """Not for direct use: call `french`, `from_words` or `from_file`."""
        self._entries, self._base = entries, base
        self._file: str | os.PathLike[str] | None = None

    @staticmethod
    def french() -> "Lexicon":
        """The shipped lexicon: memory-mapped, and opened once."""
        return _french()

    @staticmethod
    def from_words(words: Iterable[str]) -> "Lexicon":
        """A lexicon of these words alone, each taken as a common word. Raises InvalidWord."""
        return _from_spellings(Spellings(_keyed(words)))

    @staticmethod
    def from_file(
        path: str | os.PathLike[str],
        *,
        column: str | int | None = None,
        strict: bool = False,
        forms: bool = False,
    ) -> "Lexicon":
        """A word list, or one compiled by `demoniak lexicon build`. Raises InvalidFile.

        `column` is the heading of the words' column, or its number from 1. A few bad lines are
        skipped with a warning, unless `strict`. `forms` adds the words' inflected forms.
        """
        from demoniak_core._lexicon import compiled, wordlist
        from demoniak_core._lexicon.forms import forms_of

        if compiled.is_compiled(path):
            automaton, spellings_of = compiled.open_compiled(path)
            lexicon = Lexicon(automaton, OwnEntries(spellings_of))
            if forms:
                words = [word for key in automaton for word in spellings_of(key)]
                lexicon = Lexicon.from_words([*words, *(f for w in words for f in forms_of(w))])
        else:
            entries = wordlist.read_word_list(path, column=column, strict=strict, forms=forms)
            lexicon = _from_spellings(Spellings(entries))
        lexicon._file = path
        return lexicon

    def with_words(self, *, add: Iterable[str] = (), remove: Iterable[str] = ()) -> "Lexicon":
        """A new lexicon. Removing a word removes every spelling of its tiles, and comes first."""
        removed = frozenset(key for key, _ in _keyed(remove))
        return _with_house_words(self, Spellings(_keyed(add)), removed)

    def lookup(self, word: str) -> tuple[Entry, ...]:
        """The entries with this word's tiles, commonest first; none if it is not a word."""
        key = fold_or_none(word)
        return self._entries(key) if key is not None and key in self else ()

    def is_spelt(self, word: str) -> bool:
        """Whether this very spelling is listed, with its accents, hyphens and spaces.

        Capitals may be added, as at the start of a sentence or in a heading, but not dropped.
        """
        entries = self.lookup(word)
        if not entries:
            return False
        typed = _plain_marks(tidy_spelling(plain_str(word)))
        listed = (_plain_marks(entry.spelling) for entry in entries)
        return any(typed in (each, each[0].upper() + each[1:], each.upper()) for each in listed)

    def contains_many(self, words: "Iterable[str] | NDArray[Any]") -> "NDArray[np.bool_]":
        """`word in self` for each of many strings. A NumPy array's shape is kept.

        A masked element is no word.
        """
        import numpy as np

        if not isinstance(words, np.ndarray):
            _refuse_bare_text(words)
            listed = words if type(words) is list else list(words)
            return np.frombuffer(self._find_strings(listed), dtype=np.bool_)
        flat = np.asarray(words).reshape(-1)
        if flat.dtype.kind == "S":
            flat = np.char.decode(flat, "utf-8", "replace")
        if flat.dtype.kind == "U" and flat.size and flat.itemsize:
            points = flat.astype(flat.dtype.newbyteorder("="), order="C").view(np.uint32)
            found = self._find_rows(points, points.size // flat.size)
        elif flat.dtype.kind in "UOT" or not flat.size:
            found = self._find_strings(flat.tolist())
        else:
            raise TypeError(f"expected an array of strings, not of {flat.dtype}")
        answers = np.frombuffer(found, dtype=np.bool_).reshape(words.shape)
        if type(words) is not np.ndarray and isinstance(words, np.ma.MaskedArray):
            answers &= ~np.ma.getmaskarray(words)
        return answers

    def suggest(self, word: str, *, limit: int = 5) -> list[str]:
        """The spellings that a misspelt word most likely stands for, best first."""
        from demoniak_core._lexicon.suggest import suggest

        fold(word)
        if not checked_limit(limit):
            return []
        return suggest(plain_str(word), self._automaton, self._entries, limit)

    def _sieve(self, kind: str | None, min_frequency: float | None) -> "Sieve":
        from demoniak_core._lexicon.sieves import sieve_for

        return sieve_for(self._entries, kind, min_frequency)

    def _spell(self, key: str) -> str:
        if sole := sole_spelling(key, self._entries):
            return sole
        found = self._entries(key)
        return found[0].spelling if found else key

    def __repr__(self) -> str:
        source = self if self._base is None else self._base
        origin = "French" if source._entries is records.entries else "own list"
        if isinstance(house := self._entries, HouseEntries):
            removed = len(house.removed) + len(house.banned)
            origin += f", {len(house.added.keys())} added, {removed} removed"
        return f"<Lexicon of {len(self)} keys: {origin}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._entries is records.entries:
            return _french, ()
        if isinstance(house := self._entries, HouseEntries):
            return _with_house_words, (self._base, house.added, house.removed, house.banned)
        return Lexicon, (self._automaton, self._entries)


_opened: list[Lexicon] = []


def _french() -> Lexicon:
    # Callers know it by identity, and `cache` would give each of two racing threads its own.
    if not _opened:
        _opened.append(Lexicon(records.french_keys(), records.entries))
    return _opened[0]


def _from_spellings(spellings: Spellings) -> Lexicon:
    automaton = Automaton.build(spellings.keys(), marked=_short(spellings.keys()))
    return Lexicon(automaton, OwnEntries(spellings))


def _with_house_words(
    base: Lexicon, added: Spellings, removed: frozenset[str], banned: tuple[str, ...] = ()
) -> Lexicon:
    if base._base is not None and isinstance(earlier := base._entries, HouseEntries):
        # One layer over the first lexicon, however many times words are added.
        still_added = (pair for pair in earlier.added.pairs() if pair[0] not in removed)
        added = Spellings([*still_added, *added.pairs()])
        base, removed, banned = base._base, earlier.removed | removed, earlier.banned + banned
    entries = HouseEntries(base._entries, added, removed, banned)
    # A key that keeps a homograph is put back, and marked only if that is a common word.
    keys = [*added.keys(), *(key for key, left in entries.left.items() if left)]
    common = [key for key in _short(keys) if any(e.kind is Kind.COMMON for e in entries(key))]
    if len(keys) + len(entries.left) <= _FEW_CHANGES:
        automaton = base._automaton.edited(sorted(entries.left), keys, common)
    else:
        kept = [key for key in base if key not in entries.left]
        common += filter(base._automaton.is_marked, _short(kept))
        automaton = Automaton.build([*kept, *keys], marked=common)
    return Lexicon(automaton, entries, base)


def _short(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if len(key) <= SHORT_WORD]


def _refuse_bare_text(words: object) -> None:
    if isinstance(words, str | bytes):
        raise TypeError("expected several words, not one string: put it in a list")


def _plain_marks(spelling: str) -> str:
    """Apostrophes and hyphens as a keyboard has them."""
    return spelling.translate(_KEYBOARD_MARKS)


def _within_the_limit(words: Iterable[str]) -> Iterable[str]:
    """Count first: folding that many words takes far longer, and the iterator may be endless."""
    counted = words if isinstance(words, Sized) else list(islice(words, MAX_LEXICON_WORDS + 1))
    if len(counted) > MAX_LEXICON_WORDS:
        raise InvalidInput(
            f"trop de mots : {MAX_LEXICON_WORDS} au plus",
            f"too many words: {MAX_LEXICON_WORDS} at most",
        )
    return counted


def _keyed(words: Iterable[str]) -> list[tuple[str, str]]:
    _refuse_bare_text(words)
    keyed = [(fold(word), plain_str(word)) for word in _within_the_limit(words)]
    if lone := [word for key, word in keyed if len(key) < 2]:
        message = f"left out, since a word has two tiles or more: {excerpt(', '.join(lone))}"
        warnings.warn(message, stacklevel=3)
    return [pair for pair in keyed if len(pair[0]) >= 2]
