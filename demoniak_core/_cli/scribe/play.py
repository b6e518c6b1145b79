"""`demoniak scribe play`: people and bots at one terminal."""

import secrets
from functools import partial

import click

from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.house import HouseChoices, refuse_without_lists
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import force_option, typed_text
from demoniak_core._cli.gameplay.saving import open_game, save_option
from demoniak_core._cli.gameplay.seating import bot_option, player_option, seed_option, take_seats
from demoniak_core._cli.scribe.host import Host
from demoniak_core._cli.scribe.options import deck_option, open_deck
from demoniak_core._cli.scribe.results import show_results
from demoniak_core._text import Text
from demoniak_core.scribe import Game

_COMMAND = "demoniak scribe play"


@subcommand(
    "play",
    Text(
        "Joue une partie, à plusieurs ou avec des robots.",
        "Play a game, with other people or with bots.",
    ),
    details=Text(
        "La partie s’enregistre après chaque action, et reprend là où elle s’est arrêtée.",
        "The game is saved after every action, and resumes where it stopped.",
    ),
    examples=[
        "demoniak scribe play --player Léa --bot moyen",
        "demoniak scribe play --player Léa --player Tom --youngest Tom --save soirée.json",
    ],
)
@player_option
@bot_option
@option(
    "--youngest",
    metavar="NAME",
    type=typed_text,
    help=Text(
        "Le plus jeune, qui est le premier scribe. Par défaut, le premier joueur.",
        "The youngest, who is the first scribe. By default, the first player.",
    ),
)
@option(
    "--pause",
    type=click.FloatRange(0, 60),
    default=1.2,
    metavar="SECONDS",
    help=Text(
        "L’attente avant chaque action d’un robot (1,2 par défaut).",
        "The wait before each bot's action (default: 1.2).",
    ),
)
@seed_option
@save_option
@force_option
@deck_option
@lexicon_options
def command(
    people: tuple[str, ...],
    bots: tuple[str, ...],
    youngest: str | None,
    pause: float,
    seed: int | None,
    save_path: str | None,
    force: bool,
    deck_path: str | None,
    house: HouseChoices,
) -> None:
    words = house.existing()

    def start() -> Game:
        deck, players = open_deck(deck_path), take_seats(people, bots)
        # The cards and the bots' words follow from the seed: a short one could be searched for.
        secret = secrets.randbits(64) if seed is None else seed
        return Game(players, seed=secret, youngest=youngest, deck=deck, house=words)

    game, file = open_game(
        save_path,
        force=force,
        stem="scribe",
        load=partial(_load, house),
        start=start,
    )
    refuse_without_lists(game.house, file.path)
    with file.telling_how_to_resume(_COMMAND):
        # max() turns NaN, which passes any range, into 0.
        Host(game, file, max(0.0, pause)).run()
    if game.winners:
        show_results(game)
    else:
        file.tell_how_to_resume(_COMMAND)


def _load(house: HouseChoices, path: str) -> Game:
    """The record keeps its own words, and the options amend them."""
    return Game.load(path, house=Game.load(path).house | house.house)
