"""A game's outcome, as JSON and for people."""

from typing import Any

from demoniak_core._cli.common.output import colon, count, echo, say
from demoniak_core._cli.gameplay.winners import show_winners
from demoniak_core._text import Text, printable
from demoniak_core.scribe import Game, Round


def game_as_json(game: Game) -> dict[str, Any]:
    """Only finished rounds are listed, so the word in play stays secret."""
    return {
        "scores": game.scores,
        "winners": game.winners,
        "turns": [done.to_dict() for done in game.rounds],
    }


def describe_round(done: Round) -> str:
    ending = Text("trouvé par personne", "found by nobody")
    if done.finder is not None:
        ending = Text(f"trouvé par {done.finder}", f"found by {done.finder}")
    points = count(done.points, "point", "point")
    return printable(f"{done.scribe}{colon()}{points} ({done.word}, {say(ending)})")


def show_results(game: Game) -> None:
    for done in game.rounds:
        echo(describe_round(done))
    show_winners(game.winners)
