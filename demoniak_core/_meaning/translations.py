"""Which words translate a theme.

The recipe has already chosen each word's translations, inflected them, and set them against
French. A row of the pack is `language:form,form,form;language:form…`. A form followed by `?` and
a French word is only a doubt, and `+s` stands for the first form with that ending.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from demoniak_core._core.fold import fold_or_none
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._meaning.table import Table, close_names, plain
from demoniak_core._meaning.theme import Theme, ThemeWord

LANGUAGES = ("en", "es", "de", "it", "pt")
PARTS_OF_SPEECH = ("noun", "adjective", "verb", "adverb")


class TranslationMatch(NamedTuple):
    """`spelling` is the foreign word; `french`, behind a doubt, has the same tiles."""

    certain: bool
    spelling: str
    languages: tuple[str, ...]
    theme_word: str
    french: str | None = None


class Translations:
    """The direct translations of a theme's words, each word in its main reading."""

    __slots__ = ("_matches",)

    def __init__(self, theme: Theme) -> None:
        self._matches: dict[str, TranslationMatch] = {}
        for word in _translated_words(theme):
            for language, spelling, french in _translations(word):
                match = TranslationMatch(not french, spelling, (language,), word.spelling, french)
                self._add(match)
        # The theme's own words are the business of `same_root`.
        for word in theme.words:
            self._matches.pop(word.key, None)

    def match(self, key: str) -> TranslationMatch | None:
        return self._matches.get(key)

    def members(self) -> tuple[TranslationMatch, ...]:
        """One match a key, inflected forms and doubts included, language by language."""
        return tuple(self._matches.values())

    def refused_keys(self) -> frozenset[str]:
        return frozenset(key for key, match in self._matches.items() if match.certain)

    def _add(self, match: TranslationMatch) -> None:
        key = fold_or_none(match.spelling)
        if key is None:
            return
        known = self._matches.setdefault(key, match)
        if known.theme_word == match.theme_word and match.languages[0] not in known.languages:
            known = known._replace(languages=known.languages + match.languages)
        if not match.certain:
            known = known._replace(certain=False, french=match.french)
        self._matches[key] = known


def row_name(spelling: str, part_of_speech: str) -> str:
    return f"{plain(spelling)}/{PARTS_OF_SPEECH.index(part_of_speech)}"


@cache
def _table() -> Table:
    return Table(shipped_pack("translations"), "rows")


def _translated_words(theme: Theme) -> list[ThemeWord]:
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
                if (row := _table().get(row_name(spelling, kind))) is not None:
                    return row
    return ""


def _translations(word: ThemeWord) -> Iterator[tuple[str, str, str | None]]:
    for group in filter(None, _row(word).split(";")):
        language, _, listed = group.partition(":")
        forms = listed.split(",")
        first = forms[0].partition("?")[0]
        for form in forms:
            spelling, _, french = form.partition("?")
            if spelling.startswith("+"):
                spelling = first + spelling[1:]
            yield language, spelling, french or None
