"""What players can do. Each event can say itself; what came of it is in a view's notes."""

from dataclasses import dataclass, field
from typing import ClassVar

from demoniak_core._gameplay.events import BaseEvent, EventDict, Resign, Timeout
from demoniak_core._text import Text, printable


@dataclass(frozen=True)
class ScribeEvent(BaseEvent):
    """An event that one player sends."""

    player: str

    def message(self, lang: str = "fr") -> str:
        """What the player did, in French (`"fr"`) or English (`"en"`)."""
        return printable(f"{self.player} {_deed(self).say(lang)}.")


@dataclass(frozen=True)
class Hide(ScribeEvent):
    """The scribe hides a ten-letter word. It stays out of `repr`, and so out of logs."""

    type: ClassVar[str] = "hide"
    word: str = field(repr=False)


@dataclass(frozen=True)
class TurnCard(ScribeEvent):
    """The seeker whose go it is turns a face-down card."""

    type: ClassVar[str] = "turn_card"
    card: int


@dataclass(frozen=True)
class Guess(ScribeEvent):
    """A seeker names a word."""

    type: ClassVar[str] = "guess"
    word: str


@dataclass(frozen=True)
class Cover(ScribeEvent):
    """The scribe spends a firecracker to cover a visible letter."""

    type: ClassVar[str] = "cover"
    card: int


@dataclass(frozen=True)
class Rearrange(ScribeEvent):
    """A seeker moves these cards to the first places. The others follow, in their present order."""

    type: ClassVar[str] = "rearrange"
    cards: tuple[int, ...]


@dataclass(frozen=True)
class BuyClue(ScribeEvent):
    """A seeker pays to learn which card is the next letter, counting back from the tenth."""

    type: ClassVar[str] = "buy_clue"


@dataclass(frozen=True)
class Uncover(ScribeEvent):
    """A seeker pays to lift a cover, once every position has been bought."""

    type: ClassVar[str] = "uncover"
    card: int


@dataclass(frozen=True)
class Deal(ScribeEvent):
    """A `Hide` as the game's history keeps it: the accepted word, and how the cards fell.

    `letters` are the cards that spell the word, in order. Cards that are neither there nor in
    `firecrackers` are stars. `tilts` are in degrees, for cards 1 to 20.
    """

    type: ClassVar[str] = "deal"
    word: str = field(repr=False)
    letters: tuple[int, ...] = field(repr=False)
    firecrackers: tuple[int, ...] = field(repr=False)
    tilts: tuple[int, ...] = field(repr=False)

    def to_dict(self, lang: str = "fr") -> EventDict:
        """Plain JSON without the secrets."""
        return {"type": self.type, "player": self.player}


Event = Hide | TurnCard | Guess | Cover | Rearrange | BuyClue | Uncover | Resign | Timeout
Step = Deal | TurnCard | Guess | Cover | Rearrange | BuyClue | Uncover | Resign | Timeout


def _deed(event: ScribeEvent) -> Text:
    match event:
        case TurnCard(card=card):
            return Text(f"retourne la carte {card}", f"turns card {card}")
        case Guess(word=word):
            return Text(f"propose {word}", f"guesses {word}")
        case Cover(card=card):
            return Text(f"recouvre la carte {card}", f"covers card {card}")
        case Rearrange():
            return Text("déplace des cartes", "moves some cards")
        case BuyClue():
            return Text("achète un indice", "buys a clue")
        case Uncover(card=card):
            return Text(f"fait découvrir la carte {card}", f"pays to uncover card {card}")
    return Text("cache un mot", "hides a word")
