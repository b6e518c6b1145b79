"""How strongly a word is linked to a theme, and why. The core scores: see `ways.py`."""

from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._core.meaning.closeness import Closeness
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._meaning.theme import ParsedTheme

if TYPE_CHECKING:
    from demoniak_core._meaning.own_links import OwnLinks
    from demoniak_core._meaning.reasons import Reason
    from demoniak_core._meaning.related import Related
    from demoniak_core._text import Text

OBVIOUS = 0.5


class Link(NamedTuple):
    """`strength` runs from 0 to 1. A link is `obvious` from 0.5, and then needs no vote."""

    strength: float
    obvious: bool


class Links:
    """The links to one theme. A theme or a word of which nothing is known has strength 0."""

    __slots__ = ("_own_words", "_related", "_taught", "closeness", "phrases", "theme", "ways")

    def __init__(self, theme: ParsedTheme, own: "OwnLinks | None" = None) -> None:
        from demoniak_core._meaning.people import demeaning
        from demoniak_core._meaning.phrase import read_phrases
        from demoniak_core._meaning.ways import rhyming, ways_of

        self.theme, self.phrases = theme, read_phrases(theme)
        self.ways = ways_of(self.phrases, members_only=theme.is_about_letters)
        spellings = [
            (Automaton.build(rule.pieces) if rule.pieces else None, *rule[1:-1])
            for rule in theme.letters.spellings
        ]
        if theme.letters.rhymes:
            self.ways = rhyming(self.ways, theme.letters.rhymes, is_alone=not self.phrases)
        if not self.ways and (self.phrases or theme.letters.rhymes):
            spellings = []  # the letters are only a part of what is asked
        own_words = () if theme.is_about_letters else theme.words
        self._own_words = {word.key: word.spelling for word in own_words}
        self._taught = {} if own is None else own.taught(theme)
        self._related: Related | None = None
        certain = (key for key in (*self._own_words, *self._taught) if len(key) <= MAX_WORD_TILES)
        terms, doubted = (way.terms for way in self.ways), demeaning(theme, self.phrases)
        self.closeness = Closeness(
            french_catalog(), terms, spellings, Automaton.build(certain), *doubted
        )

    @property
    def is_taught(self) -> bool:
        """Whether the table's own links have words for this theme."""
        return bool(self._taught)

    @property
    def is_understood(self) -> bool:
        """Whether the referee can tell what fits the whole theme."""
        return self.is_taught or self._ranked().is_understood

    def link(self, key: str) -> Link:
        strength = self.closeness.of(key)
        return Link(strength, strength >= OBVIOUS)

    def reason(self, key: str) -> "Reason | None":
        """Why a link is obvious; None if it is not."""
        from demoniak_core._meaning.reasons import Reason, reason_for

        if key in self._taught:
            return Reason("taught", (self._taught[key], self.theme.text))
        if key in self._own_words:
            return Reason("theme", (self._own_words[key],))
        if self.closeness.of(key) < OBVIOUS:
            return None
        way = self.closeness.way(key)
        return reason_for(key, self.theme, None if way is None else self.ways[way])

    def shortfall(self, key: str) -> "Text | None":
        """The part of the theme that a doubted word fits, or the letters that it lacks."""
        from demoniak_core._meaning.reading import shortfall

        return shortfall(self, key)

    def related(self) -> tuple[tuple[str, float], ...]:
        """Well-known, inoffensive words for the theme, best first, each an obvious link.

        The number, from 0 to 1, is the word's strength as a hint: under 0.5, it is for bots alone.
        The theme's family is among them: it is the referee that refuses words.
        """
        return self._ranked().words

    def taught_count(self) -> int:
        """How many of the first of those words the table taught."""
        return len(set(self._taught.values()))

    def hint_words(self) -> tuple[str, ...]:
        """The first of those words, which are sure enough to be offered as hints."""
        return self._ranked().hints

    def _ranked(self) -> "Related":
        if self._related is None:
            from demoniak_core._meaning.related import rank_words

            self._related = rank_words(self, dict.fromkeys(self._taught.values()))
        return self._related
