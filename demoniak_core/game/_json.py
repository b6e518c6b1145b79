"""The game's JSON: its record, its journal, and the events that clients send."""

from typing import Annotated

from msgspec import Meta

from demoniak_core._errors import InvalidRecord
from demoniak_core._gameplay.envelope import Envelope
from demoniak_core._gameplay.events import read_event
from demoniak_core._referee.house_format import HouseDict
from demoniak_core.game._events import Event
from demoniak_core.game._setup import Setup
from demoniak_core.game._steps import Entry


class Record(Envelope, frozen=True, kw_only=True, tag="demoniak-game"):
    """A saved game: the cards as they were dealt, and each ruling as it was made."""

    setup: Setup
    house: HouseDict | None = None
    history: tuple[Entry, ...]


class JournalLine(Envelope, frozen=True, kw_only=True, tag="demoniak-journal"):
    """What a game's history holds after its first `since` steps."""

    since: Annotated[int, Meta(ge=0)]
    history: tuple[Entry, ...]

    def amend(self, history: list[Entry]) -> None:
        if self.since > len(history):
            raise InvalidRecord(
                f"partie endommagée : il manque au journal l’action {len(history) + 1}",
                f"damaged record: the journal lacks event {len(history) + 1}",
            )
        history[self.since :] = self.history


def event_from_dict(data: object, *, player: str | None = None, time: float | None = None) -> Event:
    """The event that a client sent as JSON, or InvalidInput.

    `player` and `time` replace any in the data. With a `player`, the data's own time is dropped,
    and the table's events are refused.
    """
    event: Event = read_event(Event, data, player, time)
    return event
