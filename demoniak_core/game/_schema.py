"""The types and the JSON Schema of what `to_dict` gives."""

from typing import TYPE_CHECKING

from demoniak_core._gameplay.json_schema import json_type, schema_of
from demoniak_core._gameplay.values import Json
from demoniak_core._grid.json_format import GridDocument
from demoniak_core._referee.shapes import VerdictDict
from demoniak_core.game._cards import ConstraintCard
from demoniak_core.game._drafts import Draft
from demoniak_core.game._events import Event
from demoniak_core.game._json import Record
from demoniak_core.game._plans import Plan
from demoniak_core.game._puzzle import Answer, PuzzleView
from demoniak_core.game._review import RoundReview
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._state import Proposal, Round
from demoniak_core.game._steps import Step
from demoniak_core.game._table_view import TableView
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


def json_schema() -> Json:
    """The JSON Schema of events, records, and whatever a frontend is shown, in `$defs`."""
    shown = [View, Step, Plan, TableView, Draft, RoundReview, PuzzleView, Answer]
    return schema_of(
        "Demoniak", shown=[*shown, VerdictDict, GridDocument], events=Event, record=Record
    )
