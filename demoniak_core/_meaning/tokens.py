"""Cuts free text into words and numbers, and knows which words carry no meaning."""

import re
import unicodedata
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_character, fold_or_none


class Token(NamedTuple):
    """A word and its tiles, or a number's digits and no tiles."""

    typed: str
    key: str


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = _word_set("le la les l un une des du de d au aux en ce cet ces mon ma mes")
CONJUNCTIONS = _word_set("et ou")
FUNCTION_WORDS = (
    DETERMINERS
    | CONJUNCTIONS
    | _word_set(
        "à ni mais donc que qu qui quoi dont où quand comme si ne y dans par pour sur sous avec"
        " sans chez entre depuis pendant parmi après dès jusque jusqu lorsque lorsqu autour cette"
        " ta tes sa ses notre nos votre vos leur leurs je tu il elle on nous vous ils elles me te"
        " se lui eux moi toi soi ça cela ceci celui celle ceux celles tout toute tous toutes"
        " chaque quel quelle quels quelles quelque quelques très trop plus moins sont ont the of"
        " lequel laquelle lesquels lesquelles auquel auxquels auxquelles duquel desquels"
    )
)
# Nouns in "Son et lumière" or "La ruée vers l’or", grammar in "Son chien".
NOUNS_OR_FUNCTION_WORDS = _word_set("son ton car pas vers est avant devant derrière contre fait")

_PARTICLES = _word_set(
    "van von der den ter da das di do dos del della el al ibn lo los las mac mc lès and in to for"
)
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_NUMERALS = {str(n): "X" * (n // 10) + _ROMAN_UNITS[n % 10] for n in range(2, 40)} | {"1": "IER"}
_NUMERAL_KEYS = frozenset(_NUMERALS.values())
_ORDINAL_ENDINGS = _word_set("E ES ER ERS RE RES ERE ERES EME EMES IEME IEMES ND NDE S")

_TERMINAL_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
_DOTTED_ACRONYM = r"\b(?:[A-Z]\.)+[A-Z]\b"


def split(text: str) -> list[Token]:
    """An ordinal is its number: the ending of 1er or 20e is no word."""
    if text.isalpha() and (key := fold_or_none(text)) and text.isascii():
        return [Token(text, key)]
    if "\x1b" in text:
        text = re.sub(_TERMINAL_CODE, " ", text)
    if "." in text:
        text = re.sub(_DOTTED_ACRONYM, lambda found: found[0].replace(".", ""), text)
    tokens = []
    typed = key = digits = ""
    follows_number = False
    for character in text + " ":
        tiles = fold_character(character)
        if digits and not character.isdecimal():
            tokens.append(Token(digits, ""))
            digits, follows_number = "", bool(tiles)
        if tiles:
            typed, key = typed + character, key + tiles
        elif tiles is not None and unicodedata.category(character) in ("Mn", "Cf"):
            if typed and unicodedata.combining(character):
                typed += character
        else:
            if typed and not (follows_number and key in _ORDINAL_ENDINGS):
                tokens.append(Token(unicodedata.normalize("NFKC", typed), key))
            typed, key, follows_number = "", "", False
            if character.isdecimal():
                digits += str(int(character))
    return tokens


def key_in_name(token: Token) -> str:
    """Louis 14 is Louis XIV. A number that is no such numeral gives a key that nothing has."""
    return token.key or _NUMERALS.get(token.typed, token.typed)


def is_particle(token: Token) -> bool:
    """Whether a part of a name only joins or numbers the others: de, van, the, XIV."""
    word = token.typed.lower()
    return (
        len(token.key) < 2
        or word in FUNCTION_WORDS
        or word in _PARTICLES
        or (token.key in _NUMERAL_KEYS and word.isascii())
    )


def plain(spelling: str) -> str:
    """A spelling as the packs' rows name it: sources differ on ligatures and apostrophes."""
    return spelling.replace("œ", "oe").replace("Œ", "Oe").replace("æ", "ae").replace("’", "'")


def close_names(spelling: str, lemma: str) -> tuple[str, ...]:
    """The rows that may hold a word's meaning, closest first: sorcières, sorcière, sorcier."""
    singular = spelling if spelling == lemma else spelling.removesuffix("s")
    return tuple(dict.fromkeys(map(plain, (spelling, singular, lemma))))
