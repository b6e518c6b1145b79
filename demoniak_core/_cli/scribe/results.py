"""A game's outcome, as JSON and for people."""

from typing import Any

from demoniak_core._cli.outcome import show_outcome
from demoniak_core._cli.output import colon, count, echo, say
from demoniak_core._text import Text, printable
from demoniak_core.scribe import Game, Round


def summary(game: Game) -> dict[str, Any]:
    """Only finished rounds are listed, so the word in play stays secret."""
    return {
        "scores": game.scores,
        "winners": game.winners,
        "turns": [
            {"scribe": done.scribe, "word": done.word, "points": done.points, "finder": done.finder}
            for done in game.rounds
        ],
    }


def describe_round(done: Round) -> str:
    ending = Text("dévoilé en entier", "bought in full")
    if done.finder is not None:
        ending = Text(f"trouvé par {done.finder}", f"found by {done.finder}")
    points = count(done.points, "point", "point")
    return printable(f"{done.scribe}{colon()}{points} ({done.word}, {say(ending)})")


def show_results(game: Game) -> None:
    for done in game.rounds:
        echo(describe_round(done))
    show_outcome(game.winners)
