"""Listed names as people shorten them: St-Malo, Tom & Jerry, Les 101 Dalmatiens."""

import re
from collections.abc import Iterator
from itertools import islice, product

from demoniak_core._core.base.fold import fold
from demoniak_core._core.judge.phrase import without_articles
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._errors import InvalidWord
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._lexicon.own_entries import EntriesOf
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._limits import MAX_TYPED_LENGTH
from demoniak_core._text import printable

_IN_FULL = {
    "&": ("et", "and"),
    "+": ("plus", "et"),
    "st": ("saint", "sainte"),
    "ste": ("sainte",),
    "sts": ("saints",),
    "stes": ("saintes",),
    "mt": ("mont",),
    "dr": ("docteur", "doctor"),
    "pr": ("professeur",),
    "m": ("monsieur",),
    "mr": ("monsieur", "mister"),
    "mme": ("madame",),
    "mlle": ("mademoiselle",),
    "jr": ("junior",),
}
_SHORT = re.compile(
    r"([&+]|[0-9]+(?:[ \u00a0\u202f.][0-9]{3})*(?:(?:er|[eè]?re|i?[eè]me|e)\b)?"
    rf"|\b(?:{'|'.join(filter(str.isalpha, _IN_FULL))})\b)",
    re.IGNORECASE,
)
_MOST_TRIES = 64
_LONGEST_NUMBER = 6
_FRENCH = (
    "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
)
_TENS = {2: "vingt", 3: "trente", 4: "quarante", 5: "cinquante", 6: "soixante", 8: "quatre vingt"}
_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve"
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def rewordings(text: str, automaton: Automaton, entries_of: EntriesOf) -> list[str]:
    """The inoffensive spellings of a text once it is written in full, or loses its article."""
    found = []
    for full in _written_in_full(text) if len(text) <= MAX_TYPED_LENGTH else ():
        forms = [full, *without_articles(full)]
        word = next((form for form in forms if form != text and form in automaton), None)
        if word and not is_offensive(key := fold(word)):
            # What the player did not spell, the lexicon spells in its usual way.
            typed = word if full == text else ""
            found.append(spellings_to_show(typed, [each.spelling for each in entries_of(key)])[0])
    return list(dict.fromkeys(found))


def with_rewording(error: InvalidWord, spellings: list[str]) -> InvalidWord:
    """The error for a text that no tiles can spell, with what to lay instead."""
    if not spellings:
        return error
    shown = printable(spellings[0])
    return InvalidWord(
        f"{error.message('fr')}. Posez « {shown} »",
        f"{error.message('en')}. Lay '{shown}'",
        character=error.character,
        position=error.position,
        suggestions=tuple(spellings),
    )


def _written_in_full(text: str) -> Iterator[str]:
    pieces = [
        _IN_FULL.get(piece.lower()) or _numbers(piece) if place % 2 else (piece,)
        for place, piece in enumerate(_SHORT.split(text))
    ]
    return map("".join, islice(product(*pieces), _MOST_TRIES))


def _numbers(typed: str) -> tuple[str, ...]:
    """A number's tiles in French, in roman numerals and in English; or those of its rank."""
    digits = re.sub("[^0-9]", "", typed)
    if not 0 < len(digits) <= _LONGEST_NUMBER:
        return (typed,)
    number = int(digits)
    french, roman = _french(number), "X" * min(number // 10, 4) + _ROMAN_UNITS[number % 10]
    romans = (roman,) if 0 < number < 40 else ()
    if not typed[-1].isdigit():
        if number == 1:
            return "premier", "première", "Ier", "Ire"
        stem = re.sub("f$", "v", re.sub("q$", "qu", french.removesuffix("e")))
        return f"{stem}ième", *(f"{each}e" for each in romans)
    # Cent and quatre-vingt take an s when they end a number: Les Quatre Cents Coups.
    endings = {"n": "e", "t": "s"}.get(french[-1], "")
    others = (french, french + endings, french.replace("mille un", "mille et une"))
    return *romans, *others, *_ENGLISH.split()[number : number + 1], *["Ier"] * (number == 1)


def _french(number: int) -> str:
    for size, name in ((1000, "mille"), (100, "cent")):
        if number >= size:
            count, rest = divmod(number, size)
            words = (_french(count) if count > 1 else "", name, _french(rest) if rest else "")
            return " ".join(filter(None, words))
    if number < 20:
        return _FRENCH.split()[number] if number < 17 else f"dix {_french(number - 10)}"
    tens = number // 10 - (number // 10 not in _TENS)
    rest = number - 10 * tens
    link = " et " if rest % 10 == 1 and tens < 8 else " "
    return _TENS[tens] + (link + _french(rest) if rest else "")
