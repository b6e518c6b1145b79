"""How strongly a word is linked to a theme, and why. `closeness.pyx`, in the core, scores."""

from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._core.meaning.closeness import Closeness
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._meaning import word_space
from demoniak_core._meaning.reasons import Reason, reason_along
from demoniak_core._meaning.subject import read_subject
from demoniak_core._meaning.theme import ParsedTheme

if TYPE_CHECKING:
    from demoniak_core._meaning.own_links import OwnLinks
    from demoniak_core._meaning.related import Related

OBVIOUS = 0.5


class Link(NamedTuple):
    """`strength` runs from 0 to 1. A link is `obvious` from 0.5, and then needs no vote."""

    strength: float
    obvious: bool


class Links:
    """The links to one theme. A theme or a word of which nothing is known has strength 0."""

    __slots__ = ("_own_words", "_related", "_subject", "_taught", "_text", "closeness")

    def __init__(self, theme: ParsedTheme, own: "OwnLinks | None" = None) -> None:
        self._text = theme.text
        self._subject = read_subject(theme)
        self._own_words = {word.key: word.spelling for word in theme.words}
        self._taught = {} if own is None else own.taught(theme)
        self._related: Related | None = None
        certain = (key for key in (*self._own_words, *self._taught) if len(key) <= MAX_WORD_TILES)
        self.closeness = Closeness(
            word_space.network(), self._subject.seeds, Automaton.build(certain)
        )

    @property
    def is_taught(self) -> bool:
        """Whether the table's own links have words for this theme."""
        return bool(self._taught)

    def link(self, key: str) -> Link:
        strength = self.closeness.of(key)
        return Link(strength, strength >= OBVIOUS)

    def reason(self, key: str) -> Reason | None:
        """Why a link is obvious; None if it is not."""
        if key in self._taught:
            return Reason("taught", (self._taught[key], self._text))
        if key in self._own_words:
            return Reason("theme", (self._own_words[key],))
        path = self.closeness.path(key) if self.closeness.of(key) >= OBVIOUS else None
        return None if path is None else reason_along(key, *path)

    def related(self) -> tuple[tuple[str, float], ...]:
        """Well-known, inoffensive words for the theme, best first, each an obvious link.

        The number, from 0 to 1, is the word's strength as a hint. The theme's family is among
        them: it is the referee that refuses words.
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

            taught = dict.fromkeys(self._taught.values())
            self._related = rank_words(self._subject, self.closeness, taught)
        return self._related
