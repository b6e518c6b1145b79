from collections.abc import Callable, Iterable

from typing_extensions import disjoint_base

from demoniak_core._core.board import Board
from demoniak_core._core.context import Context
from demoniak_core._core.decision import Decision
from demoniak_core._core.move import Move
from demoniak_core._core.topic import TopicCore
from demoniak_core._core.verdict import Verdict
from demoniak_core._core.vocabulary import Vocabulary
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
