"""Ranks the words that a theme calls to mind. Only hints and bots need this.

The lists that the theme asks for lead, in their own order. The other words follow by merit: the
nearest vectors are a theme's siblings, so edges count twice and siblings are held back.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, zip_longest
from typing import NamedTuple

from demoniak_core._core.meaning.closeness import OBVIOUS_SCORE, Closeness, strength_of_score
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import TRAITS
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._meaning import word_space
from demoniak_core._meaning.subject import Subject
from demoniak_core._meaning.theme_parts import OF_A_CATEGORY, WHOLE, Part, Seed
from demoniak_core._meaning.word_space import BACK, NO_HINT, Mark, Relation, has_mark

_MOST_WORDS = 300
_MOST_NAMES = 25
_SIBLING_HANDICAP = 180
# Merits, in thousandths. Words under the second are for bots, and only while they are short.
_LEADING = 1500
_SURE = 600
_UNLISTED_HANDICAP = 70
_GOOD = 250
_FEWEST_WORDS = 60

_SHAPED = (Relation.MEMBER, Relation.FOUND, Relation.DOER)
_SHORTEST_LIST = 5
_FEW_NAMES = 5
_MOST_PARTS = 4
_MANY_MEMBERS = 100
_SURE_FIT = 750
_LISTED_BONUS = 380
_LOOSE_FIT = 200


class Related(NamedTuple):
    words: tuple[tuple[str, float], ...]
    hints: tuple[str, ...]


def rank_words(subject: Subject, closeness: Closeness, taught: Iterable[str]) -> Related:
    merits = _merits(subject, closeness)
    # A phrase that asks for some things gets those things, and none of what surrounds them.
    listed, is_answered = _leading(subject, merits)
    leading = [node for node in dict.fromkeys(listed) if node in merits]
    merits |= {node: max(_LEADING - place, _SURE) for place, node in enumerate(leading)}
    followers = sorted(merits.keys() - leading, key=lambda node: (-merits[node], node))
    # A thousand champions have the tag sport, and would crowd out the words that a hand can spell.
    names = [node for node in followers if has_mark(node, Mark.NAME)]
    crowd = set(names[_MOST_NAMES:])
    followers = [node for node in followers if node not in crowd]
    words = dict.fromkeys(taught, 1.0)
    sure, ceiling = len(words), _LEADING
    catalog, seen = french_catalog(), set(map(_stem, words))
    for place, node in enumerate(chain(leading, followers)):
        ceiling = min(ceiling, merits[node])
        if len(words) >= (_MOST_WORDS if ceiling >= _GOOD else _FEWEST_WORDS):
            break
        spelling = word_space.name_of(node)
        traits, stem = catalog.traits(spelling), _stem(spelling)
        is_fit = traits and not traits & TRAITS["offensive"] and stem not in seen
        if is_fit and closeness.of(spelling) >= 0.5:
            seen.add(stem)
            words[spelling] = strength_of_score(ceiling)
            sure += place < len(leading) or (ceiling >= _SURE and not is_answered)
    return Related(tuple(words.items()), tuple(words)[:sure])


def _stem(spelling: str) -> str:
    """The same for Les Vikings and viking, which are one hint."""
    article, _, rest = spelling.lower().partition(" ")
    return (rest if article in ("le", "la", "les") else spelling.lower()).removesuffix("s")


def _merits(subject: Subject, closeness: Closeness) -> dict[int, int]:
    """Every obvious node that may be offered. A name needs an edge of its own to the theme."""
    handicaps, genera, marks = map(word_space.by_node, ("handicaps", "genera", "marks"))
    own = {part.node for part in subject.parts}
    kinds = {genera[node] for node in own} - {0}
    name = Mark.NAME.value
    return {
        node: score
        + bonus
        - 10 * handicaps[node]
        - (0 if is_listed else _UNLISTED_HANDICAP + _SIBLING_HANDICAP * (genera[node] in kinds))
        for node, score, bonus, is_listed in closeness.hints()
        if is_listed or not marks[node] & name
    }


def _leading(subject: Subject, merits: dict[int, int]) -> tuple[list[int], bool]:
    """The nodes that lead, and whether they are all the answer that the theme needs."""
    if subject.narrowing:
        return _narrowed(subject, merits)
    listed = [*_dealt(_lists(part, subject.wanted) for part in subject.parts)]
    return listed, all(_asked(part, subject.wanted) for part in subject.parts)


def _asked(part: Part, wanted: Relation | None) -> list[int]:
    """The list that the theme asks for, or nothing if it is too short to be one."""
    neighbours = partial(word_space.network().neighbours, part.node)
    listed = [] if wanted is None else neighbours(wanted)
    if wanted is Relation.MEMBER:
        if listed:
            listed += _best_known(neighbours(Relation.KIND + BACK))
        elif not has_mark(part.node, Mark.LISTS):
            listed = _best_known(node for kind in OF_A_CATEGORY for node in neighbours(kind))
    elif wanted is Relation.FOUND and not has_mark(part.node, Mark.NOUN):  # Choses rondes
        listed = listed or neighbours(Relation.DOER)
    return listed if len(listed) >= _SHORTEST_LIST else []


def _lists(part: Part, wanted: Relation | None) -> Iterable[int]:
    """The list that is asked for, if there is one; else the part's hints, and then its lists."""
    if asked := _asked(part, wanted):
        return asked
    neighbours = partial(word_space.network().neighbours, part.node)
    hints, tags = neighbours(Relation.HINT), neighbours(Relation.TAG)
    if wanted is Relation.MEMBER:  # Pirates asks for Barbe Noire as much as for a treasure
        named = _best_known(neighbours(Relation.KIND + BACK))
        hints = [*_dealt((named[: 2 * _FEW_NAMES], hints))]
    if has_mark(part.node, Mark.NAME):  # Tintin has its characters, and Italie its towns
        named = _best_known(neighbours(Relation.TAG + BACK) + neighbours(Relation.SECTION + BACK))
        tags = [*_dealt((tags, named[:_FEW_NAMES]))]
    listed = chain(hints, tags, _dealt(map(neighbours, _SHAPED)), neighbours(Relation.WORD))
    if wanted in (Relation.FOUND, Relation.DOER):  # only a thing is found, or does
        return (node for node in listed if has_mark(node, Mark.NOUN))
    return listed


def _narrowed(subject: Subject, merits: dict[int, int]) -> tuple[list[int], bool]:
    """The category's members that suit the other parts; without any, the words that suit all."""
    network, handicaps = word_space.network(), word_space.by_node("handicaps")
    category, *others = subject.parts[:_MOST_PARTS]
    tests = [*map(_alone, others)]
    relations = OF_A_CATEGORY if subject.wanted is Relation.MEMBER else ()
    members: list[int] = []
    for kind in relations:  # a mere tag is the last resort: a director has the tag film
        if kind != Relation.SECTION + BACK or len(members) < _MANY_MEMBERS:
            members += network.neighbours(category.node, kind)
    fits = {node: min(test.score(node) for test in tests) for node in members if node in merits}
    listed = [node for node, (_, bonus) in fits.items() if bonus >= _LISTED_BONUS]
    if len(listed) < _SHORTEST_LIST:  # guesses, which are worth making only for want of facts
        room = 2 * _SHORTEST_LIST - len(listed)
        nearest = sorted(fits.keys() - listed, key=lambda node: (-fits[node][0], node))
        listed += [node for node in nearest[:room] if fits[node][0] >= _LOOSE_FIT]
    listed.sort(key=lambda node: (20 * handicaps[node] - min(fits[node][0], _SURE_FIT), node))
    if len(listed) >= _SHORTEST_LIST:
        return listed, True
    tests.append(_alone(category))
    for node in fits.keys() - listed:
        del merits[node]
    for node in merits:
        weakest = min(test.score(node)[0] for test in tests)
        merits[node] += 2 * (min(weakest, OBVIOUS_SCORE) - _LOOSE_FIT)
    return listed, False


def _alone(part: Part) -> Closeness:
    seeds = [Seed(seed.node, WHOLE, WHOLE) for seed in part.seeds]
    return Closeness(word_space.network(), seeds, Automaton.build(()))


def _best_known(names: Iterable[int]) -> list[int]:
    handicaps = word_space.by_node("handicaps")
    offered = {node for node in names if handicaps[node] != NO_HINT}
    return sorted(offered, key=lambda node: (handicaps[node], node))


def _dealt(lists: Iterable[Iterable[int]]) -> Iterator[int]:
    """The first of each list, then the second of each, and so on."""
    return (node for rank in zip_longest(*lists) for node in rank if node is not None)
