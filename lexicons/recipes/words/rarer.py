"""The Wiktionnaire's long tail: rarer words, compounds and names that players still reach for.

All of it would double the lexicon. So a headword needs witnesses, and fewer of them when it is
defined as something that people collect the names of: an animal, a dish, a trade, a river.
"""

import re
from collections import Counter
from collections.abc import Iterator

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon.entry import Kind
from lexicons import sources
from lexicons.cache import cached
from lexicons.readers import wikdict, wordfreq
from lexicons.readers.spacy_vectors import word_vectors
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.words import further
from lexicons.recipes.words.cased_names import is_plain_english
from lexicons.recipes.words.expressions import Grammar
from lexicons.recipes.words.lookalikes import Lookalikes
from lexicons.recipes.words.prose import is_standard, mentions
from lexicons.recipes.words.reading import ONE_WORD, Reading, as_token, is_numeral, kind_of

_SHORTEST, _LONGEST = 4, 24
RARE_INITIALS = "KQUWXYZ"  # so few words start with these that even the obscure ones get played
_WORD = re.compile(r"[^\W\d_]+([ ’-][^\W\d_]+){0,3}")
_HEDGES = re.compile(
    r"^(une? |la |le |petite?s? |grande?s? |gros(se)? |très |ancien(ne)? |sorte |type |de |d[’'])*"
)
_THINGS = re.compile(
    r"""(espèce|variété|race|genre\ musical|nom\ (vernaculaire|usuel|commun|vulgaire|donné)
    |animal|mammifère|singe|primate|rongeur|antilope|marsupial|félin|chien|chat|cheval|oiseau|rapace
    |poisson|requin|serpent|lézard|tortue|dinosaure|insecte|papillon|araignée|crustacé|mollusque
    |plante|fleur|arbre|arbuste|arbrisseau|palmier|fruit|baie|agrume|légume|champignon|algue|épice
    |plat|mets|spécialité|soupe|sauce|pain|pâtisserie|gâteau|dessert|biscuit|beignet|fromage|saucisse
    |boisson|cocktail|liqueur|bière|vin|cépage|sport|discipline|art\ martial|jeu|danse|musique
    |instrument|flûte|tambour|luth|cithare|outil|ustensile|couteau|arme|meuble|véhicule|voiture
    |bateau|navire|embarcation|vêtement|chapeau|chaussure|tissu|étoffe|couleur|pierre|matériau
    |maladie|os|monnaie|spécialiste|professionnel|artisan|médecin|musicien|joueur|sportif)\b""",
    re.VERBOSE,
)
_LANDMARKS = re.compile(
    r"""(prénom|capitale|pays|état|région|province|île|archipel|fleuve|rivière|lac|montagne|massif
    |sommet|volcan|dieu|déesse|divinité|personnage|héros|peuple|étoile|constellation|marque)\b""",
    re.VERBOSE,
)
_OTHER_NAMES = re.compile(r"(ville|nom de famille|patronyme)\b|commune française")
_OF_A_PLACE = re.compile(r"relati|habitant|qui (concerne|est relati|a rapport)")


def readings(known: set[Reading], lookalikes: Lookalikes) -> set[Reading]:
    keys = {fold(reading.spelling) for reading in known}
    verbs = {reading.lemma for reading in known if reading.part_of_speech == "verb"}
    grammar = Grammar(known)
    return {
        reading
        for headword in _witnessed()
        if fold(headword) not in keys and not lookalikes.hides(headword)
        for reading in _forms(headword, verbs, grammar)
        if fold(reading.spelling) not in keys
    }


def _forms(headword: str, verbs: set[str], grammar: Grammar) -> Iterator[Reading]:
    kind = kind_of(headword)
    if kind is Kind.PROPER:
        yield Reading(headword, headword, kind, "noun")
    elif headword.isalpha():
        part = further.guess_part(headword, verbs)
        yield from (Reading(form, headword, kind, part) for form in further.forms(headword, part))
    elif plural := grammar.plural(headword):
        yield from (Reading(form, headword, kind, "noun") for form in (headword, plural))
    elif _THINGS.match(_genus(headword)):
        yield Reading(headword, headword, kind, "noun")


@cached()
def _witnessed() -> list[str]:
    translated = Counter(
        headword
        for name in sources.FROM_FRENCH
        for headword in {a.headword for a in wikdict.articles(name.removeprefix("wikdict-"))}
    )
    found = []
    for headword in filter(_can_be_laid, glosses()):
        needed = _witnesses_needed(headword)
        if needed is not None and _witnesses(headword, translated[headword]) >= needed:
            found.append(headword)
    return [word for word in found if is_standard(word) and not is_plain_english(word)]


def _can_be_laid(headword: str) -> bool:
    return (
        _WORD.fullmatch(headword) is not None
        and _SHORTEST <= len(fold_or_none(headword) or "") <= _LONGEST
        and kind_of(headword) is not Kind.ACRONYM
        and not (ONE_WORD.fullmatch(headword) or is_numeral(headword))
    )


def _genus(headword: str) -> str:
    """Its first definition, from the word that says what it is."""
    return _HEDGES.sub("", glosses()[headword][0].lower())


def _witnesses_needed(headword: str) -> int | None:
    genus, is_scarce = _genus(headword), fold(headword)[0] in RARE_INITIALS
    if _OF_A_PLACE.match(genus):
        return None
    if headword[0].islower():
        # Species are named by the thousand in long phrases: méliphage à calotte fauve.
        is_collected = _THINGS.match(genus) and headword.count(" ") < 2
        return (1 if is_collected else 2) - is_scarce
    if _LANDMARKS.match(genus):
        return 1 - is_scarce
    return 2 - is_scarce if _OTHER_NAMES.match(genus) else None


def _witnesses(headword: str, translations: int) -> int:
    """A translation into one language proves little: some were made a whole list at a time."""
    return (
        (as_token(headword) in wordfreq.zipf())
        + (word_vectors("french-vectors").rank(headword) < float("inf"))
        + (mentions(headword) > 0)
        + (headword[0].islower() and translations > 0)
        + (translations > 2)
    )
