"""A move's place, as players read it and type it."""

from demoniak_core import Direction, Move
from demoniak_core._cli.common.output import say
from demoniak_core._text import Text

_DIRECTIONS = {
    Direction.RIGHT: ("la", "droite"),
    Direction.DOWN: ("le", "bas"),
    Direction.LEFT: ("la", "gauche"),
    Direction.UP: ("le", "haut"),
}


def describe_place(move: Move) -> str:
    """Where a move starts and which way it goes, as a phrase."""
    return say(
        Text(
            f"ligne {move.row}, colonne {move.col}, vers {' '.join(_DIRECTIONS[move.direction])}",
            f"row {move.row}, column {move.col}, going {move.direction.value}",
        )
    )


def format_place(move: Move) -> str:
    """A move's place as `Move.parse` reads it."""
    direction = Text(_DIRECTIONS[move.direction][1], move.direction.value)
    return f"{move.row},{move.col},{say(direction)}"
