from collections.abc import Iterable
from typing import Self, final

from demoniak_core._core.meaning.network import Network

OBVIOUS_SCORE: int
MAX_SEEDS: int
SHARED_SCALE: int
VECTOR_LENGTH: int

@final
class Nearness:
    def __new__(cls, network: Network, seeds: Iterable[tuple[int, int, int]]) -> Self: ...
    def of(self, word: str) -> int | None: ...
    def score(self, node: int) -> tuple[int, int]: ...
    def hints(self) -> list[tuple[int, int, int, bool]]: ...
    def path(self, word: str) -> tuple[bool, tuple[int, ...], int | None] | None: ...
