"""Everything that a player or the table can do."""

import sys
from typing import TYPE_CHECKING, get_args

from msgspec.structs import force_setattr

from demoniak_core._codes import DoubtCode
from demoniak_core._gameplay.events import PlayerEvent as PlayerEvent
from demoniak_core._gameplay.events import Resign as Resign
from demoniak_core._gameplay.events import TimedEvent
from demoniak_core._gameplay.events import Timeout as Timeout
from demoniak_core._gameplay.values import MoveOrWord, Whole
from demoniak_core._text import Text, printable
from demoniak_core.game._cards import Colour

DOUBTS: dict[str, Text] = {
    DoubtCode.THEME_LINK: Text("le lien avec le thème", "the link with the theme"),
    DoubtCode.SAME_ROOT: Text("la racine", "the root"),
    DoubtCode.TRANSLATION: Text("la traduction", "the translation"),
    DoubtCode.INFLECTION: Text("l’accord d’un mot posé", "the inflection"),
    DoubtCode.SPELLING: Text("l’orthographe", "the spelling"),
    DoubtCode.UNLISTED_NAME: Text("le nom", "the name"),
    DoubtCode.ARTICLE: Text("l’article", "the article"),
    DoubtCode.OFFENSIVE: Text("ce mot blessant", "this offensive word"),
    DoubtCode.UNKNOWN_THEME: Text("le mot pour ce thème", "the word for this theme"),
}


def dispute_subject(doubt: str, lang: str = "fr") -> str:
    """What a dispute on this doubt is about, such as « le lien avec le thème »."""
    return printable(DOUBTS.get(doubt, Text(doubt, doubt)).say(lang))


class ChooseColour(PlayerEvent, frozen=True, tag="choose_colour"):
    """Pick the yellow or the blue theme, unseen."""

    colour: Colour

    if TYPE_CHECKING:

        def __init__(self, player: str, colour: Colour | str, *, time: float | None = None): ...


class AnnounceTheme(PlayerEvent, frozen=True, tag="announce_theme"):
    """With the real box: read out the theme that was drawn."""

    theme: str


class Take(PlayerEvent, frozen=True, tag="take"):
    """Take one tile for each letter from the pool, or none if one is lacking."""

    letters: str
    colour: str | None = None
    symbol: str | None = None


class Ring(PlayerEvent, frozen=True, tag="ring"):
    """Ring the bell, which stops everyone."""


class Propose(PlayerEvent, frozen=True, tag="propose"):
    """Put a move to the referee.

    With the real box, `move` may be a bare word, `leftover` is how many tiles stay in the hand,
    and `meets_card` says whether a condition that the game cannot see is met.
    """

    move: MoveOrWord
    leftover: Whole = 0
    meets_card: bool | None = None


class Withdraw(PlayerEvent, frozen=True, tag="withdraw"):
    """Having rung, give up the bell or the word just proposed. The round goes on."""


class Dispute(PlayerEvent, frozen=True, tag="dispute"):
    """Put one of the referee's doubts to a vote of everyone but the proposer."""

    doubt: str = "theme_link"

    def __post_init__(self) -> None:
        if type(self.doubt) is str:
            # msgspec tells a default by its identity.
            force_setattr(self, "doubt", sys.intern(self.doubt))

    def subject(self, lang: str = "fr") -> str:
        """What is disputed, such as « le lien avec le thème »."""
        return dispute_subject(self.doubt, lang)


class Vote(PlayerEvent, frozen=True, kw_only=True, tag="vote"):
    """Say whether the disputed word should stand."""

    accept: bool


class Abstain(PlayerEvent, frozen=True, tag="abstain"):
    """Stay out of a vote, and count for neither side. A `Table` sends it for the absent."""


class Veto(PlayerEvent, frozen=True, tag="veto"):
    """Spend a veto on the other player's word, which voids the round."""


class Accept(TimedEvent, frozen=True, tag="accept"):
    """Nobody objects: the word is laid and the round ends."""


class Reject(TimedEvent, frozen=True, tag="reject"):
    """With the real box: by a show of hands, the table refuses the word on one of its doubts."""

    doubt: str


class Overrule(TimedEvent, frozen=True, tag="overrule"):
    """The table sets aside the referee's Démonaz on language, until the next bell."""


class OverruleLink(TimedEvent, frozen=True, tag="overrule_link"):
    """The table does not find the link obvious, so it can be disputed or vetoed."""


class Pass(TimedEvent, frozen=True, tag="pass"):
    """The table gives up a round that nobody can finish."""


class Finish(TimedEvent, frozen=True, tag="finish"):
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
    | Abstain
    | Veto
    | Accept
    | Reject
    | Overrule
    | OverruleLink
    | Pass
    | Finish
    | Resign
    | Timeout
)
OF_THE_TABLE = tuple(kind for kind in get_args(Event) if not issubclass(kind, PlayerEvent))
