"""Faults and doubts, with their evidence."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import TYPE_CHECKING, Any

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._grid.faces import JOKER
from demoniak_core._text import Text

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
        return {
            "code": str(self.code),
            "message": self.message(lang),
            "squares": [*map(list, self.squares)],
            "word": self.word,
            "chain": [*self.chain],
            "languages": [*self.languages],
            "suggestions": [*self.suggestions],
        }

    def __getstate__(self) -> dict[str, Any]:
        state = {each.name: getattr(self, each.name) for each in fields(self)}
        return state | {"_why": vars(self).get("_why")}

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """Works out a field that `found` left for later."""
            known = vars(self)
            if name == "suggestions":
                known[name] = known.get("_suggest", tuple)()
            elif name in ("fr", "en") and "_write" in known:
                known["fr"], known["en"] = known["_write"](*known["_facts"])
            return object.__getattribute__(self, name)


def found(code: Code, write: Callable[..., Text], *facts: object, **evidence: object) -> Finding:
    """A finding whose text, `write(*facts)`, waits until it is read: most programs want only codes.

    So do its suggestions, which are what `_suggest()` returns if the evidence has that.
    """
    finding = object.__new__(Finding)
    evidence["code"], evidence["_write"], evidence["_facts"] = code, write, facts
    object.__setattr__(finding, "__dict__", evidence)
    return finding


def worth_saying(faults: Iterable[Finding]) -> list[Finding]:
    """Nobody needs to hear that a translation is not French."""
    faults = list(faults)
    if any(fault.code == FaultCode.TRANSLATION for fault in faults):
        return [fault for fault in faults if fault.code != FaultCode.UNKNOWN_WORD]
    return faults


def listed(items: list[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def tile_name(face: str) -> Text:
    return Text("un joker", "a joker") if face == JOKER else Text(face, face)


def tiles_listed(faces: Iterable[str]) -> Text:
    names = [*map(tile_name, faces)]
    return Text(listed([fr for fr, _ in names], "et"), listed([en for _, en in names], "and"))
