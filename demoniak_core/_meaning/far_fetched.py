"""Tells the links that nobody could argue from those that are only not obvious. Bots vote by it."""

from collections.abc import Iterable
from math import log1p

from demoniak_core._core.meaning.nearness import OBVIOUS_SCORE
from demoniak_core._meaning import word_space
from demoniak_core._meaning.links import Links
from demoniak_core._meaning.ways import near_to, nearness_of, seeds_of

_NEARLY_OBVIOUS = 0.35
# Scores, in thousandths. About one arbitrary word in eleven reaches the second.
_SHARED_NEIGHBOURS = 90  # times the logarithm of their number
_ARGUABLE = 192


def is_far_fetched(links: Links, key: str) -> bool:
    """That nothing is known of a word or of a theme proves nothing."""
    strength, letters = links.closeness.of(key), links.theme.letters
    if strength >= _NEARLY_OBVIOUS:
        return False
    if links.closeness.misspelling(key) is not None or (letters.rhymes and strength):
        return True
    denied = (unit for phrase in links.phrases for unit in phrase.units if unit.is_denied)
    ruled_out = near_to(part for unit in denied for part in unit.parts)
    if ruled_out and not links.ways:  # Sans viande
        return (ruled_out.of(key) or 0) >= OBVIOUS_SCORE
    seeds = [seed for phrase in links.phrases for seed in seeds_of(phrase)]
    if (near := nearness_of(seeds)) is None or (score := near.of(key)) is None:
        return False
    senses = (node for node, _ in word_space.network().senses(key))
    shared = _around(seed.node for seed in seeds) & _around(senses)
    return score + _SHARED_NEIGHBOURS * log1p(len(shared)) < _ARGUABLE


def _around(nodes: Iterable[int]) -> set[int]:
    return {other for node in nodes for other in word_space.network().bonuses(node)}
