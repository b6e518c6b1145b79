"""The kinds of event that are open, and the reason why one is not."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Self, TypeVar, overload

from demoniak_core._errors import ActionCode, IllegalAction
from demoniak_core._text import printable

Event = TypeVar("Event", covariant=True)


class Refusal(NamedTuple):
    code: ActionCode
    fr: str
    en: str

    def error(self) -> IllegalAction:
        return IllegalAction(printable(self.fr), printable(self.en), self.code)


GAME_OVER = Refusal(ActionCode.GAME_OVER, "la partie est finie", "the game is over")


def has_resigned(name: str) -> Refusal:
    return Refusal(ActionCode.RESIGNED, f"{name} a quitté la partie", f"{name} has resigned")


class Actions(frozenset[type[Event]]):
    """The event classes that will work now: a frozenset, which also reads as a tuple.

    `own` are those that the player sends in their own name. `table` are the table's events that
    this player may fairly send for it. `Resign` and `Timeout`, always open, are not listed.
    """

    own: tuple[type[Event], ...]
    table: tuple[type[Event], ...]
    _ordered: tuple[type[Event], ...]

    def __new__(
        cls,
        own: Iterable[type[Event]] = (),
        table: Iterable[type[Event]] = (),
        left_to_others: Iterable[type[Event]] = (),
    ) -> Self:
        own, table = tuple(own), tuple(table)
        ordered = (*own, *table, *left_to_others)
        actions = super().__new__(cls, ordered)
        actions.own, actions.table, actions._ordered = own, table, ordered
        return actions

    def __iter__(self) -> Iterator[type[Event]]:
        return iter(self._ordered)

    @overload
    def __getitem__(self, index: int) -> type[Event]: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[type[Event], ...]: ...
    def __getitem__(self, index: int | slice) -> type[Event] | tuple[type[Event], ...]:
        return self._ordered[index]

    def index(self, kind: object) -> int:
        """The place of a class, as in a tuple."""
        return self._ordered.index(kind)

    def count(self, kind: object) -> int:
        """1 if the class is open, or else 0."""
        return self._ordered.count(kind)

    def __add__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        return self._ordered == other if isinstance(other, tuple) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        return f"Actions({', '.join(kind.__name__ for kind in self)})"
