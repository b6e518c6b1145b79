"""Who may sit at a table, and who has won."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec.structs import force_setattr

from demoniak_core._errors import ActionCode, IllegalAction, InvalidInput, InvalidType, member_of
from demoniak_core._gameplay.values import Value, conform
from demoniak_core._text import excerpt, printable, single_spaced

MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_NAME_LENGTH = 60


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Player(Value, frozen=True):
    """A seat in either game. One with a `bot` level is played by `bot_event`.

    With a `child` at the table, offensive words are refused. See also Demoniak's head start and
    family option.
    """

    name: str
    child: bool = False
    bot: Level | None = None

    if TYPE_CHECKING:

        def __init__(self, name: str, *, child: bool = False, bot: Level | str | None = None): ...

    def __post_init__(self) -> None:
        force_setattr(self, "name", clean_name(self.name))
        if self.bot is not None:
            force_setattr(self, "bot", member_of(Level, self.bot, "bot"))


def seat_players(players: Iterable[Player | str]) -> tuple[Player, ...]:
    if isinstance(players, str):
        raise TypeError("players are a list of names or Players, not one str")
    seated = tuple(
        conform(each, Player) if isinstance(each, Player) else Player(each) for each in players
    )
    check_names(player.name for player in seated)
    return seated


def clean_name(name: str) -> str:
    """A name without stray spaces. It may hold any text: whatever shows it must escape it."""
    if not isinstance(name, str):
        raise TypeError(f"a player is a name or a Player, not {type(name).__name__}")
    name = single_spaced(name)
    if not name:
        raise InvalidInput("un joueur n’a pas de nom", "a player has no name")
    if len(name) > MAX_NAME_LENGTH:
        raise InvalidInput(
            f"le nom « {excerpt(name)} » dépasse {MAX_NAME_LENGTH} caractères",
            f"the name '{excerpt(name)}' is over {MAX_NAME_LENGTH} characters long",
        )
    if any(unicodedata.category(char) == "Cs" for char in name):
        raise InvalidInput(
            f"le nom « {excerpt(name)} » contient un caractère mal encodé",
            f"the name '{excerpt(name)}' holds a badly encoded character",
        )
    return name


def check_name(name: str, taken: Iterable[str] = ()) -> str:
    """A newcomer's name as a game will keep it, or InvalidInput.

    It must be visible, differ from those `taken`, and find a seat.
    """
    name, others = clean_name(name), tuple(taken)
    if printable(name) != name:
        raise InvalidInput(
            f"le nom « {excerpt(name)} » contient un caractère invisible",
            f"the name '{excerpt(name)}' holds an invisible character",
        )
    if others:
        check_names((*others, name))
    return name


def check_names(names: Iterable[str]) -> tuple[str, ...]:
    """Two to eight clean names that differ by more than their case."""
    cleaned = tuple(map(clean_name, names))
    if not MIN_PLAYERS <= len(cleaned) <= MAX_PLAYERS:
        raise InvalidInput(
            f"il faut de {MIN_PLAYERS} à {MAX_PLAYERS} joueurs, et non {len(cleaned)}",
            f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(cleaned)}",
        )
    seen = set()
    for name in cleaned:
        if name.casefold() in seen:
            raise InvalidInput(
                f"deux joueurs s’appellent « {excerpt(name)} »",
                f"two players are called '{excerpt(name)}'",
            )
        seen.add(name.casefold())
    return cleaned


def seat_of(names: Sequence[str], name: str) -> int:
    """A player's index, given the name as it was first typed or as the game keeps it."""
    if name in names:
        return names.index(name)
    if not isinstance(name, str):
        raise InvalidType("player : il faut un nom", "player: expected a name")
    if (tidy := single_spaced(name)) in names:
        return names.index(tidy)
    raise IllegalAction(
        f"« {excerpt(tidy)} » ne joue pas dans cette partie",
        f"'{excerpt(tidy)}' is not in this game",
        ActionCode.UNKNOWN_PLAYER,
    )


def best_of(scores: Mapping[str, int]) -> tuple[str, ...]:
    """Everyone with the top total: equal totals share the win."""
    top = max(scores.values())
    return tuple(name for name, score in scores.items() if score == top)
