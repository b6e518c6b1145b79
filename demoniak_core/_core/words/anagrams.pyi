from collections.abc import Iterable
from typing import Self, final

@final
class AnagramIndex:
    def __new__(cls, keys: Iterable[str]) -> Self: ...
    def __len__(self) -> int: ...
    def find(
        self,
        loose: str,
        ending: str,
        wrong: Iterable[str] = (),
        stock: bytes | None = None,
        limit: int | None = None,
    ) -> list[str]: ...
    def count(
        self, loose: str, ending: str, wrong: Iterable[str] = (), stock: bytes | None = None
    ) -> int: ...
