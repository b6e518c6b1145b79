"""Whole games of Demoniak: the rules, the variants, records and bots."""

from demoniak_core._table.players import Level
from demoniak_core.game._bot import Bot
from demoniak_core.game._cards import Colour, ConstraintCard, Tile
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
from demoniak_core.game._plans import Plan
from demoniak_core.game._rulings import Remark, Ruling, Step
from demoniak_core.game._setup import Player, Variant
from demoniak_core.game._simulate import play_out
from demoniak_core.game._state import Phase, Proposal, Round
from demoniak_core.game._view import View

__all__ = [
    "Accept",
    "AnnounceTheme",
    "Bot",
    "ChooseColour",
    "Colour",
    "ConstraintCard",
    "Decks",
    "Dispute",
    "Event",
    "Finish",
    "Game",
    "Level",
    "Overrule",
    "OverruleLink",
    "Pass",
    "Phase",
    "Plan",
    "Player",
    "Proposal",
    "Propose",
    "Remark",
    "Ring",
    "Round",
    "Ruling",
    "Step",
    "Take",
    "Tile",
    "Variant",
    "Veto",
    "View",
    "Vote",
    "Withdraw",
    "play_out",
]
