"""What the Wiktionnaire's definitions say that a thing is, and what else they name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.records import entries, french_keys
from demoniak_core._meaning.tokens import split
from demoniak_core._meaning.wording import THING, Joint, Word, words_of
from lexicons.cache import cached
from lexicons.readers.wiktionnaire import glosses

_SENSES_READ = 5
_LETTERS_READ = 130
_ASIDE = re.compile(r"\([^)]*\)|^(?:En|Dans|Chez|Au|À|Autrefois|Par)\b[^,.]{0,40}, ")
_FRAME = re.compile(
    r"(?i)(?:(?:l[’']\s?)?une? des?|chacune? des?|une?|les?|la|l[’']|des|toute?s?|plusieurs"
    r"|diverse?s|certaine?s|très|plus"
    r"|(?:petit|grand|long|court|haut|mauvais|import?ant|principal|lourd)e?s?"
    r"|gros(?:se)?s?|ancien(?:ne)?|jeune|vieux|vieille|longue|célèbre|beau|belle|large|vaste"
    r"|minuscule|premi[eè]re?|deuxième|troisième|léger|légère|jolie?|fine?|mince"
    r"|(?:sorte|(?:sous-)?espèce|(?:sous-)?genre|variété|type|modèle|synonyme)s?"
    r"(?: \w+)?? d(?:e|es|u|[’'])"
    r"|(?:autre )?(?:nom|appellation|surnom)s?(?! de famille)[^,.]{0,40}?"
    r" (?:d(?:e|es|u|[’'])|à|aux?)"
    r")(?:(?<=[’'])|\s+)"
)
_NO_THING = re.compile(
    r"(?i)(?:Habitante?|Relati\w+|Variante|Qui|Que|Qu|Dont|Se|Ce|De|En|À|Sans|Avec"
    r"|Mauvaise ortho\w+|Autre orthographe|Abréviation|Graphie|Orthographe|Qualifie|Désigne"
    r"|Pluriel|Féminin)\b"
)
_SOMEONE = re.compile(r"(?:Celui|Celle|Personne|Homme|Femme)\b")
_AT_WORK = re.compile(
    r"métier|profession|chargée? d|employée? (?:à|dans|pour)|spécialisée?"
    r"|dont l[ae] (?:fonction|travail)"
    r"|qui (?:fabrique|vend|répare|exerce|travaille|confectionne|enseigne|élève"
    r"|cultive|soigne|tient un)"
)
_NEGATION = re.compile(r"\b(?:sans|non|ne|n[’']|sauf|opposition|contrairement)\b")


class Opening(NamedTuple):
    """`words` are in the form of a `wording_key`; the first is the genus."""

    words: tuple[str, ...]
    others: tuple[str, ...]  # further genera: Commune et ville
    close: int  # how many of the words qualify the genus directly


@cached(numbering)
def openings() -> dict[str, list[Opening]]:
    """For each noun or name of the lexicon, the senses that define a thing, in order."""
    read: dict[str, Opening | None] = {}
    found = {}
    for headword, definitions in glosses().items():
        key = fold_or_none(headword)
        if key and french_keys().has_key(key) and _is_noun(key, headword):
            texts = [text[:_LETTERS_READ] for text in definitions[:_SENSES_READ]]
            read.update({text: _opening(text) for text in texts if text not in read})
            if senses := [*filter(None, map(read.get, texts))]:
                found[headword] = senses
    return found


def _is_noun(key: str, headword: str) -> bool:
    spelt = (entry for entry in entries(key) if entry.spelling == headword.replace("'", "’"))
    return any(entry.is_name or entry.part_of_speech in ("noun", "") for entry in spelt)


def _opening(definition: str) -> Opening | None:
    text = _ASIDE.sub("", definition).strip()
    if _NO_THING.match(text):
        return None
    if _SOMEONE.match(text):
        rest = tuple(word.text for word in words_of(split(text))[1:])
        return Opening(("métier" if _AT_WORK.search(text) else "personne", *rest), (), 0)
    while (frame := _FRAME.match(text)) and text[frame.end() :].strip(". "):
        text = text[frame.end() :]
    text = _NEGATION.split(re.split(r"[.;:]", text)[0])[0]
    tokens = split(text[:1].lower() + text[1:])
    words = words_of(tokens[: -1 if len(definition) == _LETTERS_READ else None])
    if not words or words[0].place or words[0].part_of_speech not in ("noun", "adjective"):
        return None
    others = [w.text for w in words[1:2] if w.joint is Joint.CHOICE and w.part_of_speech == "noun"]
    genus = "objet" if words[0].text == THING else words[0].text
    rest = tuple(word.text for word in words[1 + len(others) :])
    return Opening((genus, *rest), tuple(others), len([*_close(words[1 + len(others) :])]))


def _close(words: list[Word]) -> Iterator[str]:
    """The adjectives after the genus, or else its complement: Fromage d’Italie."""
    for rank, word in enumerate(words[:2]):
        if word.part_of_speech == "verb" or word.place > 4 or (rank and word.joint is Joint.LINK):
            return
        yield word.text
