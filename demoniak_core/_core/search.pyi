from collections.abc import Callable
from typing import Self, final

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.movelist import MoveList
from demoniak_core._core.survey import Survey

@final
class Search:
    def __new__(
        cls,
        survey: Survey,
        words: Automaton,
        forbidden: Automaton | None,
        hand: str | None,
        word: str | Callable[[str], str],
    ) -> Self: ...
    def best(self, limit: int | None) -> MoveList: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> MoveList: ...
