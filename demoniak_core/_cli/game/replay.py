"""`demoniak replay` for a game of Demoniak."""

from demoniak_core._cli.common.output import echo_json, language
from demoniak_core._cli.game.report import game_as_json, show_ending, show_game, show_review
from demoniak_core._cli.gameplay.saving import write_result
from demoniak_core.game import Game


def show(game: Game, *, as_json: bool, svg: str | None, force: bool, review: str | None) -> None:
    if svg is not None:
        write_result(svg, _picture(game), force=force)
    reviews = [] if review is None else game.review(level=review)
    if as_json:
        reviewed = {"review": [each.to_dict(language()) for each in reviews]} if review else {}
        echo_json(game_as_json(game) | reviewed)
    elif review is None:
        show_game(game)
    else:
        show_review(game, reviews)
        show_ending(game)


def _picture(game: Game) -> str:
    """The grid with its last word marked, over the scores and each round's word."""
    moves = [past.move for past in game.rounds if past.move is not None]
    scores = ", ".join(f"{name} {score}" for name, score in game.scores.items())
    words = " · ".join(f"{past.theme} → {past.word}" for past in game.rounds if past.word)
    caption = f"{scores} — {words}" if words else scores
    return game.grid.to_svg(new=moves[-1].squares if moves else (), caption=caption)
