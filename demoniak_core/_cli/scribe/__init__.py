"""`demoniak scribe`: the second game."""

from demoniak_core._cli.common.framework import Group
from demoniak_core._cli.scribe import play, simulate, solve
from demoniak_core._text import Text

command = Group(
    "scribe",
    summary=Text(
        "Le jeu du scribe : un mot de dix lettres à retrouver.",
        "The scribe's game: find a hidden ten-letter word.",
    ),
    examples=[
        "demoniak scribe play --player Léa --bot moyen",
        'demoniak scribe solve "thylbare??"',
        "demoniak scribe simulate --players 4 --seed 1",
    ],
)
command.add_command(play.command)
command.add_command(solve.command)
command.add_command(simulate.command)
