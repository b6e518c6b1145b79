from typing import Self

from typing_extensions import disjoint_base

from demoniak_core._core.grid.move import Move

@disjoint_base
class Board:
    @classmethod
    def _holding(cls, tiles: dict[tuple[int, int], str], words: tuple[Move, ...]) -> Self: ...
    def __len__(self) -> int: ...
    @property
    def _tiles(self) -> dict[tuple[int, int], str]: ...
    @property
    def _words(self) -> tuple[Move, ...]: ...
