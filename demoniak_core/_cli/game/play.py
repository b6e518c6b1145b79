"""`demoniak play`: a game in the terminal, for people at one keyboard and for bots."""

from functools import partial

from demoniak_core import Referee
from demoniak_core._cli.common.framework import Misuse, option, subcommand
from demoniak_core._cli.common.house import HouseChoices, refuse_without_lists
from demoniak_core._cli.common.house_options import referee_options
from demoniak_core._cli.common.options import force_option, typed_text
from demoniak_core._cli.common.output import warn
from demoniak_core._cli.game.loop import play
from demoniak_core._cli.game.options import (
    deck_options,
    read_variants,
    rounds_option,
    variant_option,
)
from demoniak_core._cli.game.session import Quit, Session
from demoniak_core._cli.gameplay.saving import open_game, save_option
from demoniak_core._cli.gameplay.seating import (
    bot_option,
    player_option,
    seed_option,
    seed_or_random,
    take_seats,
)
from demoniak_core._text import Text, printable
from demoniak_core.game import Decks, Game, Player

_COMMAND = "demoniak play"


@subcommand(
    "play",
    Text("Joue une partie dans le terminal.", "Play a game in the terminal."),
    details=Text(
        "La partie est enregistrée après chaque action. Relancez la commande pour la reprendre.",
        "The game is saved after every action. Run the command again to resume it.",
    ),
    examples=[
        "demoniak play",
        "demoniak play --player Ana --bot easy --bot hard --variant constraints",
        "demoniak play --table --player Ana --child Léo --save dimanche.json",
    ],
)
@player_option
@option(
    "--child",
    "children",
    metavar="NAME",
    type=typed_text,
    multiple=True,
    help=Text("Un enfant au clavier (répétable).", "A child at the keyboard (repeatable)."),
)
@bot_option
@variant_option
@rounds_option
@option(
    "--head-start",
    is_flag=True,
    help=Text("Donne cinq secondes d’avance aux enfants.", "Give children a five-second lead."),
)
@option(
    "--table",
    "real_box",
    is_flag=True,
    help=Text("Arbitre une partie jouée avec la vraie boîte.", "Referee a game with the real box."),
)
@option(
    "--grid",
    "with_grid",
    is_flag=True,
    help=Text(
        "Avec --table, suit aussi la grille, pour vérifier les mots croisés.",
        "With --table, follow the grid too, to check cross words.",
    ),
)
@seed_option
@save_option
@force_option
@referee_options
@deck_options
def command(
    people: tuple[str, ...],
    children: tuple[str, ...],
    bots: tuple[str, ...],
    variants: tuple[str, ...],
    rounds: int | None,
    head_start: bool,
    real_box: bool,
    with_grid: bool,
    seed: int | None,
    save_path: str | None,
    force: bool,
    house: HouseChoices,
    decks: Decks,
) -> None:
    if real_box and bots:
        raise Misuse(
            "un robot ne peut pas jouer avec la vraie boîte",
            "a bot cannot play with the real box",
        )
    if head_start and not children:
        raise Misuse(
            "--head-start vaut pour les enfants : nommez-les avec --child",
            "--head-start is for children: name them with --child",
        )
    referee, chosen = Referee(house=house.house), read_variants(variants)
    if house.is_new:
        shown = printable(house.path or "")
        warn(
            Text(
                f"{shown} n’existe pas encore : la première décision gardée le créera.",
                f"{shown} does not exist yet: the first ruling that is kept will make it.",
            )
        )

    def start() -> Game:
        young = {Player(name).name for name in children}
        named = {Player(name).name for name in people}
        everyone = (*people, *(name for name in children if Player(name).name not in named))
        seats = take_seats(everyone, bots, with_bots=not real_box)
        return Game(
            [Player(each.name, child=each.name in young, bot=each.bot) for each in seats],
            seed=seed_or_random(seed),
            variants=chosen,
            rounds=rounds,
            head_start=head_start,
            real_box=real_box,
            decks=decks,
            referee=referee,
        )

    game, file = open_game(
        save_path,
        force=force,
        stem="demoniak",
        load=partial(_load, house),
        start=start,
    )
    refuse_without_lists(game.house, file.path)
    try:
        with file.telling_how_to_resume(_COMMAND):
            play(Session(game, file, house_path=house.path, decks=decks, with_grid=with_grid))
    except Quit:
        file.tell_how_to_resume(_COMMAND)


def _load(house: HouseChoices, path: str) -> Game:
    """The record keeps its own words, rules and links, and the options amend them."""
    game = Game.load(path)
    amended = game.house | house.house
    return game if amended == game.house else Game.load(path, referee=Referee(house=amended))
