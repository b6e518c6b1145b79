"""A move as players type it: `chat 2,-1,bas`."""

import re
import unicodedata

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
_NUMBER, _GAP = r"[-+]?[0-9]{1,20}", r"(?:\s*[,;]\s*|\s+)"
_PLACE = rf"\(?(?P<row>{_NUMBER}){_GAP}(?P<col>{_NUMBER}){_GAP}(?P<direction>[^\d()]+)\)?"
_MOVE = rf"(?P<word>.*?[^\s,;]){_GAP}{_PLACE}"


def parse_move(text: str, word: str | None) -> tuple[str, int, int, Direction]:
    """Read a word, unless it is given, then its place."""
    if not isinstance(text, str):
        raise TypeError(f"a move to parse is a str, not {type(text).__name__}")
    text = plain_str(text)
    tidied = " ".join(re.sub("[−–](?=[0-9])", "-", text).split())
    pattern = _MOVE if word is None else _PLACE
    if len(text) > 2 * MAX_TYPED_LENGTH or not (found := re.fullmatch(pattern, tidied)):
        fr, en, chat = ("MOT ", "WORD ", "chat ") if word is None else ("", "", "")
        raise InvalidMove(
            f"« {excerpt(text)} » : il faut {fr}LIGNE,COLONNE,DIRECTION, comme {chat}0,-2,droite",
            f"'{excerpt(text)}': expected {en}ROW,COL,DIRECTION, such as {chat}0,-2,right",
        )
    row, col, direction = int(found["row"]), int(found["col"]), _parse_direction(found["direction"])
    return found["word"] if word is None else word, row, col, direction


def _bare(text: str) -> str:
    """Without capitals, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()


def _parse_direction(text: str) -> Direction:
    for direction in Direction:
        names = direction.value, f"going {direction}", *_NAMES[direction].split(", ")
        if _bare(text) in map(_bare, names):
            return direction
    raise InvalidMove(
        f"direction inconnue : « {excerpt(text)} ». Choisissez droite, bas, gauche ou haut",
        f"unknown direction '{excerpt(text)}': use right, down, left or up",
    )
