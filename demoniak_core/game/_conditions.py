"""What a constraint card is made of."""

from enum import StrEnum

from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.values import Stored, Whole
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._text import excerpt
from demoniak_core.game._tiles import Tile


class Scope(StrEnum):
    """Whom a constraint card binds, by their points. Ties count."""

    EVERYONE = "everyone"
    LEADERS = "leaders"
    TRAILERS = "trailers"


class Measure(StrEnum):
    """What a condition counts."""

    LENGTH = "length"
    TILES = "tiles"
    LETTERS = "letters"
    INITIAL = "initial"
    BACKWARDS = "backwards"
    COLOURS = "colours"
    SYMBOLS = "symbols"


class Reward(StrEnum):
    """What a green card gives: a bonus, or one of four helps."""

    BONUS = "bonus"
    LEFTOVER = "leftover"
    HEAD_START = "head_start"
    SAME_ROOT = "same_root"
    TRANSLATION = "translation"


class Condition(Stored, frozen=True):
    """`measure` must come to between `least` and `most`.

    `of` names the letters, the colour or the symbol to count. Without it, colours and symbols
    count how many different ones there are.
    """

    measure: Measure
    of: str = ""
    least: int = 0
    most: Whole = 64

    def __post_init__(self) -> None:
        needs_letters = self.measure in (Measure.LETTERS, Measure.INITIAL)
        if needs_letters and not (self.of.isascii() and self.of.isalpha() and self.of.isupper()):
            raise InvalidInput(
                "il faut dire quelles lettres compter, de A à Z",
                "say which letters to count, from A to Z",
            )
        if self.of and not needs_letters and not self.reads_tiles:
            raise InvalidInput(
                f"« {excerpt(self.of)} » ne sert à rien pour ce compte",
                f"'{excerpt(self.of)}' has no use with this count",
            )
        ceiling = 1 if self.is_yes_or_no else MAX_WORD_TILES
        if not 0 <= self.least <= min(self.most, ceiling):
            raise InvalidInput(
                "aucun mot ne peut remplir cette condition", "no word can meet this condition"
            )
        if self.least == 0 and self.most >= ceiling:
            raise InvalidInput(
                "il manque un nombre : tous les mots rempliraient cette condition",
                "a number is missing: every word would meet this condition",
            )

    @property
    def reads_tiles(self) -> bool:
        """Whether it depends on which of two tiles with the same letter is laid."""
        return self.measure in (Measure.COLOURS, Measure.SYMBOLS)

    @property
    def is_yes_or_no(self) -> bool:
        """Whether the count is 1 for yes and 0 for no."""
        return self.measure in (Measure.INITIAL, Measure.BACKWARDS)

    def mark(self, tile: Tile) -> str:
        """The tile's colour or symbol, whichever is counted."""
        return tile.colour if self.measure is Measure.COLOURS else tile.symbol

    def admits(self, count: int) -> bool:
        """Whether this count meets the condition."""
        return self.least <= count <= self.most
