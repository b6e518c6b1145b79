"""The record of a game, key by key, and the events that clients send.

A key at the default given here is left out of the file. Any change to what is written needs a
migration, which makes it the next version, and a stored sample.
"""

from typing import Any, NamedTuple

from demoniak_core._gameplay.envelope import RecordFormat
from demoniak_core._gameplay.events import RESIGN, TIME, TIMEOUT, read_event
from demoniak_core._gameplay.house import HOUSE, House
from demoniak_core._gameplay.players import PLAYER
from demoniak_core._gameplay.schema import (
    BOOLEAN,
    INTEGER,
    MOVE,
    STRING,
    ListOf,
    Maybe,
    OneOf,
    Shape,
    StringOr,
    Tagged,
)
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Colour, ConstraintCard, ThemeFace
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope
from demoniak_core.game._rulings import Remark, Ruling
from demoniak_core.game._setup import VARIANTS, Setup
from demoniak_core.game._steps import Step
from demoniak_core.game._tiles import Tile


class Record(NamedTuple):
    setup: Setup
    house: House
    history: tuple[Step, ...]


EVENT = Tagged(
    choose_colour=Shape(events.ChooseColour, time=TIME, player=STRING, colour=OneOf(Colour)),
    announce_theme=Shape(events.AnnounceTheme, time=TIME, player=STRING, theme=STRING),
    take=Shape(
        events.Take,
        time=TIME,
        player=STRING,
        letters=STRING,
        colour=(Maybe(STRING), None),
        symbol=(Maybe(STRING), None),
    ),
    ring=Shape(events.Ring, time=TIME, player=STRING),
    propose=Shape(
        events.Propose,
        time=TIME,
        player=STRING,
        move=StringOr(MOVE),
        leftover=(INTEGER, 0),
        meets_card=(Maybe(BOOLEAN), None),
    ),
    withdraw=Shape(events.Withdraw, time=TIME, player=STRING),
    dispute=Shape(events.Dispute, time=TIME, player=STRING, doubt=(STRING, "theme_link")),
    vote=Shape(events.Vote, time=TIME, player=STRING, accept=BOOLEAN),
    veto=Shape(events.Veto, time=TIME, player=STRING),
    accept=Shape(events.Accept, time=TIME),
    overrule=Shape(events.Overrule, time=TIME),
    overrule_link=Shape(events.OverruleLink, time=TIME),
    **{"pass": Shape(events.Pass, time=TIME)},
    finish=Shape(events.Finish, time=TIME),
    resign=RESIGN,
    timeout=TIMEOUT,
)

_STRINGS = (ListOf(STRING), ())
_TILES = (ListOf(Shape(Tile, letter=STRING, colour=(STRING, ""), symbol=(STRING, ""))), ())
_REMARK = Shape(
    Remark,
    code=STRING,
    fr=STRING,
    en=STRING,
    squares=(ListOf(ListOf(INTEGER, length=2)), ()),
    word=(Maybe(STRING), None),
    chain=_STRINGS,
    languages=_STRINGS,
    suggestions=_STRINGS,
)
_RULING = Shape(
    Ruling,
    word=STRING,
    points=(INTEGER, 0),
    leftover=(INTEGER, 0),
    faults=(ListOf(_REMARK), ()),
    doubts=(ListOf(_REMARK), ()),
    overruled=_STRINGS,
    meets_card=(Maybe(BOOLEAN), None),
    tiles=_TILES,
    words=(ListOf(MOVE), ()),
    spends_pool=(BOOLEAN, False),
)
STEP = Shape(Step, event=EVENT, ruling=(Maybe(_RULING), None))

_CONDITION = Shape(
    Condition, measure=OneOf(Measure), of=(STRING, ""), least=(INTEGER, 0), most=(INTEGER, 64)
)
_CONSTRAINT = Shape(
    ConstraintCard,
    scope=(OneOf(Scope), Scope("everyone")),
    condition=(Maybe(_CONDITION), None),
    reward=(Maybe(OneOf(Reward)), None),
    amount=(INTEGER, 0),
)
_SETUP = Shape(
    Setup,
    seed=INTEGER,
    players=ListOf(PLAYER),
    variants=(VARIANTS, ()),
    head_start=(BOOLEAN, False),
    real_box=(BOOLEAN, False),
    tiles=_TILES,
    themes=(ListOf(Shape(ThemeFace, yellow=STRING, blue=STRING)), ()),
    constraints=(ListOf(_CONSTRAINT), ()),
)


def _from_version_1(content: dict[str, Any]) -> dict[str, Any]:
    """Version 2 only adds: the house, two events, and a remark's evidence past its squares."""
    return content


RECORD_FORMAT: RecordFormat[Record] = RecordFormat(
    "demoniak-game",
    Shape(Record, setup=_SETUP, house=(HOUSE, House()), history=ListOf(STEP)),
    migrations=[_from_version_1],
)


def event_from_dict(
    data: object, *, player: str | None = None, time: float | None = None
) -> events.Event:
    """The event that a client sent as JSON, or InvalidInput.

    `player` and `time` replace any in the data. With a `player`, the data's own time is dropped,
    and the table's events are refused.
    """
    event: events.Event = read_event(EVENT, data, player, time)
    return event
