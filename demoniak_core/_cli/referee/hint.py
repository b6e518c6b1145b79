"""`demoniak hint`: good moves for a theme."""

import click

from demoniak_core import WordLevel
from demoniak_core._cli.common import output
from demoniak_core._cli.common.drawing import draw_move
from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import referee_options
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._cli.common.places import format_place
from demoniak_core._cli.common.verdicts import question_theme
from demoniak_core._cli.referee.grid_file import open_grid
from demoniak_core._cli.referee.options import grid_option, hand_option, theme_option
from demoniak_core._text import Text, excerpt, printable


@subcommand(
    "hint",
    Text("Propose de bons coups pour un thème.", "Suggest good moves for a theme."),
    details=Text(
        "Des mots courants, liés au thème et permis, le meilleur en premier.",
        "Everyday words that suit the theme and are allowed, best first.",
    ),
    examples=[
        "demoniak hint --theme Sport",
        'demoniak hint --theme "Fruits et légumes" --grid table.txt --hand "AEIMNOPRST*"',
        "demoniak hint --theme Mer --pool AABEEGILNORSUV --level child",
    ],
)
@theme_option(required=True)
@grid_option
@hand_option
@option(
    "--pool",
    metavar="TILES",
    type=typed_text,
    help=Text(
        "Des tuiles au choix : celles qui restent ne coûtent rien.",
        "Tiles to choose from: those left over cost nothing.",
    ),
)
@option(
    "--level",
    type=click.Choice([level.value for level in WordLevel], case_sensitive=False),
    help=Text(
        "Les meilleurs scores parmi les mots d’un enfant, de tous les jours ou d’un expert.",
        "The best scores among the words of a child, of every day or of an expert.",
    ),
)
@option(
    "--limit",
    type=click.IntRange(1, 1000),
    default=10,
    metavar="N",
    help=Text("Nombre de coups (10 par défaut).", "Number of moves (default: 10)."),
)
@referee_options
@json_option
def command(
    theme: str,
    grid_path: str | None,
    hand: str | None,
    pool: str | None,
    level: str | None,
    limit: int,
    house: HouseChoices,
    as_json: bool,
) -> None:
    referee = house.referee()
    grid = open_grid(referee, grid_path)
    question_theme(reading := referee.theme(theme))
    moves = referee.hints(grid, theme=theme, hand=hand, pool=pool, limit=limit, level=level)
    verdicts = [referee.check(grid, move, theme=theme, hand=hand) for move in moves]
    if not moves:
        if reading.known and not reading.understood:
            output.warn(reading.reading(output.language()))
        (output.warn if as_json else output.echo)(_no_hint(theme, hand if pool is None else pool))
    elif as_json:
        for verdict in verdicts:
            output.echo_json(verdict.to_dict(output.language()))
    else:
        output.echo(draw_move(grid, verdicts[0]) + "\n")
        words = [printable(move.word) for move in moves]
        points = [output.count(verdict.score, "point", "point") for verdict in verdicts]
        word_width, points_width = max(map(len, words)), max(map(len, points))
        for word, score, move in zip(words, points, moves, strict=True):
            name = output.paint(word.ljust(word_width), "bold")
            output.echo(f"{name}  {score:{points_width}}  --at {format_place(move)}")


def _no_hint(theme: str, tiles: str | None) -> Text:
    fr, en = ("", "") if tiles is None else (" avec ces tuiles", " with these tiles")
    return Text(
        f"Aucune idée pour le thème « {excerpt(theme)} »{fr}.",
        f"No hint for the theme '{excerpt(theme)}'{en}.",
    )
