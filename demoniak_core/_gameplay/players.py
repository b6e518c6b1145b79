"""Who may sit at a table, and who has won."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypedDict, TypeVar

from demoniak_core._errors import ActionCode, IllegalAction, InvalidInput
from demoniak_core._gameplay.schema import (
    BOOLEAN,
    STRING,
    Maybe,
    OneOf,
    Shape,
    member_if_named,
    wrong_type,
)
from demoniak_core._text import Text, excerpt, plain_str

T = TypeVar("T")

MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_NAME_LENGTH = 60


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class PlayerDict(TypedDict):
    """A `Player` as JSON."""

    name: str
    child: bool
    bot: str | None


@dataclass(frozen=True, init=False)
class Player:
    """A seat in either game. One with a `bot` level is played by `bot_event`.

    `child` matters to Demoniak's head start and family option only.
    """

    name: str
    child: bool = False
    bot: Level | None = None

    def __init__(self, name: str, *, child: bool = False, bot: Level | str | None = None) -> None:
        object.__setattr__(self, "name", clean_name(name))
        object.__setattr__(self, "child", child)
        object.__setattr__(self, "bot", member_if_named(Level, bot))

    def to_dict(self, lang: str = "fr") -> PlayerDict:
        """The player as plain JSON."""
        return {"name": self.name, "child": self.child, "bot": self.bot and self.bot.value}


LEVEL = OneOf(Level)
PLAYER = Shape(Player, name=STRING, child=(BOOLEAN, False), bot=(Maybe(LEVEL), None))


class ByName(dict[str, T]):
    """A dict by player, which also finds a name as it was first typed: " Ana " for Ana."""

    def __missing__(self, name: str) -> T:
        if name not in self:
            raise KeyError(name)
        return self[_tidy(name)]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and super().__contains__(_tidy(name))

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401


def seat_players(players: Iterable[Player | str]) -> tuple[Player, ...]:
    if isinstance(players, str):
        raise TypeError("players are a list of names or Players, not one str")
    seated = tuple(
        PLAYER.conform(each) if isinstance(each, Player) else Player(each) for each in players
    )
    check_names(player.name for player in seated)
    return seated


def clean_name(name: str) -> str:
    """A name without stray spaces. It may hold any text: whatever shows it must escape it."""
    if not isinstance(name, str):
        raise TypeError(f"a player is a name or a Player, not {type(name).__name__}")
    name = _tidy(name)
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
        raise wrong_type("player", Text("un nom", "a name"))
    if (tidy := _tidy(name)) in names:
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


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", plain_str(name)).split())
