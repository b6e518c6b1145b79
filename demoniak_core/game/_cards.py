"""Theme cards and constraint cards, as plain values."""

from enum import StrEnum

from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.values import Stored, Value
from demoniak_core._text import Text
from demoniak_core.game._card_text import describe_effect, describe_scope
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope

MAX_AMOUNT = 600


class Colour(StrEnum):
    """Which of a card's two themes to play: yellow is easy and blue is advanced."""

    YELLOW = "yellow"
    BLUE = "blue"


class ThemeFace(Stored, frozen=True):
    """One side of a theme card."""

    yellow: str
    blue: str

    def theme(self, colour: Colour) -> str:
        """The theme of that colour."""
        return self.yellow if colour is Colour.YELLOW else self.blue


class ConstraintCard(Value, frozen=True):
    """Without a reward the card is red, and its condition is compulsory. With one it is green.

    It is `for_adults` where the family option spares a child at the table.
    """

    scope: Scope = Scope.EVERYONE
    condition: Condition | None = None
    reward: Reward | None = None
    amount: int = 0
    for_adults: bool = False

    _also_shown = ("message", "is_red", "measure")
    _not_shown = ("condition",)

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
        """Whether its condition is compulsory."""
        return self.reward is None

    @property
    def is_help(self) -> bool:
        """Whether it gives something other than points."""
        return self.reward not in (None, Reward.BONUS)

    @property
    def _json_measure(self) -> Measure | None:
        return None if self.condition is None else self.condition.measure

    def message(self, lang: str = "fr") -> str:
        """The card's text, in French (`"fr"`) or English (`"en"`)."""
        who = describe_scope(self.scope, for_adults=self.for_adults)
        what = describe_effect(self.condition, self.reward, self.amount)
        return Text(f"{who.fr} : {what.fr}.", f"{who.en}: {what.en}.").say(lang)
