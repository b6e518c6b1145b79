"""The ways in which a player could lay a word, with the tiles to take for each."""

from dataclasses import dataclass

from demoniak_core._core.move import Move
from demoniak_core._referee.findings import FaultCode
from demoniak_core._referee.referee import Referee
from demoniak_core.game._cards import Tile
from demoniak_core.game._judging import terms_of
from demoniak_core.game._picking import pick_tiles
from demoniak_core.game._state import State, letters_of
from demoniak_core.game._variants.constraints import condition_for
from demoniak_core.game._variants.part import Attempt


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A move, the tiles to `take` from the pool for it, and its `points` if the word stands.

    `breaks_card` says that a red card forbids it.
    """

    move: Move
    take: tuple[Tile, ...]
    points: int
    breaks_card: bool


def plans_for(referee: Referee, state: State, seat: int, word: str | Move) -> list[Plan]:
    if isinstance(word, Move):
        moves = [word]
    else:
        tiles = None if state.setup.real_box else letters_of(state.hands[seat] + state.pool)
        allow = () if word in referee.lexicon else (FaultCode.UNKNOWN_WORD,)
        moves = list(referee.placements(state.grid, word, hand=tiles, allow=allow))
    plans = []
    # Most placements of a word lay the same tiles, and need working out only once.
    known: dict[tuple[str, str], Plan | None] = {}
    for move in moves:
        faces = "".join(face for _, face in state.grid._new_tiles(move))
        if (faces, move.direction) not in known:
            known[faces, move.direction] = _plan(state, seat, move, faces)
        if like := known[faces, move.direction]:
            plans.append(
                Plan(move=move, take=like.take, points=like.points, breaks_card=like.breaks_card)
            )
    return sorted(plans, key=lambda plan: (plan.breaks_card, -plan.points, len(plan.take)))


def _plan(state: State, seat: int, move: Move, faces: str) -> Plan | None:
    spare, take, tiles = list(state.hands[seat]), [], None
    if not state.setup.real_box:
        tiles = pick_tiles(faces, spare, state.pool, condition_for(state, seat))
        if tiles is None:
            return None
        for tile in tiles:
            if tile in spare:
                spare.remove(tile)
            else:
                take.append(tile)
    attempt = Attempt(seat, move.key, len(spare), move.direction, len(faces), tiles, True)
    terms = terms_of(state, attempt)
    return Plan(
        move=move, take=tuple(take), points=terms.points(attempt), breaks_card=bool(terms.faults)
    )
