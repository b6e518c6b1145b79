"""The referee's answers."""

from typing import TYPE_CHECKING, Any, NamedTuple

from demoniak_core._core.judge import Ruling
from demoniak_core._core.move import Move
from demoniak_core._errors import DemoniakError
from demoniak_core._grid.faces import Square
from demoniak_core._referee.case import Case
from demoniak_core._referee.findings import Finding

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class _Report(NamedTuple):
    """A case with everything worked out, which needs its lexicon and grid no more."""

    word: str
    key: str
    move: Move | None
    theme: str | None
    spellings: tuple[str, ...]
    suggestions: tuple[str, ...]
    faults: tuple[Finding, ...]
    overruled: tuple[Finding, ...]
    doubts: tuple[Finding, ...]
    words: tuple[Move, ...]
    new_tiles: tuple[tuple[Square, str], ...]


class Verdict(Ruling):
    """Whether a word stands (`ok`, also its truth value), its `score`, and why.

    Everything but `ok` and `score` is worked out when it is first read.
    """

    __slots__ = ()

    @property
    def word(self) -> str:
        """The word as it was typed."""
        return self._case.word

    @property
    def key(self) -> str:
        """Its tiles, from A to Z."""
        return self._case.key

    @property
    def move(self) -> Move | None:
        """The move, or None for a word judged by itself."""
        return self._case.move

    @property
    def theme(self) -> str | None:
        return self._case.theme

    @property
    def spellings(self) -> tuple[str, ...]:
        """The true spellings of these tiles, commonest first. An unknown word has none."""
        return self._case.spellings

    @property
    def suggestions(self) -> tuple[str, ...]:
        """For an unknown word, what may have been meant, best first."""
        return self._case.suggestions

    @property
    def faults(self) -> tuple[Finding, ...]:
        """Every rule that is broken."""
        return self._case.faults

    @property
    def overruled(self) -> tuple[Finding, ...]:
        """The faults that `allow=` set aside."""
        return self._case.overruled

    @property
    def doubts(self) -> tuple[Finding, ...]:
        """What only the players can settle. A doubt refuses nothing."""
        return self._case.doubts

    @property
    def words(self) -> tuple[Move, ...]:
        """The words that the move forms: itself, then each valid reading of its cross words."""
        return self._case.words

    @property
    def new_tiles(self) -> tuple[tuple[Square, str], ...]:
        """The square and face of each tile that the move lays."""
        return self._case.new_tiles

    def to_dict(self, lang: str = "fr") -> dict[str, Any]:
        """The verdict ready for JSON, as the command line prints it."""
        answer: dict[str, Any] = {
            "word": self.word,
            "key": self.key,
            "ok": self.ok,
            "score": self.score,
            "theme": self.theme,
            "spellings": list(self.spellings),
            "suggestions": list(self.suggestions),
            "faults": [fault.to_dict(lang) for fault in self.faults],
            "overruled": [fault.to_dict(lang) for fault in self.overruled],
            "doubts": [doubt.to_dict(lang) for doubt in self.doubts],
        }
        if self.move is not None:
            answer |= _placed(self.move)
            answer["words"] = [{"word": word.word, **_placed(word)} for word in self.words]
            answer["new_tiles"] = [[*square, face] for square, face in self.new_tiles]
        return answer

    def __repr__(self) -> str:
        if self.ok:
            return f"<Verdict {self.word!r}: ok, score {self.score}>"
        return f"<Verdict {self.word!r}: {', '.join(fault.code for fault in self.faults)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return (self.score, self._settled()) == (other.score, other._settled())

    def __hash__(self) -> int:
        return hash((self.score, self.key, self.move))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.ok, self.score, self._settled())

    @property
    def _case(self) -> Case | _Report:
        if self._report is None:
            referee = self._referee
            self._report = Case(
                referee.lexicon, referee.rules, self._grid, self._subject, self._theme, self._hand
            )
        report: Case | _Report = self._report
        return report

    def _settled(self) -> _Report:
        return _Report(*(getattr(self._case, name) for name in _Report._fields))


def verdict_on(case: Case) -> Verdict:
    return Verdict._reported(not case.faults, case.score, case)


def _restore(ok: bool, score: int, report: _Report) -> Verdict:
    return Verdict._reported(ok, score, report)


def _placed(move: Move) -> dict[str, Any]:
    return {"row": move.row, "col": move.col, "direction": move.direction.value}


class Batch:
    """The answers of `Referee.check_many`: `ok` and `score` have one item for each move."""

    __slots__ = ("ok", "score")

    def __init__(self, ok: "NDArray[np.bool_]", score: "NDArray[np.int32]") -> None:
        self.ok, self.score = ok, score

    def __len__(self) -> int:
        return len(self.ok)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} moves, {self.ok.sum()} ok>"


class IllegalMove(DemoniakError, ValueError):
    """`Referee.play` was given a move that is refused. `verdict` says why."""

    def __init__(self, verdict: Verdict) -> None:
        fr, en = (" ".join(f.message(lang) for f in verdict.faults) for lang in ("fr", "en"))
        super().__init__(fr, en)
        self.verdict = verdict
