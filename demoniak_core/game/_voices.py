"""Who is at a table, and how they make up its mind."""

from collections.abc import Iterable, Iterator, Mapping

from demoniak_core._gameplay.values import Value, conform
from demoniak_core.game._events import Accept, Event, Resign
from demoniak_core.game._game import Game
from demoniak_core.game._json import event_from_dict
from demoniak_core.game._state import Phase

REMOVE = "remove"
# With the real box there is one device, and no majority to count.
_WISHED = ("accept", "pass", "overrule", "overrule_link", "finish")


class Wish(Value, frozen=True, kw_only=True):
    """One of the table's events, which happens once `needed` people have asked for it.

    The `type` `remove` makes an absent `player` resign.
    """

    type: str
    player: str | None = None
    by: tuple[str, ...] = ()
    needed: int = 1

    @property
    def key(self) -> str:
        return self.type if self.player is None else f"{self.type} {self.player}"

    @property
    def event(self) -> Event:
        return Resign(self.player) if self.player else event_from_dict({"type": self.type})


class Voices:
    """The people of a game. One who drops out keeps a say for `grace` seconds, as for a reload."""

    def __init__(self, game: Game, grace: float, asked: Mapping[str, Iterable[str]]) -> None:
        self._game, self._grace = game, grace
        self._left_at: dict[str, float] = {}
        self.asked = conform({key: [*names] for key, names in asked.items()}, dict[str, list[str]])

    @property
    def people(self) -> list[str]:
        game = self._game
        return [
            each.name for each in game.players if not each.bot and each.name not in game.resigned
        ]

    @property
    def have_all_left(self) -> bool:
        people = self.people
        return bool(people) and all(name in self._left_at for name in people)

    def set_present(self, names: Iterable[str], now: float) -> None:
        here, everyone = set(names), (each.name for each in self._game.players if not each.bot)
        self._left_at = {
            name: self._left_at.get(name, now) for name in everyone if name not in here
        }
        for name in here:
            self.asked.pop(f"{REMOVE} {name}", None)

    def absent(self, now: float) -> list[str]:
        return [
            name for name in self.people if self._left_at.get(name, now + 1) + self._grace <= now
        ]

    def next_absence(self, now: float) -> float | None:
        ends = (time + self._grace for time in self._left_at.values())
        return min((end for end in ends if end > now), default=None)

    def open_wishes(self, now: float) -> Iterator[tuple[Wish, list[str]]]:
        """Each thing that the table could decide now, and who has a say in it."""
        if self._game.phase is Phase.OVER:
            return
        absent = self.absent(now)
        here = [name for name in self.people if name not in absent]
        open_to = {name: [kind.type for kind in self._game.actions(name).table] for name in here}
        voices = {
            Wish(type=kind): names
            for kind in _WISHED
            if (names := [name for name in here if kind in open_to[name]])
        }
        voices |= {Wish(type=REMOVE, player=name): here for name in absent}
        for wish, names in voices.items():
            by = tuple(name for name in names if name in self.asked.get(wish.key, ()))
            # Everyone must accept a word, or the quickest would silence the others.
            needed = len(names) if wish.type == Accept.type else len(names) // 2 + 1
            yield Wish(type=wish.type, player=wish.player, by=by, needed=needed), names

    def ask(self, wish: Wish, name: str) -> None:
        self.asked[wish.key] = sorted({*self.asked.get(wish.key, ()), name})

    def forget(self) -> None:
        """The game has moved on. Who is absent still is."""
        self.asked = {key: names for key, names in self.asked.items() if key.startswith(REMOVE)}
