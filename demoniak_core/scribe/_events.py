"""What players can do. Each event can say itself; what came of it is in a view's notes."""

from typing import Any

from demoniak_core._gameplay.events import BaseEvent, Resign, Timeout
from demoniak_core._gameplay.values import Whole
from demoniak_core._text import Text, printable


class ScribeEvent(BaseEvent, frozen=True):
    """An event that one player sends."""

    player: str

    def message(self, lang: str = "fr") -> str:
        """What the player did, in French (`"fr"`) or English (`"en"`)."""
        return printable(f"{self.player} {_deed(self).say(lang)}.")


class _Secret(ScribeEvent, frozen=True):
    def __repr__(self) -> str:
        return f"{type(self).__name__}(player={self.player!r})"

    def __rich_repr__(self) -> list[Any]:
        return [("player", self.player)]


class Hide(_Secret, frozen=True, tag="hide"):
    """The scribe hides a ten-letter word. It stays out of `repr`, and so out of logs."""

    word: str


class TurnCard(ScribeEvent, frozen=True, tag="turn_card"):
    """The seeker whose go it is turns a face-down card."""

    card: Whole


class Guess(ScribeEvent, frozen=True, tag="guess"):
    """A seeker names a word."""

    word: str


class Cover(ScribeEvent, frozen=True, tag="cover"):
    """The scribe spends a firecracker to cover a visible letter."""

    card: Whole


class Rearrange(ScribeEvent, frozen=True, tag="rearrange"):
    """A seeker moves these cards to the first places. The others follow, in their present order."""

    cards: tuple[Whole, ...]


class BuyClue(ScribeEvent, frozen=True, tag="buy_clue"):
    """A seeker pays to learn which card is the next letter, counting back from the tenth."""


class Uncover(ScribeEvent, frozen=True, tag="uncover"):
    """A seeker pays to lift a cover, once every position has been bought."""

    card: Whole


class Deal(_Secret, frozen=True, tag="deal"):
    """A `Hide` as the game's history keeps it: the accepted word, and how the cards fell.

    `letters` are the cards that spell the word, in order. Cards that are neither there nor in
    `firecrackers` are stars. `tilts` are in degrees, for cards 1 to 20.
    """

    word: str
    letters: tuple[Whole, ...]
    firecrackers: tuple[Whole, ...]
    tilts: tuple[Whole, ...]

    _not_shown = ("word", "letters", "firecrackers", "tilts")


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
