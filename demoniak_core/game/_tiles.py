"""Tiles, and rows of them."""

from collections.abc import Iterable, Mapping

from msgspec.structs import asdict

from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.values import Json, Value
from demoniak_core._grid.faces import FACES, JOKER, Square, faces_of
from demoniak_core._grid.grid import Grid
from demoniak_core._text import excerpt


class Tile(Value, frozen=True):
    """`letter` is A to V, or `*` for the joker. Constraint cards count colours and symbols."""

    letter: str
    colour: str = ""
    symbol: str = ""

    def __post_init__(self) -> None:
        if self.letter not in FACES:
            shown = excerpt(self.letter)
            raise InvalidInput(
                f"une tuile porte une lettre de A à V ou le joker *, et non « {shown} »",
                f"a tile bears a letter from A to V or the joker *, not '{shown}'",
            )

    def to_dict(self, lang: str = "fr") -> Json:
        """The tile as plain JSON. A view has a hundred, so this takes the short way."""
        return asdict(self)


class TileOnSquare(Tile, frozen=True, kw_only=True):
    """Its colour and symbol are empty where they are not known."""

    row: int
    col: int


def letters_of(tiles: Iterable[Tile]) -> str:
    return "".join([tile.letter for tile in tiles])


def lacking(faces: str, held: str) -> str:
    """The faces that a hand does not supply."""
    for face in held:
        faces = faces.replace(face, "", 1)
    return faces


def pool_order(tile: Tile) -> tuple[bool, str, str, str]:
    """The pool is in one order whatever the deck file's, and whoever handed tiles back."""
    return tile.letter == JOKER, tile.letter, tile.colour, tile.symbol


def on_square(square: Square, tile: Tile) -> TileOnSquare:
    return TileOnSquare(tile.letter, tile.colour, tile.symbol, row=square[0], col=square[1])


def squares_of(move: Move) -> list[TileOnSquare]:
    return list(map(on_square, move.squares, map(Tile, faces_of(move.key))))


def tiles_on(grid: Grid, laid: Mapping[Square, Tile] | None = None) -> list[TileOnSquare]:
    """In reading order, with the colours and symbols of those that were `laid`."""
    faces, known = sorted(grid.tiles.items()), laid or {}
    return [on_square(square, known.get(square) or Tile(face)) for square, face in faces]
