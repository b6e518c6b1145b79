"""The words that carry a phrase, in one form however it is worded.

Animaux qui vivent en Afrique and animal d’Afrique both have the key "animal afrique".
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from demoniak_core._lexicon.entry import Entry
from demoniak_core._meaning.phrases import ARTICLES
from demoniak_core._meaning.theme import main_entry
from demoniak_core._meaning.tokens import FUNCTION_WORDS, Token, plain, split

THING = "*"  # stands for choses, objets, ce qui
FAMOUS = " célèbre"  # ends the key of a kind whose members are names: chien célèbre


class Joint(Enum):
    """What comes between a word and the one before."""

    NONE = auto()
    LINK = auto()  # de, à, dans, qui
    CHOICE = auto()  # et, ou, a comma


class Word(NamedTuple):
    place: int  # among the tokens
    text: str  # in lower case and in the singular; a verb in the infinitive
    part_of_speech: str
    is_plural: bool
    joint: Joint
    is_denied: bool


def _keys(words: str) -> frozenset[str]:
    return frozenset(words.upper().split())


def _texts(words: str) -> frozenset[str]:
    return frozenset(words.split())


_THINGS = _keys("chose choses objet objets truc trucs machin machins ce ca")
_BEFORE_VERB = _keys("qui on se s ne n ca peut peuvent doit doivent faut fait font pour y")
_UNDERGOING = _keys("se s qu que")
_DENYING = _keys("sans non pas jamais sauf hors ni aucun aucune")
_GRAMMAR = _keys("a ou n s c est etre tres son ne lorsque")
_FAME = _texts("célèbre connu fameux emblématique incontournable culte renommé")
# These say nothing of which things are meant.
_FILLERS = _FAME | _texts(
    "préféré favori populaire divers différent principal courant usuel typique typiquement"
    " mondialement bien beaucoup souvent toujours généralement habituellement commun"
)
_LIGHT_VERBS = _texts(
    "être avoir faire pouvoir devoir falloir trouver voir croiser rencontrer vivre habiter mettre"
    " servir utiliser rendre donner aller venir contenir situer pratiquer emporter emmener ranger"
    " posséder prendre savoir apporter provenir nécessiter acheter"
)
# Nor do these, before a complement: riche en sucre, à base de lait, parlées en Europe.
_OPENING = _texts(
    "situé utilisé originaire utile nécessaire fait fabriqué pratiqué présent riche parlé joué né"
    " vendu cultivé porté servi composé destiné venu trouvé vivant indispensable base forme"
)


def words_of(tokens: Sequence[Token], commas: Iterable[int] = ()) -> list[Word]:
    """`commas` are the places of the tokens that follow one."""
    words: list[Word] = []
    joint, is_denied, is_undergone, before = Joint.NONE, False, False, ""
    after_comma = set(commas)
    for place, token in enumerate(tokens):
        key, is_last = token.key, place == len(tokens) - 1
        is_noun = (before, key) in (("L", "EST"), ("D", "EST")) or (is_last and key == "SON")
        wants_verb, before = before in _BEFORE_VERB, key
        is_undergone = is_undergone or key in _UNDERGOING
        if place in after_comma or (key in ("ET", "OU", "NI") and token.typed.lower() != "où"):
            joint = Joint.CHOICE
        if key in _THINGS and not words and not is_last:
            words.append(Word(place, THING, "noun", True, joint, False))
            continue
        is_grammar = token.typed.lower() in FUNCTION_WORDS or key in _GRAMMAR or len(key) == 1
        if key in _DENYING or (is_grammar and not is_noun):
            is_denied = is_denied or key in _DENYING
            if key == "PAS" and words and words[-1].part_of_speech == "verb":
                words[-1] = words[-1]._replace(is_denied=True)
            if key == "QUI" and not words:
                words.append(Word(place, THING, "noun", True, Joint.NONE, False))
            joint = Joint.LINK if joint is Joint.NONE and key not in ("NON", "TRES") else joint
            continue
        follows_noun = bool(words) and joint is not Joint.LINK
        wanted = "verb" if wants_verb else "adjective" if follows_noun else ""
        if joint is Joint.CHOICE and words and not wants_verb:
            wanted = words[-1].part_of_speech if len(words) > 1 else ""
        word = _word(place, token, "noun" if is_noun else wanted)
        word = word._replace(joint=joint, is_denied=is_denied)
        if words and _says_nothing(word, is_last):
            joint = Joint.LINK if joint is Joint.NONE and word.text not in _FILLERS else joint
            continue
        if word.part_of_speech == "verb" and is_undergone:
            word = word._replace(text=f"se {word.text}")
        if opens_with(tokens, place, "SOUS"):  # what is under the bed is not in it
            word = word._replace(text=f"sous {word.text}")
        words.append(word)
        joint = Joint.NONE
    return words[1:] if len(words) > 1 and words[0].text in _FILLERS else words


def opens_with(tokens: Sequence[Token], place: int, preposition: str) -> int:
    """How many tokens before a word that preposition is, its article aside; or 0."""
    gap = 1 + (place > 1 and tokens[place - 1].key in ARTICLES)
    return gap if place >= gap and tokens[place - gap].key == preposition else 0


def key_of(words: Iterable[Word]) -> str:
    return " ".join("!" * word.is_denied + word.text for word in words)


def wording_key(text: str) -> str:
    tokens = split(text)
    return key_of(words := words_of(tokens)) + FAMOUS * asks_for_fame(tokens, words)


def asks_for_fame(tokens: Sequence[Token], words: Sequence[Word]) -> bool:
    kept = {word.place for word in words}
    return any(
        place not in kept and len(token.key) > 4 and _word(place, token, "adjective").text in _FAME
        for place, token in enumerate(tokens)
    )


def singular(entry: Entry) -> str:
    """The lemma, but a feminine stays one: lionne for lionnes."""
    bare = entry.spelling.removesuffix("s")
    return bare if entry.spelling != entry.lemma and bare.endswith("e") else entry.lemma


def _word(place: int, token: Token, wanted: str) -> Word:
    entry = main_entry(token, wanted)
    if entry is None:
        return Word(place, token.typed.lower(), "", False, Joint.NONE, False)
    is_noun = entry.part_of_speech == "noun"
    text = singular(entry) if is_noun else entry.lemma
    is_plural = entry.part_of_speech != "verb" and token.key.endswith(("S", "X"))
    is_plural = is_plural and entry.spelling != text
    return Word(place, plain(text).lower(), entry.part_of_speech, is_plural, Joint.NONE, False)


def _says_nothing(word: Word, is_last: bool) -> bool:
    if word.part_of_speech == "verb":
        return word.text in _LIGHT_VERBS
    if word.text in _FILLERS:  # but Lieux de culte
        return word.part_of_speech != "noun" or word.joint is not Joint.LINK
    return word.text in _OPENING and not is_last
