"""The JSON of a verdict, declared once for type checkers and for the JSON Schema."""

from typing import Literal, NotRequired, TypedDict

from demoniak_core._grid.json_format import MoveDict

DirectionName = Literal["right", "down", "left", "up"]


class FindingDict(TypedDict):
    code: str
    message: str
    squares: list[list[int]]
    word: str | None
    chain: list[str]
    languages: list[str]
    suggestions: list[str]


class GlossDict(TypedDict):
    spelling: str
    message: str
    tags: list[str]
    url: str


class ReasonDict(TypedDict):
    source: str
    path: list[str]
    label: str | None
    message: str


class LinkDict(TypedDict):
    strength: float
    obvious: bool
    reason: ReasonDict | None


class VerdictDict(TypedDict):
    """`link` comes with a theme, and the keys after it with a move."""

    word: str
    key: str
    ok: bool
    score: int
    theme: str | None
    spellings: list[str]
    suggestions: list[str]
    faults: list[FindingDict]
    overruled: list[FindingDict]
    doubts: list[FindingDict]
    glosses: list[GlossDict]
    link: NotRequired[LinkDict]
    row: NotRequired[int]
    col: NotRequired[int]
    direction: NotRequired[DirectionName]
    words: NotRequired[list[MoveDict]]
    new_tiles: NotRequired[list[list[int | str]]]
