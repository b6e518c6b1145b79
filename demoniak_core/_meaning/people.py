"""Keeps the referee from endorsing a word that can demean the people whom a theme names.

Such a word gets the doubt, so that the table decides, and is never a hint. The lists are
model-written, and wide on purpose: a needless doubt only costs a vote.
"""

from collections.abc import Iterator, Sequence
from enum import Flag, auto
from functools import cache
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._core.meaning.facts import Labels
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.records import entries, forms
from demoniak_core._meaning.kinds import find_kind, kinds_of, labels_of
from demoniak_core._meaning.phrase import Phrase
from demoniak_core._meaning.theme import ParsedTheme, ThemeWord
from demoniak_core._meaning.wording import Joint, wording_key


class Slight(Flag):
    """A way to demean."""

    INSULT = auto()
    BEAST = auto()
    ILLNESS = auto()
    CHORE = auto()


class Demeaning(NamedTuple):
    words: Automaton | None = None
    kinds: Labels | None = None


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_OF_AN_ORIGIN = Slight.INSULT | Slight.BEAST | Slight.ILLNESS
_OF_A_DISABILITY = Slight.INSULT | Slight.BEAST

# The groups, by the kinds that list them, then by lemma.
_GROUP_KINDS = {
    _OF_AN_ORIGIN: ("nationalité", "peuple", "habitant", "religion"),
    _OF_A_DISABILITY: ("handicap",),
}
_GROUPS = {
    _OF_AN_ORIGIN: _words(
        "africain nord-africain subsaharien afro-américain maghrébin arabe berbère kabyle bédouin"
        " touareg peul bantou pygmée zoulou antillais créole comorien mahorais kanak polynésien"
        " mélanésien papou aborigène asiatique oriental européen occidental slave kurde tchétchène"
        " tamoul ouïghour tibétain latino hispanique sud-américain amérindien inuit esquimau"
        " rom gitan tzigane tsigane manouche bohémien métis métisse indigène autochtone ethnie"
        " immigré immigrant immigration migrant réfugié étranger sans-papiers harki pied-noir beur"
        " juif israélite hébreu séfarade ashkénaze sémite sikh chiite sunnite copte athée croyant"
        " islamique judaïque homosexuel homosexualité homo gay lesbien lesbienne bisexuel"
        " transgenre transsexuel trans queer lgbt"
    ),
    _OF_A_DISABILITY: _words(
        "handicap handicapé infirme invalide autiste trisomique malvoyant non-voyant malentendant"
        " sourd-muet paraplégique tétraplégique paralysé amputé bègue dyslexique nanisme albinos"
        " schizophrène obèse"
    ),
    Slight.INSULT | Slight.CHORE: _words(
        "femme fille fillette dame demoiselle épouse mère maman féminin féminité féministe"
    ),
    Slight.INSULT: _words("homme garçon masculin nain noir"),
}
_COLOURS = _words("noir blanc black")  # people, in the plural or after a word for people
_PEOPLE = _words(
    "peuple peuplade population gens habitant personne communauté tribu race homme femme enfant"
    " garçon fille jeune famille peau"
)
# No one living bears these names, and a Gaul goes with his boar.
_BYGONE = _words(
    "gaulois romain viking inca aztèque celte franc hun phénicien sumérien babylonien étrusque"
    " wisigoth vandale saxon carthaginois culte zen"
)

_KINDS = {
    Slight.INSULT: ("défaut", "insulte", "malfaiteur", "crime", "singe", "parasite", "drogue"),
    Slight.BEAST: ("animal",),
    Slight.ILLNESS: ("maladie",),
    Slight.CHORE: ("tâche ménagère", "ustensile de ménage", "produit ménager"),
}
_WORDS = {
    Slight.INSULT: "singe simiesque primate bête bestial bestialité bétail vermine rat cafard porc"
    " truie chienne femelle sauvage sauvagerie barbare barbarie primitif arriéré cannibale"
    " cannibalisme anthropophage inférieur infériorité sous-homme sous-développé esclave esclavage"
    " servile boy larbin sale saleté crasse crasseux puer puant puanteur pouilleux ordure déchet"
    " souillure impur laid moche monstre monstrueux difforme anormal dégénéré taré débile attardé"
    " demeuré idiot crétin imbécile abruti simplet fou folie inutile incapable fardeau boulet"
    " faible faiblesse voleur vol voyou racaille délinquant délinquance criminel criminalité"
    " escroc arnaque arnaqueur fraudeur profiteur assisté mendiant mendier mendicité vagabond"
    " clandestin envahisseur envahir invasion mafia mafieux dealer trafiquant violeur terroriste"
    " terrorisme attentat bombe kamikaze égorger fanatique fanatisme intégriste intégrisme"
    " extrémiste extrémisme islamiste islamisme salafiste taliban djihad jihad djihadiste"
    " jihadiste secte sectaire mécréant antéchrist nazi nazisme usurier usure complot crochu"
    " traître traîtresse ivrogne alcoolique pervers perversion pédophile pédophilie déviant"
    " déviance efféminé travesti lascif prostitué prostituée prostitution hystérique hystérie"
    " mégère harpie commère potiche soumis soumission engrosser gonzesse cougar mémère bridé",
    Slight.BEAST: "animal animalité bestiole zoo",
    Slight.ILLNESS: "malade virus microbe contagieux",
    Slight.CHORE: "ménage ménager ménagère boniche bonniche servante soubrette domestique foyer"
    " fourneau casserole objet obéir obéissance docile",
}


def demeaning(theme: ParsedTheme, phrases: Sequence[Phrase]) -> Demeaning:
    """What must not be obvious for this theme: nothing, unless it names a group of people."""
    slights = Slight(0)
    for word in theme.words:
        slights |= _slights_on(word, theme, phrases)
    if slights and any(_is_a(word, "métier") and " " in word.lemma for word in theme.words):
        slights &= ~Slight.CHORE  # Femme de ménage
    return _demeaning(slights) if slights else Demeaning()


def _slights_on(word: ThemeWord, theme: ParsedTheme, phrases: Sequence[Phrase]) -> Slight:
    lemma, others = word.lemma.lower(), [other for other in theme.words if other != word]
    is_of_people = any(other.lemma in _PEOPLE for other in others)
    if lemma in _COLOURS and (is_of_people or (not others and word.key.endswith("S"))):
        return _OF_AN_ORIGIN
    slights = _group_of(word)
    if not slights:  # Habitants de l’Afrique
        is_origin = is_of_people and word.lemma[0].isupper() and _is_a(word, "continent", "pays")
        return _OF_AN_ORIGIN if is_origin else slights
    heads = [phrase.head for phrase in phrases if phrase.head and len(phrase.units) > 1]
    joints = (each.joint for phrase in phrases for unit in phrase.units for each in unit.words)
    is_head = any(word.key == fold_or_none(head.text) for head in heads)
    if is_of_people or not heads or is_head or Joint.CHOICE in joints:
        return slights
    # It only narrows something else: Animaux africains, Cuisine japonaise, Défauts des femmes.
    if all(head.kinds and head.kinds[0].labels[0] in _labels("animal") for head in heads):
        return Slight(0)
    return slights & ~Slight.BEAST


def _group_of(word: ThemeWord) -> Slight:
    lemma = word.lemma.lower()
    if lemma.removesuffix("s") in _BYGONE or lemma in _BYGONE:
        return Slight(0)
    places = _labels("pays", "île")  # Suisse and Corse are places first
    if any(is_sure and label in places for label, is_sure, *_ in kinds_of(word.key)):
        return Slight(0)
    for slights, lemmas in _GROUPS.items():
        if lemma in lemmas or word.spelling.lower().removesuffix("s") in lemmas:
            return slights
    kinds = (slights for slights, names in _GROUP_KINDS.items() if _is_a(word, *names))
    return next(kinds, Slight(0))


def _is_a(word: ThemeWord, *kinds: str) -> bool:
    """In the theme's own reading of the word."""
    if not word.part_of_speech:
        return False
    labels, lemma = _labels(*kinds), word.lemma.lower()
    readings = (reading for label, _, reading, _ in kinds_of(word.key) if label in labels)
    return any(entries(word.key)[reading].lemma.lower() == lemma for reading in readings)


@cache
def _labels(*names: str) -> frozenset[int]:
    kinds = (find_kind(wording_key(name)) for name in names)
    return frozenset(label for kind in kinds if kind for label in kind.labels)


@cache
def _demeaning(slights: Slight) -> Demeaning:
    kinds = (find_kind(wording_key(name)) for slight in slights for name in _KINDS[slight])
    keys = (key for slight in slights for key in _keys(slight))
    return Demeaning(Automaton.build(keys), labels_of(kinds))


def _keys(slight: Slight) -> Iterator[str]:
    spellings = (form for lemma in _WORDS[slight].split() for form in (lemma, *forms(lemma)))
    return filter(None, map(fold_or_none, spellings))
