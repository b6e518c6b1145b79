"""A bot in a seeker's seat. It is given what it has seen, and never the game."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from demoniak_core._gameplay.chance import Chance
from demoniak_core._gameplay.players import Level
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.records import is_offensive
from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH, Deck, stock_of
from demoniak_core.scribe._events import BuyClue, Guess, TurnCard, Uncover
from demoniak_core.scribe._solver import index_of, loose_letters
from demoniak_core.scribe._views import Face, View

_WORDS_IN_MIND = 20


class _Limits(NamedTuple):
    vocabulary: int | None  # how many of the commonest ten-letter words it knows
    memory: float  # the chance that it remembers a covered letter
    span: int  # how many unplaced or unknown letters it sees through every time
    insight: float  # what each further letter leaves of its chance to see the word
    hunch: int = 0  # with so few letters to fit, it always thinks of a word


_LIMITS = {
    Level.EASY: _Limits(vocabulary=12_000, memory=0.4, span=2, insight=0.55),
    Level.MEDIUM: _Limits(vocabulary=20_000, memory=0.55, span=2, insight=0.61),
    Level.HARD: _Limits(vocabulary=None, memory=1.0, span=2, insight=0.62, hunch=3),
}


class SeekerBot(NamedTuple):
    name: str
    level: Level
    seed: int
    lexicon: Lexicon
    deck: Deck

    def guess(self, view: View, seen: Mapping[int, str], guesses_made: int) -> Guess | None:
        """The word that comes to mind, if any. `seen` has the letters of the cards now covered."""
        if Guess not in view.actions:
            return None
        limits = _LIMITS[self.level]
        known = self._with_memories(view, seen)
        letters, ending = known.letters, known.ending
        difficulty = WORD_LENGTH - len(ending) + letters.count(UNKNOWN)
        # One look at each new situation: being asked again, or moving cards, brings no new idea.
        situation = len(ending), letters.count(UNKNOWN), guesses_made
        look = self._chance(view, "look", *situation).fraction()
        is_easy = WORD_LENGTH - letters.count(UNKNOWN) <= limits.hunch
        if not is_easy and look >= limits.insight ** (difficulty - limits.span):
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

    def _with_memories(self, view: View, seen: Mapping[int, str]) -> View:
        memory = _LIMITS[self.level].memory
        cards = tuple(
            replace(card, letter=seen.get(card.id))
            if card.face is Face.COVERED
            and self._chance(view, "recall", card.id).fraction() < memory
            else card
            for card in view.cards
        )
        return replace(view, cards=cards)

    def _chance(self, view: View, *purpose: str | int) -> Chance:
        return Chance(self.seed, "seeker", view.seekers.index(self.name), view.round - 1, *purpose)


def learn_words(level: Level, lexicon: Lexicon) -> None:
    index_of(lexicon, _LIMITS[level].vocabulary)


def _cards(view: View, face: Face) -> list[int]:
    return sorted(card.id for card in view.cards if card.face is face)
