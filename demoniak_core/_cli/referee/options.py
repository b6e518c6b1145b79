"""The options that `check`, `place` and `hint` share."""

from collections.abc import Callable
from typing import Any

import click

from demoniak_core import InvalidInput, InvalidWord, Referee
from demoniak_core._cli.common.framework import option
from demoniak_core._cli.common.options import typed_text
from demoniak_core._text import Text


def _checked_by(read: Callable[[str], object]) -> Callable[..., str | None]:
    """A callback that refuses a bad value at once, under the name of its option."""

    def check(_: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
        try:
            if value is not None:
                read(value)
        except InvalidWord as error:
            name = parameter.opts[0]
            fr, en = f"{name} : {error.message('fr')}", f"{name}: {error.message('en')}"
            raise InvalidInput(fr, en) from None
        return value

    return check


hand_option = option(
    "--hand",
    metavar="TILES",
    type=typed_text,
    callback=_checked_by(lambda hand: Referee().check_word("os", hand=hand)),
    help=Text("Les tuiles en main ; * est le joker.", "The tiles in hand; * is the joker."),
)


def theme_option(*, required: bool = False) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return option(
        "--theme",
        metavar="THEME",
        type=typed_text,
        callback=_checked_by(lambda theme: Referee().theme(theme)),
        required=required,
        help=Text("Le thème de la manche.", "The round's theme."),
    )


grid_option = option(
    "--grid",
    "grid_path",
    metavar="FILE",
    help=Text(
        "La grille, en dessin ou en JSON ; - lit l’entrée standard. Vide par défaut.",
        "The grid, as a picture or as JSON; - reads standard input. Empty by default.",
    ),
)
