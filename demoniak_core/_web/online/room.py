"""A room: its lobby, its game, and who may do what. One thread at a time uses it."""

import itertools
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from demoniak_core import DemoniakError, InvalidFile, InvalidInput, Referee
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._web.online import messages
from demoniak_core._web.online.lobby import Lobby, short_name
from demoniak_core._web.online.messages import Json, Language
from demoniak_core._web.online.storage import Outcome, RoomFile, Stored, Wishes
from demoniak_core.game import Decks, Game, Phase, Table, check_name

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Venue:
    """What all rooms share. `box` gives the host's referee and themes, as they are now."""

    box: Callable[[], tuple[Referee, Decks | None]]
    clock: Callable[[], float]


@dataclass(eq=False)
class Visitor:
    """One open page. Without a seat's token it is an onlooker, who may `claim` one."""

    token: str = ""
    name: str = ""
    lang: Language = "fr"
    spelling: messages.Word = field(default_factory=messages.Word)
    claim: str = ""
    was_denied: bool = False
    number: int = field(default_factory=itertools.count().__next__)


class Room:
    def __init__(self, file: RoomFile, venue: Venue) -> None:
        self.file, self._venue = file, venue
        self.lobby = Lobby()
        self.table: Table | None = None
        self.past: list[Outcome] = []
        self.number = 0
        self.visitors: list[Visitor] = []
        self.is_saved = True
        self._on_file: tuple[int, Wishes] | None = None
        self._moment: tuple[int, int, Phase] | None = None
        self._stage_turn = 0

    def load(self) -> None:
        """Raises a DemoniakError unless all of the file makes sense."""
        stored, journal = self.file.read()
        self.lobby, self.past = stored.lobby, stored.past
        self.number = int(stored.record is not None) if stored.number is None else stored.number
        for index, name in enumerate(names := self.lobby.names):
            check_name(name, names[:index])
        unfinished = self.number - len(self.past)
        if stored.record is None:
            self._on_file, is_sound = (0, {}), not (journal or unfinished)
        else:
            game = Game.from_json(stored.record, journal=journal)
            if game.house.left_out:
                game = Game.from_json(stored.record, journal=journal, referee=self._venue.box()[0])
            self.table = Table(game, clock=self._venue.clock, wishes=stored.wishes)
            self.table.set_present(())
            self._on_file = game.turn, self.table.wishes
            is_sound = game.players == tuple(self.lobby.seats.values()) and not game.real_box
            is_sound &= unfinished == 1 or (unfinished == 0 and game.phase is Phase.OVER)
        if not is_sound:
            raise InvalidFile(
                "la table ne correspond pas à sa partie", "the room does not match its game"
            )

    @property
    def present(self) -> set[str]:
        return {name for visitor in self.visitors if (name := self.name_of(visitor))}

    @property
    def host(self) -> str | None:
        """The first to have sat down among those who are here, so no absence blocks the lobby."""
        present = self.present
        return next((name for name in self.lobby.names if name in present), None)

    @property
    def stage(self) -> str:
        """It changes whenever a tap would come to mean something else."""
        return f"{self.number}.{self._stage_turn}" if self.table else f"{self.number}"

    def name_of(self, visitor: Visitor) -> str | None:
        player = self.lobby.seats.get(visitor.token)
        return player.name if player else None

    def may_answer(self, visitor: Visitor, claimant: Visitor) -> bool:
        """A player who is here answers for their own seat, and anyone seated for an absent one."""
        name, seat = self.name_of(visitor), self.lobby.seats.get(claimant.claim)
        return bool(name and seat and (name == seat.name or seat.name not in self.present))

    def leave(self, visitor: Visitor) -> None:
        with suppress(ValueError):
            self.visitors.remove(visitor)

    def receive(self, visitor: Visitor, data: Json) -> None:
        """Act on a message, or raise a DemoniakError. Only the token says who sent it."""
        kind, name = messages.KINDS.get(data["type"]), self.name_of(visitor)
        match read_shape(data, kind) if kind else data:
            case messages.Hello() as hello:
                self._greet(visitor, hello)
            case messages.Word() as spelling:
                visitor.spelling = spelling
            case messages.Sit() as sit if not name:
                self._sit(visitor, sit)
            case messages.Claim(name=claimed) if not name:
                visitor.claim, visitor.was_denied = self.lobby.token_of(claimed) or "", False
            case _ if not name:
                raise InvalidInput(
                    "vous n’avez pas de place à cette table", "you have no seat at this table"
                )
            case messages.Answer() as answer:
                self._answer(visitor, answer)
            case messages.Stand() if not self.table:
                self.lobby.remove(name)
                self._on_file = None
            case dict() if self.table and data["type"] == "ring":
                self.table.ring(name, visitor.spelling.word)
            case dict() if self.table:
                self.table.receive(name, data)
            case order if isinstance(order, messages.Order) and name != self.host:
                raise InvalidInput(
                    f"c’est {self.host} qui mène la table", f"{self.host} runs the table"
                )
            case order:
                self._obey(order)
                self._on_file = None

    def settle(self) -> None:
        """After anything has happened: play what is due, and save before anyone is told."""
        for visitor in self.visitors:
            if visitor.claim and not self.present:
                visitor.token, visitor.claim = visitor.claim, ""
        if table := self.table:
            table.set_present(self.present)
            table.tick()
            game = table.game
            if (moment := (self.number, len(game.rounds), game.phase)) != self._moment:
                self._moment, self._stage_turn = moment, game.turn
        try:
            self._save()
            self.is_saved = True
        except InvalidFile as error:
            if self.is_saved:
                log.error("%s", error)
            self.is_saved = False

    def _save(self) -> None:
        table = self.table
        if table and table.game.phase is Phase.OVER and len(self.past) < self.number:
            self._archive(table.game)
        now = (table.game.turn, table.wishes) if table else (0, {})
        if now == self._on_file:
            return
        if table and self._on_file and self.file.can_grow:
            self.file.append(table.game.journal(self._on_file[0]), table.wishes)
        else:
            record = table.game.to_json() if table else None
            self.file.write(
                Stored(
                    lobby=self.lobby,
                    record=record,
                    wishes=now[1],
                    past=self.past,
                    number=self.number,
                )
            )
        self._on_file = now

    def _archive(self, game: Game) -> None:
        self.file.keep_record(self.number, game.to_json())
        view = game.view()
        figures = view.rounds_won if view.themes_to_clear else view.scores
        self.past.append(Outcome([(name, figures[name]) for name in view.ranking], [*view.winners]))
        self._on_file = None

    def _greet(self, visitor: Visitor, hello: messages.Hello) -> None:
        visitor.token, visitor.lang, visitor.spelling = hello.token, hello.lang, hello
        with suppress(DemoniakError):
            visitor.name = short_name(hello.name, [])
        if visitor not in self.visitors:
            self.visitors.append(visitor)

    def _sit(self, visitor: Visitor, sit: messages.Sit) -> None:
        """The name of a seat that is waiting for its player asks for that seat."""
        token = self.lobby.token_of(sit.name)
        if token and (self.table or self.lobby.seats[token].name not in self.present):
            visitor.claim, visitor.was_denied = token, False
        elif not self.table:
            visitor.token, visitor.claim = self.lobby.sit(sit.name, child=sit.child), ""
            self._on_file = None

    def _answer(self, visitor: Visitor, answer: messages.Answer) -> None:
        for claimant in self.visitors:
            if claimant.number == answer.claim and self.may_answer(visitor, claimant):
                if answer.grant:
                    claimant.token = claimant.claim
                claimant.claim, claimant.was_denied = "", not answer.grant

    def _obey(self, order: object) -> None:
        match order, self.table:
            case messages.AddBot(level=level), None:
                self.lobby.add_bot(level)
            case messages.Unseat(name=name), None:
                self.lobby.remove(name)
            case messages.SetRules() as rules, None:
                self.lobby.variants = [*dict.fromkeys(rules.variants)]
                self.lobby.head_start, self.lobby.rounds = rules.head_start, rules.rounds
            case messages.Start(), None:
                self.table = Table(self.lobby.deal(*self._venue.box()), clock=self._venue.clock)
                self.number += 1
            case messages.Rematch(), Table(game=game) if game.phase is Phase.OVER:
                if len(self.past) < self.number:
                    self._archive(game)
                self.table = None
            case _:
                raise InvalidInput("ce n’est pas possible maintenant", "that cannot be done now")
