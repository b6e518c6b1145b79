"""How a game starts and ends, and a round opens and closes."""

from demoniak_core._errors import IllegalAction
from demoniak_core._gameplay.players import best_of
from demoniak_core._grid.grid import Grid, lay, new_tiles
from demoniak_core.game._pool import hand_back, without
from demoniak_core.game._setup import Setup
from demoniak_core.game._state import Phase, Proposal, Race, Round, State, with_item
from demoniak_core.game._tiles import letters_of, pool_order
from demoniak_core.game._variants.constraints import draw_card
from demoniak_core.game._variants.options import final_bonus
from demoniak_core.game._variants.progression import progression_of


def first_state(setup: Setup) -> State:
    setup.check()
    count, pool = len(setup.players), tuple(sorted(setup.tiles, key=pool_order))
    state = State(
        setup=setup,
        playing=tuple(range(count)),
        scores=(0,) * count,
        pool=pool,
        pool_letters=letters_of(pool),
        hands=((),) * count,
        grid=Grid(),
        colours=(None,) * count,
        themes=(None,) * count,
        race=_race(0, count),
    )
    return _open_round(state)


def start_race_if_ready(state: State) -> State:
    phase = Phase.CHOOSING if state.choosers else Phase.RACING
    return state._replace(phase=phase, race=_race(state.time, len(state.hands)))


def win_round(state: State, proposal: Proposal) -> State:
    seat, ruling = state.setup.names.index(proposal.player), proposal.ruling
    result = Round(
        theme=proposal.theme,
        player=proposal.player,
        word=ruling.word,
        move=proposal.move,
        hand=None if state.setup.real_box else letters_of(state.hands[seat]),
        points=ruling.points,
        card=state.card,
        overruled=proposal.overruled,
    )
    scores = with_item(state.scores, seat, state.scores[seat] + ruling.points)
    state = _lay(state, seat, proposal)._replace(scores=scores)
    return _close_round(state, result, is_last=ruling.spends_pool)


def void_round(state: State, *, vetoed_by: str | None = None) -> State:
    theme = progression_of(state.setup).shared_theme(state)
    result = Round(theme=theme, card=state.card, vetoed_by=vetoed_by)
    return _close_round(state, result, is_last=False)


def end_game(state: State) -> State:
    scores = [state.scores[seat] + final_bonus(state, seat) for seat in state.seats]
    return _clear_table(state)._replace(
        phase=Phase.OVER,
        scores=tuple(scores),
        themes=(None,) * len(scores),
        choosers=(),
        card=None,
        bound=(),
    )


def ranking_of(state: State) -> tuple[str, ...]:
    standing = progression_of(state.setup).standing
    seats = sorted(
        state.seats, key=lambda seat: (seat not in state.playing, -standing(state, seat))
    )
    return tuple(map(state.name, seats))


def winners_of(state: State) -> tuple[str, ...]:
    if state.phase is not Phase.OVER:
        return ()
    progression = progression_of(state.setup)
    return best_of({state.name(seat): progression.standing(state, seat) for seat in state.playing})


def _race(start: float, seats: int) -> Race:
    return Race(start, bells=(0,) * seats, last_takes=(None,) * seats)


def _lay(state: State, seat: int, proposal: Proposal) -> State:
    move, ruling = proposal.move, proposal.ruling
    if move is None:
        return state
    grid = lay(state.grid, move, ruling.words)
    if state.setup.real_box:
        return state._replace(grid=grid)
    added = new_tiles(state.grid, move)
    if "".join([face for _, face in added]) != letters_of(ruling.tiles):
        raise IllegalAction("les tuiles n’écrivent pas le mot", "the tiles do not spell the word")
    laid = tuple(zip([square for square, _ in added], ruling.tiles, strict=True))
    hands = with_item(state.hands, seat, without(state.hands[seat], ruling.tiles))
    return state._replace(grid=grid, laid=state.laid + laid, hands=hands)


def _open_round(state: State) -> State:
    state = draw_card(state) if state.setup.has_constraints else state
    return start_race_if_ready(progression_of(state.setup).open_round(state))


def _close_round(state: State, result: Round, *, is_last: bool) -> State:
    progression = progression_of(state.setup)
    state = _clear_table(state)._replace(rounds=(*state.rounds, result))
    state = progression.close_round(state, result)
    return end_game(state) if is_last or progression.is_over(state) else _open_round(state)


def _clear_table(state: State) -> State:
    return hand_back(state, state.seats)._replace(ringer=None, proposal=None, refused=())
