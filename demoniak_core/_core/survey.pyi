from typing import Self, final

from typing_extensions import disjoint_base

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.move import Move

@final
class Survey:
    def __new__(
        cls, board: Board, words: Automaton, inflections: Automaton, settings: int
    ) -> Self: ...

@disjoint_base
class Board:
    @classmethod
    def _holding(cls, tiles: dict[tuple[int, int], str], played: tuple[Move, ...]) -> Self: ...
    @property
    def _tiles(self) -> dict[tuple[int, int], str]: ...
    @property
    def _played(self) -> tuple[Move, ...]: ...
