from collections.abc import Iterable
from typing import Any, Self

from numpy import int32, uint8
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.move import Move
from demoniak_core._core.movelist import MoveList
from demoniak_core._core.survey import Board, Survey

SHORT_WORD: int

@disjoint_base
class Ruling:
    _report: Any
    @property
    def ok(self) -> bool: ...
    @property
    def score(self) -> int: ...
    @property
    def _referee(self) -> Any: ...
    @property
    def _grid(self) -> Any: ...
    @property
    def _subject(self) -> Move: ...
    @property
    def _theme(self) -> str | None: ...
    @property
    def _hand(self) -> str | None: ...
    @classmethod
    def _reported(cls, ok: bool, score: int, report: object) -> Self: ...
    def __bool__(self) -> bool: ...

@disjoint_base
class Judge:
    def __init__(
        self,
        words: Automaton,
        inflections: Automaton,
        short_names: bool,
        verdict_type: type[Ruling],
    ) -> None: ...
    def check(
        self,
        grid: Any,
        move: Move,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> Ruling: ...
    def _survey(
        self, grid: Board, any_cross_word: bool = False, any_extension: bool = False
    ) -> Survey: ...
    def _check_all(
        self,
        grid: Board,
        moves: MoveList | tuple[Move, ...],
        forbidden: Automaton | None,
        hand: str | None,
        ok: NDArray[uint8],
        scores: NDArray[int32],
    ) -> None: ...
