"""Who sits at a terminal game: people by name, and bots by level."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from demoniak_core import InvalidInput
from demoniak_core._cli.common.framework import option
from demoniak_core._cli.common.options import typed_text
from demoniak_core._cli.common.output import say
from demoniak_core._cli.gameplay.prompts import ask, ask_who, choose, complain, confirm
from demoniak_core._text import Text, bot_names, excerpt, keyword, printable
from demoniak_core.game import MAX_PLAYERS, MIN_PLAYERS, Level, Player, Resign, check_name

LEVELS = {
    Level.EASY: Text("facile", "easy"),
    Level.MEDIUM: Text("moyen", "medium"),
    Level.HARD: Text("difficile", "hard"),
}

player_option = option(
    "--player",
    "people",
    metavar="NAME",
    type=typed_text,
    multiple=True,
    help=Text("Une personne au clavier (répétable).", "A person at the keyboard (repeatable)."),
)
bot_option = option(
    "--bot",
    "bots",
    metavar="LEVEL",
    multiple=True,
    help=Text(
        "Un robot facile, moyen ou difficile (répétable).",
        "An easy, medium or hard bot (repeatable).",
    ),
)
seed_option = option(
    "--seed",
    type=int,
    metavar="N",
    help=Text(
        "La graine du hasard : la même donne les mêmes cartes. Au hasard par défaut.",
        "The seed: the same one deals the same cards. Random by default.",
    ),
)


class Seated(Protocol):
    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def resigned(self) -> tuple[str, ...]: ...


def people_in(game: Seated) -> list[str]:
    """Who is at the keyboard."""
    return [each.name for each in game.players if not each.bot and each.name not in game.resigned]


def ask_resignation(game: Seated) -> Resign | None:
    """Who leaves, once they have confirmed it."""
    player = ask_who(Text("Qui abandonne ?", "Who resigns?"), people_in(game))
    name = printable(player)
    question = Text(f"{name} quitte la partie pour de bon ?", f"Is {name} leaving for good?")
    return Resign(player) if confirm(question, default=False) else None


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def read_level(text: str) -> Level:
    """A level typed in French or in English."""
    for level, names in LEVELS.items():
        if keyword(text) in names:
            return level
    raise InvalidInput(
        f"niveau inconnu : « {excerpt(text)} ». Choisissez facile, moyen ou difficile",
        f"unknown level '{excerpt(text)}': use easy, medium or hard",
    )


def take_seats(
    people: Sequence[str], bots: Sequence[str], *, with_bots: bool = True
) -> list[Player]:
    """The people, then the bots. Asks for names if none was given, and finds a rival for one."""
    levels = list(map(read_level, bots))
    names = [Player(name).name for name in people]
    if not names and len(levels) < MAX_PLAYERS:
        fewest = 0 if len(levels) >= MIN_PLAYERS else 1 if with_bots else MIN_PLAYERS
        names = _ask_names(fewest, MAX_PLAYERS - len(levels))
    if with_bots and len(names) + len(levels) < MIN_PLAYERS:
        question = Text("Contre quel robot ?", "Against which bot?")
        levels.append(choose(question, LEVELS, default=Level.EASY))
    robots = zip(bot_names(len(levels), names), levels, strict=True)
    return [*map(Player, names), *(Player(name, bot=level) for name, level in robots)]


def _ask_names(fewest: int, most: int) -> list[str]:
    names: list[str] = []
    while len(names) < most:
        number, may_stop = len(names) + 1, len(names) >= fewest
        hint = say(Text(" (Entrée si c’est tout)", " (Enter if that is all)")) if may_stop else ""
        answer = ask(Text(f"Nom du joueur {number}{hint}", f"Name of player {number}{hint}"))
        if not answer and may_stop:
            break
        try:
            names.append(check_name(answer, names))
        except InvalidInput as error:
            complain(error)
    return names
