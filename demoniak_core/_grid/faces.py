"""Squares, and the faces that tiles show."""

from collections.abc import Iterator, Mapping

from demoniak_core._direction import Direction

Square = tuple[int, int]

JOKER = "*"
FACES = frozenset("ABCDEFGHIJKLMNOPQRSTUV" + JOKER)

_TO_FACES = str.maketrans("WXYZ", JOKER * 4)


def faces_of(key: str) -> str:
    """The tiles that spell a key: W, X, Y and Z are all the joker."""
    return key.translate(_TO_FACES)


def beyond(square: Square, direction: Direction, distance: int = 1) -> Square:
    down, across = direction.step
    return square[0] + distance * down, square[1] + distance * across


def run_through(tiles: Mapping[Square, str], square: Square, direction: Direction) -> list[Square]:
    """A square and the unbroken tiles on either side of it, in this direction's order."""
    first = last = 0
    while beyond(square, direction, first - 1) in tiles:
        first -= 1
    while beyond(square, direction, last + 1) in tiles:
        last += 1
    return [beyond(square, direction, distance) for distance in range(first, last + 1)]


def runs(tiles: Mapping[Square, str]) -> Iterator[tuple[list[Square], Direction]]:
    """Every run of two tiles or more, rightwards or downwards."""
    for square in sorted(tiles):
        for direction in (Direction.RIGHT, Direction.DOWN):
            if beyond(square, direction, -1) not in tiles and beyond(square, direction) in tiles:
                yield run_through(tiles, square, direction), direction
