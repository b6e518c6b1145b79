"""Who sits at a table, and the rules that they chose."""

import secrets
from dataclasses import dataclass, field
from typing import Any, Self

from demoniak_core.game import Game, Level, Player, Variant

MAX_NAME_LENGTH = 20
BOT_NAMES = ("Lutin", "Gobelin", "Farfadet", "Korrigan", "Troll", "Gnome", "Elfe", "Ogre")

Json = dict[str, Any]


class Refused(Exception):
    """What the table, and not the game, says no to. Players read its text."""


@dataclass
class Lobby:
    """`seats` is by token: a secret that only that player's browser is told."""

    seats: dict[str, Player] = field(default_factory=dict)
    variants: list[Variant] = field(default_factory=list)
    head_start: bool = False

    def sit(self, name: object, *, child: bool = False, bot: Level | None = None) -> str:
        """Give a seat, and return its token."""
        if not isinstance(name, str) or not 0 < len(name.strip()) <= MAX_NAME_LENGTH:
            raise Refused(f"il faut un nom de 1 à {MAX_NAME_LENGTH} caractères")
        player = Player(name, child=child, bot=bot)
        if not player.name.isprintable():
            raise Refused("ce nom contient un caractère invisible")
        if self.seats:
            Game([*self.seats.values(), player], seed=0)  # refuses a namesake, or a ninth player
        token = secrets.token_urlsafe()
        self.seats[token] = player
        return token

    def add_bot(self, level: object) -> None:
        if level not in list(Level):
            raise Refused("ce niveau n’existe pas")
        taken = {player.name.casefold() for player in self.seats.values()}
        name = next((name for name in BOT_NAMES if name.casefold() not in taken), "Robot")
        self.sit(name, bot=Level(str(level)))

    def remove(self, name: object) -> None:
        self.seats = {token: player for token, player in self.seats.items() if player.name != name}

    def set_rules(self, variants: object, *, head_start: bool) -> None:
        if not isinstance(variants, list) or any(each not in list(Variant) for each in variants):
            raise Refused("cette variante n’existe pas")
        self.variants = [variant for variant in Variant if variant in variants]
        self.head_start = head_start

    def deal(self) -> Game:
        return Game(
            self.seats.values(),
            seed=secrets.randbits(52),
            variants=self.variants,
            head_start=self.head_start,
        )

    def to_dict(self) -> Json:
        """For the room's file alone, since it holds the tokens."""
        seats = {token: player.to_dict() for token, player in self.seats.items()}
        return {"seats": seats, "variants": self.variants, "head_start": self.head_start}

    @classmethod
    def from_dict(cls, saved: Json) -> Self:
        seats = {token: Player(**player) for token, player in dict(saved["seats"]).items()}
        return cls(seats, [Variant(each) for each in saved["variants"]], saved["head_start"])
