"""The game's JSON: its record, the events that clients send, and the schema of it all."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from demoniak_core._errors import InvalidRecord
from demoniak_core._gameplay.envelope import Envelope
from demoniak_core._gameplay.events import read_event
from demoniak_core._gameplay.json_schema import json_type, schema_of
from demoniak_core._gameplay.values import Json
from demoniak_core._grid.json_format import GridDocument
from demoniak_core._referee.house_format import HouseDict
from demoniak_core._referee.shapes import VerdictDict
from demoniak_core.game._cards import ConstraintCard
from demoniak_core.game._events import Event
from demoniak_core.game._plans import Plan
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._setup import Setup
from demoniak_core.game._state import Proposal, Round
from demoniak_core.game._steps import Entry, Step
from demoniak_core.game._tiles import Tile
from demoniak_core.game._view import View

if TYPE_CHECKING:
    ViewDict = Json
    StepDict = Json
    PlanDict = Json
    RulingDict = Json
    ProposalDict = Json
    RoundDict = Json
    TileDict = Json
    CardDict = Json
else:
    ViewDict, StepDict, PlanDict, RulingDict = map(json_type, (View, Step, Plan, Ruling))
    ProposalDict, RoundDict = map(json_type, (Proposal, Round))
    TileDict, CardDict = map(json_type, (Tile, ConstraintCard))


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


def json_schema() -> Json:
    """The JSON Schema of views, steps, plans, events, records, verdicts and grids, in `$defs`."""
    return schema_of(
        "Demoniak", shown=[View, Step, Plan, VerdictDict, GridDocument], events=Event, record=Record
    )
