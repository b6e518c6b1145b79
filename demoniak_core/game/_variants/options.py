"""The children's head start, and vetoes."""

from demoniak_core._codes import DoubtCode
from demoniak_core._text import Text
from demoniak_core.game._state import State
from demoniak_core.game._variants.modifier import Modifier

HEAD_START_SECONDS = 5
VETOES = 3
POINTS_PER_VETO = 2


class HeadStart(Modifier):
    def wait(self, state: State, seat: int) -> float:
        players = state.setup.players
        must_wait = not players[seat].child and any(players[other].child for other in state.playing)
        return HEAD_START_SECONDS * must_wait


class Vetoes(Modifier):
    """With two players, a vote on the link would be a veto that costs nothing, so there is none."""

    def bar_vote(self, doubt: str) -> Text | None:
        if doubt not in (DoubtCode.THEME_LINK, DoubtCode.UNKNOWN_THEME):
            return None
        return Text(
            "dans cette partie, un lien se conteste par un veto, sans vote",
            "in this game a link is contested with a veto, not a vote",
        )

    def vetoes(self, state: State, seat: int) -> int:
        return VETOES - sum(past.vetoed_by == state.name(seat) for past in state.rounds)

    def final_bonus(self, state: State, seat: int, bonus: int) -> int:
        return bonus + POINTS_PER_VETO * self.vetoes(state, seat)
