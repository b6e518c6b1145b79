"""The plain JSON that `to_dict` gives. Every key is always there; later releases may add some."""

from typing import TypedDict

from demoniak_core._gameplay.players import PlayerDict


class CardDict(TypedDict):
    """A `Card`."""

    id: int
    place: int
    tilt: int
    face: str
    letter: str | None
    position: int | None


class NoteDict(TypedDict):
    """A `Note`."""

    kind: str
    message: str
    turn: int
    round: int
    player: str
    card: int | None
    letter: str | None
    position: int | None
    word: str | None
    points: int | None


class RoundDict(TypedDict):
    """A finished `Round`."""

    scribe: str
    word: str
    points: int
    finder: str | None


class ViewDict(TypedDict):
    """A `View`. `actions` are the player's event types; this game has no `table_actions`."""

    player: str | None
    players: list[PlayerDict]
    phase: str
    turn: int
    actions: list[str]
    table_actions: list[str]
    waiting_for: list[str]
    resigned: list[str]
    winners: list[str]
    round: int
    rounds: list[RoundDict]
    scores: dict[str, int]
    scribe: str | None
    seekers: list[str]
    history: list[NoteDict]
    cards: list[CardDict]
    word: str | None
    turner: str | None
    guessers: list[str]
    required_letter: str | None
    letters: str
    ending: str
    wrong: list[str]
    purse: int
    covers: int
    points: int
