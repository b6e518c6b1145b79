"""The option that the scribe's commands share."""

from demoniak_core._cli.common.framework import option
from demoniak_core._text import Text
from demoniak_core.scribe import Deck

deck_option = option(
    "--deck",
    "deck_path",
    metavar="FILE",
    help=Text(
        "Votre paquet de cartes, à la place de celui qui est fourni.",
        "Your own deck of cards, in place of the shipped one.",
    ),
)


def open_deck(path: str | None) -> Deck:
    return Deck.standard() if path is None else Deck.from_file(path)
