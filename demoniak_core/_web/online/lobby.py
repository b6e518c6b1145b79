"""Who sits at a table, and the rules that they chose."""

import secrets
import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from demoniak_core import InvalidInput, Referee
from demoniak_core._text import bot_names, single_spaced
from demoniak_core.game import Decks, Game, Level, Player, Variant, check_name

MAX_NAME_LENGTH = 20

Token = Annotated[str, Meta(min_length=1)]
Rounds = Annotated[int, Meta(ge=1, le=100)]


class Lobby(Struct, forbid_unknown_fields=True):
    """`seats` is by token: a secret that only that player's browsers are told."""

    seats: dict[Token, Player] = {}
    variants: list[Variant] = []
    head_start: bool = False
    rounds: Rounds | None = None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.seats.values()]

    def token_of(self, name: str) -> str | None:
        """The seat of the person who has this name, however it is typed."""
        wanted = single_spaced(name).casefold()
        people = ((token, each) for token, each in self.seats.items() if not each.bot)
        return next((token for token, each in people if each.name.casefold() == wanted), None)

    def sit(self, name: str, *, child: bool = False, bot: Level | None = None) -> str:
        """Give a seat, and return its token."""
        token = secrets.token_urlsafe()
        self.seats[token] = Player(short_name(name, self.names), child=child, bot=bot)
        return token

    def add_bot(self, level: Level) -> None:
        self.sit(*bot_names(1, self.names), bot=level)

    def remove(self, name: str) -> None:
        self.seats = {token: player for token, player in self.seats.items() if player.name != name}

    def deal(self, referee: Referee, decks: Decks | None) -> Game:
        return Game(
            self.seats.values(),
            seed=secrets.randbits(52),
            variants=self.variants,
            rounds=self.rounds,
            head_start=self.head_start,
            decks=decks,
            referee=referee,
        )


def short_name(name: str, taken: list[str]) -> str:
    name = check_name(name, taken)
    # The joiners and modifiers of an emoji take no room on a screen.
    shown = [char for char in name if unicodedata.category(char) not in ("Cf", "Mn", "Sk")]
    if not 0 < len(shown) <= MAX_NAME_LENGTH:
        raise InvalidInput(
            f"il faut un nom de 1 à {MAX_NAME_LENGTH} caractères",
            f"a name has 1 to {MAX_NAME_LENGTH} characters",
        )
    return name
