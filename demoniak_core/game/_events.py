"""Everything that a player or the table can do."""

from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from demoniak_core._codes import DoubtCode
from demoniak_core._core.grid.move import Move
from demoniak_core._gameplay.events import PlayerEvent as PlayerEvent
from demoniak_core._gameplay.events import Resign as Resign
from demoniak_core._gameplay.events import TimedEvent
from demoniak_core._gameplay.events import Timeout as Timeout
from demoniak_core._gameplay.schema import member_if_named
from demoniak_core._text import Text, printable
from demoniak_core.game._cards import Colour

DOUBTS: dict[str, Text] = {
    DoubtCode.THEME_LINK: Text("le lien avec le thème", "the link with the theme"),
    DoubtCode.SAME_ROOT: Text("la racine", "the root"),
    DoubtCode.TRANSLATION: Text("la traduction", "the translation"),
    DoubtCode.INFLECTION: Text("l’accord d’un mot posé", "the inflection"),
    DoubtCode.SPELLING: Text("l’orthographe", "the spelling"),
    DoubtCode.UNLISTED_NAME: Text("le nom", "the name"),
    DoubtCode.UNKNOWN_THEME: Text("le mot pour ce thème", "the word for this theme"),
}


@dataclass(frozen=True, init=False)
class ChooseColour(PlayerEvent):
    """Pick the yellow or the blue theme, unseen."""

    type: ClassVar[str] = "choose_colour"
    colour: Colour

    def __init__(self, player: str, colour: Colour | str, *, time: float | None = None) -> None:
        super().__init__(player, time=time)
        object.__setattr__(self, "colour", member_if_named(Colour, colour))


@dataclass(frozen=True)
class AnnounceTheme(PlayerEvent):
    """With the real box: read out the theme that was drawn."""

    type: ClassVar[str] = "announce_theme"
    theme: str


@dataclass(frozen=True)
class Take(PlayerEvent):
    """Take one tile for each letter from the pool, or none if one is lacking."""

    type: ClassVar[str] = "take"
    letters: str
    _: KW_ONLY
    colour: str | None = None
    symbol: str | None = None


@dataclass(frozen=True)
class Ring(PlayerEvent):
    """Ring the bell, which stops everyone."""

    type: ClassVar[str] = "ring"


@dataclass(frozen=True)
class Propose(PlayerEvent):
    """Put a move to the referee.

    With the real box, `move` may be a bare word, `leftover` is how many tiles stay in the hand,
    and `meets_card` says whether a condition that the game cannot see is met.
    """

    type: ClassVar[str] = "propose"
    move: Move | str
    _: KW_ONLY
    leftover: int = 0
    meets_card: bool | None = None


@dataclass(frozen=True)
class Withdraw(PlayerEvent):
    """Having rung, give up the bell or the word just proposed. The round goes on."""

    type: ClassVar[str] = "withdraw"


@dataclass(frozen=True)
class Dispute(PlayerEvent):
    """Put one of the referee's doubts to a vote of everyone but the proposer."""

    type: ClassVar[str] = "dispute"
    doubt: str = "theme_link"

    def subject(self, lang: str = "fr") -> str:
        """What is disputed, such as « le lien avec le thème »."""
        return printable(DOUBTS.get(self.doubt, Text(self.doubt, self.doubt)).say(lang))


@dataclass(frozen=True)
class Vote(PlayerEvent):
    """Say whether the disputed word should stand."""

    type: ClassVar[str] = "vote"
    _: KW_ONLY
    accept: bool


@dataclass(frozen=True)
class Veto(PlayerEvent):
    """Spend a veto on the other player's word, which voids the round."""

    type: ClassVar[str] = "veto"


@dataclass(frozen=True)
class Accept(TimedEvent):
    """Nobody objects: the word is laid and the round ends."""

    type: ClassVar[str] = "accept"


@dataclass(frozen=True)
class Overrule(TimedEvent):
    """The table sets aside the referee's Démonaz on language, until the next bell."""

    type: ClassVar[str] = "overrule"


@dataclass(frozen=True)
class OverruleLink(TimedEvent):
    """The table does not find the link obvious, so it can be disputed or vetoed."""

    type: ClassVar[str] = "overrule_link"


@dataclass(frozen=True)
class Pass(TimedEvent):
    """The table gives up a round that nobody can finish."""

    type: ClassVar[str] = "pass"


@dataclass(frozen=True)
class Finish(TimedEvent):
    """With the real box: the pool can spell nothing more, so the game ends."""

    type: ClassVar[str] = "finish"


Event = (
    ChooseColour
    | AnnounceTheme
    | Take
    | Ring
    | Propose
    | Withdraw
    | Dispute
    | Vote
    | Veto
    | Accept
    | Overrule
    | OverruleLink
    | Pass
    | Finish
    | Resign
    | Timeout
)
