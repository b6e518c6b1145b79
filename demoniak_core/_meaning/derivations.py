"""The shipped graph of derivations: which word is made from which.

A node is a lemma. Where one spelling hides words of different families, the others are nodes of
their own: `boucher/verb` holds the lemma's verb forms, and `vol/2` is a second sense.
"""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._lexicon.pack import shipped_pack

if TYPE_CHECKING:
    import marisa_trie

SENSE_MARK = "/"

# The kinds of step from a word to its base, as the pack stores them.
SUFFIX = "s"  # douceur from doux; also a conversion or a learned stem
PREFIX = "p"  # adoucir from doux
COMPOUND = "c"  # portefeuille from feuille
WEAK = "w"  # the sources disagree, or the meanings have drifted apart


class Step(NamedTuple):
    node: str
    kind: str


@cache
def _trie(name: str) -> "marisa_trie.Trie":
    return shipped_pack("roots").trie(name)


def _steps(section: str, node: str) -> list[Step]:
    start = len(node) + 1
    lines = sorted(_trie(section).keys(node + "\t"))
    return [Step(line[start + 1 :], line[start]) for line in lines]


def bases(node: str) -> list[Step]:
    """The words that this one is made from."""
    return _steps("bases", node)


def derivatives(node: str) -> list[Step]:
    """The words that are made from this one."""
    return _steps("derivatives", node)


def lemma_of(node: str) -> str:
    return node.partition(SENSE_MARK)[0]


def senses(lemma: str) -> list[str]:
    """A lemma's nodes other than its main one."""
    return sorted(_trie("senses").keys(lemma + SENSE_MARK))


def node_of(lemma: str, part_of_speech: str) -> str:
    """The main node of a lemma read as that part of speech."""
    special = lemma + SENSE_MARK + part_of_speech
    return special if special in _trie("senses") else lemma
