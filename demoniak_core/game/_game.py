"""A whole game of Demoniak."""

import dataclasses
import sys
from collections.abc import Iterable
from itertools import islice
from typing import Any, Self

from msgspec.structs import replace

from demoniak_core._core.grid.move import Move
from demoniak_core._errors import (
    ActionCode,
    IllegalAction,
    checked_limit,
    member_of,
)
from demoniak_core._gameplay.actions import Actions, has_resigned
from demoniak_core._gameplay.envelope import (
    VERSION,
    blaming_the_record,
    dump_line,
    dump_record,
    read_lines,
    read_record,
)
from demoniak_core._gameplay.events import checked_event
from demoniak_core._gameplay.players import Player, seat_of
from demoniak_core._gameplay.timeline import Timeline
from demoniak_core._gameplay.values import check_option
from demoniak_core._grid.grid import Grid
from demoniak_core._meaning.levels import WordLevel
from demoniak_core._meaning.theme import read_theme
from demoniak_core._referee.house import House
from demoniak_core._referee.house_format import (
    house_for_record,
    house_from_data,
    warn_of_left_out,
)
from demoniak_core._referee.referee import Referee
from demoniak_core.game._decks import Decks
from demoniak_core.game._drafts import Draft, draft_of
from demoniak_core.game._events import AnnounceTheme, Event, Overrule, PlayerEvent, Propose
from demoniak_core.game._guards import (
    THE_TABLE,
    allowed,
    proposal_of,
    refusal,
    refusal_in_play,
)
from demoniak_core.game._hints import best_plans
from demoniak_core.game._ideas import open_the_dictionaries
from demoniak_core.game._json import JournalLine, Record
from demoniak_core.game._judging import rule_on
from demoniak_core.game._plans import Plan, Planner
from demoniak_core.game._review import RoundReview, review_of
from demoniak_core.game._rounds import first_state, winners_of
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._setup import Setup, Variant, deal
from demoniak_core.game._standing import house_of, set_aside
from demoniak_core.game._state import Phase, Round, Standing, State
from demoniak_core.game._steps import Entry, Step, with_outcome
from demoniak_core.game._transitions import (
    admit,
    advance,
    as_at_the_bell,
    check_proposal,
    seat_for,
)
from demoniak_core.game._view import View, resigned_in, view_of


class Game(Timeline[State, Event, Step]):
    """The rules as a state machine: `apply` events, read a `view`, `undo`.

    The same seed deals the same cards. With `real_box`, the tiles and theme cards are on a real
    table and the players report them. `head_start` makes adults wait five seconds for children.
    `rounds` changes the game's length; in speed, it is the number of themes to clear.
    A game reads no clock, and is for one thread at a time.
    """

    _first_referee: Referee
    _amended: tuple[Standing, Referee]
    # What the bots have worked out for the round in play. Copies start without it.
    _bots_minds: tuple[object, dict[object, Any]]

    def __init__(
        self,
        players: Iterable[Player | str],
        *,
        seed: int,
        variants: Iterable[Variant | str] = (),
        rounds: int | None = None,
        head_start: bool = False,
        real_box: bool = False,
        decks: Decks | None = None,
        referee: Referee | None = None,
    ) -> None:
        check_option(decks, Decks)
        check_option(referee, Referee)
        setup = deal(
            players,
            variants,
            decks or Decks(),
            seed=seed,
            rounds=rounds,
            head_start=head_start,
            real_box=real_box,
        )
        self._begin(setup, Referee() if referee is None else referee)
        self._wake_bots()

    @property
    def referee(self) -> Referee:
        """Who judges new proposals: by the game's `house` and the table's `rulings`.

        With a child at the table, it refuses offensive words.
        """
        if (standing := self._state.standing) != self._amended[0]:
            self._amended = standing, self._referee_for(standing)
        return self._amended[1]

    @property
    def house(self) -> House:
        """The words, links, rulings and settings that the game began with."""
        return self._first_referee.house

    @property
    def rulings(self) -> House:
        """What the table has overruled. It stands until the end; `house | rulings` keeps it."""
        return self.rulings_since(0)

    def rulings_since(self, turn: int) -> House:
        """What it has overruled after the first `turn` events."""
        earlier = self._states[self._checked_turn(turn)].standing
        return house_of(self._state.standing[len(earlier) :])

    @property
    def players(self) -> tuple[Player, ...]:
        """In seating order, with those who have resigned."""
        return self._state.setup.players

    @property
    def variants(self) -> tuple[Variant, ...]:
        """Empty for the classic game."""
        return self._state.setup.variants

    @property
    def real_box(self) -> bool:
        """Whether the tiles and theme cards are on a real table."""
        return self._state.setup.real_box

    @property
    def seed(self) -> int:
        """It gives away the undrawn cards."""
        return self._state.setup.seed

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        return self._state.phase

    @property
    def time(self) -> float:
        """The latest time that an event gave, or 0."""
        return self._state.time

    @property
    def grid(self) -> Grid:
        """The words accepted so far."""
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

    @property
    def resigned(self) -> tuple[str, ...]:
        """The players who have left."""
        return resigned_in(self._state)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players that the game cannot go on without: nobody in a race or a review."""
        return tuple(map(self._state.name, self._state.awaited))

    def actions(self, player: str) -> Actions[Event]:
        """The kinds of event open now, head start aside: the player's `own`, and the table's."""
        return allowed(self._state, self._seat(player), self._room())

    def view(self, player: str | None = None) -> View:
        """What that player may see, or an onlooker for None."""
        seat = THE_TABLE if player is None else self._seat(player)
        return view_of(self._state, seat, self.turn, self._room())

    def plans(self, player: str, word: str | Move) -> list[Plan]:
        """Where a word fits with the player's hand and the pool, best first; or one move's plan.

        Only the placement is judged: whether the word itself stands is known once it is proposed.
        """
        planner = Planner(self.referee, self._state, self._playing_seat(player))
        if isinstance(word, Move):
            return planner.plans(filter(planner.fits, [word]))
        return planner.plans(planner.placements(word))

    def draft(self, player: str, word: str) -> Draft:
        """The plans open to a word as it is being typed, or why there is none."""
        return draft_of(self.referee, self._state, self._playing_seat(player), word)

    def hints(
        self, player: str, *, limit: int = 10, level: WordLevel | str | None = None
    ) -> list[Plan]:
        """Plans for the best-scoring words of a level that fit the player's theme, one a lemma.

        They use the hand and the pool, keep to the round's card, and raise no doubt. The level is
        `everyday` by default, and `child` for a child.
        """
        seat = self._playing_seat(player)
        plans = best_plans(self.referee, self._state, seat, self._level(level, seat))
        return list(islice(plans, min(checked_limit(limit), sys.maxsize)))

    def review(
        self, player: str | None = None, *, limit: int = 3, level: WordLevel | str | None = None
    ) -> list[RoundReview]:
        """Each finished round, beside the hints that its winner, or `player`, had at its start.

        The level is `everyday` by default, and `child` if the player given is a child.
        """
        seat = None if player is None else self._seat(player)
        most = min(checked_limit(limit), sys.maxsize)
        return list(review_of(self.referee, self._states, seat, self._level(level, seat), most))

    def check(self, proposal: Propose) -> Ruling:
        """The ruling that a proposal would get with the player's present hand. Changes nothing."""
        proposal = checked_event(proposal, Propose)
        check_proposal(self._state, proposal)
        return rule_on(self.referee, self._state, self._playing_seat(proposal.player), proposal)

    def to_json(self) -> str:
        """The record. It holds the undrawn cards, so it is not for a player's eyes."""
        setup, history = self._state.setup, tuple(map(self._stored, self._steps))
        house = house_for_record(self.house)
        return dump_record(Record(version=VERSION, setup=setup, house=house, history=history))

    def journal(self, since: int) -> str:
        """A line to append to a journal: the steps after the first `since`, at their cost alone.

        It replaces whatever the record and the earlier lines hold from there, so it also undoes.
        """
        history = tuple(map(self._stored, self._steps[self._checked_turn(since) :]))
        return dump_line(JournalLine(version=VERSION, since=since, history=history))

    @classmethod
    def from_json(cls, text: str, *, referee: Referee | None = None, journal: str = "") -> Self:
        """Replay a record, then its `journal`, or raise InvalidRecord.

        New proposals are judged by the record's house words, rules and links, or else by `referee`.
        """
        check_option(referee, Referee)
        record, game = read_record(text, Record), cls.__new__(cls)
        with blaming_the_record():
            game._begin(record.setup, referee or Referee(house=house_from_data(record.house or {})))
        history = [*record.history]
        for line in read_lines(journal, JournalLine):
            line.amend(history)
        game._replay(Step(entry.event, entry.ruling) for entry in history)
        if game.phase is not Phase.OVER:
            if referee is None:
                warn_of_left_out(game.house)
            game._wake_bots()
        return game

    def __repr__(self) -> str:
        return f"<Game of {len(self.players)}, {self.phase} after {len(self.rounds)} rounds>"

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_bots_minds": (None, {})}

    def _begin(self, setup: Setup, referee: Referee) -> None:
        super().__init__(first_state(setup))
        self._first_referee, self._bots_minds = referee, (None, {})
        self._amended = (), self._referee_for(())

    def _referee_for(self, standing: Standing) -> Referee:
        house = self.house | house_of(standing) if standing else self.house
        if self._state.setup.seats_a_child and not house.rules.refuse_offensive:
            house = house.with_rules(dataclasses.replace(house.rules, refuse_offensive=True))
        return self._first_referee if house is self.house else Referee(house=house)

    def _wake_bots(self) -> None:
        if any(player.bot for player in self.players):
            open_the_dictionaries()

    def _seat(self, player: str) -> int:
        return seat_of(self._state.setup.names, player)

    def _level(self, level: WordLevel | str | None, seat: int | None) -> WordLevel:
        is_child = seat is not None and self.players[seat].child
        usual = WordLevel.CHILD if is_child else WordLevel.EVERYDAY
        return usual if level is None else member_of(WordLevel, level, "level")

    def _playing_seat(self, player: str) -> int:
        seat = self._seat(player)
        if seat not in self._state.playing:
            raise has_resigned(self._state.name(seat)).error()
        if self.phase in (Phase.CHOOSING, Phase.OVER):
            code = ActionCode.GAME_OVER if self.phase is Phase.OVER else ActionCode.WRONG_PHASE
            raise IllegalAction("aucune manche n’est en cours", "no round is under way", code)
        return seat

    def _judge(self, event: Event) -> Step:
        event, state = checked_event(event, Event), self._state
        kind, seat = type(event), seat_for(state, event)
        if reason := refusal_in_play(state, kind, seat, self._room()):
            raise (refusal(state, kind, seat) or reason).error()
        if isinstance(event, AnnounceTheme):
            read_theme(event.theme)
        elif isinstance(event, Propose):
            admit(state, event, seat)
            check_proposal(state, event)
            return Step(event, rule_on(self.referee, state, seat, event))
        elif isinstance(event, Overrule):
            admit(state, event, seat)
            refused = proposal_of(state)
            codes = [*refused.overruled, *(fault.code for fault in refused.faults)]
            then, author = as_at_the_bell(state), self._seat(refused.player)
            return Step(event, rule_on(self.referee, then, author, refused.event, codes))
        return Step(event)

    def _advance(self, state: State, step: Step) -> tuple[State, Step]:
        event, seat = step.event, seat_for(state, step.event)
        if isinstance(event, PlayerEvent) and event.player != state.name(seat):
            step = Step(replace(event, player=state.name(seat)), step.ruling)
        after = advance(state, step.event, seat, step.ruling)
        if isinstance(event, Overrule):
            after = after._replace(standing=state.standing + set_aside(proposal_of(state)))
        return after, with_outcome(step, state, after)

    def _stored(self, step: Step) -> Entry:
        return Entry(step.event, step.ruling)
