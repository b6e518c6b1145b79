"""The points at which a variant may change the game."""

from typing import NamedTuple

from demoniak_core._core.grid.hand import score
from demoniak_core._limits import MAX_HAND_TILES
from demoniak_core._referee.findings import Finding
from demoniak_core._text import Text
from demoniak_core.game._state import State


class Terms(NamedTuple):
    """What the variants make of a proposal."""

    faults: tuple[Finding, ...] = ()
    waived: frozenset[str] = frozenset()
    bonus: int = 0
    free_leftover: int = 0
    meets_card: bool | None = None
    scores: bool = True

    def points(self, length: int, leftover: int) -> int:
        if self.faults or not self.scores:
            return 0
        charged = min(max(0, leftover - self.free_leftover), MAX_HAND_TILES)
        return score(length, charged, self.bonus)


class Modifier:
    """By default a modifier changes nothing. Modifiers hold no state of their own."""

    def open_round(self, state: State) -> State:
        return state

    def wait(self, state: State, seat: int) -> float:
        """The seconds for which a player must let the others start."""
        return 0

    def weigh(self, state: State, seat: int, terms: Terms) -> Terms:
        """`terms` come with `meets_card`."""
        return terms

    def bar_vote(self, doubt: str) -> Text | None:
        """Why this doubt cannot go to a vote, if it cannot."""
        return None

    def vetoes(self, state: State, seat: int) -> int:
        """How many vetoes a player still holds."""
        return 0

    def final_bonus(self, state: State, seat: int, bonus: int) -> int:
        return bonus
