"""The whole truth about a game at one moment. Players see it only through `_views`."""

from dataclasses import dataclass
from enum import StrEnum

from demoniak_core.scribe._deck import STARS, WORD_LENGTH
from demoniak_core.scribe._events import Deal
from demoniak_core.scribe._notes import Note


class Phase(StrEnum):
    HIDE = "hide"
    TURN = "turn"
    ARRANGE = "arrange"
    BUY = "buy"
    OVER = "over"


@dataclass(frozen=True)
class Round:
    """One scribe's finished turn. `finder` is None if the seekers bought the whole word."""

    scribe: str
    word: str
    points: int
    finder: str | None


@dataclass(frozen=True, repr=False)
class Table:
    """The twenty cards of the round in play. A card's number is the place where it was dealt."""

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
    """`players` start with the first scribe. `notes` tell of the last event only."""

    players: tuple[str, ...]
    turn: int = 0
    rounds: tuple[Round, ...] = ()
    table: Table | None = None
    notes: tuple[Note, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.table:
            return self.table.phase
        return Phase.OVER if self.scribe is None else Phase.HIDE

    @property
    def scribe(self) -> str | None:
        done = len(self.rounds)
        return self.players[done] if done < len(self.players) else None

    @property
    def seekers(self) -> tuple[str, ...]:
        """In the order of their goes, from the scribe's neighbour."""
        done = len(self.rounds)
        return self.players[done + 1 :] + self.players[:done] if self.scribe else ()

    @property
    def scores(self) -> dict[str, int]:
        return dict.fromkeys(self.players, 0) | {done.scribe: done.points for done in self.rounds}
