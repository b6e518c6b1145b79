from demoniak_core._core.grid.movelist import MoveList
from demoniak_core._core.judge.context import Context

def layings(
    context: Context, moves: MoveList, both_ways: bool
) -> list[tuple[str, str, bool, int]]: ...
