"""`demoniak replay`: shows a saved game of either kind."""

import os

import click

from demoniak_core import InvalidRecord
from demoniak_core._cli.common.framework import Misuse, option, subcommand
from demoniak_core._cli.common.inputs import read_document
from demoniak_core._cli.common.options import force_option, json_option
from demoniak_core._cli.game import replay as game_replay
from demoniak_core._cli.scribe import replay as scribe_replay
from demoniak_core._files import parse_json
from demoniak_core._text import Text

_SCRIBE_FORMAT = "demoniak-scribe"


@subcommand(
    "replay",
    Text("Raconte une partie enregistrée.", "Show a saved game."),
    examples=[
        "demoniak replay partie.json",
        "demoniak replay partie.json --turn 40 --svg grille.svg",
    ],
)
@click.argument("path", metavar="FILE")
@option(
    "--turn",
    type=int,
    metavar="N",
    help=Text("S’arrête après les N premières actions.", "Stop after the first N events."),
)
@option(
    "--svg",
    metavar="FILE",
    help=Text("Dessine la grille dans ce fichier.", "Draw the grid in this file."),
)
@force_option
@json_option
def command(path: str, turn: int | None, svg: str | None, force: bool, as_json: bool) -> None:
    text, name = read_document(path, InvalidRecord)
    if svg is not None and path != "-" and os.path.exists(svg) and os.path.samefile(svg, path):
        raise Misuse(
            "le dessin remplacerait la partie ; donnez un autre fichier à --svg",
            "the picture would replace the record; give --svg another file",
        )
    replay = scribe_replay if _format_of(text, name) == _SCRIBE_FORMAT else game_replay
    replay.show(text, name, as_json=as_json, turn=turn, svg=svg, force=force)


def _format_of(text: str, name: str) -> object:
    """Whatever is no record at all is left for a game to refuse."""
    content = parse_json(text, error=InvalidRecord, path=name) if text.strip() else None
    return content.get("format") if isinstance(content, dict) else None
