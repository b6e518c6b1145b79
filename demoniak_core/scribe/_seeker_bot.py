"""A bot in a seeker's seat. It is given its own views and never the game."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._table.chance import Chance
from demoniak_core._table.players import Level
from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH, Deck, stock_of
from demoniak_core.scribe._events import BuyClue, Guess, TurnCard, Uncover
from demoniak_core.scribe._notes import NoteKind
from demoniak_core.scribe._solver import index_of, loose_letters
from demoniak_core.scribe._views import Face, View

_WORDS_IN_MIND = 20


class _Limits(NamedTuple):
    vocabulary: int | None  # how many of the commonest ten-letter words it knows
    memory: float  # the chance that it remembers a covered letter
    span: int  # how many unplaced or unknown letters it sees through every time
    insight: float  # what each further letter leaves of its chance to see the word


_LIMITS = {
    Level.EASY: _Limits(vocabulary=2_500, memory=0.25, span=1, insight=0.6),
    Level.MEDIUM: _Limits(vocabulary=12_000, memory=0.55, span=2, insight=0.65),
    Level.HARD: _Limits(vocabulary=None, memory=1.0, span=2 * WORD_LENGTH, insight=1.0),
}


class SeekerBot(NamedTuple):
    name: str
    level: Level
    seed: int
    lexicon: Lexicon
    deck: Deck

    def guess(self, view: View, earlier: Iterable[View]) -> Guess | None:
        """The word that comes to mind, if any. `earlier` are its views from this round."""
        if Guess not in view.actions:
            return None
        limits = _LIMITS[self.level]
        known = self._with_memories(view, earlier)
        letters, ending = known.letters, known.ending
        difficulty = WORD_LENGTH - len(ending) + letters.count(UNKNOWN)
        # One look at each new situation: being asked again, or moving cards, brings no new idea.
        situation = len(ending), letters.count(UNKNOWN), self._guesses_made(view)
        look = self._chance(view, "look", *situation).fraction()
        if look >= limits.insight ** (difficulty - limits.span):
            return None
        words = index_of(self.lexicon, limits.vocabulary).find(
            loose_letters(letters, ending), ending, view.wrong, stock_of(self.deck), _WORDS_IN_MIND
        )
        return next((Guess(self.name, key) for key in words if not is_offensive(key)), None)

    def move_on(self, view: View) -> TurnCard | BuyClue | Uncover | None:
        """Turn a card or pay, whichever the rules allow."""
        chance = self._chance(view, "card", sum(card.face is Face.DOWN for card in view.cards))
        if TurnCard in view.actions:
            return TurnCard(self.name, chance.choice(_cards(view, Face.DOWN)))
        if Uncover in view.actions:
            return Uncover(self.name, chance.choice(_cards(view, Face.COVERED)))
        return BuyClue(self.name) if BuyClue in view.actions else None

    def _with_memories(self, view: View, earlier: Iterable[View]) -> View:
        seen = {card.id: card.letter for past in earlier for card in past.cards if card.letter}
        memory = _LIMITS[self.level].memory
        cards = tuple(
            replace(card, letter=seen.get(card.id))
            if card.face is Face.COVERED
            and self._chance(view, "recall", card.id).fraction() < memory
            else card
            for card in view.cards
        )
        return replace(view, cards=cards)

    def _guesses_made(self, view: View) -> int:
        mine = NoteKind.WRONG_GUESS, self.name, len(view.rounds) + 1
        return sum((note.kind, note.player, note.round) == mine for note in view.history)

    def _chance(self, view: View, *purpose: str | int) -> Chance:
        return Chance(
            self.seed, "seeker", view.seekers.index(self.name), len(view.rounds), *purpose
        )


def _cards(view: View, face: Face) -> list[int]:
    return sorted(card.id for card in view.cards if card.face is face)
