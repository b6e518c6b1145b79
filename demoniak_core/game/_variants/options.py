"""The children's head start, and vetoes."""

from demoniak_core._text import Text
from demoniak_core.game._rulings import THEME_LINK
from demoniak_core.game._state import State
from demoniak_core.game._variants.part import Part

HEAD_START_SECONDS = 5
VETOES = 3
POINTS_PER_VETO = 2


class HeadStart(Part):
    def wait(self, state: State, seat: int) -> float:
        players = state.setup.players
        must_wait = not players[seat].child and any(player.child for player in players)
        return HEAD_START_SECONDS * must_wait


class Vetoes(Part):
    """With two players, a vote on the link would be a veto that costs nothing, so there is none."""

    def bar_vote(self, doubt: str) -> Text | None:
        if doubt != THEME_LINK:
            return None
        return Text(
            "dans cette partie, un lien se conteste par un veto, sans vote",
            "in this game a link is contested with a veto, not a vote",
        )

    def vetoes(self, state: State, seat: int) -> int:
        return VETOES - sum(past.vetoed_by == state.name(seat) for past in state.rounds)

    def final_bonus(self, state: State, seat: int, bonus: int) -> int:
        return bonus + POINTS_PER_VETO * self.vetoes(state, seat)
