"""Whole games of Demoniak: the rules, the variants, records and bots."""

from demoniak_core._errors import ActionCode
from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.events import Resign, Timeout
from demoniak_core._gameplay.players import MAX_PLAYERS, MIN_PLAYERS, Level, Player, check_name
from demoniak_core._referee.findings import Finding as Remark
from demoniak_core.game._bot import Bot, bot_event, play_out
from demoniak_core.game._cards import Colour, ConstraintCard, ThemeFace
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope
from demoniak_core.game._decks import Decks
from demoniak_core.game._drafts import Draft
from demoniak_core.game._events import (
    Abstain,
    Accept,
    AnnounceTheme,
    ChooseColour,
    Dispute,
    Event,
    Finish,
    Overrule,
    OverruleLink,
    Pass,
    Propose,
    Reject,
    Ring,
    Take,
    Veto,
    Vote,
    Withdraw,
    dispute_subject,
)
from demoniak_core.game._game import Game
from demoniak_core.game._json import event_from_dict
from demoniak_core.game._plans import Plan
from demoniak_core.game._puzzle import Answer, Puzzle
from demoniak_core.game._review import RoundReview
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._schedule import Pace
from demoniak_core.game._schema import (
    CardDict,
    PlanDict,
    ProposalDict,
    RoundDict,
    RulingDict,
    StepDict,
    TileDict,
    ViewDict,
    json_schema,
)
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Proposal, Round
from demoniak_core.game._steps import Step
from demoniak_core.game._table import Table
from demoniak_core.game._table_view import TableView
from demoniak_core.game._tiles import Tile
from demoniak_core.game._view import View
from demoniak_core.game._voices import Wish

__all__ = [
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "Abstain",
    "Accept",
    "ActionCode",
    "Actions",
    "AnnounceTheme",
    "Answer",
    "Bot",
    "CardDict",
    "ChooseColour",
    "Colour",
    "Condition",
    "ConstraintCard",
    "Decks",
    "Dispute",
    "Draft",
    "Event",
    "Finish",
    "Game",
    "Level",
    "Measure",
    "Overrule",
    "OverruleLink",
    "Pace",
    "Pass",
    "Phase",
    "Plan",
    "PlanDict",
    "Player",
    "Proposal",
    "ProposalDict",
    "Propose",
    "Puzzle",
    "Reject",
    "Remark",
    "Resign",
    "Reward",
    "Ring",
    "Round",
    "RoundDict",
    "RoundReview",
    "Ruling",
    "RulingDict",
    "Scope",
    "Step",
    "StepDict",
    "Table",
    "TableView",
    "Take",
    "ThemeFace",
    "Tile",
    "TileDict",
    "Timeout",
    "Variant",
    "Veto",
    "View",
    "ViewDict",
    "Vote",
    "Wish",
    "Withdraw",
    "bot_event",
    "check_name",
    "dispute_subject",
    "event_from_dict",
    "json_schema",
    "play_out",
]
