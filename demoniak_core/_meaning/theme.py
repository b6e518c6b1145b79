"""Reads a theme, which is free text, into its meaningful words, each in its main reading."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_character
from demoniak_core._errors import InvalidWord, bad_character, empty_word
from demoniak_core._lexicon.records import Entry, entries, french_keys, lemma_frequency
from demoniak_core._limits import MAX_TYPED_LENGTH, MAX_WORD_TILES
from demoniak_core._meaning.letters import Letters, read_letters
from demoniak_core._meaning.tokens import (
    CONJUNCTIONS,
    DETERMINERS,
    FUNCTION_WORDS,
    NOUNS_OR_FUNCTION_WORDS,
    Token,
    is_particle,
    key_in_name,
    split,
)
from demoniak_core._text import excerpt


class ThemeWord(NamedTuple):
    """A word of a theme. One that the lexicon lacks is its own lemma."""

    spelling: str
    key: str
    lemma: str
    part_of_speech: str


class ParsedTheme(NamedTuple):
    """A theme as typed, its meaningful words, and the digits of its numbers.

    A listed name or expression comes before its parts. The theme 1789 has no word, nor has
    Mots en -ette: what is said of `letters` forbids no root.
    """

    text: str
    words: tuple[ThemeWord, ...]
    numbers: tuple[str, ...]
    letters: Letters

    @property
    def is_about_letters(self) -> bool:
        return bool(self.letters.rules)

    @property
    def known(self) -> bool:
        """Whether it is about letters, or holds a number or a word that the lexicon lists."""
        is_listed = any(_is_listed(word.key) for word in self.words)
        return is_listed or bool(self.numbers) or self.is_about_letters


class _Whole(NamedTuple):
    """A name or an expression of several tokens."""

    entry: Entry
    key: str
    span: range


_ANY_WORD = re.compile("(?:MOT|NOM|COMMUN|CHOSE|TRUC|TERME)S?|FRANCAIS|EST")
_BEFORE_VERB = frozenset(("qui", "se", "on", "ça"))
_WORN_PARTS = frozenset(
    ("GRAND", "GRANDS", "PETIT", "PETITE", "PETITS", "BEAU", "BEAUX", "BELLE", "BIEN", "DEMI")
)

# How a reading's Zipf frequency is weighed when a theme has several.
_OTHER_ACCENTS = -1.5  # Foret is the forest, typed in haste, rather than the drill
_OTHER_ACCENTS_THAN_TYPED = -20.0
_GRAMMAR_WORD = -5.0
_VERB = -2.7  # also adverbs
_INFINITIVE = -0.6  # Pêcher is to fish, but Goûter is the snack
_ADJECTIVE = -0.5
_INFLECTED = -0.5
_NAME = -0.8


def read_theme(text: str) -> ParsedTheme:
    """A theme's meaningful words. Raises InvalidWord for text that cannot be a theme."""
    if not isinstance(text, str):
        raise TypeError(f"a theme is a str, not {type(text).__name__}")
    if len(text) > MAX_TYPED_LENGTH:
        shown = excerpt(text)
        raise InvalidWord(
            f"le thème « {shown} » est trop long : {MAX_TYPED_LENGTH} caractères au plus",
            f"the theme '{shown}' is too long: {MAX_TYPED_LENGTH} characters at most",
        )
    return _read_theme(text)


@lru_cache(maxsize=512)
def _read_theme(text: str) -> ParsedTheme:
    _check_characters(text)
    tokens = split(text)
    if not tokens:
        raise empty_word(text)
    letters = read_letters(text) if len(tokens) > 1 or not text.isalpha() else Letters((), (), text)
    if is_about_letters := letters.rest != text:
        tokens = split(letters.rest)
        meant = (token for token in tokens if token.typed.lower() not in FUNCTION_WORDS)
        if all(_ANY_WORD.fullmatch(token.key) for token in meant):
            tokens, letters = [], letters._replace(rest="")
    numbers = tuple(token.typed for token in tokens if not token.key)
    words = _words(tokens)
    if len(tokens) == len(words) == 1 and " " in words[0].spelling:  # mariecurie
        words = _words(split(words[0].spelling)) or words
    if not words and not numbers and not is_about_letters:
        whole = Token(" ".join(t.typed for t in tokens), "".join(t.key for t in tokens))
        words = [_main_reading(tokens[-1] if len(tokens[-1].key) > 1 else whole)]
    return ParsedTheme(text, tuple(dict.fromkeys(words)), numbers, letters)


def _words(tokens: list[Token]) -> list[ThemeWord]:
    wholes = _wholes(tokens)
    words = [_theme_word(whole.entry, whole.key) for whole in wholes]
    within = {index: whole.entry for whole in wholes for index in whole.span}
    for index, before in _meaningful(tokens):
        token, whole = tokens[index], within.get(index)
        if whole is None or _counts_by_itself(token, whole):
            word = _main_reading(token, "verb" * (before in _BEFORE_VERB))
            if word.part_of_speech == "verb" and before in DETERMINERS - {"de", "d"}:
                word = _main_reading(token, "noun")
            words.append(word)
    return words


def _check_characters(text: str) -> None:
    if text.isascii() and text.isalpha():
        return
    for position, character in enumerate(text):
        foreign = character.isalpha() and fold_character(character) is None
        slipped_digit = (
            character.isdigit()
            and text[position - 1 : position].islower()
            and text[position + 1 : position + 2].islower()
        )
        if foreign or slipped_digit or character == "\0" or "\ud800" <= character <= "\udfff":
            raise bad_character(text, position)


def _meaningful(tokens: list[Token]) -> Iterator[tuple[int, str]]:
    """Where the words that carry meaning are, each with the word before it."""
    words = ["", *(token.typed.lower() for token in tokens), ""]
    for index, token in enumerate(tokens):
        before, word, after = words[index : index + 3]
        if word in NOUNS_OR_FUNCTION_WORDS:
            if before in DETERMINERS or after in CONJUNCTIONS or not after:
                yield index, before
        elif word not in FUNCTION_WORDS and len(token.key) > 1:
            yield index, before


def _wholes(tokens: list[Token]) -> list[_Whole]:
    """The runs of several words that the lexicon lists, but none inside a longer name."""
    keys = [key_in_name(token) for token in tokens]
    wholes = []
    named_until = 0
    for start in range(len(tokens) - 1):
        listed = []
        key = keys[start]
        for end in range(start + 2, len(tokens) + 1):
            key += keys[end - 1]
            if len(key) > MAX_WORD_TILES:
                break
            if _is_listed(key):
                listed.append((end, key))
        for end, key in reversed(listed):
            if end > named_until and (entry := _whole_reading(tokens[start:end], key)):
                wholes.append(_Whole(entry, key, range(start, end)))
                if entry.is_name:
                    named_until = end
    return wholes


def _whole_reading(run: list[Token], key: str) -> Entry | None:
    """It has the same words: l’aide is not laide. And Le monde is no newspaper, but Le Monde is."""
    words = [token for token in run if token.typed.lower() not in FUNCTION_WORDS]
    if not words:
        return None
    keys = [key_in_name(token) for token in run]
    found = [entry for entry in entries(key) if [t.key for t in split(entry.spelling)] == keys]
    has_capitals = any(token.typed.istitle() for token in run[1:])
    if len(words) == 1 and not has_capitals and not _main_entry_is_name(words[0]):
        found = [entry for entry in found if not entry.is_name]
    return max(found, key=lambda entry: entry.is_name == has_capitals, default=None)


def _main_entry_is_name(token: Token) -> bool:
    return all(entry.is_name for entry in _entries(token.key)[:1])


def _is_listed(key: str) -> bool:
    return len(key) <= MAX_WORD_TILES and key.isalpha() and french_keys().has_key(key)


def _entries(key: str) -> tuple[Entry, ...]:
    return entries(key) if _is_listed(key) else ()


def _counts_by_itself(token: Token, whole: Entry) -> bool:
    """Not van in Van Gogh, grand in grand-mère, or hui in aujourd’hui, although Hui is a name."""
    if whole.is_name:
        return not is_particle(token) and _is_listed(token.key)
    if token.key in _WORN_PARTS and " " not in whole.spelling:
        return False
    return any(token.typed[0].isupper() or not entry.is_name for entry in _entries(token.key))


def _theme_word(entry: Entry, key: str) -> ThemeWord:
    return ThemeWord(entry.spelling, key, entry.lemma, entry.part_of_speech)


def _main_reading(token: Token, wanted: str = "") -> ThemeWord:
    entry = main_entry(token, wanted)
    if entry is None:
        return ThemeWord(token.typed, token.key, token.typed, "")
    return _theme_word(entry, token.key)


@lru_cache(maxsize=4096)
def main_entry(token: Token, wanted: str = "") -> Entry | None:
    """The likeliest reading: of the `wanted` part of speech, if the word has one."""
    readings = _entries(token.key)
    if wanted:
        readings = tuple(entry for entry in readings if entry.part_of_speech == wanted) or readings
    if wanted == "verb":  # things that fondent or peignent melt or paint
        readings = tuple(entry for entry in readings if entry.lemma.endswith("dre")) or readings
    if len(readings) < 2:
        return readings[0] if readings else None
    typed = _without_ligatures(token.typed)
    return max(readings, key=lambda entry: _likelihood(entry, typed))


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
    elif entry.spelling in FUNCTION_WORDS or entry.spelling in NOUNS_OR_FUNCTION_WORDS:
        score = entry.frequency + _GRAMMAR_WORD
    elif entry.part_of_speech == "verb" and entry.spelling == entry.lemma:
        score = entry.frequency + _INFINITIVE
    else:  # the rest of "other" is mostly numbers
        score = entry.frequency + (_ADJECTIVE if entry.part_of_speech == "other" else _VERB)
    if _without_ligatures(entry.spelling) != typed:
        score += _OTHER_ACCENTS if typed.isascii() else _OTHER_ACCENTS_THAN_TYPED
    return score
