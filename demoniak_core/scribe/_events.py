"""What players can do. Class and field names are part of the record format."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Hide:
    """The scribe hides a ten-letter word. It stays out of `repr`, and so out of logs."""

    player: str
    word: str = field(repr=False)


@dataclass(frozen=True)
class TurnCard:
    """The seeker whose go it is turns a face-down card."""

    player: str
    card: int


@dataclass(frozen=True)
class Guess:
    """A seeker names a word."""

    player: str
    word: str


@dataclass(frozen=True)
class Cover:
    """The scribe spends a firecracker to cover a visible letter."""

    player: str
    card: int


@dataclass(frozen=True)
class Rearrange:
    """A seeker moves these cards to the first places. The others follow, in their present order."""

    player: str
    cards: tuple[int, ...]


@dataclass(frozen=True)
class BuyClue:
    """A seeker pays to learn which card is the next letter, counting back from the tenth."""

    player: str


@dataclass(frozen=True)
class Uncover:
    """A seeker pays to lift a cover, once every position has been bought."""

    player: str
    card: int


@dataclass(frozen=True)
class Deal:
    """A `Hide` as the game's history keeps it: the accepted word, and how the cards fell.

    `letters` are the cards that spell the word, in order. Cards that are neither there nor in
    `firecrackers` are stars. `tilts` are in degrees, for cards 1 to 20.
    """

    player: str
    word: str = field(repr=False)
    letters: tuple[int, ...] = field(repr=False)
    firecrackers: tuple[int, ...] = field(repr=False)
    tilts: tuple[int, ...] = field(repr=False)


Event = Hide | TurnCard | Guess | Cover | Rearrange | BuyClue | Uncover
Entry = Deal | TurnCard | Guess | Cover | Rearrange | BuyClue | Uncover
