"""How a theme is read, for users to see."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from demoniak_core._referee.findings import Finding
from demoniak_core._referee.theme_findings import root_finding, translation_finding
from demoniak_core._referee.topics import Topic
from demoniak_core._text import printable


class Theme:
    """How the referee reads a theme. Get one from `Referee.theme`."""

    __slots__ = ("_topic",)
    _topic: Topic

    def __init__(self) -> None:
        raise TypeError("a theme comes from Referee.theme")

    @property
    def text(self) -> str:
        """The theme as it was typed."""
        return self._topic.theme.text

    @property
    def known(self) -> bool:
        """False if none of its words is known. Its verdicts then have the doubt `unknown_theme`."""
        return self._topic.known

    @property
    def understood(self) -> bool:
        """Whether the referee can tell what fits the whole of it. If not, it gives no hint."""
        return self._topic.links.is_understood

    def reading(self, lang: str = "fr") -> str:
        """What it is taken to ask for, in a sentence; and a second one if it is not understood."""
        from demoniak_core._meaning.reading import reading_of

        return printable(reading_of(self._topic.links).say(lang))

    @property
    def words(self) -> tuple[str, ...]:
        """Its meaningful words, each in its base form, then its numbers."""
        theme = self._topic.theme
        return tuple(dict.fromkeys([*(word.lemma for word in theme.words), *theme.numbers]))

    @property
    def suggestions(self) -> tuple[str, ...]:
        """If some of its words are unknown, the themes that may have been meant, best first."""
        return self._topic.suggestions

    @property
    def translations(self) -> Mapping[str, tuple[str, ...]]:
        """Each foreign word that raises `translation`, with the codes of its languages."""
        matches = self._topic.translations.members()
        return MappingProxyType({match.spelling: match.languages for match in matches})

    def findings(self) -> tuple[Finding, ...]:
        """The fault or doubt of each lemma of its family, then of each of its translations."""
        return (
            *map(root_finding, self._topic.family.members()),
            *map(translation_finding, self._topic.translations.members()),
        )

    def __repr__(self) -> str:
        if not self.known:
            return f"<Theme {self.text!r}: unknown>"
        rules = (rule.said.en for rule in self._topic.theme.letters.rules)
        caveat = "" if self.understood else "; not understood as a whole"
        return f"<Theme {self.text!r}: {', '.join((*self.words, *rules))}{caveat}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Theme):
            return NotImplemented
        return (self.text, self.known) == (other.text, other.known)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return theme_of, (self._topic,)


def theme_of(topic: Topic) -> Theme:
    theme = Theme.__new__(Theme)
    theme._topic = topic
    return theme
