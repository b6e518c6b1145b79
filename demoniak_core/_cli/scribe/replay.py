"""`demoniak replay` for a scribe's game. A round still in play keeps its secrets."""

from itertools import groupby

from demoniak_core._cli.common.output import echo, echo_json, language
from demoniak_core._cli.gameplay.saving import write_result
from demoniak_core._cli.scribe.drawing import draw_cards, draw_heading
from demoniak_core._cli.scribe.results import game_as_json, show_results
from demoniak_core._cli.scribe.svg import draw_game
from demoniak_core.scribe import Game


def show(game: Game, *, as_json: bool, svg: str | None, force: bool) -> None:
    view = game.view()
    if svg is not None:
        write_result(svg, draw_game(view, game.winners), force=force)
    if as_json:
        echo_json(game_as_json(game))
        return
    for number, notes in groupby(view.history, key=lambda note: note.round):
        echo(draw_heading(number, len(game.players), game.players[number - 1].name))
        for note in notes:
            echo(f"{note.turn:4}  {note.message(language())}")
        echo()
    if view.cards:
        echo(draw_cards(view) + "\n")
    show_results(game)
