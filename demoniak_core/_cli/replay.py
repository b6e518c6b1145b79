"""`demoniak replay`: shows a saved game of either kind."""

import os

import click

from demoniak_core._cli.framework import Misuse, option, subcommand
from demoniak_core._cli.game_report import game_as_json, show_game
from demoniak_core._cli.options import force_option, json_option, read_document
from demoniak_core._cli.output import echo_json
from demoniak_core._cli.saving import write_result
from demoniak_core._cli.scribe import replay as scribe_replay
from demoniak_core._errors import InvalidRecord
from demoniak_core._grid.svg import draw_svg
from demoniak_core._table.records import format_of
from demoniak_core._text import Text
from demoniak_core.game import Game
from demoniak_core.scribe._game import RECORD_FORMAT as SCRIBE_RECORDS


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
    if format_of(text, name) == SCRIBE_RECORDS.name:
        scribe_replay.show(text, name, as_json=as_json, turn=turn, svg=svg, force=force)
        return
    game = Game._from_record(text, name, None)
    if turn is not None:
        game = game.at(turn)
    if svg is not None:
        write_result(svg, _picture(game), force=force)
    if as_json:
        echo_json(game_as_json(game))
    else:
        show_game(game)


def _picture(game: Game) -> str:
    """The grid with its last word marked, over the scores and each round's word."""
    moves = [past.move for past in game.rounds if past.move is not None]
    scores = ", ".join(f"{name} {score}" for name, score in game.scores.items())
    words = " · ".join(f"{past.theme} → {past.word}" for past in game.rounds if past.word)
    caption = f"{scores} — {words}" if words else scores
    return draw_svg(game.grid.tiles, new=moves[-1].squares if moves else (), caption=caption)
