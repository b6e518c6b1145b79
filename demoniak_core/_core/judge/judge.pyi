from collections.abc import Callable, Iterable

from typing_extensions import disjoint_base

from demoniak_core._core.grid.board import Board
from demoniak_core._core.grid.move import Move
from demoniak_core._core.grid.vocabulary import Vocabulary
from demoniak_core._core.judge.context import Context
from demoniak_core._core.judge.decision import Decision
from demoniak_core._core.judge.verdict import Verdict
from demoniak_core._core.meaning.topic import TopicCore
from demoniak_core._grid.grid import Grid

@disjoint_base
class Judge:
    def __init__(
        self,
        vocabulary: Vocabulary,
        topics: Callable[[str], TopicCore],
        explain: Callable[[Decision], object],
    ) -> None: ...
    @property
    def _vocabulary(self) -> Vocabulary: ...
    def _context(self, grid: Board, theme: str | None) -> Context: ...
    def _link_strength(self, theme: str, word: str) -> float: ...
    def _laid(self, verdict: Verdict) -> Grid: ...

def check(
    self: Judge,
    grid: Board,
    move: Move,
    *,
    theme: str | None = None,
    hand: str | None = None,
    allow: Iterable[str] = (),
) -> Verdict: ...
def check_word(
    self: Judge,
    word: str,
    *,
    theme: str | None = None,
    hand: str | None = None,
    allow: Iterable[str] = (),
) -> Verdict: ...
def add_checks(owner: type[Judge]) -> None: ...
