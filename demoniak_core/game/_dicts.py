"""The plain JSON that `to_dict` gives. Every key is always there; later releases may add some."""

from typing import TypedDict

from demoniak_core._gameplay.events import EventDict, MoveDict
from demoniak_core._gameplay.players import PlayerDict


class TileDict(TypedDict):
    """A `Tile`."""

    letter: str
    colour: str
    symbol: str


class SquareDict(TileDict):
    """A tile on a square. Its colour and symbol are empty where they are not known."""

    row: int
    col: int


class CardDict(TypedDict):
    """A `ConstraintCard`."""

    message: str
    is_red: bool
    scope: str
    measure: str | None
    reward: str | None
    amount: int


class RemarkDict(TypedDict):
    """A `Remark`: a fault or a doubt, with its evidence."""

    code: str
    message: str
    squares: list[list[int]]
    word: str | None
    chain: list[str]
    languages: list[str]
    suggestions: list[str]


class RulingDict(TypedDict):
    """A `Ruling`."""

    ok: bool
    message: str
    word: str
    points: int
    leftover: int
    faults: list[RemarkDict]
    doubts: list[RemarkDict]
    suggestions: list[str]
    overruled: list[str]
    can_be_overruled: bool
    meets_card: bool | None
    tiles: list[TileDict]
    words: list[MoveDict]
    spends_pool: bool


class ProposalDict(TypedDict):
    """A `Proposal`. `squares` are those of the whole word."""

    player: str
    theme: str
    move: MoveDict | None
    squares: list[SquareDict]
    ruling: RulingDict
    faults: list[RemarkDict]
    doubts: list[str]
    overruled: list[str]
    obvious: bool
    disputed: str | None
    votes: dict[str, bool]


class RoundDict(TypedDict):
    """A finished `Round`."""

    theme: str | None
    player: str | None
    word: str | None
    move: MoveDict | None
    hand: str | None
    points: int
    card: CardDict | None
    overruled: list[str]
    vetoed_by: str | None


class StepDict(TypedDict):
    """A `Step`, fit for the whole table: a vote's `event` does not say which way it went."""

    event: EventDict
    message: str
    ruling: RulingDict | None
    round: RoundDict | None
    votes: dict[str, bool]


class PlanDict(TypedDict):
    """A `Plan`. `squares` are those of the whole word."""

    move: MoveDict
    squares: list[SquareDict]
    take: list[TileDict]
    points: int
    breaks_card: bool


class ViewDict(TypedDict):
    """A `View`. `actions` are the player's own event types, and `table_actions` the table's."""

    player: str | None
    players: list[PlayerDict]
    variants: list[str]
    phase: str
    turn: int
    actions: list[str]
    table_actions: list[str]
    waiting_for: list[str]
    resigned: list[str]
    winners: list[str]
    time: float
    start_time: float
    round: int
    last_round: int | None
    rounds: list[RoundDict]
    scores: dict[str, int]
    rounds_won: dict[str, int]
    vetoes: dict[str, int]
    colour: str | None
    theme: str | None
    themes: dict[str, str | None]
    card: CardDict | None
    bound: list[str]
    grid: list[SquareDict]
    follows_grid: bool
    pool: list[TileDict]
    hand: list[TileDict]
    hands: dict[str, list[TileDict]]
    ringer: str | None
    proposal: ProposalDict | None
    disputable: list[str]
    refused: list[str]
