from numpy import int32, uint8
from numpy.typing import NDArray

from demoniak_core._core.grid.move import Move
from demoniak_core._core.grid.movelist import MoveList
from demoniak_core._core.judge.context import Context

def check_all(
    context: Context,
    moves: MoveList | tuple[Move, ...],
    hand: str | None,
    ok: NDArray[uint8],
    scores: NDArray[int32],
) -> None: ...
