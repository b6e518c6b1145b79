"""Finds the refused move that best shows why a word fits nowhere."""

import contextlib
from collections.abc import Callable, Iterator
from itertools import islice, product

from demoniak_core._codes import FaultCode
from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidMove
from demoniak_core._grid.faces import Square, beyond, faces_of
from demoniak_core._grid.grid import Grid
from demoniak_core._referee.verdict import Verdict

_MAX_TRIES = 5_000
# A move that lies on other tiles, or lays none, teaches the least.
_WEIGHTS: dict[str, int] = {
    FaultCode.MISSING_TILES: 1,
    FaultCode.INFLECTION: 2,
    FaultCode.TILE_CONFLICT: 20,
    FaultCode.NO_NEW_TILE: 20,
}
_USUAL_WEIGHT = 4


def nearest_miss(grid: Grid, word: str, check: Callable[[Move], Verdict]) -> Verdict:
    """The verdict with the lightest faults, among the moves that cross or touch a tile."""
    verdicts = map(check, islice(_tries(grid, word, faces_of(fold(word))), _MAX_TRIES))
    return min(verdicts, key=lambda verdict: (_weight(verdict), len(verdict.new_tiles)))


def _weight(verdict: Verdict) -> int:
    return sum(_WEIGHTS.get(fault.code, _USUAL_WEIGHT) for fault in verdict.faults)


def _tries(grid: Grid, word: str, faces: str) -> Iterator[Move]:
    for square, direction in _starts(grid, faces):
        # A start past the limit on coordinates is no move.
        with contextlib.suppress(InvalidMove):
            yield Move(word, *square, direction)


def _starts(grid: Grid, faces: str) -> Iterator[tuple[Square, Direction]]:
    """First the ways to cross a tile of the word, then the ways to run alongside any tile."""
    if not grid.tiles:
        yield (0, 0), Direction.RIGHT
    for direction, (square, face), index in product(
        Direction, grid.tiles.items(), range(len(faces))
    ):
        if faces[index] == face:
            yield beyond(square, direction, -index), direction
    for direction, (row, col), side, index in product(
        Direction, grid.tiles, (1, -1), range(len(faces))
    ):
        down, across = direction.step
        yield beyond((row + side * across, col + side * down), direction, -index), direction
