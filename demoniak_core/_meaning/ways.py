"""The ways in which a word can fit a phrase. `_core/meaning/closeness.pyx` scores them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from demoniak_core._core.meaning.facts import Labels
from demoniak_core._core.meaning.nearness import MAX_SEEDS, OBVIOUS_SCORE, Nearness
from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning import word_space
from demoniak_core._meaning.kinds import CLOSED_E, Kind, find_kind, labels_of, rhymes
from demoniak_core._meaning.letters import Rhyme
from demoniak_core._meaning.phrase import Phrase, Unit
from demoniak_core._meaning.theme_parts import WHOLE, Part, Seed
from demoniak_core._meaning.word_space import Mark, has_mark

# Scores, in thousandths.
_MEMBER = 700
_EXACT = 1500
_NO_CEILING = 10_000
_NEVER = OBVIOUS_SCORE - 20
_LOOSE = 215  # what a loose label adds to nearness
_OUTSIDER = -150

# Bars: how near a word must be to a unit.
_HIGHEST_AMONG_MEMBERS = 550
_TOWARDS_THE_NEAREST = 0.3  # how far the bar is from the usual member
_DENIED_MARGIN = 180
_UNLISTED_MEMBER = 230  # added where the lists have the narrowed kind, and this word is not in it
_UNLISTED_OTHER = 140
_OF_A_COUSIN = 450
_OF_THE_WHOLE = 450
_OF_A_LISTED_WHOLE = 580
_AROUND_THE_HEAD = 480
_AROUND_THE_REST = 400
_OF_A_THING = 225
_OF_AN_UNLISTED_THING = 700
_IN_A_KINDS_SCENE = 150
_IN_ANY_SCENE = 60
_OF_A_BLEND = 320

# Shares of the vector and of the bonuses, when several units make one scene.
_IN_A_SCENE = (100, 75)
_WITHIN_PHRASE = (35, 45)

# These heads are used loosely: a rake is an ustensile de jardinage.
_COUSINS = {
    "objet": "ustensile outil accessoire matériel équipement instrument article affaire fourniture"
    " produit élément pièce partie composant attribut décoration outillage",
    "aliment": "ingrédient spécialité produit plat recette nourriture garniture mets gourmandise"
    " odeur saveur goût parfum",
    "personne": "métier profession personnage personnalité figure héros star célébrité gens",
    "lieu": "endroit site monument destination espace bâtiment établissement",
    "animal": "créature bête bestiole habitant être faune",
    "plante": "herbe végétation flore",
}
_OF = ("DE", "DU", "DES", "D", "POUR", "DANS", "CHEZ")
_ANY_THING = "élément concret"
_SAMPLE = 24


class Term(NamedTuple):
    """A word scores its `nearness` plus `shift`, and at most `ceiling`.

    If it has one of the `labels`, it scores `floor` at least. If it has one only loosely, it scores
    its nearness plus `loose_shift`. A denied term is obvious where it would not be.
    """

    nearness: Nearness | None
    labels: Labels | None = None
    shift: int = 0
    loose_shift: int = _LOOSE
    floor: int = _MEMBER
    ceiling: int = _NO_CEILING
    is_denied: bool = False


class Way(NamedTuple):
    """A word that fits is one of the `kinds`, if any, and has to do with the units in `also`."""

    terms: tuple[Term, ...]
    kinds: tuple[Kind, ...] = ()
    also: tuple[Unit, ...] = ()


def ways_of(phrases: Sequence[Phrase], *, members_only: bool) -> list[Way]:
    """With `members_only`, Animaux is met by an animal, but not by the zoo."""
    plain = [phrase for phrase in phrases if is_plain(phrase)]
    ways = [way for phrase in phrases if not is_plain(phrase) for way in _narrowed(phrase)]
    if plain:
        kinds = tuple(kind for phrase in plain for kind in kinds_named(phrase))
        near = nearness_of(seed for phrase in plain for seed in seeds_of(phrase))
        term = _member(near, kinds) if members_only and kinds else Term(near, labels_of(kinds))
        if near or kinds:
            ways.append(Way((term if near else _member(None, kinds),), kinds))
    return ways


def is_plain(phrase: Phrase) -> bool:
    """Whether it is about one thing, which nothing narrows."""
    if any(unit.is_denied for unit in phrase.units):
        return False
    if phrase.head is None and phrase.asks_for_members:
        return False
    is_listed = phrase.node is not None and has_mark(phrase.node.node, Mark.LISTS)
    return len(phrase.units) == 1 or (is_listed and not (phrase.asks_for_members or phrase.whole))


def kinds_named(phrase: Phrase) -> tuple[Kind, ...]:
    if phrase.whole:
        return (phrase.whole,)
    return phrase.units[0].kinds if len(phrase.units) == 1 else ()


def seeds_of(phrase: Phrase) -> list[Seed]:
    """The phrase as one blend of its units."""
    parts = [part for unit in phrase.units if not unit.is_denied for part in unit.parts]
    if len(phrase.units) == 1:
        return [seed for part in parts for seed in part.seeds]
    if phrase.node:
        return [*phrase.node.seeds, *(Seed(part.node, *_WITHIN_PHRASE) for part in parts)]
    pull, share = _IN_A_SCENE
    return [
        Seed(seed.node, seed.pull * pull // WHOLE, seed.share * share // WHOLE)
        for part in parts
        for seed in part.seeds
    ]


def nearness_of(seeds: Iterable[Seed]) -> Nearness | None:
    strongest: dict[int, Seed] = {}
    for seed in seeds:
        strongest.setdefault(seed.node, seed)
    return _nearness(tuple(strongest.values())[:MAX_SEEDS]) if strongest else None


@lru_cache(maxsize=32)
def _nearness(seeds: tuple[Seed, ...]) -> Nearness:
    return Nearness(word_space.network(), seeds)


def near_to(parts: Iterable[Part]) -> Nearness | None:
    return nearness_of(seed for part in parts for seed in part.seeds)


def _member(near: Nearness | None, kinds: Iterable[Kind]) -> Term:
    return Term(near, labels_of(kinds), _OUTSIDER, _LOOSE if near else _MEMBER, ceiling=_NEVER)


def _reaching(unit: Unit, bar: int) -> Term:
    near, shift = near_to(unit.parts), OBVIOUS_SCORE - bar
    loose = shift + _LOOSE if near else _MEMBER
    return Term(near, labels_of(unit.kinds), shift, loose, is_denied=unit.is_denied)


def _above(near: Nearness | None, bar: int) -> Term:
    return Term(near, shift=OBVIOUS_SCORE - bar)


def _narrowed(phrase: Phrase) -> Iterator[Way]:
    head, whole, asks = phrase.head, phrase.whole, phrase.asks_for_members
    if whole:
        yield Way((_member(nearness_of(seeds_of(phrase)), [whole]),), (whole,))
    is_listed = whole is not None and whole.is_curated
    kinds = head.kinds if head and (asks or head.is_curated) else ()
    if denied := [unit for unit in phrase.units if unit.is_denied]:
        # That nothing ties a word to a trait proves little, unless the lists have that trait.
        if head and kinds and not is_listed and all(unit.is_curated for unit in denied):
            yield _among(head, phrase.narrowing, 0)
        return
    outsider = (Term(None, labels_of(kinds), -_NO_CEILING, -_NO_CEILING, is_denied=True),)
    known = tuple(unit for unit in phrase.narrowing if unit.is_known)
    narrows_a_list = asks and is_listed and head is not None and head.is_curated
    around = _AROUND_THE_REST + _UNLISTED_OTHER * is_listed
    if phrase.node:
        bar = (_OF_A_LISTED_WHOLE if is_listed else _OF_THE_WHOLE) if asks else OBVIOUS_SCORE
        term = _above(near_to([phrase.node]), bar)
        has_own_list = has_mark(phrase.node.node, Mark.LISTS) and not is_listed
        # The vector of fruit à noyau is mostly that of fruit, which compote is near too.
        rest = [_reaching(unit, around) for unit in known if narrows_a_list]
        yield Way((term,) if has_own_list else (term, *rest, *outsider))
    if asks and known != phrase.narrowing:
        return
    if head and kinds:
        yield _among(head, known, _UNLISTED_MEMBER * is_listed)
    if not narrows_a_list and (cousins := cousins_of(phrase)):
        terms = (_reaching(unit, _OF_A_COUSIN + _UNLISTED_OTHER * is_listed) for unit in known)
        yield Way((_member(None, cousins), *terms), cousins if head else (), known)
    if head and kinds and asks:  # what surrounds the members, if it goes with the whole
        terms = (_reaching(unit, around) for unit in known)
        yield Way((_above(near_to(head.parts), _AROUND_THE_HEAD), *terms, *outsider))
    elif blend := nearness_of(seeds_of(phrase)):
        bar = _IN_A_KINDS_SCENE if kinds else _IN_ANY_SCENE
        if asks:
            bar = _OF_AN_UNLISTED_THING if is_listed else _OF_A_THING
        terms = (_reaching(unit, bar) for unit in phrase.units if unit.is_known)
        yield Way((_above(blend, OBVIOUS_SCORE if asks else _OF_A_BLEND), *terms, *outsider))


def _among(head: Unit, units: tuple[Unit, ...], raised: int) -> Way:
    """The members of the head that suit the rest."""
    terms = (_reaching(unit, _bar_among(head.kinds[0], unit) + raised) for unit in units)
    if raised:
        # A sapin has leaves, but does not lose them.
        terms = (
            term._replace(ceiling=_NEVER, labels=None if unit.opening else term.labels)
            for term, unit in zip(terms, units, strict=True)
        )
    return Way((_member(near_to(head.parts), head.kinds), *terms), head.kinds, units)


def _bar_among(kind: Kind, unit: Unit) -> int:
    """Every dessert is near chocolat, and no dance near latin: a member must outdo the others."""
    near = near_to(unit.parts)
    scores = sorted(filter(None, map(near.of, _sample(kind)))) if near else []
    if not scores:
        return OBVIOUS_SCORE
    usual, high = scores[len(scores) // 2], scores[len(scores) * 9 // 10]
    if unit.is_denied:
        return usual + _DENIED_MARGIN
    bar = usual + int((high - usual) * _TOWARDS_THE_NEAREST)
    return min(bar, _HIGHEST_AMONG_MEMBERS)


@lru_cache(maxsize=256)
def _sample(kind: Kind) -> list[str]:
    members = kind.hints()
    return members[:: len(members) // _SAMPLE + 1]


def cousins_of(phrase: Phrase) -> tuple[Kind, ...]:
    """The broad kinds that a loose head, or the lack of one, may mean."""
    if phrase.head is None:
        is_for = any(unit.is_a_purpose for unit in phrase.narrowing[:1])
        names = ["objet" if is_for else _ANY_THING] * phrase.asks_for_members
    else:
        head = phrase.head.words[0].text
        names = [kind for kind, heads in _COUSINS.items() if head in heads.split()]
        # Only a use or a place loosens a listed head: a table is no instrument en bois.
        if phrase.head.is_curated and not any(u.preposition in _OF for u in phrase.narrowing):
            names = []
    return tuple(filter(None, map(find_kind, names)))


def rhyming(ways: list[Way], rules: Iterable[Rhyme], *, is_alone: bool) -> list[Way]:
    """The same ways for the words that rhyme. There is none if a sound is unknown."""
    terms = []
    for rule in rules:
        if (label := _rhyme_of(rule)) is None:
            return []
        labels = Labels(rhymes(), [label])
        terms.append(Term(None, labels, -OBVIOUS_SCORE, 0, _EXACT, is_denied=rule.is_denied))
    ways = [Way(())] if is_alone else ways
    return [way._replace(terms=(*way.terms, *terms)) for way in ways]


def _rhyme_of(rule: Rhyme) -> int | None:
    """An ending sounds as in the commonest word that has it."""
    word = rule.sound
    if rule.is_ending or not rhymes().of(word):
        ending = (each for each in everyday_words(min_zipf=3) if each.endswith(rule.sound))
        word = next((each for each in ending if len(each) > len(word) + 1), word)
    labels = [label for label, _ in rhymes().of(word)]
    if word.rstrip("s").endswith(("e", "é")):  # the tiles of côte are those of côté
        is_closed = word.rstrip("es").endswith("é")
        labels.sort(key=lambda label: (label == CLOSED_E) != is_closed)
    return labels[0] if labels else None
