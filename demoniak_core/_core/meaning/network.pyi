from collections.abc import Iterable, Mapping
from typing import Self, final

from demoniak_core._core.words.catalog import Catalog

LAYOUT: dict[str, int]

@final
class Network:
    def __new__(
        cls, catalog: Catalog, tables: Mapping[str, bytes | memoryview], lookalikes: Iterable[str]
    ) -> Self: ...
    def __len__(self) -> int: ...
    def senses(self, word: str) -> list[tuple[int, int]]: ...
    def neighbours(self, node: int, relation: int) -> list[int]: ...
