"""What the events of both games have in common, and the two that they share."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, NotRequired, TypedDict, cast

from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.schema import (
    NUMBER,
    STRING,
    TAG,
    Maybe,
    Shape,
    Tagged,
)
from demoniak_core._text import Text, plain_str, printable


class MoveDict(TypedDict):
    """A `Move` as JSON."""

    word: str
    row: int
    col: int
    direction: str


class EventDict(TypedDict):
    """An event of either game as JSON: its `type`, and those of its fields that are not None."""

    type: str
    player: NotRequired[str]
    time: NotRequired[float]
    colour: NotRequired[str]
    theme: NotRequired[str]
    letters: NotRequired[str]
    symbol: NotRequired[str]
    move: NotRequired[MoveDict | str]
    leftover: NotRequired[int]
    meets_card: NotRequired[bool]
    doubt: NotRequired[str]
    accept: NotRequired[bool]
    word: NotRequired[str]
    card: NotRequired[int]
    cards: NotRequired[list[int]]


@dataclass(frozen=True)
class BaseEvent:
    """The base of every event. `type` is its name in JSON."""

    type: ClassVar[str]

    def to_dict(self, lang: str = "fr") -> EventDict:
        """The event as plain JSON, which `event_from_dict` reads back."""
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        given = {name: _plain(value) for name, value in values if value is not None}
        return cast(EventDict, {TAG: self.type, **given})


@dataclass(frozen=True, kw_only=True)
class TimedEvent(BaseEvent):
    """`time` is in seconds on the caller's clock. Left out, the clock has not moved."""

    time: float | None = None


@dataclass(frozen=True)
class PlayerEvent(TimedEvent):
    """A timed event that one player sends."""

    player: str


@dataclass(frozen=True)
class Resign(PlayerEvent):
    """Leave for good: keep the points, and give up the win. The last player left wins."""

    type: ClassVar[str] = "resign"

    def message(self, lang: str = "fr") -> str:
        """What the table is told, in French (`"fr"`) or English (`"en"`)."""
        name = printable(self.player)
        return Text(f"{name} quitte la partie.", f"{name} leaves the game.").say(lang)


@dataclass(frozen=True)
class Timeout(TimedEvent):
    """The table stops waiting, and the mildest thing happens. Enough of them end any game."""

    type: ClassVar[str] = "timeout"

    def message(self, lang: str = "fr") -> str:
        """What the table is told, in French (`"fr"`) or English (`"en"`)."""
        return Text("Le temps est écoulé.", "Time is up.").say(lang)


TIME = (Maybe(NUMBER), None)
RESIGN = Shape(Resign, time=TIME, player=STRING)
TIMEOUT = Shape(Timeout, time=TIME)


def read_event(events: Tagged, data: Any, player: str | None, time: float | None) -> Any:
    """A named sender is not trusted with a name, a time or an event of the table."""
    shape = events.shape_for(data)
    values = {key: value for key, value in data.items() if key != TAG}
    if player is not None:
        if "player" not in shape:
            raise InvalidInput(
                f"« {data[TAG]} » revient à la table, et non à un joueur",
                f"'{data[TAG]}' is the table's to send, not a player's",
            )
        values["player"] = player
        values.pop("time", None)
    elif "player" not in shape:
        values.pop("player", None)
    if time is not None:
        values["time"] = time
    return shape.read(values)


def _plain(value: Any) -> Any:
    if isinstance(value, Move):
        return value.to_dict()
    if isinstance(value, str):
        return plain_str(value)
    return list(value) if isinstance(value, tuple) else value
