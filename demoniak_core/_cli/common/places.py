"""A move's place, as players read it and type it."""

import re

from demoniak_core import Direction, InvalidMove, Move
from demoniak_core._cli.common.output import say
from demoniak_core._text import Text, excerpt

# Two numbers: no word holds a digit, so this is where a place starts.
SQUARE = r"\(?[-+−–]?\d+[\s,;]+[-+−–]?\d+"

_DIRECTIONS = {
    Direction.RIGHT: ("la", "droite"),
    Direction.DOWN: ("le", "bas"),
    Direction.LEFT: ("la", "gauche"),
    Direction.UP: ("le", "haut"),
}


def move_at(word: str, place: str) -> Move:
    if not re.fullmatch(rf"{SQUARE}[\s,;]+[^\d\s(),;][^\d()]*\)?", place.strip()):
        raise InvalidMove(
            f"« {excerpt(place)} » : il faut LIGNE,COLONNE,DIRECTION, par exemple 0,-2,droite",
            f"'{excerpt(place)}': expected ROW,COL,DIRECTION, such as 0,-2,right",
        )
    # Any word will do: a bad one must get its own error, not that of a place.
    placed = Move.parse(f"os {place}")
    return Move(word, placed.row, placed.col, placed.direction)


def describe_place(move: Move) -> str:
    """Where a move starts and which way it goes, as a phrase."""
    return say(
        Text(
            f"ligne {move.row}, colonne {move.col}, vers {' '.join(_DIRECTIONS[move.direction])}",
            f"row {move.row}, column {move.col}, going {move.direction.value}",
        )
    )


def format_place(move: Move) -> str:
    """A move's place as `move_at` reads it."""
    direction = Text(_DIRECTIONS[move.direction][1], move.direction.value)
    return f"{move.row},{move.col},{say(direction)}"
