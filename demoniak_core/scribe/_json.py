"""The game's JSON: its record, the events that clients send, and the schema of it all."""

from demoniak_core._gameplay.envelope import Envelope
from demoniak_core._gameplay.events import read_event
from demoniak_core._gameplay.house import House
from demoniak_core._gameplay.json_schema import schema_of
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.values import Json, Stored
from demoniak_core.scribe._deck import Deck
from demoniak_core.scribe._events import Event, Step
from demoniak_core.scribe._views import View


class Setup(Stored, frozen=True):
    """`players` start with the first scribe."""

    players: tuple[Player, ...]
    seed: int
    deck: Deck


class Record(Envelope, frozen=True, kw_only=True, tag="demoniak-scribe"):
    """A saved game, with every word that was hidden."""

    setup: Setup
    house: House | None = None
    events: tuple[Step, ...]


def event_from_dict(data: object, *, player: str | None = None) -> Event:
    """The event that a client sent as JSON, or InvalidInput.

    `player` replaces any in the data. With one, the table's `Timeout` is refused.
    """
    event: Event = read_event(Event, data, player, None)
    return event


def json_schema() -> Json:
    """The JSON Schema of views, events and records, each under `$defs`."""
    return schema_of("The scribe's game", shown=[View], events=Event, record=Record)
