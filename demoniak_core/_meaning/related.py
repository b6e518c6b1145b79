"""Ranks the words that a theme calls to mind. Only hints and bots need this.

The lists that the theme asks for lead, in their own order. The other words follow by merit: the
nearest vectors are a theme's siblings, so edges count twice and siblings are held back.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice, zip_longest
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._core.meaning.closeness import strength_of_score
from demoniak_core._core.meaning.nearness import OBVIOUS_SCORE, Nearness
from demoniak_core._core.words.catalog import TRAITS
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning import word_space
from demoniak_core._meaning.kinds import Kind, find_kind
from demoniak_core._meaning.levels import WordLevel, keys_of
from demoniak_core._meaning.phrase import Phrase, Unit, is_material
from demoniak_core._meaning.theme_parts import Part
from demoniak_core._meaning.ways import (
    cousins_of,
    is_plain,
    kinds_named,
    near_to,
    nearness_of,
    seeds_of,
)
from demoniak_core._meaning.word_space import BACK, NO_HINT, Mark, Relation, has_mark

if TYPE_CHECKING:
    from demoniak_core._meaning.links import Links

_MOST_WORDS = 300
_MOST_NAMES = 25
_SIBLING_HANDICAP = 180
# Merits, in thousandths. Words under the second are for bots, and only while they are short.
_LEADING = 1500
_SURE = 600
_UNLISTED_HANDICAP = 70
_GOOD = 250
_FEWEST_WORDS = 60
_TYPICAL = 200  # how near its kind a member must be: mousse is hardly a métier
_SURE_IN_A_SCENE = strength_of_score(600)

_SHAPED = (Relation.MEMBER, Relation.FOUND, Relation.DOER)
_TAGGED = (Relation.TAG + BACK, Relation.SECTION + BACK)
_LISTED = (*_SHAPED, Relation.HINT, Relation.HINT + BACK, Relation.WORD)
# Fil brings rouge to mind, but that would puzzle as a hint.
_SAID_TOGETHER = (Relation.ANSWER, Relation.COLLOCATION, Relation.EXPRESSION)
_NO_HINTS = (*_SAID_TOGETHER, *(relation + BACK for relation in _SAID_TOGETHER))
_ELSEWHERE = ("SOUS", "DERRIERE", "CONTRE")
_FOOD = ("aliment", "nourriture", "alimentation", "repas")
_SHORTEST_LIST = 5
_FEWEST_ANSWERS = 2
_FEW_NAMES = 5

_Item = TypeVar("_Item")


class Related(NamedTuple):
    words: tuple[tuple[str, float], ...]
    hints: tuple[str, ...]
    is_understood: bool


class _Answers(NamedTuple):
    """A phrase that asks for some things gets those things, and none of what surrounds them."""

    words: list[str]
    are_all: bool


def rank_words(links: "Links", taught: Iterable[str]) -> Related:
    phrases = links.phrases
    if links.theme.is_about_letters:
        answers, merits = [_Answers(_spelt(links), True)], {}
    else:
        answers, merits = [_answers(links, phrase) for phrase in phrases], _merits(phrases)
    leading = [*dict.fromkeys(_dealt(each.words for each in answers))]
    is_whole = all(map(is_plain, phrases))
    is_understood = all(unit.is_known for phrase in phrases for unit in phrase.units)
    is_understood = is_understood or all(phrase.whole for phrase in phrases)
    if any(unit.is_denied for phrase in phrases for unit in phrase.units):
        is_understood = is_understood and bool(links.ways)
    elif not is_whole or links.theme.is_about_letters:
        is_understood = is_understood and len(leading) >= _FEWEST_ANSWERS
    is_understood = is_understood and bool(phrases or leading)
    if not is_understood and not is_whole:
        leading = []
    is_answered = all(each.are_all for each in answers)
    ceiling = _LEADING if is_whole else OBVIOUS_SCORE - 1
    ranked = chain(
        ((word, max(_LEADING - place, _SURE), True) for place, word in enumerate(leading)),
        (
            (word_space.name_of(node), min(merits[node], ceiling), False)
            for node in _followers(merits)
        ),
    )
    words = dict.fromkeys(taught, 1.0)
    sure, lowest, seen = len(words), _LEADING, set(map(_stem, words))
    for word, merit, leads in ranked:
        if _stem(word) not in seen and _may_be_offered(word) and links.link(word).obvious:
            lowest = min(lowest, merit)
            if len(words) >= (_MOST_WORDS if lowest >= _GOOD else _FEWEST_WORDS):
                break
            seen.add(_stem(word))
            words[word] = strength_of_score(lowest)
            sure += leads or (lowest >= _SURE and not is_answered)
    return Related(tuple(words.items()), tuple(words)[:sure], is_understood)


def _may_be_offered(word: str) -> bool:
    traits = french_catalog().traits(word)
    return bool(traits) and not traits & TRAITS["offensive"]


def _stem(spelling: str) -> str:
    """The same for Les Vikings and viking, which are one hint."""
    article, _, rest = spelling.lower().partition(" ")
    return (rest if article in ("le", "la", "les") else spelling.lower()).removesuffix("s")


def _merits(phrases: Iterable[Phrase]) -> dict[int, int]:
    """Every near node that may be offered. A name needs an edge of its own to the theme."""
    seeds = [seed for phrase in phrases for seed in seeds_of(phrase)]
    if (nearness := nearness_of(seeds)) is None:
        return {}
    handicaps, genera, marks = map(word_space.by_node, ("handicaps", "genera", "marks"))
    kinds = {genera[seed.node] for seed in seeds} - {0}
    name, neighbours = Mark.NAME.value, word_space.network().neighbours
    remote = {node for seed in seeds for each in _NO_HINTS for node in neighbours(seed.node, each)}
    return {
        node: score
        + bonus
        - 10 * handicaps[node]
        - (0 if is_listed else _UNLISTED_HANDICAP + _SIBLING_HANDICAP * (genera[node] in kinds))
        for node, score, bonus, is_listed in nearness.hints()
        if node not in remote and (is_listed or not marks[node] & name)
    }


def _followers(merits: dict[int, int]) -> list[int]:
    """A thousand champions have the tag sport, and would crowd out the words that a hand spells."""
    nodes = sorted(merits, key=lambda node: (-merits[node], node))
    crowd = set([node for node in nodes if has_mark(node, Mark.NAME)][_MOST_NAMES:])
    return [node for node in nodes if node not in crowd]


def _spelt(links: "Links") -> list[str]:
    """The members, or else the everyday words, whose letters suit: homely nouns first."""
    members = [word for phrase in links.phrases for word in _answers(links, phrase).words]
    members = [word for word in members if fold_or_none(word) and links.link(word).obvious]
    if links.phrases and (members or not all(map(is_plain, links.phrases))):
        return members
    fitting = (word for word in everyday_words(min_zipf=2.5) if links.link(word).obvious)
    known = (word for word in fitting if word in keys_of(WordLevel.EVERYDAY))
    return sorted(islice(known, _MOST_WORDS), key=_abstractness)


def _abstractness(word: str) -> int:
    node = word_space.find(word)
    return NO_HINT if node is None else word_space.by_node("handicaps")[node]


def _answers(links: "Links", phrase: Phrase) -> _Answers:
    if not phrase.whole and any(_turns_on_a_preposition(phrase, unit) for unit in phrase.narrowing):
        return _Answers([], True)
    members = [*_dealt(kind.hints() for kind in kinds_named(phrase))]
    if phrase.head is None and any(word.lemma == "objet" for word in links.theme.words):
        objects = _listed(find_kind("objet"))
        members = [word for word in members if word in objects] or members
    is_asked = phrase.asks_for_members or not phrase.head or len(phrase.units) > 1
    if is_asked and len(members) >= (_SHORTEST_LIST if is_plain(phrase) else _FEWEST_ANSWERS):
        return _Answers(members, True)
    if not is_plain(phrase):
        is_kind = phrase.asks_for_members or (phrase.head and phrase.head.is_curated)
        found = _members(phrase) if is_kind else []
        scene = [] if phrase.asks_for_members else _scene(links, phrase)
        return _Answers([*members, *found, *scene], True)
    parts = [phrase.node] if phrase.node else phrase.units[0].parts
    lists = [_lists(part, phrase) for part in parts]
    named = [map(word_space.name_of, _offered(nodes)) for nodes, _ in lists]
    return _Answers([*_dealt(named), *members], bool(lists) and all(asked for _, asked in lists))


def _turns_on_a_preposition(phrase: Phrase, unit: Unit) -> bool:
    """The lists tie terrine to lapin and assiette to table, but do not say how."""
    if unit.preposition in _ELSEWHERE:
        nodes = (word_space.name_of(part.node) for part in unit.parts)
        names = (*nodes, *(kind.name for kind in unit.kinds))
        return not any(unit.preposition.lower() in name.split() for name in names)
    if phrase.head is None:
        return unit.preposition == "POUR" and not unit.is_curated and _is_a(unit, "animal")
    if unit.preposition in ("A", "POUR") and any(map(is_material, unit.kinds)):
        return True
    is_food = phrase.head.words[0].text in _FOOD and unit.preposition in ("POUR", "DU", "DE", "DES")
    return (is_food or unit.preposition == "POUR") and _is_a(unit, "animal")


def _is_a(unit: Unit, name: str) -> bool:
    return unit.words[0].text == name or unit.words[0].text in _listed(find_kind(name))


def _members(phrase: Phrase) -> list[str]:
    """The head's listed members that a list ties to all the rest: vectors would only guess."""
    if not phrase.narrowing or any(unit.is_denied for unit in phrase.units):
        return []
    head = phrase.head
    kinds = head.kinds if head and head.is_curated else cousins_of(phrase)
    tied = set.intersection(*map(_tied_to, phrase.narrowing))
    found = [word for kind in kinds for word in _listed(kind) if word in tied]
    near = near_to(head.parts) if head else None
    return [word for word in found if not near or _is_typical(word, near)]


def _is_typical(member: str, head: Nearness) -> bool:
    """What ties melon to the summer is not the hat: a word's vector must be that of its kind."""
    node = word_space.find(member)
    if node is None or has_mark(node, Mark.NAME):
        return (head.of(member) or 0) >= _TYPICAL
    score, bonus = head.score(node)
    return score - bonus >= _TYPICAL


def _tied_to(unit: Unit) -> set[str]:
    """A name must have the tag itself: the line for Grèce has Rome too."""
    if unit.preposition == "EN" and (materials := [*filter(is_material, unit.kinds)]):
        return {word for kind in materials for word in _listed(kind)}  # a saw only goes with wood
    words = {word for kind in unit.kinds for word in _listed(kind)}
    neighbours = word_space.network().neighbours
    for seed in (seed for part in unit.parts for seed in part.seeds):
        tagged = (node for relation in _TAGGED for node in neighbours(seed.node, relation))
        listed = (node for relation in _LISTED for node in neighbours(seed.node, relation))
        nodes = chain(tagged, (node for node in listed if not has_mark(node, Mark.NAME)))
        words.update(map(word_space.name_of, nodes))
    return words & _tied_to(unit.opening) if unit.opening and unit.opening.is_curated else words


@lru_cache(maxsize=64)
def _listed(kind: Kind | None) -> dict[str, None]:
    return dict.fromkeys(kind.hints() if kind else ())


def _scene(links: "Links", phrase: Phrase) -> list[str]:
    """Among the words of each unit, those that are well within the whole."""
    parts = [part for unit in phrase.units if not unit.is_denied for part in unit.parts]
    lists = [_offered(_lists(part, phrase)[0]) for part in filter(None, (phrase.node, *parts))]
    words = filter(fold_or_none, dict.fromkeys(map(word_space.name_of, _dealt(lists))))
    return [word for word in words if links.closeness.of(word) >= _SURE_IN_A_SCENE]


def _lists(part: Part, phrase: Phrase) -> tuple[Iterable[int], bool]:
    """The list that is asked for, if there is one; else the part's hints, and then its lists."""
    neighbours = partial(word_space.network().neighbours, part.node)
    if phrase.head is None:  # Ce qui pique, Dans la cuisine
        asked = neighbours(Relation.FOUND) or neighbours(Relation.DOER)
        if len(asked) >= _SHORTEST_LIST:
            return asked, True
    hints, tags = neighbours(Relation.HINT), neighbours(Relation.TAG)
    if phrase.asks_for_members:  # Pirates asks for Barbe Noire as much as for a treasure
        named = _best_known(neighbours(Relation.KIND + BACK))
        hints = [*_dealt((named[: 2 * _FEW_NAMES], hints))]
    if has_mark(part.node, Mark.NAME):  # Tintin has its characters, and Italie its towns
        named = _best_known(neighbours(Relation.TAG + BACK) + neighbours(Relation.SECTION + BACK))
        tags = [*_dealt((tags, named[:_FEW_NAMES]))]
    listed = chain(hints, tags, _dealt(map(neighbours, _SHAPED)), neighbours(Relation.WORD))
    if phrase.head is None:  # only a thing is found, or does
        return (node for node in listed if has_mark(node, Mark.NOUN)), False
    return listed, False


def _offered(nodes: Iterable[int]) -> list[int]:
    handicaps = word_space.by_node("handicaps")
    return [node for node in nodes if handicaps[node] != NO_HINT]


def _best_known(names: Iterable[int]) -> list[int]:
    handicaps = word_space.by_node("handicaps")
    return sorted(set(_offered(names)), key=lambda node: (handicaps[node], node))


def _dealt(lists: Iterable[Iterable[_Item]]) -> Iterator[_Item]:
    """The first of each list, then the second of each, and so on."""
    return (item for rank in zip_longest(*lists) for item in rank if item is not None)
