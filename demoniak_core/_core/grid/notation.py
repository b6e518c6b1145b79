"""A move as players type it: `chat 2,-1,bas`."""

import re

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidMove
from demoniak_core._limits import MAX_TYPED_LENGTH
from demoniak_core._text import excerpt, plain_str

# No initials: D would be both "droite" and "down", H both "haut" and "horizontal".
_NAMES = {
    Direction.RIGHT: "droite, à droite, vers la droite, horizontal, horizontalement, across",
    Direction.DOWN: "bas, en bas, vers le bas, vertical, verticalement",
    Direction.LEFT: "gauche, à gauche, vers la gauche",
    Direction.UP: "haut, en haut, vers le haut",
}
_NUMBER, _GAP = r"([-+]?[0-9]{1,20})", r"(?:\s*[,;]\s*|\s+)"
_MOVE = rf"(.*?[^\s,;]){_GAP}\(?{_NUMBER}{_GAP}{_NUMBER}{_GAP}([^\d()]+)\)?"


def parse_move(text: str) -> tuple[str, int, int, Direction]:
    """Read a word, then its place."""
    if not isinstance(text, str):
        raise TypeError(f"a move to parse is a str, not {type(text).__name__}")
    text = plain_str(text)
    tidied = " ".join(re.sub("[−–](?=[0-9])", "-", text).split())
    if len(text) > 2 * MAX_TYPED_LENGTH or not (found := re.fullmatch(_MOVE, tidied)):
        raise InvalidMove(
            f"« {excerpt(text)} » : il faut MOT LIGNE,COLONNE,DIRECTION, comme chat 0,-2,droite",
            f"'{excerpt(text)}': expected WORD ROW,COL,DIRECTION, such as chat 0,-2,right",
        )
    return found[1], int(found[2]), int(found[3]), _parse_direction(found[4])


def _parse_direction(text: str) -> Direction:
    for direction in Direction:
        names = direction.value, f"going {direction}", *_NAMES[direction].split(", ")
        if fold_or_none(text) in map(fold_or_none, names):
            return direction
    raise InvalidMove(
        f"direction inconnue : « {excerpt(text)} ». Choisissez droite, bas, gauche ou haut",
        f"unknown direction '{excerpt(text)}': use right, down, left or up",
    )
