"""The referee's answers. The core decides; a `Verdict` explains, part by part, when it is asked."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING, Any

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._core.judge.answer import verdict_dict
from demoniak_core._core.judge.verdict import Part, VerdictCore
from demoniak_core._errors import DemoniakError
from demoniak_core._meaning.links import OBVIOUS
from demoniak_core._referee import grid_findings, spelling, theme_findings, word_findings
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.extensions import inflections
from demoniak_core._referee.findings import Finding, worth_saying
from demoniak_core._referee.glosses import Gloss
from demoniak_core._referee.lines import Line
from demoniak_core._text import LANGUAGES, language

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from demoniak_core._grid.grid import Grid
    from demoniak_core._meaning.reasons import Reason
    from demoniak_core._referee.shapes import VerdictDict

_Explainers = dict[str, Callable[[Decision], Iterable[Finding]]]

_FAULTS: _Explainers = {
    FaultCode.UNKNOWN_WORD: word_findings.unknown_word,
    FaultCode.SAME_ROOT: theme_findings.same_root,
    FaultCode.TRANSLATION: theme_findings.translation,
    FaultCode.ALREADY_PLAYED: grid_findings.already_played,
    FaultCode.DISCONNECTED: grid_findings.disconnected,
    FaultCode.TILE_CONFLICT: grid_findings.tile_conflict,
    FaultCode.TOUCHING_END: grid_findings.touching_end,
    FaultCode.NO_NEW_TILE: grid_findings.no_new_tile,
    FaultCode.BAD_CROSS_WORD: grid_findings.bad_cross_word,
    FaultCode.INFLECTION: partial(inflections, code=FaultCode.INFLECTION),
    FaultCode.MISSING_TILES: word_findings.missing_tiles,
    FaultCode.OFFENSIVE: word_findings.offensive_fault,
}
_DOUBTS: _Explainers = {
    DoubtCode.THEME_LINK: theme_findings.theme_link,
    DoubtCode.SAME_ROOT: theme_findings.same_root,
    DoubtCode.TRANSLATION: theme_findings.translation,
    DoubtCode.INFLECTION: partial(inflections, code=DoubtCode.INFLECTION),
    DoubtCode.SPELLING: word_findings.misspelt,
    DoubtCode.UNLISTED_NAME: word_findings.unlisted_name,
    DoubtCode.ARTICLE: word_findings.article,
    DoubtCode.OFFENSIVE: word_findings.offensive_doubt,
    DoubtCode.UNKNOWN_THEME: theme_findings.unknown_theme,
}


class Verdict(VerdictCore):
    """Whether a word stands (`ok`, also its truth value), its `score`, and why.

    A referee makes it. The evidence and the wording are worked out when they are first read.
    """

    __slots__ = ()

    @Part
    def _decision(self) -> Decision:
        if (decision := self._decide()) is None:
            raise TypeError("this verdict was not made by a referee")
        return decision

    @Part
    def _grid(self) -> "Grid | None":
        return self._decision.grid

    @property
    def move(self) -> Move | None:
        """The move, or None for a word judged by itself."""
        return None if self._grid is None else self._subject

    @Part
    def theme(self) -> str | None:
        """The theme as it was typed, or None."""
        return self._decision.theme

    @property
    def faults(self) -> tuple[Finding, ...]:
        """Every rule that is broken, with its evidence."""
        return () if self.ok else self._faults

    @Part
    def _faults(self) -> tuple[Finding, ...]:
        decision = self._decision
        return _explained(decision, decision.faults(), _FAULTS)

    @Part
    def overruled(self) -> tuple[Finding, ...]:
        """The faults that `allow=` set aside."""
        decision = self._decision
        return _explained(decision, decision.overruled(), _FAULTS)

    @Part
    def doubts(self) -> tuple[Finding, ...]:
        """What only the players can settle. A doubt refuses nothing."""
        decision = self._decision
        return _explained(decision, decision.doubts(), _DOUBTS)

    @Part
    def _spelt(self) -> spelling.Spelt:
        return spelling.spelt(self._decision)

    @property
    def spellings(self) -> tuple[str, ...]:
        """The true spellings of these tiles, commonest first. An unknown word has none."""
        return self._spelt.spellings

    @property
    def spelling(self) -> str:
        """The one to show: what was typed if that is a true spelling, or else the commonest."""
        return self._spelt.shown[0]

    @property
    def glosses(self) -> tuple[Gloss, ...]:
        """What the word is, in each everyday reading of what was typed."""
        return self._spelt.glosses

    @property
    def suggestions(self) -> tuple[str, ...]:
        """What may have been meant, best first: for an unknown word, or a name that is in doubt."""
        findings = (*self.faults, *self.overruled, *self.doubts)
        return tuple({word: None for finding in findings for word in finding.suggestions})

    @Part
    def words(self) -> tuple[Move, ...]:
        """The words that the move forms: itself, then each valid reading of its cross words."""
        return () if self._grid is None else self._decision.words()

    @Part
    def new_tiles(self) -> tuple[tuple[tuple[int, int], str], ...]:
        """The square and face of each tile that the move lays."""
        return () if self._grid is None else self._decision.new_tiles()

    @Part
    def _link(self) -> "tuple[float, Reason | None] | None":
        if (strength := self._decision.link_strength()) is None:
            return None
        return strength, theme_findings.reason(self._decision) if strength >= OBVIOUS else None

    def lines(self, lang: str = "fr") -> tuple[Line, ...]:
        """What a player reads: a headline, then a line for each finding or piece of advice."""
        from demoniak_core._referee.presentation import lines

        return tuple(lines(self, lang))

    def message(self, lang: str = "fr") -> str:
        """Those lines as one text, each with its mark."""
        headline, *others = self.lines(lang)
        marked = ("  " + f"{kind.mark} {text}".lstrip() for kind, text in others)
        return "\n".join([headline.text, *marked])

    def to_svg(self, lang: str = "fr") -> str:
        """The move drawn on its grid, with its new tiles and offending squares, and a caption."""
        from demoniak_core._referee.presentation import drawing

        return drawing(self, lang)

    def to_dict(self, lang: str = "fr") -> "VerdictDict":
        """The verdict ready for JSON, as the command line prints it."""
        lang = "fr" if lang == "fr" else language(lang)
        if (decision := self._decide()) is None:
            return deepcopy(self._json[lang])
        return self._written(decision, lang)

    def _written(self, decision: Decision, lang: str) -> "VerdictDict":
        """Straight from the decision: keeping each part on the way costs half as much again."""
        link = None
        if (strength := decision.link_strength()) is not None:
            reason = theme_findings.reason(decision) if strength >= OBVIOUS else None
            why = reason and reason.to_dict(lang)
            link = {"strength": strength, "obvious": strength >= OBVIOUS, "reason": why}
        spelt = spelling.spelt(decision)
        answer: VerdictDict = verdict_dict(self, decision, spelt, link, _FAULTS, _DOUBTS, lang)
        return answer

    @Part
    def _json(self) -> "dict[str, VerdictDict]":
        """For the journey: a pickled verdict has no decision."""
        return {lang: self._written(self._decision, lang) for lang in LANGUAGES}

    def _parts(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _PARTS}

    def __repr__(self) -> str:
        if self.ok:
            return f"<Verdict {self.word!r}: ok, score {self.score}>"
        return f"<Verdict {self.word!r}: {', '.join(self.fault_codes)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        mine, theirs = (
            (each.score, each.word, each.move, each._parts() | {"_grid": None})
            for each in (self, other)
        )
        return mine == theirs

    def __hash__(self) -> int:
        return hash((self.score, self.key, self.move))

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict._restore, (self._state(), self._parts())


_PARTS = [name for name, part in vars(Verdict).items() if isinstance(part, Part)]
_PARTS.remove("_decision")  # it holds the lexicon


def _explained(
    decision: Decision, codes: tuple[str, ...], explainers: _Explainers
) -> tuple[Finding, ...]:
    findings: tuple[Finding, ...] = ()
    for code in codes:
        findings += tuple(explainers[code](decision))
    return findings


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
        fr, en = (
            " ".join(f.message(lang) for f in worth_saying(verdict.faults)) for lang in ("fr", "en")
        )
        super().__init__(fr, en)
        self.verdict: Verdict = verdict
