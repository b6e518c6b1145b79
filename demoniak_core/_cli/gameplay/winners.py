"""Says who has won a game of either kind."""

from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._text import Text, printable


def describe_winners(winners: tuple[str, ...]) -> str:
    if not winners:
        return say(Text("La partie n’est pas finie.", "The game is not over."))
    *others, last = map(printable, winners)
    if not others:
        return say(Text(f"{last} gagne la partie !", f"{last} wins the game!"))
    names = ", ".join(others)
    return say(
        Text(f"{names} et {last} se partagent la victoire !", f"{names} and {last} share the win!")
    )


def show_winners(winners: tuple[str, ...]) -> None:
    echo(paint(describe_winners(winners), "good" if winners else "dim"))
