from collections.abc import Iterable
from typing import Self, final

from demoniak_core._core.words.catalog import Catalog

@final
class Facts:
    def __new__(
        cls, catalog: Catalog, counts: bytes | memoryview, lists: bytes | memoryview
    ) -> Self: ...
    def of(self, word: str) -> list[tuple[int, bool]]: ...

@final
class Labels:
    def __new__(cls, facts: Facts, labels: Iterable[int]) -> Self: ...
