"""The referee's decisions as a game keeps them: fixed, with their wording and evidence."""

from collections.abc import Iterable

from demoniak_core._codes import OVERRULABLE
from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._core.grid.move import Move
from demoniak_core._gameplay.values import Value, Whole
from demoniak_core._referee.findings import Finding, worth_saying
from demoniak_core._referee.lines import Line, LineKind
from demoniak_core._text import Text, did_you_mean, printable
from demoniak_core.game._tiles import Tile

Told = tuple[LineKind, Text]


class Ruling(Value, frozen=True, kw_only=True):
    """The referee's verdict on a proposal, with the variants' part in it. True if it is `ok`.

    `word` is the true spelling. `tiles` are those to lay, in order, and `words` those formed.
    `overruled` lists the faults that the table set aside. `meets_card` is None when no
    condition applies. `spends_pool` says that nothing could be spelt after this word.
    """

    word: str
    points: Whole = 0
    leftover: Whole = 0
    faults: tuple[Finding, ...] = ()
    doubts: tuple[Finding, ...] = ()
    overruled: tuple[str, ...] = ()
    meets_card: bool | None = None
    tiles: tuple[Tile, ...] = ()
    words: tuple[Move, ...] = ()
    spends_pool: bool = False

    _also_shown = ("ok", "message", "lines", "suggestions", "can_be_overruled")

    @property
    def ok(self) -> bool:
        """Whether the word stands, unless the table votes it down."""
        return not self.faults

    @property
    def can_be_overruled(self) -> bool:
        """Whether it is a Démonaz on language alone. Nobody can make a word of one letter."""
        return (
            bool(self.faults)
            and all(fault.code in OVERRULABLE for fault in self.faults)
            and len(fold_or_none(self.word) or "") > 1
        )

    @property
    def suggestions(self) -> tuple[str, ...]:
        """For an unknown word, what may have been meant, best first."""
        return tuple(word for fault in self.faults for word in fault.suggestions)

    def lines(self, lang: str = "fr") -> tuple[Line, ...]:
        """The decision, then its reasons, in French (`"fr"`) or English (`"en"`)."""
        stands = Text(f"« {self.word} » est valable.", f"'{self.word}' stands.")
        texts = told_faults(self.faults) or [
            (LineKind.HEADLINE, stands),
            *((LineKind.DOUBT, Text(doubt.fr, doubt.en)) for doubt in self.doubts),
        ]
        if self.suggestions:
            texts.append((LineKind.SUGGESTIONS, did_you_mean(self.suggestions)))
        return lines_of(texts, lang)

    def message(self, lang: str = "fr") -> str:
        """Those lines as one text."""
        return " ".join(line.text for line in self.lines(lang))

    def __bool__(self) -> bool:
        return self.ok


def told_faults(faults: tuple[Finding, ...]) -> list[Told]:
    told = [(LineKind.FAULT, Text(fault.fr, fault.en)) for fault in worth_saying(faults)]
    return told and [(LineKind.HEADLINE, Text("Démonaz !", "Démonaz!")), *told]


def lines_of(told: Iterable[Told], lang: str) -> tuple[Line, ...]:
    return tuple(Line(kind, printable(text.say(lang))) for kind, text in told)
