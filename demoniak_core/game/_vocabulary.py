"""The words that come to a bot's mind for a theme."""

import functools
from typing import NamedTuple

from demoniak_core._core.fold import fold_or_none
from demoniak_core._lexicon.records import lemma_frequency
from demoniak_core._referee.themes import links_of


class Idea(NamedTuple):
    spelling: str
    key: str
    frequency: float


@functools.lru_cache(maxsize=512)
def ideas_for(theme: str) -> tuple[Idea, ...]:
    """Everyday, inoffensive words, the nearest to the theme first, with their Zipf frequency."""
    spellings = (spelling for spelling, _ in links_of(theme).related())
    return tuple(
        Idea(spelling, key, lemma_frequency(spelling))
        for spelling in spellings
        if (key := fold_or_none(spelling))
    )
