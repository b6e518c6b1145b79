"""The entries of users' own words: their spellings, with what French knows about them."""

from collections.abc import Callable, Iterable, KeysView
from functools import cached_property

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, Kind, tidy_spelling

EntriesOf = Callable[[str], tuple[Entry, ...]]


class Spellings:
    """The distinct spellings of each key, in the order given."""

    def __init__(self, words: Iterable[tuple[str, str]]) -> None:
        self._by_key: dict[str, dict[str, None] | str] = {}
        for key, typed in words:
            spelling = tidy_spelling(typed)
            # Nearly every key has one spelling: a bare string keeps large lists small.
            known = self._by_key.setdefault(key, spelling)
            if isinstance(known, dict):
                known[spelling] = None
            elif known != spelling:
                self._by_key[key] = dict.fromkeys((known, spelling))

    def keys(self) -> KeysView[str]:
        return self._by_key.keys()

    def pairs(self) -> list[tuple[str, str]]:
        return [(key, spelling) for key in self._by_key for spelling in self(key)]

    def __call__(self, key: str) -> tuple[str, ...]:
        found = self._by_key.get(key, ())
        return (found,) if isinstance(found, str) else tuple(found)


class OwnEntries:
    """Every word of a user's list is a common word. French lends its lemma and frequency."""

    def __init__(self, spellings_of: Callable[[str], tuple[str, ...]]) -> None:
        self._spellings_of = spellings_of

    def __call__(self, key: str) -> tuple[Entry, ...]:
        spellings = self._spellings_of(key)
        french = records.entries(key) if spellings else ()
        return tuple(_own_entry(spelling, french) for spelling in spellings)


class HouseEntries:
    """Another lexicon's entries, with words added, tiles `removed`, and words `banned`.

    `left` holds the entries that remain of the keys that this takes from.
    """

    def __init__(
        self, base: EntriesOf, added: Spellings, removed: frozenset[str], banned: tuple[str, ...]
    ) -> None:
        self.base, self.added, self.removed, self.banned = base, added, removed, banned
        self.left: dict[str, tuple[Entry, ...]] = {}
        if banned:
            from demoniak_core._lexicon.forms import readings_left

            self.left = readings_left(banned, base)
        self.left |= dict.fromkeys(removed, ())

    @cached_property
    def added_keys(self) -> Automaton:
        """Those that were removed first, and so lost their other entries, are marked."""
        return Automaton.build(
            self.added.keys(), marked=[key for key in self.left if not self.left[key]]
        )

    def __call__(self, key: str) -> tuple[Entry, ...]:
        kept = self.left[key] if key in self.left else self.base(key)
        common = {entry.spelling for entry in kept if entry.kind == Kind.COMMON}
        own = OwnEntries(self.added)(key)
        return (*kept, *(entry for entry in own if entry.spelling not in common))


def _own_entry(spelling: str, french: tuple[Entry, ...]) -> Entry:
    if not french:
        return Entry(spelling, spelling, Kind.COMMON, 0.0, "")
    same = (entry for entry in french if entry.spelling.lower() == spelling.lower())
    return next(same, french[0])._replace(spelling=spelling, kind=Kind.COMMON)
