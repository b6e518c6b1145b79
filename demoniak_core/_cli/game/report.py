"""Tells a game of Demoniak: in sentences, in a table of scores, and as JSON."""

import sys
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from rich import box
from rich.rule import Rule
from rich.table import Table
from rich.text import Text as Styled

from demoniak_core import Move
from demoniak_core._cli.common.console import console
from demoniak_core._cli.common.drawing import Square, draw_grid, new_tiles
from demoniak_core._cli.common.output import colon, count, echo, is_terminal, language, paint, say
from demoniak_core._cli.common.places import describe_place
from demoniak_core._cli.common.verdicts import painted
from demoniak_core._cli.game.options import CLASSIC, VARIANTS
from demoniak_core._cli.gameplay.winners import show_winners
from demoniak_core._text import Text, printable
from demoniak_core.game import Game, Phase, Propose, Ring, Round, RoundReview, Take, Variant, View


def tell(lines: Iterable[str]) -> None:
    """Print painted lines. A terminal gets the long ones broken between words."""
    for line in lines:
        if is_terminal(sys.stdout):
            console().print(Styled.from_ansi(line))
        else:
            echo(line)


def game_as_json(game: Game) -> dict[str, Any]:
    return {
        "scores": game.scores,
        "winners": list(game.winners),
        "rounds": list(map(_round_as_json, game.rounds)),
    }


def show_game(game: Game) -> None:
    """The whole story, round by round, then the grid and the scores."""
    names = printable(", ".join(game.scores))
    variants = ", ".join(say(VARIANTS[variant]) for variant in game.variants) or say(CLASSIC)
    seed = say(Text(f"graine {game.seed}", f"seed {game.seed}"))
    echo(f"{paint('Demoniak', 'bold')} ({variants}, {seed}){colon()}{names}")
    tell(_story(game))
    show_ending(game)


def show_ending(game: Game) -> None:
    echo()
    if game.grid:
        echo(draw_grid(game.grid))
    console().print(scoreboard(game))
    show_winners(game.winners)


def scoreboard(game: Game) -> Table:
    view = game.view()
    table = Table(box=box.ROUNDED, border_style="dim")
    table.add_column(say(Text("Joueur", "Player")), style="bold", overflow="fold")
    columns = {Text("Manches", "Rounds"): view.rounds_won}
    if Variant.VETO in game.variants:
        columns[Text("Vetos", "Vetoes")] = view.vetoes
    if Variant.SPEED not in game.variants:
        columns[Text("Points", "Points")] = view.scores
    for title in columns:
        table.add_column(say(title), justify="right")
    for name in view.ranking:
        label = printable(name) + say(Text(" (abandon)", " (resigned)")) * (name in view.resigned)
        table.add_row(label, *(str(column[name]) for column in columns.values()))
    return table


def show_round(view: View) -> None:
    """The title, the scores and the card."""
    echo()
    console().print(Rule(Styled(view.title(language()), style="bold magenta"), style="magenta"))
    standings = "  ·  ".join(view.standing(name, language()) for name in view.scores)
    tell([standings, *describe_card(view)])


def describe_card(view: View) -> list[str]:
    line = view.card_line(language())
    return [paint(line, "bad" if view.card.is_red else "good")] if line and view.card else []


def show_move(game: Game, move: Move, faulty: Collection[Square] = ()) -> None:
    new = new_tiles(game.grid, game.referee.check(game.grid, move))
    echo("\n" + draw_grid(game.grid, new=new, faulty=faulty) + "\n")


def narrate(game: Game) -> list[str]:
    """What the last event did, unless it only moved a tile or the bell."""
    step = game.history[-1]
    if isinstance(step.event, Take | Ring):
        return []
    lines = [*painted(step.lines(language()))]
    if isinstance(step.event, Propose) and isinstance(step.event.move, Move):
        lines[0] += paint(f" ({describe_place(step.event.move)})", "dim")
    # The winners are named under the scores.
    return lines[:-1] if game.winners else lines


def show_review(game: Game, reviews: list[RoundReview]) -> None:
    """Each round's best play, drawn on the grid as it stood."""
    for review in reviews:
        title = say(Text(f"Manche {review.number}", f"Round {review.number}"))
        echo(f"\n{paint(title, 'bold')} — {printable(review.theme)}")
        cards = [review.card.message(language())] if review.card else []
        tell(f"  {line}" for line in (*cards, review.message(language())))
        if review.best and review.follows_grid:
            new = new_tiles(review.grid, game.referee.check(review.grid, review.best[0].move))
            echo("\n" + draw_grid(review.grid, new=new))
    if missed := sum(review.missed for review in reviews):
        points = count(missed, "point", "point")
        echo(Text(f"\nLaissé sur la table : {points}.", f"\nLeft on the table: {points}."))


def _story(game: Game) -> Iterator[str]:
    titled = raced = 0
    for turn in range(1, game.turn + 1):
        then = game.at(turn)
        if titled <= len(then.rounds) - bool(then.history[-1].round):
            view = game.at(turn - 1).view()
            titled = view.round
            yield from ("", paint(view.title(language()), "bold"))
            yield from (f"  {line}" for line in describe_card(view))
        yield from (f"  {line}" for line in narrate(then))
        if then.phase is Phase.RACING and raced < titled > len(then.rounds):
            raced, view = titled, then.view()
            if view.theme is None:
                yield "  " + " · ".join(view.theme_lines(language()))


def _round_as_json(past: Round) -> dict[str, Any]:
    move = past.move.to_dict() if past.move else {}
    return {
        "player": past.player,
        "theme": past.theme,
        "word": past.word,
        **{field: move.get(field) for field in ("row", "col", "direction")},
        "hand": past.hand,
        "points": past.points,
        "overruled": list(past.overruled),
        "vetoed_by": past.vetoed_by,
    }
