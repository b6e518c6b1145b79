"""What the rest of the library may know of a `Lexicon`, beyond what users see."""

from collections.abc import Callable
from typing import NamedTuple

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon import records
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.own_entries import EntriesOf, HouseEntries


class HouseWords(NamedTuple):
    """`base.with_words(add=added, remove=removed)` makes the same lexicon again."""

    base: Lexicon
    added: tuple[str, ...]
    removed: tuple[str, ...]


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


def house_words(lexicon: Lexicon) -> HouseWords:
    """The spellings added, in their order, and the keys removed, from A to Z."""
    house = lexicon._entries
    if lexicon._base is None or not isinstance(house, HouseEntries):
        return HouseWords(lexicon, (), ())
    added = tuple(spelling for _, spelling in house.added.pairs())
    return HouseWords(lexicon._base, added, tuple(sorted(house.removed)))
