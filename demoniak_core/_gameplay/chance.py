"""Seeded chance that gives the same draws on every Python version and platform."""

import random
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import TypeVar

from demoniak_core._errors import InvalidInput, InvalidType

T = TypeVar("T")

MAX_SEED = 2**64


def check_seed(seed: int) -> int:
    is_whole = isinstance(seed, int | Integral) and not isinstance(seed, bool)
    if not is_whole or abs(int(seed)) > MAX_SEED:
        raise (InvalidInput if is_whole else InvalidType)(
            "la graine est un nombre entier, de 64 bits au plus",
            "the seed is a whole number of at most 64 bits",
        )
    return int(seed)


class Chance:
    """The draws for one purpose, such as `Chance(seed, "themes")`.

    Python promises a stable sequence from `random()` alone, not from `shuffle` or `choice`, so
    everything here is built on it. Each purpose has its own stream.
    """

    def __init__(self, seed: int, *purpose: str | int) -> None:
        self._random = random.Random("/".join(map(str, (seed, *purpose))))

    def fraction(self) -> float:
        """From 0 included to 1 excluded."""
        return self._random.random()

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)
