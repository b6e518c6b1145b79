"""House settings."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What a table may decide for itself before it plays."""

    names_in_short_cross_words: bool = False
    """Whether a cross word of two or three tiles may be a name or an acronym."""

    refuse_offensive: bool = False
    """Whether a slur or an obscenity is a fault, and not a doubt. A game with a child sets it."""
