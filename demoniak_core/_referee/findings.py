"""Faults and doubts, with their evidence."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Any

from demoniak_core._grid.faces import Square
from demoniak_core._text import Text


class FaultCode(StrEnum):
    """Why a word is a Démonaz. Later releases may add codes. Only games raise the last three."""

    UNKNOWN_WORD = "unknown_word"
    SAME_ROOT = "same_root"
    TRANSLATION = "translation"
    ALREADY_PLAYED = "already_played"
    DISCONNECTED = "disconnected"
    TILE_CONFLICT = "tile_conflict"
    TOUCHING_END = "touching_end"
    NO_NEW_TILE = "no_new_tile"
    BAD_CROSS_WORD = "bad_cross_word"
    INFLECTION = "inflection"
    MISSING_TILES = "missing_tiles"
    REPEATED_PROPOSAL = "repeated_proposal"
    OFF_THEME = "off_theme"
    CONSTRAINT = "constraint"


class DoubtCode(StrEnum):
    """What only the players can settle. Later releases may add codes."""

    THEME_LINK = "theme_link"
    SAME_ROOT = "same_root"
    TRANSLATION = "translation"
    INFLECTION = "inflection"
    SPELLING = "spelling"


OVERRULABLE = frozenset(
    {
        FaultCode.UNKNOWN_WORD,
        FaultCode.SAME_ROOT,
        FaultCode.TRANSLATION,
        FaultCode.INFLECTION,
        FaultCode.BAD_CROSS_WORD,
    }
)


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault or a doubt.

    The evidence is what applies of: the `squares` at fault; the `word` in question (a cross word,
    the word that is extended, the tiles that are missing); the `chain` of spellings from the word
    to the theme; and the `languages` in which it translates the theme.
    """

    code: FaultCode | DoubtCode
    _text: Text = field(repr=False)
    _: KW_ONLY
    squares: tuple[Square, ...] = ()
    word: str | None = None
    chain: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()

    def message(self, lang: str = "fr") -> str:
        """What a player reads, in French (`"fr"`) or English (`"en"`)."""
        return self._text.say(lang)

    def to_dict(self, lang: str = "fr") -> dict[str, Any]:
        """The code, the message and the evidence that applies, ready for JSON."""
        evidence = {
            "squares": [list(square) for square in self.squares],
            "word": self.word,
            "chain": list(self.chain),
            "languages": list(self.languages),
        }
        found = {name: value for name, value in evidence.items() if value}
        return {"code": self.code.value, "message": self.message(lang), **found}
