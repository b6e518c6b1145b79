"""The curated lists as edges between the words of the vocabulary."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from demoniak_core._meaning.word_space import Relation
from lexicons import curated
from lexicons.curated import associations
from lexicons.recipes.links.vocabulary import is_participle, row_of, vocabulary

_SHAPES = {"members": Relation.MEMBER, "found": Relation.FOUND, "doers": Relation.DOER}
_LATER = 1000  # a line without hints only widens its head


class Edge(NamedTuple):
    """`head` lists `item`. Both are rows of the vocabulary."""

    head: int
    item: int
    relation: int


@cache
def curated_edges() -> list[Edge]:
    """A head's edges of one relation come best first."""
    rows = vocabulary().labels
    ranked = sorted(_listed(), key=lambda edge: edge[0])
    edges = (Edge(rows[head], rows[item], relation) for _, head, item, relation in ranked)
    return [edge for edge in dict.fromkeys(edges) if edge.head != edge.item]


def answer_edges() -> list[Edge]:
    """What people answer, and the kinds of the best-known things: cerise brings rouge and fruit."""
    pairs = [(line.head, item) for line in curated.answers() for item in line.hints + line.others]
    for kind in curated.read("kinds"):
        names = [wording for wording in kind.forms if row_of(wording) is not None][:1]
        pairs += ((item, name) for item in kind.items for name in names)
    rows = ((row_of(head), row_of(item)) for head, item in pairs)
    edges = [Edge(a, b, Relation.ANSWER) for a, b in rows if a is not None and b is not None]
    return unjoined(edges, curated_edges())


def unjoined(edges: Iterable[Edge], others: Iterable[Edge]) -> list[Edge]:
    """The first edge between any two words that the others do not join."""
    taken = {frozenset(edge[:2]) for edge in others}
    found: dict[frozenset[int], Edge] = {}
    for edge in edges:
        if len(pair := frozenset(edge[:2])) == 2 and pair not in taken:
            found.setdefault(pair, edge)
    return [*found.values()]


def _listed() -> Iterator[tuple[int, str, str, Relation]]:
    """Each pair with its place in its line, so that two lines for one head are dealt together."""
    for line in associations():
        for place, item in enumerate((*line.hints, *line.others)):
            is_hint = place < len(line.hints) and not is_participle(item)
            plain = Relation.HINT if is_hint else Relation.WORD
            yield place + _LATER * (not line.hints), line.head, item, _SHAPES.get(line.shape, plain)
    for record in curated.names():
        yield 0, record.forms[0], record.kind, Relation.KIND
    for record in (*curated.names(), *curated.words()):
        for place, tag in enumerate(record.section_tags):
            if tag != record.kind:
                yield place, record.forms[0], tag, Relation.SECTION
        for place, tag in enumerate(record.own_tags):
            yield place, record.forms[0], tag, Relation.TAG
