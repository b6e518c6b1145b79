"""What a page may say to its room. Any other `type` is for the game."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from demoniak_core import Direction
from demoniak_core._web.online.lobby import Rounds
from demoniak_core.game import Level, Variant

Json = dict[str, Any]
Language = Literal["fr", "en"]
Coordinate = Annotated[int, Meta(ge=-10_000, le=10_000)]


class Envelope(Struct):
    """`id` asks for an answer. `stage` is that of the state on which the player acted."""

    type: str
    id: int | None = None
    stage: str | None = None


class Place(Struct):
    row: Coordinate
    col: Coordinate
    direction: Direction


class Word(Struct, tag="word"):
    """What a player is spelling, and where they hold it when they place it freely."""

    word: Annotated[str, Meta(max_length=64)] = ""
    place: Place | None = None


class Hello(Word, tag="hello"):
    """`name` is what the table calls an onlooker."""

    token: str = ""
    name: str = ""
    lang: Language = "fr"


class Sit(Struct, tag="sit"):
    name: str
    child: bool = False


class Claim(Struct, tag="claim"):
    """Ask for one's seat, from another device."""

    name: str


class Answer(Struct, tag="answer"):
    """Grant or deny a claim, by its number."""

    claim: int
    grant: bool


class Stand(Struct, tag="stand"):
    pass


class AddBot(Struct, tag="add_bot"):
    level: Level


class Unseat(Struct, tag="unseat"):
    name: str


class SetRules(Struct, tag="rules"):
    variants: list[Variant]
    head_start: bool = False
    rounds: Rounds | None = None


class Start(Struct, tag="start"):
    pass


class Rematch(Struct, tag="rematch"):
    pass


Order = AddBot | Unseat | SetRules | Start | Rematch
Message = Hello | Word | Sit | Claim | Answer | Stand | Order
KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Message)}
