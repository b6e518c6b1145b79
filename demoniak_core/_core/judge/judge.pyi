from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from typing_extensions import disjoint_base

from demoniak_core._core.grid.board import Board
from demoniak_core._core.grid.move import Move
from demoniak_core._core.grid.vocabulary import Vocabulary
from demoniak_core._core.judge.context import Context
from demoniak_core._core.judge.verdict import VerdictCore
from demoniak_core._core.meaning.topic import TopicCore

_Grid = TypeVar("_Grid", bound=Board)
_Verdict = TypeVar("_Verdict", bound=VerdictCore)

@disjoint_base
class Judge(Generic[_Grid, _Verdict]):
    def __init__(
        self,
        vocabulary: Vocabulary,
        topics: Callable[[str], TopicCore],
        verdict_type: type[_Verdict],
        *,
        refuse_offensive: bool,
    ) -> None: ...
    def check_word(
        self,
        /,
        word: str,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> _Verdict:
        """Judge a word by itself, as if all its tiles were laid on an empty grid."""

    def check(
        self,
        /,
        grid: _Grid,
        move: Move,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> _Verdict:
        """Judge a move, and change nothing."""

    def play(
        self,
        grid: _Grid,
        move: Move,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> _Grid:
        """A new grid with the move laid. Raises IllegalMove, with its verdict, if it is refused."""

    @property
    def _vocabulary(self) -> Vocabulary: ...
    def _context(self, grid: _Grid, theme: str | None) -> Context: ...
    def _link_strength(self, theme: str, word: str) -> float: ...
