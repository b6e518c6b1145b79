"""Draws the cards in the terminal, with marks that need no colour."""

import shutil
from collections.abc import Sequence

from demoniak_core._cli.common.output import colon, count, paint, say
from demoniak_core._text import Text, printable
from demoniak_core.scribe import STARS, WORD_LENGTH, Card, Face, Phase, View

_CARD_WIDTH = 6
_PICTURES = {
    Face.DOWN: ("░░░", "dim"),
    Face.COVERED: (" ? ", "faulty tile"),
    Face.STAR: (" ★ ", "doubt"),
    Face.FIRECRACKER: (" ! ", "bad"),
}


def draw_heading(number: int, rounds: int, scribe: str) -> str:
    name = printable(scribe)
    title = Text(
        f"Manche {number} sur {rounds} · scribe : {name}",
        f"Round {number} of {rounds} · scribe: {name}",
    )
    return paint(say(title), "bold")


def draw_cards(view: View) -> str:
    """The cards and what lies beside them. Once all are turned, only the letters matter."""
    cards = view.cards
    if view.phase is not Phase.TURN:
        cards = tuple(card for card in cards if card.face in (Face.LETTER, Face.COVERED))
    is_narrow = shutil.get_terminal_size().columns < WORD_LENGTH * _CARD_WIDTH
    across = WORD_LENGTH // 2 if is_narrow else WORD_LENGTH
    lines = [_draw_row(cards[start : start + across]) for start in range(0, len(cards), across)]
    if view.ending:
        word = " ".join(view.ending.rjust(WORD_LENGTH, "_"))
        lines.append(f"{say(Text('Le mot', 'The word'))}{colon()}{paint(word, 'bold')}")
    lines.append(_draw_counters(view))
    if view.wrong:
        tried = say(Text("Déjà proposé", "Already guessed"))
        lines.append(paint(f"{tried}{colon()}{', '.join(view.wrong)}", "dim"))
    return "\n".join(lines)


def _draw_row(cards: Sequence[Card]) -> str:
    lines = zip(*map(_draw_card, cards), strict=True)
    return "\n".join(" ".join(parts).rstrip() for parts in lines)


def _draw_card(card: Card) -> tuple[str, ...]:
    """A bought position is on the top edge; the number to type is underneath."""
    picture, style = _PICTURES.get(card.face, (f" {card.letter} ", "tile"))
    if card.face is Face.LETTER and card.position:
        style = "new tile"
    rank = f"#{card.position}" if card.position else ""
    return (
        f"╭{rank:─<3}╮",
        f"│{paint(picture, style)}│",
        "╰───╯",
        paint(f"{card.id:^5}", "dim"),
    )


def _draw_counters(view: View) -> str:
    purse = paint("★" * view.purse, "doubt") + paint("·" * (STARS - view.purse), "dim")
    points, covers = count(view.points, "point", "point"), count(view.covers, "cache", "cover")
    return say(
        Text(
            f"Bourse : {purse}   Scribe : {points}, {covers} en main",
            f"Purse: {purse}   Scribe: {points}, {covers} in hand",
        )
    )
