"""The words that a player of each level could have found. levels.pack has an automaton for each."""

from enum import StrEnum
from functools import cache

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.pack import shipped_pack


class WordLevel(StrEnum):
    """How wide a vocabulary is. Each level holds the one before."""

    CHILD = "child"
    EVERYDAY = "everyday"
    EXPERT = "expert"


@cache
def keys_of(level: WordLevel) -> Automaton:
    """A level's keys, with the base forms marked. A lexicon may lack some of them."""
    return Automaton(shipped_pack("levels").section(level.value))
