"""The record of a game, key by key, and the events that clients send.

A key at the default given here is left out of the file. Any change to what is written needs a
migration, which makes it the next version, and a stored sample.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from demoniak_core._gameplay.chance import check_seed
from demoniak_core._gameplay.envelope import RecordFormat
from demoniak_core._gameplay.events import RESIGN, TIMEOUT, read_event
from demoniak_core._gameplay.house import HOUSE, House
from demoniak_core._gameplay.players import PLAYER, Player, check_names
from demoniak_core._gameplay.schema import INTEGER, STRING, ListOf, Shape, Tagged
from demoniak_core.scribe import _events as events
from demoniak_core.scribe._deck import Deck


@dataclass(frozen=True)
class Setup:
    """`players` start with the first scribe."""

    players: tuple[Player, ...]
    seed: int = field(repr=False)
    deck: Deck

    def __post_init__(self) -> None:
        check_names(player.name for player in self.players)
        check_seed(self.seed)


class Record(NamedTuple):
    setup: Setup
    house: House
    events: tuple[events.Step, ...]


_CARDS = ListOf(INTEGER)
_KEPT_AS_SENT = {
    "turn_card": Shape(events.TurnCard, player=STRING, card=INTEGER),
    "guess": Shape(events.Guess, player=STRING, word=STRING),
    "cover": Shape(events.Cover, player=STRING, card=INTEGER),
    "rearrange": Shape(events.Rearrange, player=STRING, cards=_CARDS),
    "buy_clue": Shape(events.BuyClue, player=STRING),
    "uncover": Shape(events.Uncover, player=STRING, card=INTEGER),
    "resign": RESIGN,
    "timeout": TIMEOUT,
}
EVENT = Tagged(hide=Shape(events.Hide, player=STRING, word=STRING), **_KEPT_AS_SENT)
STEP = Tagged(
    deal=Shape(
        events.Deal, player=STRING, word=STRING, letters=_CARDS, firecrackers=_CARDS, tilts=_CARDS
    ),
    **_KEPT_AS_SENT,
)
_SETUP = Shape(Setup, players=ListOf(PLAYER), seed=INTEGER, deck=Shape(Deck, letters=STRING))


def _from_version_1(content: dict[str, Any]) -> dict[str, Any]:
    """Version 2 only adds: the house, two events, and a player's `child`."""
    return content


RECORD_FORMAT: RecordFormat[Record] = RecordFormat(
    "demoniak-scribe",
    Shape(Record, setup=_SETUP, house=(HOUSE, House()), events=ListOf(STEP)),
    migrations=[_from_version_1],
)


def event_from_dict(data: object, *, player: str | None = None) -> events.Event:
    """The event that a client sent as JSON, or InvalidInput.

    `player` replaces any in the data. With one, the table's `Timeout` is refused.
    """
    event: events.Event = read_event(EVENT, data, player, None)
    return event
