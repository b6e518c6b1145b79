"""A game at one moment. States are immutable: every rule returns a new one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from demoniak_core._core.fold import fold
from demoniak_core._core.move import Move
from demoniak_core._grid.faces import Square
from demoniak_core._grid.grid import Grid
from demoniak_core.game._cards import Colour, ConstraintCard, Tile
from demoniak_core.game._events import Propose
from demoniak_core.game._rulings import Remark, Ruling
from demoniak_core.game._setup import Setup

T = TypeVar("T")


class Phase(StrEnum):
    CHOOSING = "choosing"
    RACING = "racing"
    PROPOSING = "proposing"
    REVIEWING = "reviewing"
    VOTING = "voting"
    OVER = "over"


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """A word before the table, or just refused.

    `doubts` are the codes that can still be disputed and `disputed` the one being voted on.
    `faults` are the ruling's, or the vote's. `overruled` adds `obvious_link` to the ruling's.
    """

    event: Propose
    theme: str
    ruling: Ruling
    faults: tuple[Remark, ...] = ()
    doubts: tuple[str, ...] = ()
    overruled: tuple[str, ...] = ()
    obvious: bool = False
    disputed: str | None = None
    votes: tuple[tuple[str, bool], ...] = ()

    @property
    def player(self) -> str:
        return self.event.player

    @property
    def move(self) -> Move | None:
        """None for a bare word, with the real box."""
        return None if isinstance(self.event.move, str) else self.event.move

    @property
    def key(self) -> str:
        return key_of(self.event.move)


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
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


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """Tuples with an item for each player are in the order of `setup.players`, their seats."""

    setup: Setup
    phase: Phase = Phase.CHOOSING
    time: float = 0
    rounds: tuple[Round, ...] = ()
    scores: tuple[int, ...]

    pool: tuple[Tile, ...]
    hands: tuple[tuple[Tile, ...], ...]
    grid: Grid
    laid: tuple[tuple[Square, Tile], ...] = ()

    colours: tuple[Colour | None, ...]
    themes: tuple[str | None, ...]
    themes_drawn: int = 0
    choosers: tuple[int, ...] = ()
    card: ConstraintCard | None = None
    bound: tuple[int, ...] = ()

    race_start: float = 0
    ringer: int | None = None
    proposal: Proposal | None = None
    refused: tuple[tuple[int, str], ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.setup.players))

    @property
    def follows_grid(self) -> bool:
        """False once a word was accepted without its place, which only the real box allows."""
        return all(past.move is not None for past in self.rounds if past.word is not None)

    def name(self, seat: int) -> str:
        return self.setup.players[seat].name

    def rounds_won(self, seat: int) -> int:
        return sum(past.player == self.name(seat) for past in self.rounds)


def key_of(move: Move | str) -> str:
    return fold(move) if isinstance(move, str) else move.key


def letters_of(tiles: tuple[Tile, ...]) -> str:
    return "".join(tile.letter for tile in tiles)


def with_item(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])
