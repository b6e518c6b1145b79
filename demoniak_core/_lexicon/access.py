"""What the rest of the library may know of a `Lexicon`, beyond what users see."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon import records
from demoniak_core._lexicon.lexicon import Lexicon, _with_house_words
from demoniak_core._lexicon.own_entries import EntriesOf, HouseEntries, Spellings


class HouseWords(NamedTuple):
    """`amended(*this)` makes the same lexicon again."""

    base: Lexicon
    added: tuple[str, ...]
    removed: tuple[str, ...]
    banned: tuple[str, ...]


def automaton_of(lexicon: Lexicon) -> Automaton:
    return lexicon._automaton


def entries_of(lexicon: Lexicon) -> EntriesOf:
    """A function from a key to its entries, commonest first."""
    return lexicon._entries


def speller_of(lexicon: Lexicon) -> Callable[[str], str]:
    """A function from a key to its commonest spelling; a key that is no word comes back as is."""
    return lexicon._spell


def is_shipped(lexicon: Lexicon) -> bool:
    """Whether it is the French lexicon itself, with no house words."""
    return lexicon._entries is records.entries


def is_removed(lexicon: Lexicon, key: str) -> bool:
    """Whether a table took this key out."""
    return lexicon._base is not None and key in lexicon._base and key not in lexicon


def house_words(lexicon: Lexicon) -> HouseWords:
    """The spellings added, in their order, and the keys removed, from A to Z."""
    house = lexicon._entries
    if lexicon._base is None or not isinstance(house, HouseEntries):
        return HouseWords(lexicon, (), (), ())
    added = tuple(spelling for _, spelling in house.added.pairs())
    return HouseWords(lexicon._base, added, tuple(sorted(house.removed)), house.banned)


def amended(
    base: Lexicon, added: Sequence[str], removed: Sequence[str], banned: Sequence[str]
) -> Lexicon:
    """Keys are `removed` in every spelling; words are `banned` with their forms, not homographs."""
    if not (added or removed or banned):
        return base
    spellings = Spellings((fold(word), word) for word in added)
    return _with_house_words(base, spellings, frozenset(removed), tuple(banned))


def spellings_in(lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(entry.spelling for key in lexicon for entry in lexicon._entries(key))
