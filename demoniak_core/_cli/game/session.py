"""A game in progress at the keyboard: every step is saved and told."""

import contextlib
import time
from collections.abc import Callable, Iterator

from demoniak_core import InvalidRecord, InvalidWord, Move
from demoniak_core._cli.common.output import echo, paint, say
from demoniak_core._cli.game.report import narrate, show_move, show_round, tell
from demoniak_core._cli.gameplay.prompts import discard_typing, pause
from demoniak_core._cli.gameplay.saving import SaveFile
from demoniak_core._text import Text, printable
from demoniak_core.game import Decks, Event, Game, Propose, Ring, Table, View

_BELL_SECONDS = 1.5


class Quit(Exception):
    """The players have asked to stop for now."""


class Stopwatch:
    """The table's clock. It runs during the race only, so reading and choosing cost nothing."""

    def __init__(self) -> None:
        self._reading = 0.0
        self._started: float | None = None

    def __call__(self) -> float:
        return self._reading + (0 if self._started is None else time.monotonic() - self._started)

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        self._started = time.monotonic()
        try:
            yield
        finally:
            self._reading, self._started = self(), None


class Session:
    """`overrule` plays the real box's last refused word all the same, while that is open."""

    def __init__(
        self, game: Game, file: SaveFile, *, house_path: str | None, decks: Decks, with_grid: bool
    ) -> None:
        self.game, self.house_path, self.decks, self.with_grid = game, house_path, decks, with_grid
        self.clock = Stopwatch()
        self.table = Table(game, clock=self.clock, pace=None)
        self.overrule: Callable[[], None] | None = None
        self._file, self.told = file, game.turn
        self._done: set[tuple[str, int]] = set()

    @property
    def people(self) -> list[str]:
        return self.table.people

    @property
    def view(self) -> View:
        return self.game.view()

    def do(self, event: Event) -> None:
        self.table.send(event)
        self.catch_up()

    def tick(self) -> None:
        """Let the bots do what they have had time for."""
        try:
            steps = self.table.tick()
        except InvalidWord as error:
            # An unreadable theme: no answer from the keyboard would mend it.
            fr, en = error.message("fr"), error.message("en")
            raise InvalidRecord(
                f"partie endommagée : {fr}", f"damaged record: {en}", path=self._file.path
            ) from error
        if steps:
            self._file.save(self.game)

    def catch_up(self, *, is_told: bool = True) -> None:
        """Save, and tell the steps since the last time."""
        turns, self.told = range(self.told + 1, self.game.turn + 1), self.game.turn
        if turns:
            self._file.save(self.game)
            self.overrule = None
        for then in map(self.game.at, turns if is_told else ()):
            _show_bot(then)
            tell(narrate(then))
            self.open_round(then)

    def open_round(self, game: Game) -> None:
        if not game.winners and self.first_time("title", len(game.rounds)):
            show_round(game.view())

    def undo(self) -> None:
        self.table.undo()
        self._file.save(self.game)
        self.told, self.overrule = self.game.turn, None
        self._done.clear()

    def first_time(self, what: str, when: int) -> bool:
        """Whether something is still to be shown or asked in this round or turn. Then it is not."""
        is_new = (what, when) not in self._done
        self._done.add((what, when))
        return is_new


def _show_bot(then: Game) -> None:
    """A bot's bell stops whoever is typing, and its move is drawn."""
    event = then.history[-1].event
    bots = [player.name for player in then.players if player.bot]
    if isinstance(event, Ring) and event.player in bots:
        name = printable(event.player)
        echo(paint(say(Text(f"Dring ! {name} a sonné.", f"Ding! {name} has rung.")), "doubt"))
        pause(_BELL_SECONDS)
        discard_typing()
    elif isinstance(event, Propose) and event.player in bots and isinstance(event.move, Move):
        show_move(then, event.move)
