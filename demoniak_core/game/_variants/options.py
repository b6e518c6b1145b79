"""Head starts and vetoes."""

from demoniak_core.game._conditions import Reward
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import State

HEAD_START_SECONDS = 5
VETOES = 3
POINTS_PER_VETO = 2


def start_time(state: State, seat: int) -> float:
    """When a player may first take a tile or ring: later than the race's start if others lead."""
    card, players = state.card, state.setup.players
    lead = card.amount if card and card.reward is Reward.HEAD_START else 0
    if not (lead or state.setup.head_start):
        return state.race.start
    waits = {
        other: lead * (other not in state.bound)
        + HEAD_START_SECONDS * (state.setup.head_start and not players[other].child)
        for other in state.playing
    }
    least = min(waits.values())
    return state.race.start + waits.get(seat, least) - least


def vetoes_left(state: State, seat: int) -> int:
    if Variant.VETO not in state.setup.variants:
        return 0
    return VETOES - sum(past.vetoed_by == state.name(seat) for past in state.rounds)


def final_bonus(state: State, seat: int) -> int:
    """What a player's total gains if the game ends now."""
    counts = seat in state.playing and Variant.SPEED not in state.setup.variants
    return POINTS_PER_VETO * vetoes_left(state, seat) * counts
