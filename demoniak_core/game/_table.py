"""A game as people play it: with a clock, bots, absences and majorities."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice

from msgspec.structs import replace

from demoniak_core._core.grid.move import Move
from demoniak_core._errors import IllegalAction, member_of
from demoniak_core._gameplay.actions import NOTHING_TO_UNDO
from demoniak_core._gameplay.chance import Chance
from demoniak_core._gameplay.events import checked_event
from demoniak_core._gameplay.values import check_option
from demoniak_core.game import _events as events
from demoniak_core.game._bot import bot_event
from demoniak_core.game._cards import Colour
from demoniak_core.game._decks import Decks
from demoniak_core.game._drafts import takes_for
from demoniak_core.game._events import Event
from demoniak_core.game._game import Game
from demoniak_core.game._guards import refusal
from demoniak_core.game._json import event_from_dict
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._schedule import (
    UNHURRIED,
    Pace,
    deadline_of,
    last_notice,
    next_event,
)
from demoniak_core.game._state import Phase
from demoniak_core.game._steps import Step
from demoniak_core.game._table_view import TableView, board_of
from demoniak_core.game._transitions import too_early
from demoniak_core.game._variants.options import start_time
from demoniak_core.game._voices import REMOVE, Voices

_STORY_LENGTH = 30
# Typed ahead, a word would be laid the moment the head start ends. Its tiles must take some time.
_SECONDS_A_TYPED_TILE = 0.2


class Table:
    """Plays a `game` by a `clock` that gives seconds, such as `time.monotonic`.

    Without a clock or a `pace`, it waits for people for ever. Each verb returns the steps that it
    played, or raises and changes nothing. A table is for one thread at a time.
    """

    def __init__(
        self,
        game: Game,
        *,
        clock: Callable[[], float] | None = None,
        pace: Pace | None = Pace(),  # noqa: B008
        wishes: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        check_option(game, Game)
        self.game: Game = game
        self._clock = clock or float
        self._pace = pace if clock and pace else UNHURRIED
        self._voices = Voices(game, self._pace.grace, wishes or {})
        self._now, self._reading = game.time, self._clock()

    @property
    def now(self) -> float:
        """The game's time. It stands still while nobody is present."""
        last, self._reading = self._reading, self._clock()
        elapsed = 0 if self._voices.have_all_left else max(0, self._reading - last)
        self._now = max(self._now + elapsed, self.game.time)
        return max(round(self._now, 2), self.game.time)

    @property
    def people(self) -> list[str]:
        """Those who are no bots, and have not resigned."""
        return self._voices.people

    @property
    def wishes(self) -> dict[str, list[str]]:
        """Who has asked for what so far: plain JSON, for a later `Table(wishes=)`."""
        return {key: [*names] for key, names in self._voices.asked.items()}

    @property
    def due(self) -> float | None:
        """The seconds until `tick` may have work, or None if only people can move the game on."""
        if self.game.phase is Phase.OVER or self._voices.have_all_left:
            return None
        now = self.now
        time, _ = next_event(self.game, self._voices, self._pace, now)
        time = min(time, self._voices.next_absence(now) or time)
        return None if time == math.inf else max(0, time - now)

    def who_may(self, kind: type[Event]) -> list[str]:
        """The people to whom this kind of event is open."""
        return [name for name in self.people if kind in self.game.actions(name)]

    def set_present(self, names: Iterable[str]) -> None:
        """Say who is here. At first, everyone is."""
        self._voices.set_present(names, self.now)

    def tick(self) -> list[Step]:
        """Play what is due: the bots' events, timeouts, and what the table has agreed on."""
        steps, now = [], self.now
        while self.game.phase is not Phase.OVER and not self._voices.have_all_left:
            time, event = next_event(self.game, self._voices, self._pace, now)
            if round(time, 2) > now:
                break
            if isinstance(event, events.Pass):
                steps += self._pass()
                now = self.now
            else:
                # A bot's tiles keep their own times, however seldom the table ticks.
                steps += self._apply([event], time if isinstance(event, events.Take) else now)
        return steps

    def receive(self, player: str, data: object) -> list[Step]:
        """`send` for a client's JSON. `{"type": "remove", "player": …}` asks to remove a player."""
        kind = data.get("type") if isinstance(data, Mapping) else None
        if isinstance(data, Mapping) and kind == REMOVE:
            target = event_from_dict({**data, "type": events.Resign.type})
            return self._wish(player, target)
        is_the_tables = any(kind == each.type for each in events.OF_THE_TABLE)
        return self.send(event_from_dict(data, player=None if is_the_tables else player), by=player)

    def send(self, event: Event, *, by: str | None = None) -> list[Step]:
        """Play an event now. Sent `by` one player, an event of the table is only their wish."""
        event = checked_event(event, Event)
        if by is not None and self._name(getattr(event, "player", None)) != self._name(by):
            return self._wish(by, event)
        if isinstance(event, events.Pass):
            return self._pass()
        return self._apply([event], self._start_for(event))

    def ring(self, player: str, word: str | Move = "") -> list[Step]:
        """Take the tiles that the word lacks, and ring. Until then, a typo costs nothing."""
        return self._ring_then(player, word, [])

    def play(
        self,
        player: str,
        word: str | Move,
        *,
        leftover: int = 0,
        meets_card: bool | None = None,
        overrule: bool = False,
    ) -> list[Step]:
        """Take a word's tiles, ring, and propose it at its best place, or at a move's.

        With the real box, a word is proposed bare. `overrule` sets a Démonaz aside.
        """
        game = self.game
        if isinstance(word, str) and not game.real_box:
            word = game.draft(player, word).best().move
        proposal = events.Propose(player, word, leftover=leftover, meets_card=meets_card)

        def after_the_bell() -> Iterator[Event]:
            yield proposal
            if overrule and game.phase is Phase.RACING:
                yield events.Overrule()

        if game.phase is Phase.PROPOSING:
            return self._apply(after_the_bell(), self.now)
        return self._ring_then(player, word, after_the_bell())

    def demonaz(self, word: str) -> Ruling | None:
        """With the real box: the Démonaz that a word gets whoever played it. Changes nothing."""
        rulings = [
            self.game.check(events.Propose(name, word, meets_card=True)) for name in self.people
        ]
        return None if any(rulings) else min(rulings, key=lambda ruling: len(ruling.faults))

    def announce(self, theme: str, player: str | None = None) -> list[Step]:
        """With the real box: give the theme, by default for the first player who needs one."""
        player = player or (*self.game.waiting_for, self.game.players[0].name)[0]
        return self.send(events.AnnounceTheme(player, theme))

    def draw_theme(self, colour: Colour | str = Colour.YELLOW, decks: Decks | None = None) -> str:
        """For the real box: the next theme of a shuffled deck that the game has not had."""
        wanted, cards = member_of(Colour, colour, "colour"), (decks or Decks()).themes
        faces = Chance(self.game.seed, "drawn").shuffled(face for card in cards for face in card)
        announced = [
            step.event.theme
            for step in self.game.history
            if isinstance(step.event, events.AnnounceTheme)
        ]
        return min((face.theme(wanted) for face in faces), key=announced.count)

    @property
    def undo_turn(self) -> int | None:
        """The turn before a person's last word, theme, pass or departure; None if there is none."""
        history = [step.event for step in self.game.history]
        people = {each.name for each in self.game.players if not each.bot}
        for turn, event in reversed([*enumerate(history)]):
            if isinstance(event, events.Pass | events.Resign | events.Finish):
                return turn
            if isinstance(event, events.Ring | events.AnnounceTheme) and event.player in people:
                while isinstance(take := history[turn - 1], events.Take):
                    if take.player != event.player:
                        break
                    turn -= 1
                return turn
        return None

    def undo(self) -> list[Step]:
        """Go back to `undo_turn`, and return the steps taken back, the latest first."""
        if (turn := self.undo_turn) is None:
            raise NOTHING_TO_UNDO.error()
        steps = [self.game.undo() for _ in range(self.game.turn - turn)]
        self._now, self._reading = self.game.time, self._clock()
        self._voices.forget()
        return steps

    def view(self, player: str | None = None) -> TableView:
        """What that player may see, or an onlooker for None."""
        view, now, notice = self.game.view(player), self.now, last_notice(self.game)
        deadline = deadline_of(self.game, self._pace)
        if notice and self._pace.reading and now >= (notice.event.time or 0) + self._pace.reading:
            notice = None
        told = (step for step in reversed(self.game._steps) if type(step.event) is not events.Take)
        is_racing = view.phase is Phase.RACING and not self.game.real_box
        return TableView(
            game=view,
            now=now,
            deadline=None if deadline == math.inf else deadline,
            wait=max(0, round(view.start_time - now, 2)) if is_racing else 0,
            absent=tuple(self._voices.absent(now)),
            wishes=tuple(w for w, voices in self._voices.open_wishes(now) if view.player in voices),
            notice=notice,
            story=tuple(islice(told, _STORY_LENGTH))[::-1],
        )

    def board(self, lang: str = "fr") -> str:
        """The round, the scores, the grid, the themes, the card and the pool, as plain text."""
        return board_of(self.game.view(), lang)

    def __repr__(self) -> str:
        return f"Table({self.game!r})"

    def _name(self, player: str | None) -> str | None:
        return None if player is None else self.game._state.name(self.game._seat(player))

    def _wish(self, player: str, event: Event) -> list[Step]:
        name, target = self._name(player), self._name(getattr(event, "player", None))
        for wish, voices in self._voices.open_wishes(self.now):
            if type(wish.event) is type(event) and wish.player == target and name in voices:
                self._voices.ask(wish, name)
                return self.tick()
        if reason := refusal(self.game._state, type(event), self.game._seat(player)):
            raise reason.error()
        if isinstance(event, events.Resign):
            raise IllegalAction(
                "la table ne retire qu’un joueur absent", "the table removes absent players only"
            )
        raise IllegalAction("ce n’est pas à vous d’en décider", "that is not yours to decide")

    def _pass(self) -> list[Step]:
        """People give up. If a bot has a word, the clock jumps to its bell."""
        game, steps = self.game, []
        while game.phase is Phase.RACING and not game.real_box:
            if not isinstance(event := bot_event(game), events.Take | events.Ring):
                break
            steps += self._apply([event], max(self.now, event.time or 0))
        return steps or self._apply([events.Pass()], self.now)

    def _start_for(self, event: Event) -> float:
        """A real table keeps its own head start."""
        if self.game.real_box and isinstance(event, events.Ring):
            return max(self.now, start_time(self.game._state, self.game._seat(event.player)))
        return self.now

    def _ring_then(self, player: str, word: str | Move, after: Iterable[Event]) -> list[Step]:
        game, bell = self.game, events.Ring(player)
        state, seat, now = game._state, game._seat(player), self._start_for(bell)
        if reason := refusal(state, events.Ring, seat):
            raise reason.error()
        takes = takes_for(game.referee, state, seat, word) if word and not game.real_box else []
        start = start_time(state, seat)
        early = start + _SECONDS_A_TYPED_TILE * len(takes) - now
        if start > state.race.start and early > 0:
            raise too_early(state, seat, early)
        return self._apply(chain(takes, [bell], after), now)

    def _apply(self, played: Iterable[Event], time: float) -> list[Step]:
        turn = self.game.turn
        try:
            steps = [self.game.apply(replace(event, time=time)) for event in played]
        except BaseException:
            while self.game.turn > turn:
                self.game.undo()
            raise
        if any(type(step.event) is not events.Take for step in steps):
            self._voices.forget()
        return steps
