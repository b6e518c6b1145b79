"""Cuts a grid into the rectangles that get drawn, leaving out the space between far tiles."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from demoniak_core._grid.faces import Square

Tiles = Mapping[Square, str]

# A grid that fits on a table this wide is drawn whole, however sparse it is.
TABLE_SIDE = 80
_MAX_SQUARES_PER_TILE = 16
_MAX_ROWS_PER_TILE = 8


class Block(NamedTuple):
    """A rectangle of squares."""

    rows: range
    cols: range

    def with_margin(self) -> "Block":
        return Block(*(range(axis.start - 1, axis.stop + 1) for axis in self))


def blocks(squares: Collection[Square]) -> list[Block]:
    """Disjoint rectangles that cover the squares, with an area in proportion to their number."""
    if not squares:
        return []
    whole = _around(squares)
    if all(axis.stop - axis.start <= TABLE_SIDE for axis in whole):
        return [whole]
    return sorted(_divide(squares), key=lambda block: (block.rows.start, block.cols.start))


def _around(squares: Collection[Square]) -> Block:
    return Block(*(range(min(axis), max(axis) + 1) for axis in zip(*squares, strict=True)))


def _divide(squares: Collection[Square]) -> list[Block]:
    block = _around(squares)
    height, width = (axis.stop - axis.start for axis in block)
    count = len(squares)
    if height * width <= _MAX_SQUARES_PER_TILE * count and height <= _MAX_ROWS_PER_TILE * count:
        return [block]
    axis = 0 if height > width else 1
    cut = _widest_gap(sorted({square[axis] for square in squares}))
    before = [square for square in squares if square[axis] <= cut]
    after = [square for square in squares if square[axis] > cut]
    return _divide(before) + _divide(after)


def _widest_gap(places: list[int]) -> int:
    """The place before the widest gap. Only the middle half counts, which bounds the recursion."""
    quarter = (places[-1] - places[0]) / 4
    low, high = places[0] + quarter, places[-1] - quarter
    gaps = [(start, end) for start, end in pairwise(places) if end > low and start < high]
    return max(gaps, key=lambda gap: (gap[1] - gap[0], -abs(sum(gap) - low - high)))[0]
