"""Everything that a player or the table can do."""

from dataclasses import KW_ONLY, dataclass

from demoniak_core._core.move import Move
from demoniak_core.game._cards import Colour


@dataclass(frozen=True, kw_only=True)
class _Timed:
    """`time` is in seconds on the caller's clock. Left out, the clock has not moved."""

    time: float | None = None


@dataclass(frozen=True)
class PlayerEvent(_Timed):
    player: str


@dataclass(frozen=True)
class ChooseColour(PlayerEvent):
    """Pick the yellow or the blue theme, unseen."""

    colour: Colour


@dataclass(frozen=True)
class AnnounceTheme(PlayerEvent):
    """With the real box: read out the theme that was drawn."""

    theme: str


@dataclass(frozen=True)
class Take(PlayerEvent):
    """Take one tile for each letter from the pool, or none if one is lacking."""

    letters: str
    _: KW_ONLY
    colour: str | None = None
    symbol: str | None = None


@dataclass(frozen=True)
class Ring(PlayerEvent):
    """Ring the bell, which stops everyone."""


@dataclass(frozen=True)
class Propose(PlayerEvent):
    """Put a move to the referee.

    With the real box, `move` may be a bare word, `leftover` is how many tiles stay in the hand,
    and `meets_card` says whether a condition that the game cannot see is met.
    """

    move: Move | str
    _: KW_ONLY
    leftover: int = 0
    meets_card: bool | None = None


@dataclass(frozen=True)
class Withdraw(PlayerEvent):
    """Having rung, give up the bell or the word just proposed. The round goes on."""


@dataclass(frozen=True)
class Dispute(PlayerEvent):
    """Put one of the referee's doubts to a vote of everyone but the proposer."""

    doubt: str = "theme_link"


@dataclass(frozen=True)
class Vote(PlayerEvent):
    _: KW_ONLY
    accept: bool


@dataclass(frozen=True)
class Veto(PlayerEvent):
    """Spend a veto on the other player's word, which voids the round."""


@dataclass(frozen=True)
class Accept(_Timed):
    """Nobody objects: the word is laid and the round ends."""


@dataclass(frozen=True)
class Overrule(_Timed):
    """The table sets aside the Démonaz that the referee has just given on language."""


@dataclass(frozen=True)
class OverruleLink(_Timed):
    """The table does not find the link obvious, so it can be disputed or vetoed."""


@dataclass(frozen=True)
class Pass(_Timed):
    """The table gives up a round that nobody can finish."""


@dataclass(frozen=True)
class Finish(_Timed):
    """With the real box: the pool can spell nothing more, so the game ends."""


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
)
