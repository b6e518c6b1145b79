"""What the referee knows about a theme, worked out once for the themes seen last."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

from demoniak_core._core.meaning.closeness import Closeness
from demoniak_core._core.meaning.topic import TopicCore
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._meaning.links import Links
from demoniak_core._meaning.roots import Family
from demoniak_core._meaning.theme import read_theme
from demoniak_core._meaning.translations import Translations
from demoniak_core._referee.house import House
from demoniak_core._text import printable

if TYPE_CHECKING:
    from demoniak_core._meaning.own_links import OwnLinks
    from demoniak_core._meaning.reasons import Reason

_THEMES_KEPT = 512
_TABLES_KEPT = 8
_REASONS_KEPT = 256


class Topic(TopicCore):
    """A theme's roots, translations and links."""

    def __init__(
        self, text: str, own_links: "OwnLinks | None" = None, allowed: "OwnLinks | None" = None
    ) -> None:
        self._own_links, self._allowed = own_links, allowed
        self.theme = theme = read_theme(text)
        self.shown = printable(text.strip())
        spared = allowed.taught(theme) if allowed else ()
        self.family, self.translations = Family(theme, spared), Translations(theme, spared)
        own_words = [key for key in self.family.own_words if 0 < len(key) <= MAX_WORD_TILES]
        foreign = self.translations.keys()
        super().__init__(
            self.family.kinship,
            Automaton.build(own_words),
            Automaton.build(foreign, [key for key, certain in foreign.items() if certain]),
            known=theme.known or (own_links is not None and bool(own_links.taught(theme))),
        )

    @cached_property
    def links(self) -> Links:
        return Links(self.theme, self._own_links)

    @cached_property
    def reason(self) -> "Callable[[str], Reason | None]":
        """Why a key's link is obvious. A word is often judged at many places."""
        return lru_cache(_REASONS_KEPT)(self.links.reason)

    @cached_property
    def asks_for_more(self) -> bool:
        """Whether a word may fit only a part of it."""
        phrases = self.links.phrases
        return bool(self.theme.letters.spellings) or any(len(each.units) > 1 for each in phrases)

    @cached_property
    def suggestions(self) -> tuple[str, ...]:
        from demoniak_core._meaning.corrections import corrections

        return () if self._own_links and self.links.is_taught else corrections(self.theme)

    def __reduce__(self) -> tuple[Any, ...]:
        return Topic, (self.theme.text, self._own_links, self._allowed)

    def find_closeness(self) -> Closeness:
        return self.links.closeness


topic_of = lru_cache(maxsize=_THEMES_KEPT)(Topic)


def topics_of(house: House) -> Callable[[str], Topic]:
    """`topic_of`, by a table's own links and rulings."""
    if not (house.links or house.allowed):
        return topic_of
    from demoniak_core._meaning.own_links import OwnLinks

    return _taught(OwnLinks(house.links) or None, OwnLinks(house.allowed, both_ways=False))


@lru_cache(maxsize=_TABLES_KEPT)
def _taught(own_links: "OwnLinks | None", allowed: "OwnLinks") -> Callable[[str], Topic]:
    return lru_cache(maxsize=_THEMES_KEPT)(partial(Topic, own_links=own_links, allowed=allowed))
