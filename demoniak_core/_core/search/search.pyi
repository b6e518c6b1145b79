from collections.abc import Callable, Iterable
from typing import Self, final

from demoniak_core._core.grid.movelist import MoveList
from demoniak_core._core.judge.context import Context
from demoniak_core._core.meaning.closeness import Closeness
from demoniak_core._core.words.automaton import Automaton

@final
class Search:
    def __new__(
        cls,
        context: Context,
        words: Automaton,
        tiles: str | None,
        word: str | Callable[[str], str],
        *,
        allow: Iterable[str] = (),
        min_link: float = 0,
        limit: int | None = None,
        longest: int = ...,
        is_pool: bool = False,
        distinct: bool = False,
        may_be_unknown: bool = False,
    ) -> Self: ...
    def best(self) -> MoveList: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> MoveList: ...

def close_keys(words: Automaton, closeness: Closeness, min_link: float) -> list[str]: ...
