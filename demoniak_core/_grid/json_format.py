"""A grid as versioned JSON: its tiles, and every word formed, in order."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

import msgspec

from demoniak_core._core.grid.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidGrid, InvalidInput
from demoniak_core._files import check_version, parse_json
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._grid.faces import FACES, Square
from demoniak_core._grid.layout import Tiles
from demoniak_core._limits import MAX_COORDINATE, MAX_GRID_TILES

FORMAT = "demoniak-grid"
VERSION = 1

_Coordinate = Annotated[int, msgspec.Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]


class MoveDict(TypedDict):
    """A word, the square of its first letter, and its direction."""

    word: str
    row: _Coordinate
    col: _Coordinate
    direction: Direction


class GridDocument(msgspec.Struct):
    """A saved grid."""

    format: str
    version: int
    tiles: Annotated[
        list[tuple[_Coordinate, _Coordinate, str]], msgspec.Meta(max_length=MAX_GRID_TILES)
    ]
    words: list[Move]


def dump_grid(tiles: Tiles, words: Iterable[Move]) -> str:
    """One line of ASCII, the same for equal grids."""
    squares = [(row, col, face) for (row, col), face in sorted(tiles.items())]
    document = GridDocument(FORMAT, VERSION, squares, list(words))
    return json.dumps(msgspec.to_builtins(document, enc_hook=Move.to_dict), separators=(",", ":"))


def parse_grid(text: str) -> tuple[dict[Square, str], list[Move]]:
    """The tiles and the words. Raises InvalidGrid."""
    data = parse_json(text, error=InvalidGrid)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidGrid(
            f'ce JSON n’est pas une grille : il y manque "format": "{FORMAT}"',
            f'this JSON is not a grid: it lacks "format": "{FORMAT}"',
        )
    check_version(data.get("version"), VERSION, error=InvalidGrid)
    try:
        document = read_shape(data, GridDocument, lambda _, fields: read_move(fields))
    except InvalidInput as error:
        raise InvalidGrid(error.message("fr"), error.message("en")) from error
    return _by_square(document.tiles), document.words


def read_move(data: Any) -> Move:
    return Move(**read_shape(data, MoveDict))


def _by_square(items: list[tuple[int, int, str]]) -> dict[Square, str]:
    tiles: dict[Square, str] = {}
    for index, (row, col, face) in enumerate(items):
        if face not in FACES:
            raise InvalidGrid(
                f"tiles[{index}] : il faut une face de A à V, ou *",
                f"tiles[{index}]: expected a face from A to V, or *",
            )
        if (row, col) in tiles:
            raise InvalidGrid(
                f"tiles[{index}] : la case ({row}, {col}) a déjà une tuile",
                f"tiles[{index}]: the square ({row}, {col}) already has a tile",
            )
        tiles[row, col] = face
    return tiles
