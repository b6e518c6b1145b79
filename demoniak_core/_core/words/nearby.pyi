from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, Self, final

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import Catalog

@final
class Slips:
    def __new__(
        cls, rewrites: Iterable[tuple[str, str, int]], *, edit: int, swap: int, doubling: int
    ) -> Self: ...

@final
class Nearby:
    def __new__(cls, slips: Slips, automaton: Automaton, text: str) -> Self: ...
    def within(self, budget: int) -> dict[str, int]: ...

class _Entry(Protocol):
    @property
    def spelling(self) -> str: ...
    @property
    def frequency(self) -> float: ...
    @property
    def is_name(self) -> bool: ...

@final
class Ranking:
    def __new__(cls, catalog: Catalog, banned: Automaton) -> Self: ...
    def spellings(
        self,
        typed: str,
        key: str,
        nearby: Nearby,
        entries_of: Callable[[str], Sequence[_Entry]],
        limit: int,
        shipped: bool,
    ) -> list[str]: ...
