"""Reads the graph of meanings. A node is a lemma, a name or a phrase; nodes go by name.

links.pack, which holds for any word list:

    names, name starts      each node's spelling, one a line, and where each line starts
    phrases, phrase starts  the same for lines that give a `phrase_key`, a tab and its node
    vectors      by node: 128 numbers of four bits, offset by 7.5, the first 64 in the low halves
    edge counts  by node, in two bytes: how many edges it heads, a list's being in the list's order
    edge ends    by edge, in two bytes: the low bits of the node that it leads to
    edge kinds   by edge, in one byte: the high bits, and above them half its `Relation`
    edge bonuses by edge, in one byte: what it adds to a cosine forwards, and above that back
    handicaps    by node: how poor a hint it makes, in hundredths, or NO_HINT
    genera       by node: two bytes, the same for things of one kind, or 0
    marks        by node: a sum of `Mark`
    rarity       by node: how much it tells in a definition, in sixteenths

senses.pack, which goes by key number, has each key's nodes: `senses` and `sense lists`.

Numbers are little-endian, and of four bytes unless said otherwise.
"""

from bisect import bisect_left
from enum import IntEnum
from functools import cache

from demoniak_core._core.meaning.network import Network
from demoniak_core._lexicon.catalog import french_catalog, numbered_pack
from demoniak_core._lexicon.pack import Pack, shipped_pack
from demoniak_core._meaning.lookalikes import LOOKALIKES
from demoniak_core._meaning.tokens import plain

AS_VERB = " (verbe)"  # ends the name of a verb whose infinitive is mostly something else
NO_HINT = 255
BACK = 1  # added to a relation, reads it from the item to the head

_EDGE_TABLES = ("edge counts", "edge ends", "edge kinds", "edge bonuses")
_CORE_TABLES = (*_EDGE_TABLES, "vectors", "handicaps", "marks")


class Relation(IntEnum):
    """How a head lists an item."""

    HINT = 0
    WORD = 2
    MEMBER = 4
    FOUND = 6
    DOER = 8
    KIND = 10  # the head is a name
    SECTION = 12
    TAG = 14
    ANSWER = 16  # what people answer first
    ABOUT = 18  # the head is an adjective: italien, Italie. From here on, from definitions
    DEFINITION = 20
    EXPRESSION = 22  # the two are said together


class Mark(IntEnum):
    NAME = 1
    FAMOUS = 2
    GRAMMAR = 4
    NOUN = 8
    HEAD = 16  # the lists give its words or its tags
    LISTS = 32  # they give its words


class Lines:
    """The lines of a section, by number."""

    def __init__(self, pack: Pack, kind: str) -> None:
        self._pack, self._section = pack, f"{kind}s"
        self._starts = self._pack.section(f"{kind} starts").cast("I")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> str:
        start, end = self._starts[number], self._starts[number + 1] - 1
        return self._pack.excerpt(self._section, start, end).decode()


@cache
def network() -> Network:
    links, senses = shipped_pack("links"), numbered_pack("senses")
    if senses.about.get("nodes") != links.about["nodes"]:
        raise senses.damaged("nodes")
    tables = {name: links.section(name) for name in _CORE_TABLES}
    tables |= {name: senses.section(name) for name in ("senses", "sense lists")}
    return Network(french_catalog(), tables, LOOKALIKES)


def name_of(node: int) -> str:
    return _lines("name")[node].removesuffix(AS_VERB)


def find(spelling: str) -> int | None:
    names, wanted = _lines("name"), plain(spelling)
    node = bisect_left(names, wanted, key=plain)
    return node if node < len(names) and plain(names[node]) == wanted else None


def find_phrase(key: str) -> int | None:
    """The node that the lists know by this `phrase_key`, of several words or a number."""
    phrases = _lines("phrase")
    place = bisect_left(phrases, key + "\t")
    listed, _, node = phrases[min(place, len(phrases) - 1)].partition("\t")
    return int(node) if listed == key else None


def has_mark(node: int, mark: Mark) -> bool:
    return bool(by_node("marks")[node] & mark)


@cache
def by_node(section: str) -> memoryview:
    table = shipped_pack("links").section(section)
    return table.cast("H") if section == "genera" else table


@cache
def _lines(kind: str) -> Lines:
    return Lines(shipped_pack("links"), kind)
