"""What one player sees: everything on the table, and no card that is still to be drawn."""

from collections.abc import Mapping
from dataclasses import dataclass

from demoniak_core._grid.faces import Square
from demoniak_core._grid.grid import Grid
from demoniak_core.game._cards import ConstraintCard, Tile
from demoniak_core.game._events import Event
from demoniak_core.game._guards import allowed, start_time, vetoes_left, vote_refusal
from demoniak_core.game._state import Phase, Proposal, Round, State
from demoniak_core.game._variants import course_of


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """One player's picture of the game. Mappings are by player's name, in seating order."""

    player: str
    phase: Phase
    actions: frozenset[type[Event]]
    time: float
    start_time: float

    round: int
    last_round: int | None
    rounds: tuple[Round, ...]
    scores: Mapping[str, int]
    rounds_won: Mapping[str, int]
    vetoes: Mapping[str, int]

    themes: Mapping[str, str | None]
    card: ConstraintCard | None
    bound: tuple[str, ...]

    grid: Grid
    follows_grid: bool
    laid: Mapping[Square, Tile]
    pool: tuple[Tile, ...]
    hands: Mapping[str, tuple[Tile, ...]]

    ringer: str | None
    proposal: Proposal | None
    disputable: tuple[str, ...]
    refused: tuple[str, ...]

    @property
    def theme(self) -> str | None:
        return self.themes[self.player]

    @property
    def hand(self) -> tuple[Tile, ...]:
        return self.hands[self.player]


def view_of(state: State, seat: int) -> View:
    names = state.setup.names

    doubts = state.proposal.doubts if state.proposal and state.phase is Phase.REVIEWING else ()
    return View(
        player=names[seat],
        phase=state.phase,
        actions=allowed(state, seat),
        time=state.time,
        start_time=start_time(state, seat),
        round=len(state.rounds) + (state.phase is not Phase.OVER),
        last_round=course_of(state.setup).length,
        rounds=state.rounds,
        scores=dict(zip(names, state.scores, strict=True)),
        rounds_won={names[other]: state.rounds_won(other) for other in state.seats},
        vetoes={names[other]: vetoes_left(state, other) for other in state.seats},
        themes=dict(zip(names, state.themes, strict=True)),
        card=state.card,
        bound=tuple(names[other] for other in state.bound),
        grid=state.grid,
        follows_grid=state.follows_grid,
        laid=dict(state.laid),
        pool=state.pool,
        hands=dict(zip(names, state.hands, strict=True)),
        ringer=None if state.ringer is None else names[state.ringer],
        proposal=state.proposal,
        disputable=tuple(doubt for doubt in doubts if vote_refusal(state, doubt) is None),
        refused=tuple(key for other, key in state.refused if other == seat),
    )
