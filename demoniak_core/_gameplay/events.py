"""What the events of both games have in common, and the two that they share."""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar, get_args

from demoniak_core._errors import InvalidInput, InvalidType
from demoniak_core._gameplay.values import (
    Json,
    OfTheClass,
    Seconds,
    Value,
    conform,
    from_stored,
    to_stored,
)
from demoniak_core._text import Text, printable

Event = TypeVar("Event")


class BaseEvent(Value, frozen=True):
    """The base of every event. `type` is its name in JSON."""

    type: ClassVar[OfTheClass[str]] = OfTheClass(lambda kind: kind.__struct_config__.tag)

    def to_dict(self, lang: str = "fr") -> Json:
        """The event as plain JSON, which `event_from_dict` reads back."""
        fields = super().to_dict().items()
        return {"type": self.type, **{key: item for key, item in fields if item is not None}}


class TimedEvent(BaseEvent, frozen=True, kw_only=True):
    """`time` is in seconds on the caller's clock. Left out, the clock has not moved."""

    time: Seconds | None = None


class PlayerEvent(TimedEvent, frozen=True):
    """A timed event that one player sends."""

    player: str


class Resign(PlayerEvent, frozen=True, tag="resign"):
    """Leave for good: keep the points, and give up the win. The last player left wins."""

    def message(self, lang: str = "fr") -> str:
        """What the table is told, in French (`"fr"`) or English (`"en"`)."""
        name = printable(self.player)
        return Text(f"{name} quitte la partie.", f"{name} leaves the game.").say(lang)


class Timeout(TimedEvent, frozen=True, tag="timeout"):
    """The table stops waiting, and the mildest thing happens. Enough of them end any game."""

    def message(self, lang: str = "fr") -> str:
        """What the table is told, in French (`"fr"`) or English (`"en"`)."""
        return Text("Le temps est écoulé.", "Time is up.").say(lang)


def checked_event(event: Event, events: Any) -> Event:
    """A caller's event, which must be one of `events`, with its fields checked."""
    if type(event) not in (get_args(events) or [events]):
        name = type(event).__name__
        raise InvalidType(
            f"il faut une action de ce jeu, et non {name}",
            f"expected an event of this game, not {name}",
        )
    return conform(event, type(event))


def read_event(events: Any, data: object, player: str | None, time: float | None) -> Any:
    """A named sender is not trusted with a name, a time or an event of the table."""
    if not isinstance(data, Mapping):
        return from_stored(data, events)
    values = dict(data)
    kind = next((kind for kind in get_args(events) if kind.type == values.get("type")), None)
    if kind is not None and "player" not in kind.__struct_fields__:
        if player is not None:
            raise InvalidInput(
                f"« {kind.type} » revient à la table, et non à un joueur",
                f"'{kind.type}' is the table's to send, not a player's",
            )
        values.pop("player", None)
    elif player is not None:
        values["player"] = to_stored(player)
        values.pop("time", None)
    if time is not None:
        values["time"] = to_stored(time)
    return from_stored(values, events)
