"""Reads a theme, which is free text, into its meaningful words, each in its main reading."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from demoniak_core._core.fold import fold_character
from demoniak_core._errors import bad_character, empty_word, long_word
from demoniak_core._lexicon.records import Entry, entries, lemma_frequency
from demoniak_core._limits import MAX_TYPED_LENGTH, MAX_WORD_TILES


class ThemeWord(NamedTuple):
    """A word of a theme. One that the lexicon lacks is its own lemma."""

    spelling: str
    key: str
    lemma: str
    part_of_speech: str


class Theme(NamedTuple):
    """A theme as typed, and its meaningful words. A listed expression comes before its parts."""

    text: str
    words: tuple[ThemeWord, ...]


class _Token(NamedTuple):
    typed: str
    key: str


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_DETERMINERS = _word_set("le la les l un une des du de d au aux en ce cet ces mon ma mes")
_CONJUNCTIONS = _word_set("et ou")
_BEFORE_VERB = _word_set("qui se on ça")
_FUNCTION_WORDS = (
    _DETERMINERS
    | _CONJUNCTIONS
    | _word_set(
        "à ni mais donc que qu qui quoi dont où quand comme si ne y dans par pour sur sous avec"
        " sans chez entre depuis pendant parmi après dès jusque jusqu lorsque lorsqu autour cette"
        " ta tes sa ses notre nos votre vos leur leurs je tu il elle on nous vous ils elles me te"
        " se lui eux moi toi soi ça cela ceci celui celle ceux celles tout toute tous toutes"
        " chaque quel quelle quels quelles quelque quelques très trop plus moins sont ont the of"
    )
)
# Nouns in "Son et lumière" or "La ruée vers l’or", grammar in "Son chien".
_NOUNS_OR_FUNCTION_WORDS = _word_set("son ton car pas vers est avant devant derrière contre fait")

_LONGEST_EXPRESSION = 6
_TERMINAL_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
_DOTTED_ACRONYM = r"\b(?:[A-Z]\.)+[A-Z]\b"

# How a reading's Zipf frequency is weighed when a theme has several.
_OTHER_ACCENTS = -1.5  # Foret is the forest, typed in haste, rather than the drill
_OTHER_ACCENTS_THAN_TYPED = -20.0
_GRAMMAR_WORD = -5.0
_VERB = -2.7  # also adverbs
_ADJECTIVE = -0.5
_INFLECTED = -0.5
_NAME = -0.8


def read_theme(text: str) -> Theme:
    """A theme's meaningful words. Raises InvalidWord for text that cannot be a theme."""
    if not isinstance(text, str):
        raise TypeError(f"a theme is a str, not {type(text).__name__}")
    if len(text) > MAX_TYPED_LENGTH:
        raise long_word(text)
    return _read_theme(text)


@lru_cache(maxsize=512)
def _read_theme(text: str) -> Theme:
    _check_characters(text)
    tokens = _split(text)
    if not tokens:
        raise empty_word(text)
    wholes = [*_expressions(tokens)]
    words = wholes + [
        _main_reading(token, is_verb=before in _BEFORE_VERB)
        for before, token in _meaningful(tokens)
        if _is_word(token) or not any(token.key in whole.key for whole in wholes)
    ]
    if not words:
        whole = _Token(" ".join(t.typed for t in tokens), "".join(t.key for t in tokens))
        words = [_main_reading(tokens[-1] if len(tokens[-1].key) > 1 else whole)]
    return Theme(text, tuple(dict.fromkeys(words)))


def _check_characters(text: str) -> None:
    for position, character in enumerate(text):
        foreign = character.isalpha() and fold_character(character) is None
        slipped_digit = (
            character.isdigit()
            and text[position - 1 : position].islower()
            and text[position + 1 : position + 2].islower()
        )
        if foreign or slipped_digit or character == "\0" or "\ud800" <= character <= "\udfff":
            raise bad_character(text, position)


def _split(text: str) -> list[_Token]:
    if "\x1b" in text:
        text = re.sub(_TERMINAL_CODE, " ", text)
    if "." in text:
        text = re.sub(_DOTTED_ACRONYM, lambda found: found[0].replace(".", ""), text)
    tokens = []
    typed = key = ""
    for character in text + " ":
        tiles = fold_character(character)
        if tiles:
            typed, key = typed + character, key + tiles
        elif tiles is not None and unicodedata.category(character) in ("Mn", "Cf"):
            if typed and unicodedata.combining(character):
                typed += character
        elif typed:
            tokens.append(_Token(unicodedata.normalize("NFKC", typed), key))
            typed = key = ""
    return tokens


def _meaningful(tokens: list[_Token]) -> Iterator[tuple[str, _Token]]:
    """The words that carry meaning, each with the word before it."""
    words = [token.typed.lower() for token in tokens]
    for token, before, word, after in zip(
        tokens, ["", *words], words, [*words[1:], ""], strict=False
    ):
        if word in _NOUNS_OR_FUNCTION_WORDS:
            if before in _DETERMINERS or after in _CONJUNCTIONS or not after:
                yield before, token
        elif word not in _FUNCTION_WORDS and len(token.key) > 1:
            yield before, token


def _expressions(tokens: list[_Token]) -> Iterator[ThemeWord]:
    """The runs of several words that the lexicon lists: pomme de terre, but not l’aide (laide)."""
    for start in range(len(tokens) - 1):
        for end in range(min(start + _LONGEST_EXPRESSION, len(tokens)), start + 1, -1):
            if _FUNCTION_WORDS.issuperset(token.typed.lower() for token in tokens[start:end]):
                continue
            keys = [token.key for token in tokens[start:end]]
            for entry in _entries("".join(keys)):
                if [part.key for part in _split(entry.spelling)] == keys:
                    yield _theme_word(entry, "".join(keys))
                    break


def _entries(key: str) -> tuple[Entry, ...]:
    return entries(key) if len(key) <= MAX_WORD_TILES else ()


def _is_word(token: _Token) -> bool:
    """False for both parts of aujourd’hui, although Hui is a name."""
    return any(not entry.is_name or token.typed[0].isupper() for entry in _entries(token.key))


def _theme_word(entry: Entry, key: str) -> ThemeWord:
    return ThemeWord(entry.spelling, key, entry.lemma, entry.part_of_speech)


def _main_reading(token: _Token, *, is_verb: bool = False) -> ThemeWord:
    readings = _entries(token.key)
    if is_verb:
        readings = tuple(entry for entry in readings if entry.part_of_speech == "verb") or readings
    if not readings:
        return ThemeWord(token.typed, token.key, token.typed, "")
    typed = _without_ligatures(token.typed)
    return _theme_word(max(readings, key=lambda entry: _likelihood(entry, typed)), token.key)


def _without_ligatures(spelling: str) -> str:
    return spelling.lower().replace("œ", "oe").replace("æ", "ae")


def _likelihood(entry: Entry, typed: str) -> float:
    if entry.is_name:
        score = entry.frequency + _NAME
    elif entry.part_of_speech in ("noun", "adjective"):
        score = lemma_frequency(entry.lemma, entry.part_of_speech)
        if entry.spelling != entry.lemma:
            score = min(score + _INFLECTED, entry.frequency)
        if entry.part_of_speech == "adjective":
            score += _ADJECTIVE
    elif entry.spelling in _FUNCTION_WORDS or entry.spelling in _NOUNS_OR_FUNCTION_WORDS:
        score = entry.frequency + _GRAMMAR_WORD
    else:  # the rest of "other" is mostly numbers
        score = entry.frequency + (_ADJECTIVE if entry.part_of_speech == "other" else _VERB)
    if _without_ligatures(entry.spelling) != typed:
        score += _OTHER_ACCENTS if typed.isascii() else _OTHER_ACCENTS_THAN_TYPED
    return score
