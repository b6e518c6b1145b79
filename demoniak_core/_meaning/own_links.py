"""The links that a table teaches the referee: a class's vocabulary, a family's own cards."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Self

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._errors import InvalidFile, InvalidInput, InvalidWord
from demoniak_core._files import FilePath
from demoniak_core._lexicon.class_entries import words_named
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.forms import form_keys
from demoniak_core._meaning.phrases import phrase_key, tokens
from demoniak_core._meaning.theme import ParsedTheme, read_theme
from demoniak_core._text import excerpt, plain_str


class OwnLinks:
    """Immutable. Themes match whatever their case, accents, articles and plurals."""

    __slots__ = ("_both_ways", "_by_key", "_hash", "_words")

    def __init__(self, links: Mapping[str, Iterable[str]], both_ways: bool = True) -> None:
        if not isinstance(links, Mapping):
            raise TypeError(f"links are a mapping of theme to words, not {type(links).__name__}")
        self._words: dict[str, tuple[str, ...]] = {}
        for theme, words in links.items():
            typed, listed = _checked(theme, words)
            self._words[typed] = tuple(dict.fromkeys((*self._words.get(typed, ()), *listed)))
        self._both_ways = both_ways
        self._hash = hash(tuple(self._words.items()))
        self._by_key: dict[str, list[str]] = {}
        for theme, words in self._words.items():
            self._by_key.setdefault(theme_key(theme), []).extend(words)
        for theme, words in self._words.items():
            for word in words if both_ways and fold_or_none(theme) else ():
                self._by_key.setdefault(theme_key(word), []).append(theme)

    @classmethod
    def from_file(cls, path: FilePath) -> Self:
        """Reads lines of `theme: word, word`, a sheet whose rows start with a theme, or JSON."""
        from demoniak_core._lexicon.wordlist.links import read_links

        links: dict[str, list[str]] = {}
        spelt: dict[str, str] = {}
        for sheet, line, theme, words in read_links(path):
            try:
                typed, listed = _checked(theme, words)
            except InvalidInput as error:
                cause = error.message("fr"), error.message("en")
                raise InvalidFile(*cause, path=sheet, line=line) from error
            links.setdefault(spelt.setdefault(theme_key(typed), typed), []).extend(listed)
        return cls(links)

    def to_dict(self) -> dict[str, list[str]]:
        return {theme: list(words) for theme, words in self._words.items()}

    def taught(self, theme: ParsedTheme) -> dict[str, str]:
        """The keys that are linked to a theme, each with the word of which it is a form."""
        whole = theme_key(theme.text)
        listed = self._by_key.get(whole)
        if listed is None:  # Papi et Mamie
            parts = (phrase_key(part.split()) for part in re.split(" ET | OU ", whole))
            listed = [word for part in parts for word in self._by_key.get(part, ())]
        words = [word for entry in listed for word in words_named(entry) if fold_or_none(word)]
        keys = {fold(word): word for word in words}
        for word in words:
            for key in form_keys(word):
                keys.setdefault(key, word)
        return keys

    def __len__(self) -> int:
        return len(self._words)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, OwnLinks):
            return NotImplemented
        return self._both_ways == other._both_ways and [*self._words.items()] == [
            *other._words.items()
        ]

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._words, self._both_ways)

    def __repr__(self) -> str:
        return f"<OwnLinks: {len(self)} themes>"


def theme_key(text: str) -> str:
    return phrase_key(tokens(text))


def _checked(theme: str, words: Iterable[str]) -> tuple[str, list[str]]:
    read_theme(theme)
    typed = tidy_spelling(plain_str(theme))
    if isinstance(words, str):
        words = words_named(words) if words.strip() else []
    if isinstance(words, bytes) or not isinstance(words, Iterable):
        raise TypeError(f"the words of {typed!r} are a list of str, not {type(words).__name__}")
    listed = []
    # A set has no order of its own, and the order is that of the hints.
    for word in sorted(words, key=str) if isinstance(words, set | frozenset) else words:
        if not isinstance(word, str):
            raise TypeError(f"a word is a str, not {type(word).__name__}")
        try:
            fold(word)
        except InvalidWord as error:
            raise InvalidWord(
                f"thème « {excerpt(typed)} », {error.message('fr')}",
                f"theme '{excerpt(typed)}', {error.message('en')}",
                character=error.character,
                position=error.position,
            ) from error
        listed.append(tidy_spelling(plain_str(word)))
    return typed, listed
