"""The curated lists as edges between the words of the vocabulary."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from demoniak_core._meaning.word_space import Relation
from lexicons import curated
from lexicons.curated import associations
from lexicons.recipes.links.vocabulary import is_participle, row_of, vocabulary

_SHAPES = {"members": Relation.MEMBER, "found": Relation.FOUND, "doers": Relation.DOER}
_LATER = 1000  # a line without hints only widens its head
# From the head to the item, and back. What people answer to a theme tells far more than the cues
# to which they would answer the theme.
_VOTES = {
    Relation.HINT: (8, 5),
    Relation.WORD: (4, 3),
    Relation.MEMBER: (7, 7),
    Relation.FOUND: (6, 4),
    Relation.DOER: (6, 4),
    Relation.KIND: (10, 4),
    Relation.SECTION: (8, 4),
    Relation.TAG: (12, 6),
}
_ANY_ANSWER, _FIRST_ANSWER, _HALVED_AT = 8, 12, 8  # votes, more votes, and a place in the line
_ANSWER_BACK = 0.15
_OF_A_KIND = (4, 3)


class Edge(NamedTuple):
    """`head` lists `item`. Both are rows of the vocabulary."""

    head: int
    item: int
    relation: Relation
    forwards: float
    back: float


@cache
def curated_edges() -> list[Edge]:
    """A head's edges of one relation come best first."""
    rows = vocabulary().labels
    ranked = sorted(_listed(), key=lambda edge: edge[0])
    edges = (
        Edge(rows[head], rows[item], relation, *_VOTES[relation])
        for _, head, item, relation in ranked
    )
    return [edge for edge in dict.fromkeys(edges) if edge.head != edge.item]


def answer_edges() -> Iterator[Edge]:
    """What people answer, and the kinds of the best-known things: cerise brings rouge and fruit."""
    pairs: list[tuple[str, str, float, float]] = []
    for line in curated.answers():
        for place, item in enumerate(line.hints + line.others):
            is_ranked = place < len(line.hints)
            votes = _ANY_ANSWER + is_ranked * _FIRST_ANSWER * _HALVED_AT / (_HALVED_AT + place)
            pairs.append((line.head, item, votes, _ANSWER_BACK * votes))
    for kind in curated.read("kinds"):
        names = [wording for wording in kind.forms if row_of(wording) is not None][:1]
        pairs += ((item, name, *_OF_A_KIND) for item in kind.items for name in names)
    for head, item, forwards, back in pairs:
        first, second = row_of(head), row_of(item)
        if first is not None and second is not None and first != second:
            yield Edge(first, second, Relation.ANSWER, forwards, back)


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
