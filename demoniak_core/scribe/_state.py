"""The whole truth about a game at one moment. Players see it only through `_views`."""

from dataclasses import dataclass
from enum import StrEnum

from demoniak_core._gameplay.players import best_of
from demoniak_core._gameplay.values import Value
from demoniak_core.scribe._deck import STARS, WORD_LENGTH
from demoniak_core.scribe._events import Deal
from demoniak_core.scribe._notes import Note


class Phase(StrEnum):
    """Where a round stands."""

    HIDE = "hide"
    TURN = "turn"
    ARRANGE = "arrange"
    BUY = "buy"
    OVER = "over"


class Round(Value, frozen=True):
    """One scribe's finished turn. `finder` is None if nobody guessed the word."""

    scribe: str
    word: str
    points: int
    finder: str | None


@dataclass(frozen=True, repr=False)
class Spread:
    """The twenty cards of the round in play. A card's number is the place where it was dealt.

    `wrong_by` has the author of each of the `wrong` guesses.
    """

    deal: Deal
    key: str
    order: tuple[int, ...]
    turner: str
    turned: frozenset[int] = frozenset()
    covered: frozenset[int] = frozenset()
    covers_spent: int = 0
    clues: int = 0
    covers_lifted: int = 0
    last_letter: int | None = None
    guessers: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    wrong_by: tuple[str, ...] = ()

    def letter(self, card: int) -> str | None:
        return self.key[self.deal.letters.index(card)] if card in self.deal.letters else None

    @property
    def phase(self) -> Phase:
        if len(self.turned) < len(self.order):
            return Phase.TURN
        return Phase.BUY if self.clues else Phase.ARRANGE

    @property
    def visible_letters(self) -> frozenset[int]:
        return self.turned.intersection(self.deal.letters) - self.covered

    @property
    def covers_in_hand(self) -> int:
        return len(self.turned.intersection(self.deal.firecrackers)) - self.covers_spent

    @property
    def points(self) -> int:
        """A star paid is worth one, and turning it over adds one: every purchase is a point."""
        return self.clues + self.covers_lifted

    @property
    def purse(self) -> int:
        found = self.turned.difference(self.deal.letters, self.deal.firecrackers)
        return len(found) - min(self.points, STARS)

    @property
    def required_letter(self) -> str | None:
        """What a guess must contain. Under a cover, nothing: a refusal would name the letter."""
        if self.last_letter is None or self.last_letter in self.covered:
            return None
        return self.letter(self.last_letter)

    @property
    def is_laid_bare(self) -> bool:
        return self.clues == WORD_LENGTH and not self.covered


@dataclass(frozen=True)
class State:
    """`players` start with the first scribe, and `round` is the present one's rank, from 1.

    A scribe who has left or lost their go has no entry in `rounds`. `notes` tell of the last event.
    """

    players: tuple[str, ...]
    turn: int = 0
    round: int = 1
    resigned: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    spread: Spread | None = None
    notes: tuple[Note, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.spread:
            return self.spread.phase
        return Phase.OVER if self.scribe is None else Phase.HIDE

    @property
    def scribe(self) -> str | None:
        return self.players[self.round - 1] if self.round <= len(self.players) else None

    @property
    def seekers(self) -> tuple[str, ...]:
        """In the order of their goes, from the scribe's neighbour."""
        others = self.players[self.round :] + self.players[: self.round - 1] if self.scribe else ()
        return tuple(name for name in others if name not in self.resigned)

    @property
    def awaited(self) -> tuple[str, ...]:
        """Once every card is turned, any seeker can go on."""
        if self.spread is None:
            return () if self.scribe is None else (self.scribe,)
        if self.spread.phase is Phase.TURN:
            return (self.spread.turner,)
        return self.seekers if len(self.seekers) == 1 else ()

    @property
    def scores(self) -> dict[str, int]:
        points = {done.scribe: done.points for done in self.rounds}
        return {name: points.get(name, 0) for name in self.players}

    @property
    def winners(self) -> tuple[str, ...]:
        if self.scribe is not None:
            return ()
        return best_of({n: score for n, score in self.scores.items() if n not in self.resigned})
