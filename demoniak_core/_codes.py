"""The codes of faults and doubts. Their order is that of the core's bits (_core/base/codes.pxd)."""

from enum import StrEnum


class FaultCode(StrEnum):
    """Why a word is a Démonaz. Later releases may add codes. Only games raise the last four."""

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
    OFFENSIVE = "offensive"
    REPEATED_PROPOSAL = "repeated_proposal"
    OFF_THEME = "off_theme"
    CONSTRAINT = "constraint"
    NO_PLACE = "no_place"

    @property
    def can_be_overruled(self) -> bool:
        """Whether it is a fault of language, which `allow` may hold."""
        return self in OVERRULABLE


class DoubtCode(StrEnum):
    """What only the players can settle. Later releases may add codes."""

    THEME_LINK = "theme_link"
    SAME_ROOT = "same_root"
    TRANSLATION = "translation"
    INFLECTION = "inflection"
    SPELLING = "spelling"
    UNLISTED_NAME = "unlisted_name"
    ARTICLE = "article"
    OFFENSIVE = "offensive"
    UNKNOWN_THEME = "unknown_theme"


OVERRULABLE = frozenset(
    {
        FaultCode.UNKNOWN_WORD,
        FaultCode.SAME_ROOT,
        FaultCode.TRANSLATION,
        FaultCode.INFLECTION,
        FaultCode.BAD_CROSS_WORD,
    }
)
