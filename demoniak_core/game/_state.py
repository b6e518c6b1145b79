"""A game at one moment. States are immutable: every rule returns a new one."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.move import Move
from demoniak_core._gameplay.values import Value
from demoniak_core._grid.faces import Square
from demoniak_core._grid.grid import Grid
from demoniak_core._referee.findings import Finding
from demoniak_core.game._cards import Colour, ConstraintCard
from demoniak_core.game._events import Propose, dispute_subject
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._setup import Setup
from demoniak_core.game._tiles import Tile, TileOnSquare, squares_of

T = TypeVar("T")
# Each word that the table overruled, with its theme unless it stands for any.
Standing = tuple[tuple[str | None, str], ...]


class Phase(StrEnum):
    """What a game is waiting for: a theme, the bell, a word, objections or ballots."""

    CHOOSING = "choosing"
    RACING = "racing"
    PROPOSING = "proposing"
    REVIEWING = "reviewing"
    VOTING = "voting"
    OVER = "over"


class Proposal(Value, frozen=True, kw_only=True):
    """A word before the table, or the one refused since the last bell.

    `doubts` are the codes that can still be disputed and `disputed` the one being voted on.
    `faults` are the ruling's, or the vote's. `overruled` adds `obvious_link` to the ruling's.
    A view shows no `votes` until all are in.
    """

    event: Propose
    theme: str
    ruling: Ruling
    faults: tuple[Finding, ...] = ()
    doubts: tuple[str, ...] = ()
    overruled: tuple[str, ...] = ()
    obvious: bool = False
    disputed: str | None = None
    votes: tuple[tuple[str, bool], ...] = ()
    abstained: tuple[str, ...] = ()

    _also_shown = ("player", "move", "squares", "subjects")
    _not_shown = ("event",)

    @property
    def player(self) -> str:
        """Its author."""
        return self.event.player

    @property
    def move(self) -> Move | None:
        """None for a bare word, with the real box."""
        return None if isinstance(self.event.move, str) else self.event.move

    @property
    def key(self) -> str:
        """The word as tiles, from A to Z."""
        return fold(move) if isinstance(move := self.event.move, str) else move.key

    def subjects(self, lang: str = "fr") -> dict[str, str]:
        """For each of its `doubts`, what a dispute would be about."""
        return {doubt: dispute_subject(doubt, lang) for doubt in self.doubts}

    @property
    def _json_squares(self) -> list[TileOnSquare]:
        return [] if self.move is None else squares_of(self.move)

    @property
    def _json_votes(self) -> dict[str, bool]:
        return dict(self.votes)


class Round(Value, frozen=True, kw_only=True):
    """A finished round. `player` and `word` are None where nobody won it.

    `hand` is the winner's tiles before laying; a game with the real box does not know it.
    """

    theme: str | None
    player: str | None = None
    word: str | None = None
    move: Move | None = None
    hand: str | None = None
    points: int = 0
    card: ConstraintCard | None = None
    overruled: tuple[str, ...] = ()
    vetoed_by: str | None = None


class Race(NamedTuple):
    """The round's race. `paused` is how long bells have stopped it, last until `resumed`.

    For each seat: the `bells` rung, and when it last took a tile, with the pauses left out.
    `held` is the size of the last ringer's hand at the bell.
    """

    start: float
    bells: tuple[int, ...]
    last_takes: tuple[float | None, ...]
    paused: float = 0
    resumed: float = 0
    held: int = 0


class State(NamedTuple):
    """Tuples with an item for each player are in the order of `setup.players`, their seats.

    `playing` are the seats that have not resigned. `pool_letters` spells `pool`.
    `refused` pairs a seat with a word's key for the round, and `vetoed` a theme for the game.
    """

    setup: Setup
    playing: tuple[int, ...]
    scores: tuple[int, ...]
    pool: tuple[Tile, ...]
    pool_letters: str
    hands: tuple[tuple[Tile, ...], ...]
    grid: Grid
    colours: tuple[Colour | None, ...]
    themes: tuple[str | None, ...]
    race: Race

    phase: Phase = Phase.CHOOSING
    time: float = 0
    rounds: tuple[Round, ...] = ()
    laid: tuple[tuple[Square, Tile], ...] = ()

    themes_drawn: int = 0
    choosers: tuple[int, ...] = ()
    card: ConstraintCard | None = None
    bound: tuple[int, ...] = ()

    ringer: int | None = None
    proposal: Proposal | None = None
    refused: tuple[tuple[int, str], ...] = ()
    vetoed: tuple[tuple[str, str], ...] = ()
    standing: Standing = ()

    @property
    def seats(self) -> range:
        return range(len(self.setup.players))

    @property
    def follows_grid(self) -> bool:
        """False once a word was accepted without its place, which only the real box allows."""
        return all(past.move is not None for past in self.rounds if past.word is not None)

    @property
    def played(self) -> set[str]:
        """The keys of the words accepted, placed or bare, and of the cross words that they made."""
        bare = {fold(past.word) for past in self.rounds if past.word and past.move is None}
        return bare | {word.key for word in self.grid.words}

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that the game cannot go on without."""
        if self.phase is Phase.VOTING and self.proposal is not None:
            done = {self.proposal.player, *dict(self.proposal.votes), *self.proposal.abstained}
            return tuple(seat for seat in self.playing if self.name(seat) not in done)
        if self.phase is Phase.PROPOSING and self.ringer is not None:
            return (self.ringer,)
        return self.choosers

    def name(self, seat: int) -> str:
        return self.setup.names[seat]

    def barred(self, seat: int) -> list[str]:
        """The keys of the words that a player may not propose again."""
        keys = [key for other, key in self.refused if other == seat]
        return keys + [key for theme, key in self.vetoed if theme == self.themes[seat]]

    def rounds_won(self, seat: int) -> int:
        return [past.player for past in self.rounds].count(self.name(seat))


def with_item(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])
