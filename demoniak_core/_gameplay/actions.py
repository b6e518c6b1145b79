"""The kinds of event that are open, and the reason why one is not."""

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeVar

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
NOTHING_TO_UNDO = Refusal(
    ActionCode.NOTHING_TO_UNDO, "il n’y a rien à annuler", "there is nothing to undo"
)


def has_resigned(name: str) -> Refusal:
    return Refusal(ActionCode.RESIGNED, f"{name} a quitté la partie", f"{name} has resigned")


class Actions(frozenset[type[Event]]):
    """The event classes that will work now.

    `own` are those that the player sends in their own name. `table` are the table's events that
    this player may fairly send for it. `Resign` and `Timeout`, always open, are not listed.
    """

    own: tuple[type[Event], ...]
    table: tuple[type[Event], ...]

    def __new__(
        cls,
        own: Iterable[type[Event]] = (),
        table: Iterable[type[Event]] = (),
        left_to_others: Iterable[type[Event]] = (),
    ) -> Self:
        own, table = tuple(own), tuple(table)
        actions = super().__new__(cls, (*own, *table, *left_to_others))
        actions.own, actions.table = own, table
        return actions
