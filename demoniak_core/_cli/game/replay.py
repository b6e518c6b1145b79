"""`demoniak replay` for a game of Demoniak."""

from demoniak_core import InvalidRecord, Referee
from demoniak_core._cli.common.output import echo_json
from demoniak_core._cli.game.report import game_as_json, show_game
from demoniak_core._cli.gameplay.saving import write_result
from demoniak_core._files import in_file
from demoniak_core.game import Game


def show(
    text: str, path: str, *, as_json: bool, turn: int | None, svg: str | None, force: bool
) -> None:
    try:
        game = Game.from_json(text, referee=Referee())
    except InvalidRecord as error:
        raise in_file(error, path) from None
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
    return game.grid.to_svg(new=moves[-1].squares if moves else (), caption=caption)
