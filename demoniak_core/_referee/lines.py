"""What players read, a line at a time, for a frontend to style."""

from enum import StrEnum
from typing import NamedTuple


class LineKind(StrEnum):
    """What a line says. Later releases may add kinds. Only games give the last three."""

    HEADLINE = "headline"
    FAULT = "fault"
    DOUBT = "doubt"
    OVERRULED = "overruled"
    LINK = "link"
    SUGGESTIONS = "suggestions"
    GLOSS = "gloss"
    PAGE = "page"
    EVENT = "event"
    VOTE = "vote"
    RESULT = "result"

    @property
    def mark(self) -> str:
        """The sign that stands before such a line in plain text, or "" if none does."""
        return _MARKS.get(self, "")


_MARKS = {LineKind.FAULT: "✗", LineKind.DOUBT: "?", LineKind.OVERRULED: "✓", LineKind.LINK: "✓"}


class Line(NamedTuple):
    """One line of text, without its mark, and safe to print."""

    kind: LineKind
    text: str
