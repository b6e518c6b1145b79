"""The shipped graph of derivations: which word is made from which.

A node is a lemma. Where one spelling hides words of different families, the others are nodes of
their own: `boucher/verb` holds the lemma's verb forms, and `vol/2` is a second sense. The core
walks the graph by number (_core/meaning/derivations.pxd); this module knows the names.
"""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._core.meaning.kinship import LAYOUT
from demoniak_core._lexicon.catalog import numbered_pack

if TYPE_CHECKING:
    import marisa_trie

SENSE_MARK = "/"

# The kinds of step from a word to its base.
SUFFIX = "s"  # douceur from doux; also a conversion or a learned stem
PREFIX = "p"  # adoucir from doux
COMPOUND = "c"  # portefeuille from feuille
WEAK = "w"  # the sources disagree, or the meanings have drifted apart
STEP_KINDS = (SUFFIX, PREFIX, COMPOUND, WEAK)  # in the core's order


class Derivation(NamedTuple):
    node: str
    kind: str


@cache
def nodes() -> "marisa_trie.Trie":
    """Every node, and its number."""
    return numbered_pack("roots").trie("nodes")


@cache
def tables() -> tuple[memoryview, memoryview, memoryview]:
    pack = numbered_pack("roots")
    starts, items, homographs = map(pack.section, ("starts", "items", "homographs"))
    return starts.cast("I"), items.cast("I"), homographs.cast("I")


def bases(node: str) -> list[Derivation]:
    """The words that this one is made from."""
    return _steps("base", node)


def derivatives(node: str) -> list[Derivation]:
    """The words that are made from this one."""
    return _steps("derivative", node)


def lemma_of(node: str) -> str:
    return node.partition(SENSE_MARK)[0]


def senses(lemma: str) -> list[str]:
    """A lemma's nodes other than its main one."""
    return sorted(nodes().keys(lemma + SENSE_MARK))


def node_of(lemma: str, part_of_speech: str) -> str:
    """The main node of a lemma read as that part of speech."""
    special = lemma + SENSE_MARK + part_of_speech
    return special if special in nodes() else lemma


def _steps(tag: str, node: str) -> list[Derivation]:
    if node not in nodes():
        return []
    (starts, items, _), number = tables(), nodes()[node]
    steps = []
    for place in range(starts[number], starts[number + 1]):  # not a slice: see `Pack.section`
        its_tag, rest = divmod(items[place], 1 << LAYOUT["tag shift"])
        if its_tag == LAYOUT[tag]:
            kind, other = divmod(rest, 1 << LAYOUT["field shift"])
            steps.append(Derivation(nodes().restore_key(other), STEP_KINDS[kind]))
    return steps
