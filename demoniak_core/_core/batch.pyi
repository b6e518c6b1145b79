from numpy import int32, uint8
from numpy.typing import NDArray

from demoniak_core._core.context import Context
from demoniak_core._core.move import Move
from demoniak_core._core.movelist import MoveList

def check_all(
    context: Context,
    moves: MoveList | tuple[Move, ...],
    hand: str | None,
    ok: NDArray[uint8],
    scores: NDArray[int32],
) -> None: ...
