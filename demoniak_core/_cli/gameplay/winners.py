"""Says who has won a game of either kind."""

from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._text import Text, listed, printable


def describe_winners(winners: tuple[str, ...]) -> str:
    if not winners:
        return say(Text("La partie n’est pas finie.", "The game is not over."))
    fr, en = (printable(listed(winners, conjunction)) for conjunction in ("et", "and"))
    if len(winners) == 1:
        return say(Text(f"{fr} gagne la partie !", f"{en} wins the game!"))
    return say(Text(f"{fr} se partagent la victoire !", f"{en} share the win!"))


def show_winners(winners: tuple[str, ...]) -> None:
    echo(paint(describe_winners(winners), "good" if winners else "dim"))
