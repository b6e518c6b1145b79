"""Faults and doubts, with their evidence."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import TYPE_CHECKING, Any

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.judge.answer import finding_dict
from demoniak_core._grid.faces import JOKER
from demoniak_core._text import Text, language

if TYPE_CHECKING:
    from demoniak_core._referee.shapes import FindingDict

    Code = FaultCode | DoubtCode
else:
    Code = str  # what a record holds: a JSON library cannot choose between two enums

_CODES: dict[str, Code] = {code.value: code for code in (*DoubtCode, *FaultCode)}


@dataclass(frozen=True)
class Finding:
    """A fault or a doubt, in French (`fr`) and in English (`en`). Records store it as it is.

    The evidence is what applies of: the `squares` at fault; the `word` in question (a cross word,
    the word that is extended, the tiles that are missing); the `chain` of spellings from the word
    to the theme; the `languages` in which it translates the theme; and `suggestions` to lay.
    """

    code: Code
    fr: str = field(repr=False)
    en: str = field(repr=False)
    squares: tuple[tuple[int, int], ...] = ()
    _: KW_ONLY
    word: str | None = None
    chain: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = field(default_factory=tuple)

    def __post_init__(self) -> None:
        if type(self.code) is str:
            vars(self)["code"] = _CODES.get(self.code, self.code)

    def message(self, lang: str = "fr") -> str:
        """What a player reads, in French (`"fr"`) or English (`"en"`)."""
        return self.fr if lang == "fr" else Text(self.fr, self.en).say(lang)

    def why(self, lang: str = "fr") -> str | None:
        """For a doubt about a root, the clause of the message that says why it is no fault."""
        why: Text | None = vars(self).get("_why")
        return why and why.say(lang)

    def to_dict(self, lang: str = "fr") -> "FindingDict":
        """The code, the message and the evidence, ready for JSON."""
        written: FindingDict = finding_dict(self, language(lang))
        return written

    def __getstate__(self) -> dict[str, Any]:
        state = {each.name: getattr(self, each.name) for each in fields(self)}
        return state | {"_why": vars(self).get("_why")}

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """Searching for suggestions costs ten verdicts, so it waits until they are read."""
            if name == "suggestions":
                vars(self)[name] = self._suggest()
            return object.__getattribute__(self, name)


def found(code: Code, fr: str, en: str, **evidence: object) -> Finding:
    """A `Finding`, made four times sooner. Its suggestions may be left to a function `_suggest`."""
    finding = _new(Finding)
    evidence["code"], evidence["fr"], evidence["en"] = code, fr, en
    if "_suggest" not in evidence:
        evidence["suggestions"] = ()
    _fill(finding, evidence)
    return finding


_new, _fill = object.__new__, vars(Finding)["__dict__"].__set__


def worth_saying(faults: Iterable[Finding]) -> list[Finding]:
    """Nobody needs to hear that a translation is not French."""
    faults = list(faults)
    if any(fault.code == FaultCode.TRANSLATION for fault in faults):
        return [fault for fault in faults if fault.code != FaultCode.UNKNOWN_WORD]
    return faults


def tile_names(fr: str, en: str) -> tuple[str, str]:
    """Two texts about faces, with the joker named."""
    return fr.replace(JOKER, "un joker"), en.replace(JOKER, "a joker")
