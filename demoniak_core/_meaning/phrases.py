"""Compares themes and labels however they are typed: Les Années 1980 is années 80."""

from collections.abc import Iterable

from demoniak_core._meaning.tokens import split

ARTICLES = frozenset(("LE", "LA", "LES", "L", "UN", "UNE", "DES"))

_JOINTS = ARTICLES | {"DE", "DU", "D", "THE"}
_DECADES = {
    "VINGT": "20",
    "TRENTE": "30",
    "QUARANTE": "40",
    "CINQUANTE": "50",
    "SOIXANTE": "60",
    "SOIXANTE DIX": "70",
    "QUATRE VINGT": "80",
    "QUATRE VINGT DIX": "90",
    "DEUX MILLE": "2000",
}
_SMALL_NUMBERS = "DEUX TROIS QUATRE CINQ SIX SEPT HUIT NEUF DIX ONZE DOUZE TREIZE QUATORZE"
_SPELT = {str(number): word for number, word in enumerate(_SMALL_NUMBERS.split(), 2)}
_SPELT |= {"101": "CENT UN", "1001": "MILLE ET"}
_ROMAN = {"X": 10, "V": 5, "I": 1}


def tokens(text: str) -> list[str]:
    """The keys of a text's words, and its numbers."""
    return [token.key or token.typed for token in split(text)]


def phrase_key(words: Iterable[str]) -> str:
    """The same text for `tokens` that differ only in articles, plurals or how a date is written."""
    listed = list(words)
    # The last word joins nothing: Groupe D is not Groupe L.
    kept = [*map(_singular, [word for word in listed[:-1] if word not in _JOINTS] + listed[-1:])]
    if len(kept) > 1 and kept[0] == "ANNEE":
        decade = " ".join(kept[1:])
        is_last_century = len(decade) == 4 and decade.startswith("19") and decade[2] > "1"
        return "ANNEE " + (decade[2:] if is_last_century else _DECADES.get(decade, decade))
    if len(kept) == 2 and kept[1] == "SIECLE":
        return f"{_century(kept[0])} SIECLE"
    if len(kept) > 1:  # Les 7 nains
        kept = [_singular(_SPELT[word]) if word in _SPELT else word for word in kept]
    return " ".join(kept)


def _singular(word: str) -> str:
    """Not always a real word: both numbers need only give the same letters."""
    if len(word) > 3 and word.endswith(("S", "UX")):
        word = word[:-1]
    return word[:-1] + "U" if word.endswith("AL") else word


def _century(word: str) -> str:
    numeral = word.removesuffix("EME").removesuffix("E")
    if not numeral or numeral.strip("XVI"):
        return word
    values = [_ROMAN[letter] for letter in numeral]
    following = [*values[1:], 0]
    return str(sum(-a if a < b else a for a, b in zip(values, following, strict=True)))
