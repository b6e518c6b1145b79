"""The scribe's game: one player hides a ten-letter word, and the others buy clues to find it."""

from demoniak_core._table.players import Level
from demoniak_core.scribe._bots import bot_event
from demoniak_core.scribe._deck import Deck
from demoniak_core.scribe._events import (
    BuyClue,
    Cover,
    Deal,
    Event,
    Guess,
    Hide,
    Rearrange,
    TurnCard,
    Uncover,
)
from demoniak_core.scribe._game import Game, Player
from demoniak_core.scribe._notes import Note, NoteKind
from demoniak_core.scribe._solver import solve
from demoniak_core.scribe._state import Phase, Round
from demoniak_core.scribe._views import Card, Face, View

__all__ = [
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
    "Round",
    "TurnCard",
    "Uncover",
    "View",
    "bot_event",
    "solve",
]
