"""A game as a list of events, each leading from one immutable state to the next."""

import operator
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Generic, Self, TypeVar

from demoniak_core._errors import (
    ActionCode,
    DemoniakError,
    InvalidFile,
    InvalidInput,
    InvalidRecord,
    in_file,
)
from demoniak_core._files import FilePath, read_text, write_atomic
from demoniak_core._gameplay.actions import NOTHING_TO_UNDO, Refusal
from demoniak_core._gameplay.envelope import size_of
from demoniak_core._gameplay.values import to_stored

State = TypeVar("State")
Event = TypeVar("Event")
Step = TypeVar("Step")


class Room(Enum):
    """How much more a record can hold. Each game says what it then refuses; it can always end."""

    AMPLE = auto()
    SHORT = auto()
    NONE = auto()


# The events and the bytes from which room is short, and then none. Files are read up to 16 MiB.
_SHORT = 10_000, 6 * 2**20
_NONE = 20_000, 9 * 2**20
_TOO_FEW_TO_WEIGH = 250

TOO_LONG = Refusal(
    ActionCode.LIMIT_REACHED,
    f"la partie a atteint sa limite de {_SHORT[0]} actions ou {_SHORT[1] >> 20} Mio :"
    " il reste à la finir",
    f"the game has reached its limit of {_SHORT[0]} events or {_SHORT[1] >> 20} MiB:"
    " what is left is to finish it",
)


class Timeline(ABC, Generic[State, Event, Step]):
    """The history of a game, with undo and replay.

    An event takes two stages. `_judge` may consult the lexicon, and returns the step that the
    history keeps. `_advance` needs nothing but that step. A replay runs only the second, so no
    later lexicon or limit can change a stored game.
    """

    # The record as this game last read it from a file or wrote it to one. Copies start without it.
    _on_file: str | None = None
    _is_secret = False

    def __init__(self, start: State) -> None:
        self._states: list[State] = [start]
        self._steps: list[Step] = []
        self._bytes_up_to: list[int] = [0]

    @abstractmethod
    def _judge(self, event: Event) -> Step:
        """The event with whatever the outside world says about it. Changes nothing."""

    @abstractmethod
    def _advance(self, state: State, step: Step) -> tuple[State, Step]:
        """The next state, and the step with what came of it; or IllegalAction. A pure function."""

    def _stored(self, step: Step) -> object:
        """What a record keeps of the step."""
        return step

    @classmethod
    @abstractmethod
    def from_json(cls, text: str) -> Self:
        """Replay a record, or raise InvalidRecord."""

    @abstractmethod
    def to_json(self) -> str:
        """The record."""

    @property
    def _state(self) -> State:
        return self._states[-1]

    @property
    def history(self) -> tuple[Step, ...]:
        """Everything that has happened, oldest first."""
        return tuple(self._steps)

    @property
    def turn(self) -> int:
        """How many events have been applied."""
        return len(self._steps)

    def apply(self, event: Event) -> Step:
        """Play an event and return its step in the history. An error changes nothing."""
        step = self._append(self._judge(event))
        self._weigh()
        return step

    def undo(self) -> Step:
        """Take back the last event and return its step."""
        if not self._steps:
            raise NOTHING_TO_UNDO.error()
        self._states.pop()
        del self._bytes_up_to[len(self._states) :]
        return self._steps.pop()

    def at(self, turn: int) -> Self:
        """An independent game, as this one stood after its first `turn` events."""
        turn = self._checked_turn(turn)
        earlier = object.__new__(type(self))
        earlier.__dict__.update(self.__getstate__())
        earlier._states = self._states[: turn + 1]
        earlier._steps = self._steps[:turn]
        earlier._bytes_up_to = self._bytes_up_to[: turn + 1]
        return earlier

    @classmethod
    def load(cls, path: FilePath, **options: Any) -> Self:
        """`from_json` for a file, with the same options."""
        text = read_text(path, error=InvalidRecord)
        try:
            game = cls.from_json(text, **options)
        except InvalidRecord as error:
            raise in_file(error, path) from error.__cause__
        game._on_file = text
        return game

    def save(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Write the whole record, or raise InvalidFile and leave the file as it was.

        Without `overwrite`, only what this game last saved, or was loaded from, is replaced.
        """
        text = self.to_json()
        write_atomic(path, text, overwrite=overwrite or self._is_own(path), private=self._is_secret)
        self._on_file = text

    def _checked_turn(self, turn: int) -> int:
        if not 0 <= operator.index(turn) <= self.turn:
            raise InvalidInput(
                f"l’action {turn} n’existe pas : la partie va de 0 à {self.turn}",
                f"there is no turn {turn}: the game runs from 0 to {self.turn}",
            )
        return operator.index(turn)

    def _is_own(self, path: FilePath) -> bool:
        with suppress(InvalidFile):
            return bool(self._on_file and os.path.isfile(path)) and read_text(path) == self._on_file
        return False

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_on_file": None}

    def __copy__(self) -> Self:
        return self.at(self.turn)

    def __deepcopy__(self, memo: object) -> Self:
        return self.at(self.turn)

    def _room(self) -> Room:
        turn, size = len(self._steps), self._bytes_up_to[-1]
        if turn >= _NONE[0] or size >= _NONE[1]:
            return Room.NONE
        return Room.SHORT if turn >= _SHORT[0] or size >= _SHORT[1] else Room.AMPLE

    def _weigh(self) -> None:
        totals = self._bytes_up_to
        if len(self._steps) >= _TOO_FEW_TO_WEIGH:
            for step in self._steps[len(totals) - 1 : _NONE[0]]:
                totals.append(totals[-1] + size_of(to_stored(self._stored(step))))

    def _append(self, step: Step) -> Step:
        state, step = self._advance(self._states[-1], step)
        self._states.append(state)
        self._steps.append(step)
        return step

    def _replay(self, steps: Iterable[Step]) -> None:
        """Apply a record's steps, blaming the record for any that the rules refuse."""
        for number, step in enumerate(steps, 1):
            try:
                self._append(step)
            except DemoniakError as error:
                raise InvalidRecord(
                    f"partie endommagée, action {number} : {error.message('fr')}",
                    f"damaged record, event {number}: {error.message('en')}",
                ) from error
        self._weigh()
