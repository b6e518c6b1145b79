"""Draws a scribe's game as SVG: each finished word with its price, then the table in play."""

import math
import textwrap
from collections.abc import Iterator

from demoniak_core import fold
from demoniak_core._cli.common.output import say
from demoniak_core._cli.gameplay.winners import describe_winners
from demoniak_core._cli.scribe.results import describe_round
from demoniak_core._files.svg import (
    CAPTION,
    FAULTY,
    LABEL,
    LAID,
    NEW,
    SQUARE,
    document,
    text_element,
)
from demoniak_core._text import Text, printable
from demoniak_core.scribe import WORD_LENGTH, Card, Face, Round, View

_PITCH, _HALF_WIDTH, _HALF_HEIGHT, _PADDING = 62, 23, 31, 24
_WIDTH = WORD_LENGTH * _PITCH + 2 * _PADDING
_ROW, _LINE, _LINE_LENGTH = 96, 24, 70
_BOLD = ' font-weight="700"'


def draw_game(view: View, winners: tuple[str, ...]) -> str:
    """Gold cards are those whose position was bought."""
    parts: list[str | list[Card]] = []
    for done in view.rounds:
        parts += [describe_round(done), list(_word_cards(done))]
    if view.cards:
        name = printable(view.scribe or "")
        parts.append(say(Text(f"{name} cache un mot", f"{name} hides a word")))
        parts += [list(view.cards[:WORD_LENGTH]), list(view.cards[WORD_LENGTH:])]
    parts.append(describe_winners(winners))
    body, top = [], _PADDING
    for part in parts:
        if isinstance(part, str):
            for line in textwrap.wrap(part, _LINE_LENGTH):
                body.append(text_element(_WIDTH // 2, top + 14, line, 15, CAPTION))
                top += _LINE
        else:
            body += [_draw_card(card, column, top) for column, card in enumerate(part)]
            top += _ROW
    return document(
        _WIDTH, top + _PADDING, say(Text("Le jeu du scribe", "The scribe's game")), body
    )


def _word_cards(done: Round) -> Iterator[Card]:
    """Cards without a number: the round is over."""
    for position, letter in enumerate(fold(done.word), 1):
        is_bought = position > WORD_LENGTH - done.points
        yield Card(0, position, 0, Face.LETTER, letter, position if is_bought else None)


def _draw_card(card: Card, column: int, top: int) -> str:
    x, y = _PADDING + column * _PITCH + _PITCH // 2, top + _HALF_HEIGHT + 6
    number = text_element(x, y + _HALF_HEIGHT + 17, str(card.id), 11, LABEL) if card.id else ""
    return f'<g transform="translate({x} {y}) rotate({card.tilt})">{_draw_face(card)}</g>{number}'


def _draw_face(card: Card) -> str:
    if card.face is Face.DOWN:
        return _blank(SQUARE, LABEL) + f'<path d="M0-12 9 0 0 12-9 0z" fill="{LABEL}"/>'
    look = FAULTY if card.face is Face.COVERED else NEW if card.position else LAID
    shapes = _blank(look.face, look.edge)
    if card.face is Face.STAR:
        return shapes + _star(NEW.edge)
    if card.face is Face.FIRECRACKER:
        return shapes + (
            f'<rect x="-6" y="-10" width="12" height="30" rx="2" fill="{FAULTY.face}"/>'
            f'<path d="M0-10q0-10 9-10" fill="none" stroke="{look.ink}" stroke-width="2"/>'
        )
    if card.position:
        shapes += text_element(0, 25, str(card.position), 10, look.ink)
    return shapes + text_element(0, 9, card.letter or "?", 28, look.ink, _BOLD)


def _blank(fill: str, edge: str) -> str:
    return (
        f'<rect x="{-_HALF_WIDTH}" y="{-_HALF_HEIGHT}" width="{2 * _HALF_WIDTH}"'
        f' height="{2 * _HALF_HEIGHT}" rx="6" fill="{fill}" stroke="{edge}" stroke-width="2"/>'
    )


def _star(fill: str) -> str:
    corners = (((17, 7)[step % 2], step * math.pi / 5) for step in range(10))
    points = " ".join(f"{r * math.sin(turn):.1f},{-r * math.cos(turn):.1f}" for r, turn in corners)
    return f'<polygon points="{points}" fill="{fill}"/>'
