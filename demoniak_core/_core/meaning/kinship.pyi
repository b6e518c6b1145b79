from collections.abc import Iterable, Sequence
from typing import Self, final

SURENESSES: dict[int, str]
LAYOUT: dict[str, int]

@final
class Kinship:
    def __new__(
        cls,
        starts: memoryview,
        items: memoryview,
        homographs: memoryview,
        words: Iterable[tuple[int, bool, Sequence[int]]],
        spared: Iterable[int] = (),
    ) -> Self: ...
    def ruling(self, number: int) -> tuple[str, int, int, int, list[int]] | None: ...
    def relatives(self) -> list[tuple[str, int, list[int]]]: ...
