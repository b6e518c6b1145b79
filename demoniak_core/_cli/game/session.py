"""A game in progress at the keyboard: every action is applied, saved and told."""

import time

from demoniak_core import InvalidRecord, InvalidWord
from demoniak_core._cli.game.report import narrate, tell
from demoniak_core._cli.gameplay.saving import SaveFile
from demoniak_core._cli.gameplay.seating import people_in
from demoniak_core.game import Event, Game, View, bot_event


class Quit(Exception):
    """The players have asked to stop for now."""


class Stopwatch:
    """The game's time. It runs during the race only, so reading and choosing cost nothing."""

    def __init__(self, reading: float) -> None:
        self._reading = reading
        self._started: float | None = None

    def now(self) -> float:
        elapsed = 0 if self._started is None else time.monotonic() - self._started
        return max(self._reading, round(self._reading + elapsed, 2))

    def start(self) -> None:
        self._started = time.monotonic()

    def stop(self) -> None:
        self.set(self.now())

    def set(self, reading: float) -> None:
        self._reading, self._started = reading, None


class Session:
    def __init__(self, game: Game, file: SaveFile, house_path: str | None) -> None:
        self.game = game
        self.house_path = house_path
        self.clock = Stopwatch(game.time)
        self.follows_grid: bool | None = None
        self._done: set[tuple[str, int]] = set()
        self._file = file

    @property
    def people(self) -> list[str]:
        return people_in(self.game)

    @property
    def view(self) -> View:
        return self.game.view()

    def do(self, event: Event) -> None:
        self.game.apply(event)
        self._file.save(self.game)
        if self.clock.now() < self.game.time:
            self.clock.set(self.game.time)
        tell(narrate(self.game))

    def rewind(self, turn: int) -> None:
        while self.game.turn > turn:
            self.game.undo()
        self._file.save(self.game)
        self.clock.set(self.game.time)
        self._done.clear()

    def first_time(self, what: str, when: int) -> bool:
        """Whether something is still to be shown or asked in this round or turn. Then it is not."""
        is_new = (what, when) not in self._done
        self._done.add((what, when))
        return is_new

    def next_bot_event(self) -> Event | None:
        try:
            return None if self.game.real_box else bot_event(self.game)
        except InvalidWord as error:
            # An unreadable theme: no answer from the keyboard would mend it.
            fr, en = error.message("fr"), error.message("en")
            raise InvalidRecord(
                f"partie endommagée : {fr}", f"damaged record: {en}", path=self._file.path
            ) from error

    def people_who_may(self, kind: type[Event]) -> list[str]:
        return [name for name in self.people if kind in self.game.actions(name)]
