"""A game as a list of events, each leading from one immutable state to the next."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, Self, TypeVar

from demoniak_core._errors import DemoniakError, IllegalAction, InvalidInput, InvalidRecord
from demoniak_core._files import FilePath, write_atomic

State = TypeVar("State")
Event = TypeVar("Event")
Entry = TypeVar("Entry")


class Timeline(ABC, Generic[State, Event, Entry]):
    """The history of a game, with undo and replay.

    An event takes two steps. `_judge` may consult the lexicon, and returns the entry that the
    history keeps. `_advance` needs nothing but that entry. A replay runs only the second, so no
    later lexicon can change a stored game.
    """

    def __init__(self, start: State) -> None:
        self._states = [start]
        self._entries: list[Entry] = []

    @abstractmethod
    def _judge(self, event: Event) -> Entry:
        """The event with whatever the outside world says about it. Changes nothing."""

    @abstractmethod
    def _advance(self, state: State, entry: Entry) -> State:
        """The next state, or IllegalAction. A pure function."""

    @abstractmethod
    def to_json(self) -> str:
        """The record."""

    @property
    def _state(self) -> State:
        return self._states[-1]

    @property
    def history(self) -> tuple[Entry, ...]:
        """Everything that has happened, oldest first."""
        return tuple(self._entries)

    @property
    def turn(self) -> int:
        """How many events have been applied."""
        return len(self._entries)

    def apply(self, event: Event) -> Entry:
        """Play an event and return its entry in the history. An error changes nothing."""
        entry = self._judge(event)
        self._append(entry)
        return entry

    def undo(self) -> Entry:
        """Take back the last event and return its entry."""
        if not self._entries:
            raise IllegalAction("il n’y a rien à annuler", "there is nothing to undo")
        self._states.pop()
        return self._entries.pop()

    def at(self, turn: int) -> Self:
        """An independent game, as this one stood after its first `turn` events."""
        if not 0 <= turn <= self.turn:
            raise InvalidInput(
                f"l’action {turn} n’existe pas : la partie va de 0 à {self.turn}",
                f"there is no turn {turn}: the game runs from 0 to {self.turn}",
            )
        earlier = object.__new__(type(self))
        earlier.__dict__.update(self.__dict__)
        earlier._states = self._states[: turn + 1]
        earlier._entries = self._entries[:turn]
        return earlier

    def save(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Write the whole record, or raise InvalidFile and leave the file as it was."""
        write_atomic(path, self.to_json(), overwrite=overwrite)

    def __copy__(self) -> Self:
        return self.at(self.turn)

    def __deepcopy__(self, memo: object) -> Self:
        return copy.copy(self)

    def _append(self, entry: Entry) -> None:
        self._states.append(self._advance(self._state, entry))
        self._entries.append(entry)

    def _replay(self, entries: Iterable[Entry], path: FilePath | None = None) -> None:
        """Apply a record's entries, blaming the record for any that the rules refuse."""
        for number, entry in enumerate(entries, 1):
            try:
                self._append(entry)
            except DemoniakError as error:
                raise InvalidRecord(
                    f"partie endommagée, action {number} : {error.message('fr')}",
                    f"damaged record, event {number}: {error.message('en')}",
                    path=path,
                ) from error
