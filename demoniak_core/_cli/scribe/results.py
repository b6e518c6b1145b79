"""A game's outcome, as JSON and for people."""

from typing import Any

from demoniak_core._cli.output import colon, count, echo, paint, say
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


def describe_outcome(winners: tuple[str, ...]) -> str:
    if not winners:
        return say(Text("La partie n’est pas terminée.", "The game is not over."))
    *others, last = map(printable, winners)
    if not others:
        return say(Text(f"{last} gagne !", f"{last} wins!"))
    names = ", ".join(others)
    return say(
        Text(f"{names} et {last} se partagent la victoire !", f"{names} and {last} share the win!")
    )


def show_results(game: Game) -> None:
    for done in game.rounds:
        echo(describe_round(done))
    echo(paint(describe_outcome(game.winners), "good" if game.winners else "dim"))
