"""The scribe's game: one player hides a ten-letter word, and the others buy clues to find it."""

from demoniak_core._errors import ActionCode
from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.events import Resign, Timeout
from demoniak_core._gameplay.players import MAX_PLAYERS, MIN_PLAYERS, Level, Player
from demoniak_core.scribe._bots import bot_event
from demoniak_core.scribe._deck import STARS, WORD_LENGTH, Deck
from demoniak_core.scribe._events import (
    BuyClue,
    Cover,
    Deal,
    Event,
    Guess,
    Hide,
    Rearrange,
    Step,
    TurnCard,
    Uncover,
)
from demoniak_core.scribe._game import Game
from demoniak_core.scribe._json import event_from_dict, json_schema
from demoniak_core.scribe._notes import Note, NoteKind
from demoniak_core.scribe._solver import solve
from demoniak_core.scribe._state import Phase, Round
from demoniak_core.scribe._views import Card, Face, View

__all__ = [
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "STARS",
    "WORD_LENGTH",
    "ActionCode",
    "Actions",
    "BuyClue",
    "Card",
    "Cover",
    "Deal",
    "Deck",
    "Event",
    "Face",
    "Game",
    "Guess",
    "Hide",
    "Level",
    "Note",
    "NoteKind",
    "Phase",
    "Player",
    "Rearrange",
    "Resign",
    "Round",
    "Step",
    "Timeout",
    "TurnCard",
    "Uncover",
    "View",
    "bot_event",
    "event_from_dict",
    "json_schema",
    "solve",
]
