"""Finds the refused move that best shows why a word fits nowhere."""

import contextlib
from collections.abc import Collection, Iterator
from itertools import islice, product

from demoniak_core import Direction, Grid, InvalidMove, Move, Referee, Verdict
from demoniak_core._cli.common.drawing import Square

_MAX_TRIES = 5_000
# Faults of the word itself: no other square would mend them.
FAULTS_ANYWHERE = {"unknown_word", "same_root", "translation", "already_played"}
# A move that lies on other tiles, or lays none, teaches the least.
_WEIGHTS = {"missing_tiles": 1, "inflection": 2, "tile_conflict": 20, "no_new_tile": 20}
_USUAL_WEIGHT = 4


def nearest_miss(
    referee: Referee,
    grid: Grid,
    word: str,
    *,
    theme: str | None,
    hand: str | None,
    allow: Collection[str],
) -> Verdict:
    """The verdict with the lightest faults, among the moves that cross or touch a tile."""
    alone = referee.check(Grid(), Move(word, 0, 0, Direction.RIGHT))
    faces = "".join(face for _, face in alone.new_tiles)
    moves = islice(_tries(grid, word, faces), _MAX_TRIES)
    verdicts = (referee.check(grid, move, theme=theme, hand=hand, allow=allow) for move in moves)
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
            yield _back(square, direction, index), direction
    for direction, (row, col), side, index in product(
        Direction, grid.tiles, (1, -1), range(len(faces))
    ):
        down, across = direction.step
        yield _back((row + side * across, col + side * down), direction, index), direction


def _back(square: Square, direction: Direction, distance: int) -> Square:
    down, across = direction.step
    return square[0] - distance * down, square[1] - distance * across
