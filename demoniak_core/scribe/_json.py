"""The game's JSON: its record, the events that clients send, and the schema of it all."""

import base64

from msgspec.structs import replace

from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.envelope import Envelope
from demoniak_core._gameplay.events import read_event
from demoniak_core._gameplay.json_schema import schema_of
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.values import Json, Stored
from demoniak_core._referee.house_format import HouseDict
from demoniak_core.scribe._deck import Deck
from demoniak_core.scribe._events import Deal, Event, Step
from demoniak_core.scribe._views import View

_VEIL = "~"


class Setup(Stored, frozen=True):
    """`players` start with the first scribe."""

    players: tuple[Player, ...]
    seed: int
    deck: Deck


class Record(Envelope, frozen=True, kw_only=True, tag="demoniak-scribe"):
    """A saved game, with every word that was hidden."""

    setup: Setup
    house: HouseDict | None = None
    events: tuple[Step, ...]


def veiled(step: Step) -> Step:
    """A deal with its word in Base64, which no glance and no search reads."""
    if not isinstance(step, Deal):
        return step
    return replace(step, word=_VEIL + base64.b64encode(step.word.encode()).decode())


def unveiled(step: Step) -> Step:
    if not isinstance(step, Deal) or not step.word.startswith(_VEIL):
        return step
    try:
        return replace(step, word=base64.b64decode(step.word[1:], validate=True).decode())
    except ValueError:
        raise InvalidInput("un mot caché est illisible", "a hidden word is unreadable") from None


def event_from_dict(data: object, *, player: str | None = None) -> Event:
    """The event that a client sent as JSON, or InvalidInput.

    `player` replaces any in the data. With one, the table's `Timeout` is refused.
    """
    event: Event = read_event(Event, data, player, None)
    return event


def json_schema() -> Json:
    """The JSON Schema of views, events and records, each under `$defs`."""
    return schema_of("The scribe's game", shown=[View], events=Event, record=Record)
