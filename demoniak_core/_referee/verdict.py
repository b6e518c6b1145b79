"""The referee's answers."""

from typing import TYPE_CHECKING

from demoniak_core._core.judge.verdict import Verdict
from demoniak_core._errors import DemoniakError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Batch", "IllegalMove", "Verdict"]


class Batch:
    """The answers of `Referee.check_many`: `ok` and `score` have one item for each move."""

    __slots__ = ("ok", "score")

    def __init__(self, ok: "NDArray[np.bool_]", score: "NDArray[np.int32]") -> None:
        self.ok: NDArray[np.bool_] = ok
        self.score: NDArray[np.int32] = score

    def __len__(self) -> int:
        return len(self.ok)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} moves, {self.ok.sum()} ok>"


class IllegalMove(DemoniakError, ValueError):
    """`Referee.play` was given a move that is refused. `verdict` says why."""

    def __init__(self, verdict: Verdict) -> None:
        fr, en = (" ".join(f.message(lang) for f in verdict.faults) for lang in ("fr", "en"))
        super().__init__(fr, en)
        self.verdict: Verdict = verdict
