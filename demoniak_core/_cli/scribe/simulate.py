"""`demoniak scribe simulate`: one game between bots."""

import click

from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import force_option, json_option
from demoniak_core._cli.common.output import echo, echo_json, paint, say
from demoniak_core._cli.gameplay.saving import write_result
from demoniak_core._cli.gameplay.seating import read_level, seed_option, seed_or_random
from demoniak_core._cli.scribe.options import deck_option, open_deck
from demoniak_core._cli.scribe.results import game_as_json, show_results
from demoniak_core._text import Text, bot_names
from demoniak_core.scribe import MAX_PLAYERS, MIN_PLAYERS, Game, Level, Player, bot_event


@subcommand(
    "simulate",
    Text("Fait jouer une partie à des robots.", "Have bots play a game."),
    examples=["demoniak scribe simulate --players 4 --seed 1 --json"],
)
@option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    default=4,
    metavar="N",
    help=Text("Le nombre de robots (4 par défaut).", "How many bots (default: 4)."),
)
@option(
    "--level",
    default=Level.MEDIUM.value,
    metavar="LEVEL",
    help=Text("Facile, moyen (par défaut) ou difficile.", "Easy, medium (the default) or hard."),
)
@seed_option
@option(
    "--out",
    metavar="FILE",
    help=Text("Enregistre la partie dans ce fichier.", "Save the game's record to this file."),
)
@force_option
@deck_option
@json_option
@lexicon_options
def command(
    players: int,
    level: str,
    seed: int | None,
    out: str | None,
    force: bool,
    deck_path: str | None,
    as_json: bool,
    house: HouseChoices,
) -> None:
    seed = seed_or_random(seed)
    bots = [Player(name, bot=read_level(level)) for name in bot_names(players)]
    game = Game(bots, seed=seed, deck=open_deck(deck_path), lexicon=house.lexicon())
    while event := bot_event(game):
        game.apply(event)
    if out is not None:
        write_result(out, game.to_json(), force=force)
    if as_json:
        echo_json(game_as_json(game) | {"seed": seed})
    else:
        echo(paint(say(Text(f"Graine {seed}", f"Seed {seed}")), "dim"))
        show_results(game)
