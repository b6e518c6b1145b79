"""`demoniak replay`: shows a saved game of either kind."""

import os
import warnings

import click

from demoniak_core import InvalidRecord, WordLevel, scribe
from demoniak_core._cli.common.framework import Misuse, option, subcommand
from demoniak_core._cli.common.inputs import read_document
from demoniak_core._cli.common.options import force_option, json_option
from demoniak_core._cli.game import replay as game_replay
from demoniak_core._cli.scribe import replay as scribe_replay
from demoniak_core._files import in_file, parse_json
from demoniak_core._text import Text
from demoniak_core.game import Game

_SCRIBE_FORMAT = "demoniak-scribe"


@subcommand(
    "replay",
    Text("Raconte une partie enregistrée.", "Show a saved game."),
    examples=[
        "demoniak replay partie.json",
        "demoniak replay partie.json --review --level child",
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
@option(
    "--review",
    is_flag=True,
    help=Text(
        "Met chaque manche à côté des meilleurs coups qu’elle permettait.",
        "Put each round beside the best plays that it allowed.",
    ),
)
@option(
    "--level",
    type=click.Choice([level.value for level in WordLevel], case_sensitive=False),
    help=Text(
        "Les mots de --review : ceux d’un enfant, de tous les jours (par défaut) ou d’un expert.",
        "The words of --review: a child's, everyday ones (the default) or an expert's.",
    ),
)
@force_option
@json_option
def command(
    path: str,
    turn: int | None,
    svg: str | None,
    review: bool,
    level: str | None,
    force: bool,
    as_json: bool,
) -> None:
    text, name = read_document(path, InvalidRecord)
    if svg is not None and path != "-" and os.path.exists(svg) and os.path.samefile(svg, path):
        raise Misuse(
            "le dessin remplacerait la partie ; donnez un autre fichier à --svg",
            "the picture would replace the record; give --svg another file",
        )
    game = _open(text, name)
    game = game if turn is None else game.at(turn)
    level = level or (WordLevel.EVERYDAY if review else None)
    if isinstance(game, Game):
        game_replay.show(game, as_json=as_json, svg=svg, force=force, review=level)
    elif level is None:
        scribe_replay.show(game, as_json=as_json, svg=svg, force=force)
    else:
        raise Misuse(
            "--review ne vaut que pour une partie de Demoniak", "--review is for Demoniak alone"
        )


def _open(text: str, name: str) -> Game | scribe.Game:
    kind = scribe.Game if _format_of(text, name) == _SCRIBE_FORMAT else Game
    try:
        # Lists that a record left out matter only to a game that goes on.
        with warnings.catch_warnings(action="ignore"):
            return kind.from_json(text)
    except InvalidRecord as error:
        raise in_file(error, name) from None


def _format_of(text: str, name: str) -> object:
    """Whatever is no record at all is left for a game to refuse."""
    content = parse_json(text, error=InvalidRecord, path=name) if text.strip() else None
    return content.get("format") if isinstance(content, dict) else None
