"""The tiles on the table, and the words that put them there."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from demoniak_core._core.grid.board import Board
from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidGrid, InvalidMove, large_grid
from demoniak_core._grid.faces import FACES, Square, faces_of
from demoniak_core._limits import MAX_COORDINATE, MAX_GRID_TILES
from demoniak_core._text import excerpt


class Grid(Board):
    """An immutable crossword grid without edges. `Grid()` is empty; `Referee.play` adds to it.

    `len(grid)` counts its tiles, and `str(grid)` is its picture.
    """

    __slots__ = ()

    def __init__(self) -> None:
        pass

    @property
    def tiles(self) -> Mapping[Square, str]:
        """The face on each (row, column) that has a tile: A to V, or `*` for a joker."""
        return MappingProxyType(self._tiles)

    @property
    def words(self) -> tuple[Move, ...]:
        """Every word formed, in order: each main word, then the readings of its cross words."""
        return self._words

    @property
    def bounds(self) -> tuple[int, int, int, int] | None:
        """The top row, left column, bottom row and right column with a tile; None if empty."""
        if not self._tiles:
            return None
        rows, cols = zip(*self._tiles, strict=True)
        return min(rows), min(cols), max(rows), max(cols)

    def to_json(self) -> str:
        """The squares and the words played, in a versioned format that loses nothing."""
        from demoniak_core._grid.json_format import dump_grid

        return dump_grid(self._tiles, self._words)

    @staticmethod
    def from_json(text: str) -> "Grid":
        """Read what `to_json` wrote. Raises InvalidGrid."""
        from demoniak_core._grid.json_format import parse_grid

        return grid_of(*parse_grid(text))

    def areas(self, including: Iterable[Square] = ()) -> list[tuple[range, range]]:
        """The rows and columns to draw: one rectangle, or several if tiles are far apart.

        They hold the tiles and the squares of `including`, with a margin of one square.
        """
        from demoniak_core._grid.layout import blocks

        parts = (block.with_margin() for block in blocks({*self._tiles, *including}))
        return [(part.rows, part.cols) for part in parts]

    def to_svg(self, *, new: Iterable[Square] = (), caption: str | None = None) -> str:
        """The grid drawn with its coordinates, and the `new` squares in gold. Notebooks show it."""
        from demoniak_core._grid.svg import draw_svg

        return draw_svg(self._tiles, new=new, caption=caption)

    def _repr_svg_(self) -> str | None:
        from demoniak_core._grid.svg import MAX_DRAWN_TILES

        return self.to_svg() if len(self) <= MAX_DRAWN_TILES else None

    def __str__(self) -> str:
        from demoniak_core._grid.picture import format_picture

        return format_picture(self._tiles)

    def __repr__(self) -> str:
        return f"<Grid of {len(self)} tiles and {len(self._words)} words>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._tiles == other._tiles and self._words == other._words

    def __hash__(self) -> int:
        return hash((frozenset(self._tiles.items()), self._words))

    def __reduce__(self) -> tuple[Any, ...]:
        return grid_of, (self._tiles, self._words)


def grid_of(tiles: Mapping[Square, str], words: Iterable[Move]) -> Grid:
    """A grid of these tiles, which the words must match."""
    check_size(len(tiles))
    for (row, col), face in tiles.items():
        if face not in FACES or max(abs(row), abs(col)) > MAX_COORDINATE:
            raise InvalidGrid(
                f"lettre ou case impossible en ({row}, {col})",
                f"impossible tile or square at ({row}, {col})",
            )
    played = tuple(words)
    _check_words(tiles, played)
    return Grid._holding(dict(tiles), played)


def new_tiles(grid: Grid, move: Move) -> tuple[tuple[Square, str], ...]:
    """The square and face of each tile that a move would lay."""
    tiles, needed = grid.tiles, zip(move.squares, faces_of(move.key), strict=True)
    return tuple([tile for tile in needed if tile[0] not in tiles])


def lay(grid: Grid, move: Move, words: Iterable[Move]) -> Grid:
    """Lay a move without judging it, and record the words that it was ruled to form."""
    tiles = dict(grid._tiles)
    for square, face in zip(move.squares, faces_of(move.key), strict=True):
        if tiles.setdefault(square, face) != face:
            raise InvalidMove(
                f"la case {square} porte déjà une autre lettre",
                f"the square {square} holds another tile",
            )
    check_size(len(tiles))
    formed = tuple(words)
    _check_words(tiles, formed)
    return Grid._holding(tiles, grid.words + formed)


def check_size(tile_count: int) -> None:
    if tile_count > MAX_GRID_TILES:
        raise large_grid()


def _check_words(tiles: Mapping[Square, str], words: tuple[Move, ...]) -> None:
    for word in words:
        if "".join(tiles.get(square, ".") for square in word.squares) != faces_of(word.key):
            shown, square = excerpt(word.word), (word.row, word.col)
            raise InvalidGrid(
                f"le mot « {shown} », en {square}, ne correspond pas aux lettres de la grille",
                f"the word '{shown}' at {square} does not match the grid's tiles",
            )
