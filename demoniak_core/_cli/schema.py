"""`demoniak schema`: the JSON Schema, for frontends in other languages."""

from demoniak_core import game, scribe
from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.output import echo_json
from demoniak_core._text import Text


@subcommand(
    "schema",
    Text("Écrit le schéma JSON des parties.", "Print the JSON Schema of games."),
    examples=["demoniak schema > demoniak.schema.json"],
)
@option(
    "--scribe",
    "of_scribe",
    is_flag=True,
    help=Text("Celui du jeu du scribe.", "That of the scribe's game."),
)
def command(of_scribe: bool) -> None:
    echo_json((scribe if of_scribe else game).json_schema())
