"""The ways in which a player could lay a word, with the tiles to take for each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from demoniak_core._core.move import Move
from demoniak_core._direction import Direction
from demoniak_core._referee.findings import FaultCode
from demoniak_core._referee.referee import Referee
from demoniak_core.game._cards import Tile
from demoniak_core.game._judging import terms_of
from demoniak_core.game._picking import by_letter, pick_tiles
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


class Planner:
    """Makes one player's plans in one state."""

    def __init__(self, referee: Referee, state: State, seat: int) -> None:
        self._referee, self._state, self._seat = referee, state, seat
        self._hand, self._pool = by_letter(state.hands[seat]), by_letter(state.pool)
        self._letters = None if state.setup.real_box else letters_of(state.hands[seat] + state.pool)
        self._picks: dict[str, tuple[Tile, ...] | None] = {}

    def placements(self, word: str) -> Sequence[Move]:
        allow = () if word in self._referee.lexicon else (FaultCode.UNKNOWN_WORD,)
        return self._referee.placements(self._state.grid, word, hand=self._letters, allow=allow)

    def plans(self, moves: Iterable[Move]) -> list[Plan]:
        """Best first. A move for which a tile is lacking has no plan."""
        plans = filter(None, map(self._plan, moves))
        return sorted(plans, key=_rank)

    def _plan(self, move: Move) -> Plan | None:
        state, seat = self._state, self._seat
        faces = "".join([face for _, face in state.grid._new_tiles(move)])
        tiles = None if state.setup.real_box else self._pick(faces)
        if tiles is None and not state.setup.real_box:
            return None
        spare, take = list(state.hands[seat]), []
        for tile in tiles or ():
            if tile in spare:
                spare.remove(tile)
            else:
                take.append(tile)
        attempt = Attempt(seat, move.key, len(spare), move.direction, len(faces), tiles, True)
        terms = terms_of(state, attempt)
        points, breaks_card = terms.points(attempt), bool(terms.faults)
        return Plan(move=move, take=tuple(take), points=points, breaks_card=breaks_card)

    def _pick(self, faces: str) -> tuple[Tile, ...] | None:
        """Most placements of a word lay the same tiles."""
        if faces not in self._picks:
            condition = condition_for(self._state, self._seat)
            self._picks[faces] = pick_tiles(faces, self._hand, self._pool, condition)
        return self._picks[faces]


def _rank(plan: Plan) -> tuple[bool, int, bool, int]:
    """For equal points, a word that reads forwards, then one that spares the pool."""
    is_backwards = plan.move.direction in (Direction.LEFT, Direction.UP)
    return plan.breaks_card, -plan.points, is_backwards, len(plan.take)
