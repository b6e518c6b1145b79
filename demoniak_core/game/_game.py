"""A whole game of Demoniak."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, get_args

from demoniak_core._core.move import Move
from demoniak_core._errors import DemoniakError, IllegalAction, InvalidRecord
from demoniak_core._files import FilePath, read_text
from demoniak_core._grid.grid import Grid
from demoniak_core._meaning.theme import read_theme
from demoniak_core._referee.referee import Referee
from demoniak_core._table.codec import check_option, conform
from demoniak_core._table.players import seat_of
from demoniak_core._table.records import RecordFormat, damaged
from demoniak_core._table.timeline import Timeline
from demoniak_core.game._decks import Decks
from demoniak_core.game._events import AnnounceTheme, Event, Overrule, Propose
from demoniak_core.game._guards import allowed, proposal_of
from demoniak_core.game._judging import rule_on
from demoniak_core.game._plans import Plan, Planner
from demoniak_core.game._rounds import first_state, winners_of
from demoniak_core.game._rulings import Ruling, Step
from demoniak_core.game._setup import Player, Setup, Variant, deal
from demoniak_core.game._state import Phase, Round, State
from demoniak_core.game._transitions import admit, advance, check_proposal
from demoniak_core.game._view import View, view_of


@dataclass(frozen=True)
class _Record:
    setup: Setup
    history: tuple[Step, ...]


RECORDS = RecordFormat("demoniak-game", 1, _Record)
MAX_EVENTS = 10_000


class Game(Timeline[State, Event, Step]):
    """The rules as a state machine: `apply` events, read a `view`, `undo`.

    The same seed deals the same cards. With `real_box`, the tiles and theme cards are on a real
    table and the players report them. `head_start` makes adults wait five seconds for children.
    A game reads no clock, and is for one thread at a time.
    """

    def __init__(
        self,
        players: Iterable[Player | str],
        *,
        seed: int,
        variants: Iterable[Variant | str] = (),
        head_start: bool = False,
        real_box: bool = False,
        decks: Decks | None = None,
        referee: Referee | None = None,
    ) -> None:
        check_option(decks, Decks)
        setup = deal(
            players, variants, decks or Decks(), seed=seed, head_start=head_start, real_box=real_box
        )
        self._begin(setup, referee)

    @property
    def referee(self) -> Referee:
        return self._referee

    @property
    def players(self) -> tuple[Player, ...]:
        return self._state.setup.players

    @property
    def variants(self) -> tuple[Variant, ...]:
        return self._state.setup.variants

    @property
    def real_box(self) -> bool:
        return self._state.setup.real_box

    @property
    def seed(self) -> int:
        return self._state.setup.seed

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def time(self) -> float:
        """The latest time that an event gave, or 0."""
        return self._state.time

    @property
    def grid(self) -> Grid:
        return self._state.grid

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds."""
        return self._state.rounds

    @property
    def scores(self) -> dict[str, int]:
        """Each player's total. The vetoes kept are added when the game is over."""
        return dict(zip(self._state.setup.names, self._state.scores, strict=True))

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over."""
        return winners_of(self._state)

    def actions(self, player: str) -> frozenset[type[Event]]:
        """The kinds of event open to a player now, the table's included, head start aside."""
        return allowed(self._state, self._seat(player))

    def view(self, player: str) -> View:
        return view_of(self._state, self._seat(player))

    def plans(self, player: str, word: str | Move) -> list[Plan]:
        """Where a word fits with the player's hand and the pool, best first; or one move's plan.

        Only the placement is judged: whether the word itself stands is known once it is proposed.
        """
        planner = self._planner(player)
        return planner.plans([word] if isinstance(word, Move) else planner.placements(word))

    def check(self, proposal: Propose) -> Ruling:
        """The ruling that a proposal would get with the player's present hand. Changes nothing."""
        proposal = conform(proposal, Propose)
        check_proposal(self._state, proposal)
        return rule_on(self._referee, self._state, self._playing_seat(proposal.player), proposal)

    def to_json(self) -> str:
        """The record. It holds the undrawn cards, so it is not for a player's eyes."""
        return RECORDS.dumps(_Record(self._state.setup, self.history))

    @classmethod
    def from_json(cls, text: str, *, referee: Referee | None = None) -> Self:
        """Replay a record, or raise InvalidRecord. The referee judges new proposals only."""
        return cls._from_record(text, None, referee)

    @classmethod
    def load(cls, path: FilePath, *, referee: Referee | None = None) -> Self:
        return cls._from_record(read_text(path, error=InvalidRecord), path, referee)

    def __repr__(self) -> str:
        return f"<Game of {len(self.players)}, {self.phase} after {len(self.rounds)} rounds>"

    @classmethod
    def _from_record(cls, text: str, path: FilePath | None, referee: Referee | None) -> Self:
        record = RECORDS.loads(text, path)
        game = cls.__new__(cls)
        try:
            game._begin(record.setup, referee)
        except DemoniakError as error:
            raise damaged(error.message("fr"), error.message("en"), path) from error
        game._replay(record.history, path)
        return game

    def _begin(self, setup: Setup, referee: Referee | None) -> None:
        check_option(referee, Referee)
        super().__init__(first_state(setup))
        self._referee = Referee() if referee is None else referee

    def _seat(self, player: str) -> int:
        return seat_of(self._state.setup.names, player)

    def _planner(self, player: str) -> Planner:
        return Planner(self._referee, self._state, self._playing_seat(player))

    def _playing_seat(self, player: str) -> int:
        seat = self._seat(player)
        if self.phase in (Phase.CHOOSING, Phase.OVER):
            raise IllegalAction("aucune manche n’est en cours", "no round is under way")
        return seat

    def _judge(self, event: Event) -> Step:
        if type(event) not in get_args(Event):
            raise TypeError(f"expected an event of demoniak_core.game, not {type(event).__name__}")
        event, state = conform(event, type(event)), self._state
        if isinstance(event, AnnounceTheme):
            read_theme(event.theme)
        if isinstance(event, Propose):
            admit(state, event)
            return Step(event, self.check(event))
        if isinstance(event, Overrule):
            admit(state, event)
            refused = proposal_of(state)
            codes = [*refused.overruled, *(fault.code for fault in refused.faults)]
            seat = self._seat(refused.player)
            return Step(event, rule_on(self._referee, state, seat, refused.event, codes))
        return Step(event)

    def _advance(self, state: State, step: Step) -> State:
        if self.turn >= MAX_EVENTS:
            raise IllegalAction(
                f"une partie compte {MAX_EVENTS} actions au plus",
                f"a game holds {MAX_EVENTS} events at most",
            )
        return advance(state, step)
