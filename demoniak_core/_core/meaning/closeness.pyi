from collections.abc import Iterable
from typing import Self, final

from demoniak_core._core.meaning.network import Network
from demoniak_core._core.words.automaton import Automaton

OBVIOUS_SCORE: int
MAX_SEEDS: int
SHARED_SCALE: int
VECTOR_LENGTH: int

def strength_of_score(score: int) -> float: ...

@final
class Closeness:
    def __new__(
        cls, network: Network, seeds: Iterable[tuple[int, int, int]], certain: Automaton
    ) -> Self: ...
    def of(self, word: str) -> float: ...
    def score(self, node: int) -> tuple[int, int]: ...
    def hints(self) -> list[tuple[int, int, int, bool]]: ...
    def path(self, word: str) -> tuple[bool, tuple[int, ...], int | None] | None: ...
