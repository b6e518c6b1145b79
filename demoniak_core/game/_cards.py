"""What the box holds: tiles, theme cards and constraint cards, as plain values."""

from dataclasses import dataclass
from enum import StrEnum

from demoniak_core._errors import InvalidInput
from demoniak_core._grid.faces import FACES
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._text import excerpt

MAX_AMOUNT = 600


@dataclass(frozen=True, slots=True)
class Tile:
    """`letter` is A to V, or `*` for the joker. Constraint cards count colours and symbols."""

    letter: str
    colour: str = ""
    symbol: str = ""

    def __post_init__(self) -> None:
        if self.letter not in FACES:
            shown = excerpt(self.letter)
            raise InvalidInput(
                f"une tuile porte une lettre de A à V ou le joker *, et non « {shown} »",
                f"a tile bears a letter from A to V or the joker *, not '{shown}'",
            )


class Colour(StrEnum):
    """Which of a card's two themes to play: yellow is easy and blue is advanced."""

    YELLOW = "yellow"
    BLUE = "blue"


@dataclass(frozen=True, slots=True)
class ThemeFace:
    yellow: str
    blue: str

    def theme(self, colour: Colour) -> str:
        return self.yellow if colour is Colour.YELLOW else self.blue


class Scope(StrEnum):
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


@dataclass(frozen=True, slots=True)
class Condition:
    """`measure` must come to between `least` and `most`.

    `of` names the letters, the colour or the symbol to count. Without it, colours and symbols
    count how many different ones there are.
    """

    measure: Measure
    of: str = ""
    least: int = 0
    most: int = MAX_WORD_TILES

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
        return self.measure in (Measure.INITIAL, Measure.BACKWARDS)

    def mark(self, tile: Tile) -> str:
        """The tile's colour or symbol, whichever is counted."""
        return tile.colour if self.measure is Measure.COLOURS else tile.symbol

    def admits(self, count: int) -> bool:
        return self.least <= count <= self.most


@dataclass(frozen=True, slots=True)
class ConstraintCard:
    """Without a reward the card is red, and its condition is compulsory. With one it is green."""

    scope: Scope = Scope.EVERYONE
    condition: Condition | None = None
    reward: Reward | None = None
    amount: int = 0

    def __post_init__(self) -> None:
        if self.condition is None and not self.is_help:
            raise InvalidInput(
                "une carte rouge ou à bonus a besoin d’une condition",
                "a red or bonus card needs a condition",
            )
        if self.condition is not None and self.reward is Reward.HEAD_START:
            raise InvalidInput(
                "une avance vient avant le mot : elle ne peut pas avoir de condition",
                "a head start comes before the word, so it cannot have a condition",
            )
        if self.reward not in (Reward.BONUS, Reward.LEFTOVER, Reward.HEAD_START):
            if self.amount:
                raise InvalidInput("cette carte n’a pas de valeur", "this card takes no amount")
        elif not 0 < self.amount <= MAX_AMOUNT:
            raise InvalidInput(
                f"cette récompense a besoin d’une valeur, de 1 à {MAX_AMOUNT}",
                f"this reward needs an amount, from 1 to {MAX_AMOUNT}",
            )

    @property
    def is_red(self) -> bool:
        return self.reward is None

    @property
    def is_help(self) -> bool:
        return self.reward not in (None, Reward.BONUS)

    def message(self, lang: str = "fr") -> str:
        """The card's text, in French (`"fr"`) or English (`"en"`)."""
        from demoniak_core.game._card_text import describe_card

        return describe_card(self).say(lang)
