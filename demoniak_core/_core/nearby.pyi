from collections.abc import Iterable
from typing import Self, final

from demoniak_core._core.automaton import Automaton

@final
class Slips:
    def __new__(
        cls, rewrites: Iterable[tuple[str, str, int]], *, edit: int, swap: int, doubling: int
    ) -> Self: ...
    def search(self, automaton: Automaton, text: str, budget: int) -> dict[str, int]: ...
