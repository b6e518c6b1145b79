"""Puts verdicts and moves into words, and reads a move's place from what a player types."""

import re
from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

from demoniak_core import Direction, Move
from demoniak_core._cli.output import colon, count, language, paint, say
from demoniak_core._core.fold import fold_or_none
from demoniak_core._errors import InvalidMove
from demoniak_core._text import Text, excerpt, printable

if TYPE_CHECKING:
    from demoniak_core import Verdict

_MAX_SPELLINGS = 4
_DIRECTION_NAMES = {
    Direction.RIGHT: Text("droite", "right"),
    Direction.DOWN: Text("bas", "down"),
    Direction.LEFT: Text("gauche", "left"),
    Direction.UP: Text("haut", "up"),
}
_DIRECTION_PHRASES = {
    Direction.RIGHT: Text("vers la droite", "going right"),
    Direction.DOWN: Text("vers le bas", "going down"),
    Direction.LEFT: Text("vers la gauche", "going left"),
    Direction.UP: Text("vers le haut", "going up"),
}
# No initials: D would be both "droite" and "down", H both "haut" and "horizontal".
_OTHER_DIRECTION_NAMES = {
    Direction.RIGHT: ("à droite", "horizontal", "horizontalement", "across"),
    Direction.DOWN: ("en bas", "vertical", "verticalement"),
    Direction.LEFT: ("à gauche",),
    Direction.UP: ("en haut",),
}


def headline(verdict: "Verdict") -> str:
    """The word and its ruling, as plain text."""
    return shown_spellings(verdict) + colon() + _ruling(verdict)


def describe_verdict(verdict: "Verdict", *, only: Container[str] | None = None) -> str:
    """A headline, then a line for each fault, doubt and piece of advice, or `only` some codes."""
    ruling = paint(_ruling(verdict), "good" if verdict.ok else "bad")
    lines = [paint(shown_spellings(verdict), "bold") + colon() + ruling]
    for sign, style, label, findings in (
        ("✗", "bad", None, verdict.faults),
        ("?", "doubt", None, verdict.doubts),
        ("✓", "dim", Text("Admis par la table", "Allowed by the table"), verdict.overruled),
    ):
        prefix = f"  {paint(sign, style)} {say(label) + colon() if label else ''}"
        shown = (finding for finding in findings if only is None or finding.code in only)
        lines += [prefix + printable(finding.message(language())) for finding in shown]
    if any(fault.code == "unknown_word" for fault in verdict.faults) and verdict.suggestions:
        lines.append(did_you_mean(verdict.suggestions))
    return "\n".join(lines)


def did_you_mean(spellings: Iterable[str]) -> str:
    close = printable(", ".join(spellings))
    return say(Text(f"  Vouliez-vous dire : {close} ?", f"  Did you mean: {close}?"))


def shown_spellings(verdict: "Verdict") -> str:
    """The word's true spellings, the one that was typed first; as typed if it is unknown."""
    typed = verdict.word.strip()
    spellings = sorted(verdict.spellings, key=lambda s: (s != typed, s.lower() != typed.lower()))
    distinct = {spelling.lower(): spelling for spelling in reversed(spellings)}
    first, *others = sorted(distinct.values(), key=spellings.index)[:_MAX_SPELLINGS] or [typed]
    alternatives = f" ({say(Text('ou', 'or'))} {', '.join(others)})" if others else ""
    return printable(first + alternatives)


def describe_place(move: Move) -> str:
    """Where a move starts and which way it goes, as a phrase."""
    fr, en = _DIRECTION_PHRASES[move.direction]
    return say(
        Text(
            f"ligne {move.row}, colonne {move.col}, {fr}",
            f"row {move.row}, column {move.col}, {en}",
        )
    )


def format_place(move: Move) -> str:
    """A move's place as `parse_place` reads it."""
    return f"{move.row},{move.col},{say(_DIRECTION_NAMES[move.direction])}"


def parse_place(text: str) -> tuple[int, int, Direction]:
    """Read `ROW,COL,DIRECTION`, with a direction in French or in English."""
    number, gap = r"([-+]?[0-9]{1,20})", r"(?:\s*[,;]\s*|\s+)"
    plain = text.replace("−", "-").replace("–", "-").strip().removeprefix("(").removesuffix(")")
    found = re.fullmatch(rf"{number}{gap}{number}{gap}(\D+)", plain)
    if not found:
        raise InvalidMove(
            f"« {excerpt(text)} » : il faut LIGNE,COLONNE,DIRECTION, par exemple 0,-2,droite",
            f"'{excerpt(text)}': expected ROW,COL,DIRECTION, such as 0,-2,right",
        )
    return int(found[1]), int(found[2]), _parse_direction(found[3])


def move_fields(move: Move) -> dict[str, object]:
    return {"row": move.row, "col": move.col, "direction": move.direction.value}


def _ruling(verdict: "Verdict") -> str:
    if not verdict.ok:
        return say(Text("Démonaz !", "Démonaz!"))
    return f"{say(Text('valable', 'valid'))}, {count(verdict.score, 'point', 'point')}"


def _parse_direction(text: str) -> Direction:
    for direction in Direction:
        names = (
            *_DIRECTION_NAMES[direction],
            *_DIRECTION_PHRASES[direction],
            *_OTHER_DIRECTION_NAMES[direction],
        )
        if fold_or_none(text) in map(fold_or_none, names):
            return direction
    raise InvalidMove(
        f"direction inconnue : « {excerpt(text)} ». Choisissez droite, bas, gauche ou haut",
        f"unknown direction '{excerpt(text)}': use right, down, left or up",
    )
