from collections.abc import Iterable
from typing import Self, final

from demoniak_core._core.words.automaton import Automaton

@final
class Slips:
    def __new__(
        cls, rewrites: Iterable[tuple[str, str, int]], *, edit: int, swap: int, doubling: int
    ) -> Self: ...

@final
class Nearby:
    def __new__(cls, slips: Slips, automaton: Automaton, text: str) -> Self: ...
    def within(self, budget: int) -> dict[str, int]: ...
