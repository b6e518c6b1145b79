"""Ranks the words that a theme calls to mind. Only hints and bots need this.

The lists that the theme asks for lead, in their own order. The other words follow by merit: the
nearest vectors are a theme's siblings, so edges count twice and siblings are held back.
"""

from collections.abc import Iterable, Iterator, Sequence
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
_TYPICAL = 240  # how near its kind a member must be: mousse is hardly a métier
_OF_ONE_SENSE = 230  # a follower's least cosine: fil brings rouge to mind, but that would puzzle
_TIED, _CENTRAL = 600, 750  # how near a unit and its kind, if no list gives a member that trait
_SURE_IN_A_SCENE = strength_of_score(660)

_SHAPED = (Relation.MEMBER, Relation.FOUND, Relation.DOER)
_TAGGED = (Relation.TAG + BACK, Relation.SECTION + BACK)
_ELSEWHERE = ("SOUS", "DERRIERE", "CONTRE")
_CIRCUMSTANCES = ("A", "AU", "AUX", "EN", "DANS", "SUR", "AVEC", "CHEZ", "PENDANT", "POUR", "PAR")
_MEANS = "outil accessoire appareil meuble literie vêtement véhicule jouet vaisselle récipient"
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
    units = [unit for phrase in phrases for unit in phrase.units]
    # An expression known only by a definition may be known by that of another sense.
    is_guessed = any(part.is_guessed for unit in units if unit.words[1:] for part in unit.parts)
    is_whole = all(map(is_plain, phrases)) and not is_guessed
    is_understood = all(unit.is_known for unit in units) and not is_guessed
    is_understood = is_understood or all(phrase.whole for phrase in phrases)
    if any(unit.is_denied for unit in units):
        is_understood = is_understood and bool(links.ways)
    elif not is_whole or links.theme.is_about_letters:
        fitting = (word for word in leading if _may_be_offered(word) and links.link(word).obvious)
        is_understood = (
            is_understood and len([*islice(fitting, _FEWEST_ANSWERS)]) == _FEWEST_ANSWERS
        )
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


def _merits(phrases: Sequence[Phrase]) -> dict[int, int]:
    """Every near node that may be offered. A name needs an edge of its own to the theme."""
    seeds = [seed for phrase in phrases for seed in seeds_of(phrase)]
    if (nearness := nearness_of(seeds)) is None:
        return {}
    handicaps, genera, marks = map(word_space.by_node, ("handicaps", "genera", "marks"))
    kinds = {genera[seed.node] for seed in seeds} - {0}
    # The vector of an expression is too often that of its words: fil rouge is no colour.
    trusts_vectors = all(len(unit.words) == 1 for phrase in phrases for unit in phrase.units)
    trusts_vectors = trusts_vectors or has_mark(seeds[0].node, Mark.LISTS)
    name, vague = Mark.NAME.value, {node for seed in seeds for node in _sections_of(seed.node)}
    return {
        node: score
        + bonus
        - 10 * handicaps[node]
        - (0 if is_listed else _UNLISTED_HANDICAP + _SIBLING_HANDICAP * (genera[node] in kinds))
        for node, score, bonus, is_listed in nearness.hints()
        if node not in vague
        and score - bonus >= _OF_ONE_SENSE
        and (is_listed or (trusts_vectors and not marks[node] & name))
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
    wants_objects = phrase.head is None and any(w.lemma == "objet" for w in links.theme.words)
    objects = _listed(find_kind("objet")) if wants_objects else {}
    members = [word for word in members if word in objects] or members
    if phrase.whole and phrase.head and phrase.head.words[0].text not in phrase.whole.name:
        # The list is filed under a wider head: Légumes du jardin, under plante du potager.
        heads = {word for kind in phrase.head.kinds for word in _listed(kind)}
        within = [word for word in members if word in heads]
        members = within if len(within) >= _SHORTEST_LIST else members
    is_asked = phrase.asks_for_members or not phrase.head or len(phrase.units) > 1
    if is_asked and len(members) >= (_SHORTEST_LIST if is_plain(phrase) else _FEWEST_ANSWERS):
        return _Answers(members, True)
    if not is_plain(phrase):
        is_kind = phrase.asks_for_members or (phrase.head and phrase.head.is_curated)
        found = _members(phrase) if is_kind else []
        found = [word for word in found if word in objects or not objects]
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
    follows_a_verb = unit.opening and unit.opening.words[0].part_of_speech == "verb"
    if follows_a_verb and unit.preposition not in _CIRCUMSTANCES:
        return True  # what eats meat does not contain it
    if phrase.head is None:
        is_for_animals = unit.preposition == "POUR" and _is_a(unit, "animal")
        is_loose = is_for_animals or unit.preposition in ("FAIRE", "SUR", "AVEC", "PAR")
        return is_loose and not unit.is_curated
    if unit.preposition in ("A", "POUR") and any(map(is_material, unit.kinds)):
        return True
    is_food = phrase.head.words[0].text in _FOOD and unit.preposition in ("POUR", "DU", "DE", "DES")
    return (is_food or unit.preposition == "POUR") and _is_a(unit, "animal")


def _is_a(unit: Unit, name: str) -> bool:
    return unit.words[0].text == name or unit.words[0].text in _listed(find_kind(name))


def _members(phrase: Phrase) -> list[str]:
    """The head's listed members that suit all the rest."""
    if not phrase.narrowing or any(unit.is_denied for unit in phrase.units):
        return []
    head = phrase.head
    kinds = head.kinds if head and head.is_curated else cousins_of(phrase)
    near = typical = near_to(head.parts) if head else None
    if head is None and phrase.narrowing[0].is_a_purpose:  # the sardine does not serve to swim
        kinds = tuple(filter(None, map(find_kind, _MEANS.split())))
        typical = near_to(map(Part.of, filter(None, map(word_space.find, _MEANS.split()))))
    found = [*dict.fromkeys(word for kind in kinds for word in _listed(kind))]
    for unit in phrase.narrowing:
        found = _suiting(found, unit, near)
    return [word for word in found if not typical or _is_typical(word, typical)]


def _is_typical(member: str, head: Nearness) -> bool:
    """What ties melon to the summer is not the hat: a word's vector must be that of its kind."""
    node = word_space.find(member)
    if node and len(word_space.network().neighbours(node, Relation.KIND)) > 1:
        return False  # Dallas is a town and a series
    if node is None or has_mark(node, Mark.NAME):
        return (head.of(member) or 0) >= _TYPICAL
    score, bonus = head.score(node)
    return score - bonus >= _TYPICAL


def _suiting(members: list[str], unit: Unit, head: Nearness | None) -> list[str]:
    """Those that a list gives the trait. If they are few, also those that are firmly tied to it."""
    if unit.opening and unit.opening.is_curated:
        members = _suiting(members, unit.opening, head)
    materials = [*filter(is_material, unit.kinds)] if unit.preposition == "EN" else []
    having = {word for kind in materials or unit.kinds for word in _listed(kind)}
    found = [word for word in members if word in having]
    near = near_to(unit.parts)
    if near is None or materials:  # a saw only goes with wood
        return found
    neighbours = word_space.network().neighbours
    seeds = [seed.node for part in unit.parts for seed in part.seeds]
    # A name must have the tag itself: the line for Grèce has Rome too.
    tagged = (node for seed in seeds for each in _TAGGED for node in neighbours(seed, each))
    having.update(word_space.name_of(node) for node in tagged if has_mark(node, Mark.NAME))
    # An adjective is tied to its opposites too: froid to radiateur.
    if len(found) < _SHORTEST_LIST and unit.words[-1].part_of_speech != "adjective":
        tied = {node for seed in seeds for node in word_space.network().bonuses(seed)}
        having.update(
            word_space.name_of(node)
            for node in tied
            if near.score(node)[0] >= _TIED and not has_mark(node, Mark.NAME)
            if head is None or head.score(node)[0] >= _CENTRAL
        )
    return [word for word in members if word in having]


@lru_cache(maxsize=64)
def _listed(kind: Kind | None) -> dict[str, None]:
    return dict.fromkeys(kind.hints() if kind else ())


def _scene(links: "Links", phrase: Phrase) -> list[str]:
    """Among the words of each unit, those that are well within the whole."""
    parts = [part for unit in phrase.units if not unit.is_denied for part in unit.parts]
    lists = [_offered(_lists(part, phrase)[0]) for part in parts]
    if phrase.node:
        node = phrase.node.node
        own, vague = word_space.network().bonuses(node), _sections_of(node)
        nodes = chain(_lists(phrase.node, phrase)[0], sorted(own, key=lambda each: -own[each]))
        lists.insert(0, _offered(each for each in nodes if each not in vague))
    words = filter(fold_or_none, dict.fromkeys(map(word_space.name_of, _dealt(lists))))
    return [word for word in words if links.closeness.of(word) >= _SURE_IN_A_SCENE]


def _sections_of(node: int) -> list[int]:
    """What a common word is filed under, which is too vague for a hint: lieu, quotidien."""
    is_name = has_mark(node, Mark.NAME)
    return [] if is_name else word_space.network().neighbours(node, Relation.SECTION)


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
