"""How a game starts and ends, and a round opens and closes."""

from dataclasses import replace

from demoniak_core._errors import IllegalAction
from demoniak_core._grid.faces import JOKER
from demoniak_core._grid.grid import Grid
from demoniak_core._table.players import best_of
from demoniak_core.game._cards import Tile
from demoniak_core.game._setup import Setup
from demoniak_core.game._state import Phase, Proposal, Round, State, letters_of, with_item
from demoniak_core.game._variants import course_of, parts_of


def first_state(setup: Setup) -> State:
    setup.check()
    count = len(setup.players)
    state = State(
        setup=setup,
        scores=(0,) * count,
        pool=_sorted(setup.tiles),
        hands=((),) * count,
        grid=Grid(),
        colours=(None,) * count,
        themes=(None,) * count,
    )
    return _open_round(state)


def start_race_if_ready(state: State) -> State:
    phase = Phase.CHOOSING if state.choosers else Phase.RACING
    return replace(state, phase=phase, race_start=state.time)


def win_round(state: State, proposal: Proposal) -> State:
    seat, ruling = state.setup.names.index(proposal.player), proposal.ruling
    result = Round(
        theme=proposal.theme,
        player=proposal.player,
        word=ruling.word,
        move=proposal.move,
        hand=None if state.setup.real_box else letters_of(state.hands[seat]),
        points=ruling.points,
        overruled=proposal.overruled,
    )
    scores = with_item(state.scores, seat, state.scores[seat] + ruling.points)
    state = replace(_lay(state, seat, proposal), scores=scores)
    return _close_round(state, result, is_last=ruling.spends_pool)


def void_round(state: State, *, vetoed_by: str | None = None) -> State:
    theme = course_of(state.setup).shared_theme(state)
    return _close_round(state, Round(theme=theme, vetoed_by=vetoed_by), is_last=False)


def end_game(state: State) -> State:
    scores = list(state.scores)
    for seat in state.seats:
        bonus = 0
        for part in parts_of(state.setup):
            bonus = part.final_bonus(state, seat, bonus)
        scores[seat] += bonus
    return replace(
        state,
        phase=Phase.OVER,
        scores=tuple(scores),
        themes=(None,) * len(scores),
        choosers=(),
        card=None,
        bound=(),
    )


def winners_of(state: State) -> tuple[str, ...]:
    if state.phase is not Phase.OVER:
        return ()
    course = course_of(state.setup)
    return best_of({state.name(seat): course.standing(state, seat) for seat in state.seats})


def without(tiles: tuple[Tile, ...], removed: tuple[Tile, ...]) -> tuple[Tile, ...]:
    rest = list(tiles)
    for tile in removed:
        if tile not in rest:
            raise IllegalAction(
                f"la tuile {tile.letter} n’est pas dans la main",
                f"the tile {tile.letter} is not in the hand",
            )
        rest.remove(tile)
    return tuple(rest)


def _lay(state: State, seat: int, proposal: Proposal) -> State:
    move, ruling = proposal.move, proposal.ruling
    if move is None:
        return state
    grid = state.grid._lay(move, ruling.words)
    if state.setup.real_box:
        return replace(state, grid=grid)
    new_tiles = state.grid._new_tiles(move)
    if "".join(face for _, face in new_tiles) != letters_of(ruling.tiles):
        raise IllegalAction("les tuiles n’écrivent pas le mot", "the tiles do not spell the word")
    laid = tuple((square, tile) for (square, _), tile in zip(new_tiles, ruling.tiles, strict=True))
    hands = with_item(state.hands, seat, without(state.hands[seat], ruling.tiles))
    return replace(state, grid=grid, laid=state.laid + laid, hands=hands)


def _open_round(state: State) -> State:
    for part in parts_of(state.setup):
        state = part.open_round(state)
    return start_race_if_ready(state)


def _close_round(state: State, result: Round, *, is_last: bool) -> State:
    course, result = course_of(state.setup), replace(result, card=state.card)
    state = replace(
        state,
        rounds=(*state.rounds, result),
        pool=_sorted(sum(state.hands, state.pool)),
        hands=((),) * len(state.hands),
        ringer=None,
        proposal=None,
        refused=(),
    )
    state = course.close_round(state, result)
    return end_game(state) if is_last or course.is_over(state) else _open_round(state)


def _sorted(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """In one order whatever the deck file's, and whoever handed them back."""
    return tuple(
        sorted(
            tiles, key=lambda tile: (tile.letter == JOKER, tile.letter, tile.colour, tile.symbol)
        )
    )
