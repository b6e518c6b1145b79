"""The links that a table teaches the referee: a class's vocabulary, a family's own cards."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._errors import InvalidFile, InvalidInput, InvalidWord
from demoniak_core._files import FilePath, parse_json, read_text
from demoniak_core._files.sheets import content_lines, read_rows
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.records import entries, forms
from demoniak_core._meaning.phrases import phrase_key, tokens
from demoniak_core._meaning.theme import ParsedTheme, read_theme
from demoniak_core._text import Text, excerpt, plain_str

_MAX_FILE_BYTES = 2**21
_THEME_HEADINGS = frozenset(("THEME", "SUJET", "CARTE", "TOPIC", "CARD"))
_WORD_HEADINGS = frozenset(("MOT", "LIEN", "WORD", "LINK"))
_MARGINS = ' \t"«»\u00a0\u202f'
_BULLET = r"[-*•–]\s+"
_ARTICLE = r"(?i)(?:(?:le|la|les|un|une|des|du|se) |[ls]['’] ?)(?=\w)"
_NO_THEME = Text(
    "thème manquant : écrivez « thème : mot, mot »", "no theme: write 'theme: word, word'"
)


class OwnLinks:
    """Immutable. Themes match whatever their case, accents, articles and plurals."""

    __slots__ = ("_both_ways", "_hash", "_words")

    def __init__(self, links: Mapping[str, Iterable[str]]) -> None:
        if not isinstance(links, Mapping):
            raise TypeError(f"links are a mapping of theme to words, not {type(links).__name__}")
        self._words: dict[str, tuple[str, ...]] = {}
        for theme, words in links.items():
            typed, listed = _checked(theme, words)
            self._words[typed] = tuple(dict.fromkeys((*self._words.get(typed, ()), *listed)))
        self._hash = hash(tuple(self._words.items()))
        self._both_ways: dict[str, list[str]] = {}
        for theme, words in self._words.items():
            self._both_ways.setdefault(_key(theme), []).extend(words)
        for theme, words in self._words.items():
            for word in words if fold_or_none(theme) else ():
                self._both_ways.setdefault(_key(word), []).append(theme)

    @classmethod
    def from_file(cls, path: FilePath) -> Self:
        """Reads lines of `theme: word, word`, a sheet whose rows start with a theme, or JSON."""
        text = read_text(path, limit=_MAX_FILE_BYTES)
        if text.lstrip().startswith("{"):
            return cls._from_json(text, path)
        links: dict[str, list[str]] = {}
        for line, theme, words in _read(text, path):
            try:
                typed, listed = _checked(theme, words)
            except InvalidInput as error:
                cause = error.message("fr"), error.message("en")
                raise InvalidFile(*cause, path=path, line=line) from error
            links.setdefault(typed, []).extend(listed)
        if not links:
            raise InvalidFile(
                "aucun lien : écrivez « thème : mot, mot »",
                "no link: write 'theme: word, word'",
                path=path,
            )
        return cls(links)

    @classmethod
    def _from_json(cls, text: str, path: FilePath) -> Self:
        links = parse_json(text, error=InvalidFile, path=path)
        try:
            return cls(links)
        except InvalidInput as error:
            raise InvalidFile(error.message("fr"), error.message("en"), path=path) from error
        except TypeError as error:
            fr = "chaque thème doit avoir une liste de mots"
            raise InvalidFile(fr, str(error), path=path) from error

    def to_dict(self) -> dict[str, list[str]]:
        return {theme: list(words) for theme, words in self._words.items()}

    def taught(self, theme: ParsedTheme) -> dict[str, str]:
        """The keys that are linked to a theme, each with the word of which it is a form."""
        whole = _key(theme.text)
        listed = self._both_ways.get(whole)
        if listed is None:  # Papi et Mamie
            parts = (phrase_key(part.split()) for part in re.split(" ET | OU ", whole))
            listed = [word for part in parts for word in self._both_ways.get(part, ())]
        words = [*map(_without_article, listed)]
        keys = {fold(word): word for word in words}
        for word in words:
            for key in _forms(word):
                keys.setdefault(key, word)
        return keys

    def __len__(self) -> int:
        return len(self._words)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, OwnLinks):
            return NotImplemented
        return self._hash == other._hash and [*self._words.items()] == [*other._words.items()]

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._words,)

    def __repr__(self) -> str:
        return f"<OwnLinks: {len(self)} themes>"


def _key(text: str) -> str:
    return phrase_key(tokens(text))


def _checked(theme: str, words: Iterable[str]) -> tuple[str, list[str]]:
    read_theme(theme)
    typed = tidy_spelling(plain_str(theme))
    if isinstance(words, str):
        words = _split(words)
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


def _without_article(word: str) -> str:
    """Vocabulary lists say « un cartable », but an article takes no tile. La Rochelle keeps its."""
    article = re.match(_ARTICLE, word)
    if article is None or any(" " in e.spelling or "’" in e.spelling for e in entries(fold(word))):
        return word
    rest = word[article.end() :]
    is_house_name = word[0].isupper() and rest[0].isupper() and not entries(fold(rest))
    return word if is_house_name else rest


def _forms(word: str) -> Iterator[str]:
    """The keys of a word's inflections. A house word has a plural in S."""
    key = fold(word)
    readings = entries(key)
    spelt = [entry for entry in readings if entry.spelling.lower() == word.lower()]
    main = (spelt or readings)[:1]
    if not main:
        yield key + "S"
    for entry in main:
        yield from filter(None, map(fold_or_none, forms(entry.lemma)))


def _split(words: str) -> list[str]:
    """Drops a full stop at the end, but not that of S.N.C.F."""
    parts = (part.strip(_MARGINS) for part in re.split(r"[,;|/\t\n]", words))
    bare = (re.sub(r"(?:(?<=\w\w)\.|\.{3}|…)$", "", part) for part in parts)
    return [part for part in bare if part.strip(".")]


def _read(text: str, path: FilePath) -> Iterator[tuple[int, str, list[str]]]:
    lines = content_lines(text)
    has_colons = bool(lines) and re.match(r"[^;\t|]*[:=]", lines[0][1])
    rows = list(_colon_rows(lines) if has_colons else _sheet_rows(text, path))
    filled = {theme for _, theme, words in rows if words}
    for line, theme, words in rows:
        if not theme:
            raise InvalidFile(*_NO_THEME, path=path, line=line)
        if theme not in filled:
            raise InvalidFile(
                f"« {excerpt(theme)} » n’a aucun mot : écrivez « thème : mot, mot »",
                f"'{excerpt(theme)}' has no word: write 'theme: word, word'",
                path=path,
                line=line,
            )
        yield line, theme, words


def _colon_rows(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str, list[str]]]:
    """A line without a colon goes on with the theme above, where that is plainly meant."""
    theme, is_open = "", False
    for number, line in lines:
        bare = re.sub("^" + _BULLET, "", line.strip())
        *head, listed = re.split("[:=]", bare)
        if head:
            theme, is_open = ":".join(head).strip(_MARGINS), not listed.strip(_MARGINS)
        elif not is_open and line.startswith(bare):
            theme = ""
        is_open = is_open or listed.rstrip().endswith((",", ";"))
        yield number, theme, _split(listed)


def _sheet_rows(text: str, path: FilePath) -> Iterator[tuple[int, str, list[str]]]:
    """An empty first cell, as under merged cells, goes on with the theme above."""
    theme = ""
    for place, row in enumerate(read_rows(text, path=path)):
        first, *cells = row.cells
        if place == 0 and _is_heading(row.filled):
            continue
        theme = first or theme
        yield row.line, theme, [word for cell in cells for word in _split(cell)]


def _is_heading(cells: list[str]) -> bool:
    first, *others = (_key(cell).split(" ")[0] for cell in cells)
    return first in _THEME_HEADINGS and bool(others) and _WORD_HEADINGS.issuperset(others)
