"""Which words translate a theme.

The recipe has already chosen each word's translations, inflected them, and set them against
French. A row is a string of a marisa-trie: `word/part of speech <tab> language:form,form;…`. A form
followed by `?` and a French word is only a doubt, and `+s` stands for the first form with that
ending. The rows are spread over many tries, so that a theme checks a small part of the pack.
"""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._meaning.theme import ParsedTheme, ThemeWord
from demoniak_core._meaning.tokens import close_names, plain

if TYPE_CHECKING:
    import marisa_trie

LANGUAGES = ("en", "es", "de", "it", "pt")
PARTS_OF_SPEECH = ("noun", "adjective", "verb", "adverb")

_SHELVES = 200

_Form = tuple[str, str, str, str]  # language, spelling, French homograph or "", theme's word


class TranslationMatch(NamedTuple):
    """`spelling` is the foreign word; `french`, behind a doubt, has the same tiles."""

    certain: bool
    spelling: str
    languages: tuple[str, ...]
    theme_word: str
    french: str | None = None


class Translations:
    """The direct translations of a theme's words, each word in its main reading."""

    __slots__ = ("_found",)

    def __init__(self, theme: ParsedTheme, allowed: Iterable[str] = ()) -> None:
        self._found: dict[str, list[_Form]] = {}
        for word in _translated_words(theme):
            for form in _forms(word):
                if key := fold_or_none(form[1]):
                    self._found.setdefault(key, []).append(form)
        # The theme's own words are the business of `same_root`.
        for key in (*allowed, *(word.key for word in theme.words)):
            self._found.pop(key, None)

    def match(self, key: str) -> TranslationMatch | None:
        return _match(self._found[key]) if key in self._found else None

    def members(self) -> tuple[TranslationMatch, ...]:
        """One match a key, inflected forms and doubts included, language by language."""
        return tuple(map(_match, self._found.values()))

    def keys(self) -> dict[str, bool]:
        """Every key that has a match, and whether that match is certain."""
        return {key: not any(form[2] for form in forms) for key, forms in self._found.items()}


def row_name(spelling: str, part_of_speech: str) -> str:
    return f"{plain(spelling)}/{PARTS_OF_SPEECH.index(part_of_speech)}"


def shelf_of(row_name: str) -> str:
    """The section of a row. Words that start alike share one, and so compress well."""
    return str(zlib.crc32(row_name.partition("/")[0][:4].encode(errors="replace")) % _SHELVES)


@cache
def _shelf(section: str) -> "marisa_trie.Trie":
    return shipped_pack("translations").trie(section)


def _match(forms: list[_Form]) -> TranslationMatch:
    _, spelling, _, theme_word = forms[0]
    languages = dict.fromkeys(form[0] for form in forms if form[3] == theme_word)
    french = next((form[2] for form in reversed(forms) if form[2]), None)
    return TranslationMatch(french is None, spelling, tuple(languages), theme_word, french)


def _translated_words(theme: ParsedTheme) -> list[ThemeWord]:
    """A compound is one word: Pique-nique forbids picnic, but not spade."""
    parts = {
        fold_or_none(part)
        for word in theme.words
        if "-" in word.spelling and _row(word)
        for part in word.spelling.split("-")
    }
    return [word for word in theme.words if word.key not in parts]


def _row(word: ThemeWord) -> str:
    """The spelling comes before the lemma, because Échecs is chess and not failures."""
    read_as = [word.part_of_speech] if word.part_of_speech in PARTS_OF_SPEECH else []
    for kinds in (read_as, PARTS_OF_SPEECH):
        for spelling in close_names(word.spelling, word.lemma):
            for kind in kinds:
                name = row_name(spelling, kind)
                for line in _shelf(shelf_of(name)).iterkeys(name + "\t"):
                    return str(line[len(name) + 1 :])
    return ""


def _forms(word: ThemeWord) -> Iterator[_Form]:
    for group in filter(None, _row(word).split(";")):
        language, _, listed = group.partition(":")
        forms = listed.split(",")
        first = forms[0].partition("?")[0]
        for form in forms:
            spelling, _, french = form.partition("?")
            if spelling.startswith("+"):
                spelling = first + spelling[1:]
            yield language, spelling, french, word.spelling
