"""Explains a decision of the core, part by part, as a `Verdict` is asked for it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._core.judge.decision import Decision
from demoniak_core._grid.faces import Square
from demoniak_core._meaning.links import OBVIOUS
from demoniak_core._meaning.reasons import Reason
from demoniak_core._referee import grid_findings, word_findings
from demoniak_core._referee.extensions import inflections
from demoniak_core._referee.findings import Finding

if TYPE_CHECKING:
    from demoniak_core._core.judge.verdict import Verdict
    from demoniak_core._grid.grid import Grid

_Explainer = Callable[[Decision], Iterator[Finding]]

_FAULTS: dict[str, _Explainer] = {
    FaultCode.UNKNOWN_WORD: word_findings.unknown_word,
    FaultCode.SAME_ROOT: word_findings.same_root,
    FaultCode.TRANSLATION: word_findings.translation,
    FaultCode.ALREADY_PLAYED: grid_findings.already_played,
    FaultCode.DISCONNECTED: grid_findings.disconnected,
    FaultCode.TILE_CONFLICT: grid_findings.tile_conflict,
    FaultCode.TOUCHING_END: grid_findings.touching_end,
    FaultCode.NO_NEW_TILE: grid_findings.no_new_tile,
    FaultCode.BAD_CROSS_WORD: grid_findings.bad_cross_word,
    FaultCode.INFLECTION: partial(inflections, code=FaultCode.INFLECTION),
    FaultCode.MISSING_TILES: word_findings.missing_tiles,
}
_DOUBTS: dict[str, _Explainer] = {
    DoubtCode.THEME_LINK: word_findings.theme_link,
    DoubtCode.SAME_ROOT: word_findings.same_root,
    DoubtCode.TRANSLATION: word_findings.translation,
    DoubtCode.INFLECTION: partial(inflections, code=DoubtCode.INFLECTION),
    DoubtCode.SPELLING: word_findings.spelling,
    DoubtCode.UNLISTED_NAME: word_findings.unlisted_name,
    DoubtCode.UNKNOWN_THEME: word_findings.unknown_theme,
}


_ExplainedLink = tuple[float, Reason | None]  # its strength, and why if it is obvious


class _Parts(NamedTuple):
    word: str
    move: Move | None
    theme: str | None
    spellings: tuple[str, ...]
    suggestions: tuple[str, ...]
    faults: tuple[Finding, ...]
    overruled: tuple[Finding, ...]
    doubts: tuple[Finding, ...]
    words: tuple[Move, ...]
    new_tiles: tuple[tuple[Square, str], ...]
    link: _ExplainedLink | None


class Evidence:
    """It must not refer to its verdict, which the garbage collector does not follow."""

    __slots__ = ("_decision", "_doubts", "_faults", "_suggestions", "grid")

    def __init__(self, decision: Decision) -> None:
        self._decision = decision
        self.grid: Grid | None = decision.grid
        self._faults: tuple[Finding, ...] | None = None
        self._doubts: tuple[Finding, ...] | None = None
        self._suggestions: tuple[str, ...] | None = None

    @property
    def move(self) -> Move | None:
        return None if self.grid is None else self._decision.move

    @property
    def theme(self) -> str | None:
        return self._decision.theme

    def faults(self) -> tuple[Finding, ...]:
        if self._faults is None:
            self._faults = self._explained(self._decision.faults(), _FAULTS)
        return self._faults

    def overruled(self) -> tuple[Finding, ...]:
        return self._explained(self._decision.overruled(), _FAULTS)

    def doubts(self) -> tuple[Finding, ...]:
        if self._doubts is None:
            self._doubts = self._explained(self._decision.doubts(), _DOUBTS)
        return self._doubts

    def spellings(self) -> tuple[str, ...]:
        return word_findings.spellings_of(self._decision)

    def suggestions(self) -> tuple[str, ...]:
        if self._suggestions is None:
            findings = (*self.faults(), *self.overruled()) if self._decision.is_unknown else ()
            self._suggestions = tuple([word for each in findings for word in each.suggestions])
        return self._suggestions

    def words(self) -> tuple[Move, ...]:
        return () if self.grid is None else self._decision.words()

    def new_tiles(self) -> tuple[tuple[Square, str], ...]:
        return () if self.grid is None else self._decision.new_tiles()

    def link(self) -> _ExplainedLink | None:
        decision = self._decision
        if (strength := decision.link_strength()) is None:
            return None
        reason = decision.topic.links.reason(decision.move.key) if strength >= OBVIOUS else None
        return strength, reason

    def to_dict(self, verdict: "Verdict", lang: str) -> dict[str, Any]:
        answer: dict[str, Any] = {
            "word": verdict.word,
            "key": verdict.key,
            "ok": verdict.ok,
            "score": verdict.score,
            "theme": self.theme,
            "spellings": list(self.spellings()),
            "suggestions": list(self.suggestions()),
            "faults": _dicts(self.faults(), lang),
            "overruled": _dicts(self.overruled(), lang),
            "doubts": _dicts(self.doubts(), lang),
        }
        if link := self.link():
            strength, reason = link
            why = reason and reason.to_dict(lang)
            answer["link"] = {"strength": strength, "obvious": strength >= OBVIOUS, "reason": why}
        if words := [*map(Move.to_dict, self.words())]:
            answer |= words[0]
            answer["words"] = words
            answer["new_tiles"] = [[row, col, face] for (row, col), face in self.new_tiles()]
        return answer

    def message(self, verdict: "Verdict", lang: str) -> str:
        from demoniak_core._referee.presentation import message

        link = self.link()
        return message(verdict, lang, link[1] if link else None)

    def to_svg(self, verdict: "Verdict", lang: str) -> str:
        from demoniak_core._referee.presentation import drawing

        return drawing(self.grid, verdict, lang)

    def settled(self) -> "Settled":
        parts = _Parts(
            self._decision.move.word,
            self.move,
            self.theme,
            self.spellings(),
            self.suggestions(),
            self.faults(),
            self.overruled(),
            self.doubts(),
            self.words(),
            self.new_tiles(),
            self.link(),
        )
        return Settled(parts, self.grid)

    def _explained(
        self, codes: tuple[str, ...], explainers: dict[str, _Explainer]
    ) -> tuple[Finding, ...]:
        findings: tuple[Finding, ...] = ()
        for code in codes:
            findings += tuple(explainers[code](self._decision))
        return findings


class Settled(Evidence):
    """Evidence with everything worked out, which travels without its lexicon."""

    __slots__ = ("_parts",)

    def __init__(self, parts: _Parts, grid: "Grid | None") -> None:
        self._parts, self.grid = parts, grid
        self._faults, self._doubts, self._suggestions = (
            parts.faults,
            parts.doubts,
            parts.suggestions,
        )

    @property
    def move(self) -> Move | None:
        return self._parts.move

    @property
    def theme(self) -> str | None:
        return self._parts.theme

    def overruled(self) -> tuple[Finding, ...]:
        return self._parts.overruled

    def spellings(self) -> tuple[str, ...]:
        return self._parts.spellings

    def words(self) -> tuple[Move, ...]:
        return self._parts.words

    def new_tiles(self) -> tuple[tuple[Square, str], ...]:
        return self._parts.new_tiles

    def link(self) -> _ExplainedLink | None:
        return self._parts.link

    def settled(self) -> "Settled":
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settled) and self._parts == other._parts

    def __reduce__(self) -> tuple[Any, ...]:
        return Settled, (self._parts, self.grid)


def _dicts(findings: tuple[Finding, ...], lang: str) -> list[Any]:
    return [finding.to_dict(lang) for finding in findings] if findings else []
