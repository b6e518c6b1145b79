"""The referee's decisions as a game keeps them: fixed, with their wording and evidence."""

from dataclasses import KW_ONLY, dataclass

from demoniak_core._codes import OVERRULABLE
from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._core.grid.move import Move
from demoniak_core._text import Text, printable
from demoniak_core.game._dicts import RemarkDict, RulingDict
from demoniak_core.game._tiles import Tile, move_dict


@dataclass(frozen=True, slots=True)
class Remark:
    """A fault or a doubt, with its wording fixed. `code` equals a FaultCode or a DoubtCode.

    The evidence is a `Finding`'s. An unknown word also has the verdict's `suggestions`.
    """

    code: str
    fr: str
    en: str
    squares: tuple[tuple[int, int], ...] = ()
    _: KW_ONLY
    word: str | None = None
    chain: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()

    def message(self, lang: str = "fr") -> str:
        """What a player reads, in French (`"fr"`) or English (`"en"`)."""
        return Text(self.fr, self.en).say(lang)

    def to_dict(self, lang: str = "fr") -> RemarkDict:
        """The remark as plain JSON."""
        return {
            "code": self.code,
            "message": self.message(lang),
            "squares": [list(square) for square in self.squares],
            "word": self.word,
            "chain": list(self.chain),
            "languages": list(self.languages),
            "suggestions": list(self.suggestions),
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """The referee's verdict on a proposal, with the variants' part in it. True if it is `ok`.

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

    def message(self, lang: str = "fr") -> str:
        """The decision and its reasons, in French (`"fr"`) or English (`"en"`)."""
        word = printable(self.word)
        lines = [Text(f"« {word} » est valable.", f"'{word}' stands.")]
        if self.faults:
            lines = [Text("Démonaz !", "Démonaz!")]
        lines += [Text(remark.fr, remark.en) for remark in self.faults or self.doubts]
        if close := ", ".join(self.suggestions):
            lines.append(Text(f"Vouliez-vous dire : {close} ?", f"Did you mean: {close}?"))
        return printable(" ".join(line.say(lang) for line in lines))

    def to_dict(self, lang: str = "fr") -> RulingDict:
        """The ruling as plain JSON."""
        return {
            "ok": self.ok,
            "message": self.message(lang),
            "word": self.word,
            "points": self.points,
            "leftover": self.leftover,
            "faults": [fault.to_dict(lang) for fault in self.faults],
            "doubts": [doubt.to_dict(lang) for doubt in self.doubts],
            "suggestions": list(self.suggestions),
            "overruled": list(self.overruled),
            "can_be_overruled": self.can_be_overruled,
            "meets_card": self.meets_card,
            "tiles": [tile.to_dict() for tile in self.tiles],
            "words": list(map(move_dict, self.words)),
            "spends_pool": self.spends_pool,
        }

    def __bool__(self) -> bool:
        return self.ok
