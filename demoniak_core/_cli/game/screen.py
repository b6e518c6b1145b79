"""What the players see of the table."""

from collections import Counter

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.text import Text as Styled

from demoniak_core import Move
from demoniak_core._cli.common.console import console
from demoniak_core._cli.common.drawing import draw_grid
from demoniak_core._cli.common.output import colon, echo, language, paint, say
from demoniak_core._cli.common.verdicts import painted
from demoniak_core._cli.game.report import describe_card, show_move, tell
from demoniak_core._cli.game.session import Session
from demoniak_core._text import Text, printable
from demoniak_core.game import Game, Ruling, Tile, View


def show_table(session: Session) -> None:
    view = session.view
    if view.grid and view.follows_grid:
        echo("\n" + draw_grid(view.grid) + "\n")
    if not session.game.real_box:
        _show_pool(view)
        show_hands(session)
    themes = (paint(line, "bold") for line in view.theme_lines(language()))
    if lines := [*themes, *describe_card(view)]:
        body = Group(*map(Styled.from_ansi, lines))
        console().print(Panel.fit(body, box=box.ROUNDED, border_style="magenta", padding=(0, 2)))


def show_hands(session: Session) -> None:
    for name, hand in session.view.hands.items():
        if hand:
            shown, letters = printable(name), " ".join(tile.letter for tile in hand)
            echo(Text(f"{shown} a en main : {letters}", f"{shown} holds: {letters}"))


def show_faulty_squares(game: Game, move: Move, ruling: Ruling) -> None:
    if squares := [square for fault in ruling.faults for square in fault.squares]:
        show_move(game, move, squares)


def recall_proposal(session: Session) -> None:
    """Where a game stood when it was saved in the middle of a word."""
    session.open_round(session.game)
    show_table(session)
    if (proposal := session.view.proposal) is not None:
        if proposal.move is not None:
            show_move(session.game, proposal.move)
        name = printable(proposal.player)
        echo(Text(f"{name} a sonné.", f"{name} has rung."))
        tell(painted(proposal.ruling.lines(language())))


def race_status(session: Session) -> str:
    """The clock, who must still wait, and how many tiles each bot holds."""
    view = session.view
    starts = {name: session.game.view(name).start_time for name in view.hands}
    now, first = session.table.now, min(starts.values())
    parts = [f"{max(0, now - first):.0f} s"]
    parts += [
        say(Text(f"{printable(name)} attend", f"{printable(name)} waits"))
        for name, start in starts.items()
        if start > now
    ]
    parts += [
        f"{printable(name)} {'■' * len(hand)}"
        for name, hand in view.hands.items()
        if hand and name not in session.people
    ]
    return "  ·  ".join(parts)


def _show_pool(view: View) -> None:
    """Letters with their numbers, and by colour or symbol too when the card counts those."""
    tell([f"{say(Text('Pioche', 'Pool'))}{colon()}{_tally(view.pool)}"])
    condition = view.card.condition if view.card else None
    if condition is None or not condition.reads_tiles:
        return
    for mark in [condition.of] if condition.of else sorted(set(map(condition.mark, view.pool))):
        letters = " ".join(tile.letter for tile in view.pool if condition.mark(tile) == mark)
        echo(paint(f"  {printable(mark)}{colon()}{letters}", "dim"))


def _tally(tiles: tuple[Tile, ...]) -> str:
    counts = Counter(tile.letter for tile in tiles)
    return " ".join(paint(letter, "bold") + paint(str(n), "dim") for letter, n in counts.items())
