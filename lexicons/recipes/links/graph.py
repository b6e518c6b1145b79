"""The curated lists as edges between the words of the vocabulary."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from demoniak_core._meaning.word_space import Relation
from lexicons import curated
from lexicons.curated import associations
from lexicons.recipes.links.vocabulary import is_participle, vocabulary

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
