"""What the history keeps: each event, and the referee's ruling as it was made."""

from dataclasses import dataclass

from demoniak_core._core.move import Move
from demoniak_core._referee.findings import OVERRULABLE
from demoniak_core._text import Text
from demoniak_core.game._cards import Tile
from demoniak_core.game._events import Event

THEME_LINK = "theme_link"


@dataclass(frozen=True, slots=True)
class Remark:
    """A fault or a doubt, with its wording fixed. `code` equals a FaultCode or a DoubtCode."""

    code: str
    fr: str
    en: str
    squares: tuple[tuple[int, int], ...] = ()

    def message(self, lang: str = "fr") -> str:
        return Text(self.fr, self.en).say(lang)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """The referee's verdict on a proposal, with the variants' part in it.

    `word` is the true spelling. `tiles` are those to lay, in order, and `words` those formed.
    `overruled` lists the faults that the table set aside. `meets_card` is None when no
    condition applies. `spends_pool` says that nothing could be spelt after this word.
    """

    word: str
    points: int = 0
    leftover: int = 0
    faults: tuple[Remark, ...] = ()
    doubts: tuple[Remark, ...] = ()
    overruled: tuple[str, ...] = ()
    meets_card: bool | None = None
    tiles: tuple[Tile, ...] = ()
    words: tuple[Move, ...] = ()
    spends_pool: bool = False

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def can_be_overruled(self) -> bool:
        return bool(self.faults) and all(fault.code in OVERRULABLE for fault in self.faults)


@dataclass(frozen=True, slots=True)
class Step:
    """One step of the history. `Propose` and `Overrule` come with a ruling."""

    event: Event
    ruling: Ruling | None = None
