"""A whole game: its history, its views and its record."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import chain
from typing import Self

from demoniak_core._core.fold import fold
from demoniak_core._errors import InvalidRecord
from demoniak_core._files import FilePath, read_text
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._table.chance import check_seed
from demoniak_core._table.codec import check_option, conform
from demoniak_core._table.players import Level, best_of, check_names, clean_name, seat_of
from demoniak_core._table.records import RecordFormat
from demoniak_core._table.timeline import Timeline
from demoniak_core.scribe._dealing import deal_word
from demoniak_core.scribe._deck import Deck
from demoniak_core.scribe._events import Entry, Event, Guess, Hide
from demoniak_core.scribe._permissions import actions, require
from demoniak_core.scribe._rules import advance
from demoniak_core.scribe._solver import or_french
from demoniak_core.scribe._state import Phase, Round, State
from demoniak_core.scribe._views import View, build_view


@dataclass(frozen=True)
class Player:
    """A player with a `bot` level is played by `bot_event`. The rules treat everyone alike."""

    name: str
    _: KW_ONLY
    bot: Level | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))


@dataclass(frozen=True)
class Setup:
    """`players` start with the first scribe."""

    players: tuple[Player, ...]
    seed: int = field(repr=False)
    deck: Deck

    def __post_init__(self) -> None:
        check_names(player.name for player in self.players)
        check_seed(self.seed)


@dataclass(frozen=True)
class Record:
    setup: Setup
    events: tuple[Entry, ...]


RECORD_FORMAT = RecordFormat("demoniak-scribe", 1, Record)


class Game(Timeline[State, Event, Entry]):
    """The scribe's game. The role goes round once, in the order of `players`, from `youngest`.

    This object, its `history` and its record know every secret: hand a player only `view(name)`.
    The cards follow from `seed`, so a real game needs one that no seeker can guess.
    """

    def __init__(
        self,
        players: Iterable[str | Player],
        *,
        seed: int,
        youngest: str | None = None,
        deck: Deck | None = None,
        lexicon: Lexicon | None = None,
    ) -> None:
        if isinstance(players, str):
            raise TypeError("players are a list of names, not one str")
        check_option(deck, Deck)
        seated = tuple(each if isinstance(each, Player) else Player(each) for each in players)
        names = check_names(player.name for player in seated)
        first = 0 if youngest is None else seat_of(names, youngest)
        setup = Setup(seated[first:] + seated[:first], seed, deck or Deck.standard())
        self._setup = conform(setup, Setup)
        self._lexicon = or_french(lexicon)
        super().__init__(State(names[first:] + names[:first]))

    @property
    def players(self) -> tuple[Player, ...]:
        """In the order in which they are the scribe."""
        return self._setup.players

    @property
    def deck(self) -> Deck:
        return self._setup.deck

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def scribe(self) -> str | None:
        """None once the game is over."""
        return self._state.scribe

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds, one for each scribe."""
        return self._state.rounds

    @property
    def scores(self) -> dict[str, int]:
        return self._state.scores

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the best total; nobody until the game is over."""
        return best_of(self.scores) if self.phase is Phase.OVER else ()

    def actions(self, player: str) -> tuple[type[Event], ...]:
        """The kinds of event that this player may play now."""
        return actions(self._state, self._name(player))

    def view(self, player: str | None = None) -> View:
        """What that player may see, or an onlooker for None."""
        notes = chain.from_iterable(state.notes for state in self._states)
        return build_view(self._state, notes, None if player is None else self._name(player))

    def to_json(self) -> str:
        return RECORD_FORMAT.dumps(Record(self._setup, self.history))

    @classmethod
    def from_json(cls, text: str, *, lexicon: Lexicon | None = None) -> Self:
        """Replay a record. `lexicon` judges only the words that are still to be hidden."""
        return cls._from_record(text, None, lexicon)

    @classmethod
    def load(cls, path: FilePath, *, lexicon: Lexicon | None = None) -> Self:
        return cls._from_record(read_text(path, error=InvalidRecord), path, lexicon)

    @classmethod
    def _from_record(cls, text: str, path: FilePath | None, lexicon: Lexicon | None) -> Self:
        record = RECORD_FORMAT.loads(text, path)
        setup = record.setup
        game = cls(setup.players, seed=setup.seed, deck=setup.deck, lexicon=lexicon)
        game._replay(record.events, path)
        return game

    def __repr__(self) -> str:
        return f"<scribe.Game of {len(self.players)}, {self.phase} after {len(self.rounds)} rounds>"

    def _name(self, player: str) -> str:
        return self._state.players[seat_of(self._state.players, player)]

    def _judge(self, event: Event) -> Entry:
        event = conform(event, Event)
        player = self._name(event.player)
        require(self._state, player, type(event))
        if isinstance(event, Hide):
            return deal_word(self._state, event.word, self._lexicon, self.deck, self._setup.seed)
        if isinstance(event, Guess):
            return Guess(player, fold(event.word))
        return replace(event, player=player)

    def _advance(self, state: State, entry: Entry) -> State:
        return advance(state, entry, self.deck)
