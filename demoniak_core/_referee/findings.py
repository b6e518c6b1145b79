"""Faults and doubts, with their evidence."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from demoniak_core._codes import OVERRULABLE, DoubtCode, FaultCode
from demoniak_core._grid.faces import Square
from demoniak_core._text import Text

__all__ = ["OVERRULABLE", "DoubtCode", "FaultCode", "Finding", "Wording", "listed"]


class Wording:
    """A `Text` that is written when it is read: most programs want only codes."""

    __slots__ = ("_facts", "_write")

    def __init__(self, write: Callable[..., Text], *facts: object) -> None:
        self._write, self._facts = write, facts

    def text(self) -> Text:
        return self._write(*self._facts)

    def say(self, lang: str = "fr") -> str:
        return self._write(*self._facts).say(lang)

    def __eq__(self, other: object) -> bool:
        return self.text() == (other.text() if isinstance(other, Wording) else other)

    def __hash__(self) -> int:
        return hash(self.text())

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, tuple(self.text())


def listed(items: list[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault or a doubt.

    The evidence is what applies of: the `squares` at fault; the `word` in question (a cross word,
    the word that is extended, the tiles that are missing); the `chain` of spellings from the word
    to the theme; and the `languages` in which it translates the theme.
    """

    code: FaultCode | DoubtCode
    _text: Text | Wording = field(repr=False)
    _: KW_ONLY
    squares: tuple[Square, ...] = ()
    word: str | None = None
    chain: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    _why: Text | None = field(default=None, repr=False, compare=False)

    def message(self, lang: str = "fr") -> str:
        """What a player reads, in French (`"fr"`) or English (`"en"`)."""
        return self._text.say(lang)

    def why(self, lang: str = "fr") -> str | None:
        """For a doubt about a root, the clause of the message that says why it is no fault."""
        return self._why and self._why.say(lang)

    def to_dict(self, lang: str = "fr") -> dict[str, Any]:
        """The code, the message and the evidence that applies, ready for JSON."""
        answer: dict[str, Any] = {"code": str(self.code), "message": self._text.say(lang)}
        if self.squares:
            answer["squares"] = [*map(list, self.squares)]
        if self.word:
            answer["word"] = self.word
        if self.chain:
            answer["chain"] = list(self.chain)
        if self.languages:
            answer["languages"] = list(self.languages)
        return answer
