"""Whole games of Demoniak: the rules, the variants, records and bots."""

from demoniak_core._errors import ActionCode
from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.events import Resign, Timeout
from demoniak_core._gameplay.players import MAX_PLAYERS, MIN_PLAYERS, Level, Player
from demoniak_core.game._bot import Bot, bot_event, play_out
from demoniak_core.game._cards import Colour, ConstraintCard, ThemeFace
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope
from demoniak_core.game._decks import Decks
from demoniak_core.game._events import (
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
    Ring,
    Take,
    Veto,
    Vote,
    Withdraw,
)
from demoniak_core.game._game import Game
from demoniak_core.game._json import (
    CardDict,
    PlanDict,
    ProposalDict,
    RoundDict,
    RulingDict,
    StepDict,
    TileDict,
    ViewDict,
    event_from_dict,
    json_schema,
)
from demoniak_core.game._plans import Plan
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Proposal, Round
from demoniak_core.game._steps import Step
from demoniak_core.game._tiles import Tile
from demoniak_core.game._view import View

__all__ = [
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "Accept",
    "ActionCode",
    "Actions",
    "AnnounceTheme",
    "Bot",
    "CardDict",
    "ChooseColour",
    "Colour",
    "Condition",
    "ConstraintCard",
    "Decks",
    "Dispute",
    "Event",
    "Finish",
    "Game",
    "Level",
    "Measure",
    "Overrule",
    "OverruleLink",
    "Pass",
    "Phase",
    "Plan",
    "PlanDict",
    "Player",
    "Proposal",
    "ProposalDict",
    "Propose",
    "Resign",
    "Reward",
    "Ring",
    "Round",
    "RoundDict",
    "Ruling",
    "RulingDict",
    "Scope",
    "Step",
    "StepDict",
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
    "Withdraw",
    "bot_event",
    "event_from_dict",
    "json_schema",
    "play_out",
]
