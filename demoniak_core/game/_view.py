"""What one player sees: everything on the table, and no undrawn card or early ballot."""

from collections.abc import Mapping

from msgspec.structs import replace

from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.timeline import Room
from demoniak_core._gameplay.values import Value
from demoniak_core._grid.faces import Square
from demoniak_core._grid.grid import Grid
from demoniak_core.game._cards import Colour, ConstraintCard
from demoniak_core.game._events import Event
from demoniak_core.game._guards import THE_TABLE, allowed, disputable, start_time, vetoes_left
from demoniak_core.game._rounds import winners_of
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Proposal, Round, State
from demoniak_core.game._tiles import Tile, TileOnSquare, on_square
from demoniak_core.game._variants import progression_of


class View(Value, frozen=True, kw_only=True):
    """The game as `player` sees it, or an onlooker. Mappings are by name, in seating order."""

    player: str | None
    players: tuple[Player, ...]
    variants: tuple[Variant, ...]
    phase: Phase
    turn: int
    actions: Actions[Event]
    waiting_for: tuple[str, ...]
    resigned: tuple[str, ...]
    winners: tuple[str, ...]
    time: float
    start_time: float

    round: int
    last_round: int | None
    themes_to_clear: int | None
    rounds: tuple[Round, ...]
    scores: Mapping[str, int]
    rounds_won: Mapping[str, int]
    vetoes: Mapping[str, int]

    colour: Colour | None
    theme: str | None
    themes: Mapping[str, str | None]
    card: ConstraintCard | None
    bound: tuple[str, ...]

    grid: Grid
    follows_grid: bool
    laid: Mapping[Square, Tile]
    pool: tuple[Tile, ...]
    hand: tuple[Tile, ...]
    hands: Mapping[str, tuple[Tile, ...]]

    ringer: str | None
    proposal: Proposal | None
    disputable: tuple[str, ...]
    refused: tuple[str, ...]

    _also_shown = ("table_actions",)
    _not_shown = ("laid",)

    @property
    def _json_actions(self) -> list[str]:
        return [kind.type for kind in self.actions.own]

    @property
    def _json_table_actions(self) -> list[str]:
        return [kind.type for kind in self.actions.table]

    @property
    def _json_grid(self) -> list[TileOnSquare]:
        faces = sorted(self.grid.tiles.items())
        return [on_square(square, self.laid.get(square) or Tile(face)) for square, face in faces]

    def __repr__(self) -> str:
        who = "an onlooker" if self.player is None else repr(self.player)
        card = "" if self.card is None else f", card={self.card!r}"
        return (
            f"<View of {who}: round {self.round}, {self.phase}, theme={self.theme!r}{card},"
            f" scores={self.scores!r}>"
        )


def view_of(state: State, seat: int, turn: int, room: Room) -> View:
    names, progression = state.setup.names, progression_of(state.setup)
    is_onlooker, proposal = seat == THE_TABLE, state.proposal
    if proposal is not None and state.phase is Phase.VOTING:
        proposal = replace(proposal, votes=())
    return View(
        player=None if is_onlooker else names[seat],
        players=state.setup.players,
        variants=state.setup.variants,
        phase=state.phase,
        turn=turn,
        actions=Actions() if is_onlooker else allowed(state, seat, room),
        waiting_for=tuple(map(state.name, state.awaited)),
        resigned=resigned_in(state),
        winners=winners_of(state),
        time=state.time,
        start_time=start_time(state, seat),
        round=len(state.rounds) + (state.phase is not Phase.OVER),
        last_round=progression.last_round(state),
        themes_to_clear=state.setup.length if Variant.SPEED in state.setup.variants else None,
        rounds=state.rounds,
        scores=dict(zip(names, state.scores, strict=True)),
        rounds_won={names[other]: state.rounds_won(other) for other in state.seats},
        vetoes={names[other]: vetoes_left(state, other) for other in state.seats},
        colour=None if is_onlooker and state.setup.has_personal_themes else state.colours[seat],
        theme=progression.shared_theme(state) if is_onlooker else state.themes[seat],
        themes=dict(zip(names, state.themes, strict=True)),
        card=state.card,
        bound=tuple(map(state.name, state.bound)),
        grid=state.grid,
        follows_grid=state.follows_grid,
        laid=dict(state.laid),
        pool=state.pool,
        hand=() if is_onlooker else state.hands[seat],
        hands=dict(zip(names, state.hands, strict=True)),
        ringer=None if state.ringer is None else names[state.ringer],
        proposal=proposal,
        disputable=disputable(state),
        refused=() if is_onlooker else tuple(state.barred(seat)),
    )


def resigned_in(state: State) -> tuple[str, ...]:
    return tuple(state.name(seat) for seat in state.seats if seat not in state.playing)
