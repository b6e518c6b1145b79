"""A whole game: its history, its views and its record."""

from collections.abc import Iterable
from itertools import chain
from typing import Self

from msgspec.structs import replace

from demoniak_core._codes import DoubtCode
from demoniak_core._core.base.fold import fold
from demoniak_core._errors import ActionCode, IllegalAction
from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.chance import check_seed
from demoniak_core._gameplay.envelope import VERSION, blaming_the_record, dump_record, read_record
from demoniak_core._gameplay.events import Timeout, checked_event
from demoniak_core._gameplay.players import Player, seat_of, seat_players
from demoniak_core._gameplay.timeline import Timeline
from demoniak_core._gameplay.values import check_option
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._referee.house import House, amended_house
from demoniak_core._referee.house_format import house_for_record, house_from_data, warn_of_left_out
from demoniak_core._referee.referee import Referee
from demoniak_core.scribe._dealing import deal_word
from demoniak_core.scribe._deck import Deck
from demoniak_core.scribe._events import Event, Guess, Hide, Step
from demoniak_core.scribe._json import Record, Setup, unveiled, veiled
from demoniak_core.scribe._permissions import actions, require
from demoniak_core.scribe._rules import advance
from demoniak_core.scribe._scribe_bot import words_to_hide
from demoniak_core.scribe._seeker_bot import learn_words
from demoniak_core.scribe._state import Phase, Round, State
from demoniak_core.scribe._views import View, build_view


class Game(Timeline[State, Event, Step]):
    """The scribe's game. The role goes round once, in the order of `players`, from `youngest`.

    This object, its `history` and its record know every secret: hand a player only `view(name)`.
    The cards follow from `seed`, so a real game needs one that no seeker can guess.
    """

    _is_secret = True

    def __init__(
        self,
        players: Iterable[str | Player],
        *,
        seed: int,
        youngest: str | None = None,
        deck: Deck | None = None,
        lexicon: Lexicon | None = None,
        house: House | None = None,
    ) -> None:
        check_option(deck, Deck)
        seated = seat_players(players)
        first = 0 if youngest is None else seat_of([each.name for each in seated], youngest)
        seated = seated[first:] + seated[:first]
        self._setup: Setup = Setup(seated, check_seed(seed), deck or Deck.standard())
        self._house = amended_house(house, lexicon)
        self._lexicon: Lexicon = self._house.lexicon
        super().__init__(State(tuple(player.name for player in seated)))
        # Done now, so that no poll of the bots has to.
        for level in {player.bot for player in seated if player.bot}:
            learn_words(level, self._lexicon)
            words_to_hide(self._lexicon, self.deck)

    @property
    def players(self) -> tuple[Player, ...]:
        """In the order in which they are the scribe."""
        return self._setup.players

    @property
    def seed(self) -> int:
        """It gives away the cards and the bots' words."""
        return self._setup.seed

    @property
    def deck(self) -> Deck:
        """The cards that words are spelt with."""
        return self._setup.deck

    @property
    def lexicon(self) -> Lexicon:
        """The words that may be hidden."""
        return self._lexicon

    @property
    def phase(self) -> Phase:
        """Where the round stands."""
        return self._state.phase

    @property
    def scribe(self) -> str | None:
        """None once the game is over."""
        return self._state.scribe

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds, one for each word hidden."""
        return self._state.rounds

    @property
    def scores(self) -> dict[str, int]:
        """What each player has earned as the scribe."""
        return self._state.scores

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the best total; nobody until the game is over."""
        return self._state.winners

    @property
    def resigned(self) -> tuple[str, ...]:
        """The players who have left."""
        return self._state.resigned

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players that the game cannot go on without: nobody when any seeker could act."""
        return self._state.awaited

    def actions(self, player: str) -> Actions[Event]:
        """The kinds of event that this player may play now."""
        return actions(self._state, self._name(player), self._room())

    def view(self, player: str | None = None) -> View:
        """What that player may see, or an onlooker for None."""
        notes = chain.from_iterable(state.notes for state in self._states)
        name = None if player is None else self._name(player)
        return build_view(self._state, self.players, notes, name, self._room())

    @property
    def house(self) -> House:
        """The table's own words."""
        return self._house

    def to_json(self) -> str:
        """The record. It holds the word in play, thinly veiled: not for a seeker's eyes."""
        house, events = house_for_record(self._house), tuple(map(veiled, self.history))
        return dump_record(Record(version=VERSION, setup=self._setup, house=house, events=events))

    @classmethod
    def from_json(
        cls, text: str, *, lexicon: Lexicon | None = None, house: House | None = None
    ) -> Self:
        """Replay a record, or raise InvalidRecord.

        The words still to be hidden are judged by the record's house, or else by those given.
        """
        record, is_own = read_record(text, Record), lexicon is None and house is None
        setup = record.setup
        with blaming_the_record():
            house = house_from_data(record.house or {}) if is_own else house
            deck, events = Deck(setup.deck.letters), [*map(unveiled, record.events)]
            game = cls(setup.players, seed=setup.seed, deck=deck, lexicon=lexicon, house=house)
        game._replay(events)
        if is_own and game.phase is not Phase.OVER:
            warn_of_left_out(game.house)
        return game

    def __repr__(self) -> str:
        return f"<scribe.Game of {len(self.players)}, {self.phase} after {len(self.rounds)} rounds>"

    def _name(self, player: str) -> str:
        return self._state.players[seat_of(self._state.players, player)]

    def _judge(self, event: Event) -> Step:
        event = checked_event(event, Event)
        if isinstance(event, Timeout):
            return event
        player = self._name(event.player)
        require(self._state, player, type(event), self._room())
        if isinstance(event, Hide):
            deal = deal_word(self._state, event.word, self._lexicon, self.deck, self.seed)
            self._screen(deal.word)
            return deal
        if isinstance(event, Guess):
            self._screen(event.word)
            return Guess(player, fold(event.word))
        return replace(event, player=player)

    def _screen(self, word: str) -> None:
        is_strict = self._house.rules.refuse_offensive or any(each.child for each in self.players)
        if is_strict and DoubtCode.OFFENSIVE in Referee().check_word(word).doubt_codes:
            raise IllegalAction(
                "cette table refuse les mots blessants",
                "this table refuses offensive words",
                ActionCode.UNFIT_WORD,
            )

    def _advance(self, state: State, step: Step) -> tuple[State, Step]:
        return advance(state, step, self.deck), step
