"""Tiles, and rows of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.events import MoveDict
from demoniak_core._grid.faces import FACES, JOKER, Square, faces_of
from demoniak_core._text import excerpt
from demoniak_core.game._dicts import SquareDict, TileDict


@dataclass(frozen=True, slots=True)
class Tile:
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

    def to_dict(self, lang: str = "fr") -> TileDict:
        """The tile as plain JSON."""
        return {"letter": self.letter, "colour": self.colour, "symbol": self.symbol}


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


def square_dict(square: Square, tile: Tile) -> SquareDict:
    return {"row": square[0], "col": square[1], **tile.to_dict()}


def square_dicts(move: Move) -> list[SquareDict]:
    return list(map(square_dict, move.squares, map(Tile, faces_of(move.key))))


def move_dict(move: Move) -> MoveDict:
    return cast(MoveDict, move.to_dict())
