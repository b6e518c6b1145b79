from collections.abc import Iterable, Sequence
from typing import Self, final

from demoniak_core._core.meaning.facts import Labels
from demoniak_core._core.meaning.nearness import Nearness
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import Catalog

def strength_of_score(score: int) -> float: ...

@final
class Closeness:
    def __new__(
        cls,
        catalog: Catalog,
        ways: Iterable[Sequence[tuple[Nearness | None, Labels | None, int, int, int, int, bool]]],
        spellings: Iterable[tuple[Automaton | None, bool, bool, int, int]],
        certain: Automaton,
        doubted: Automaton | None = None,
        doubted_labels: Labels | None = None,
    ) -> Self: ...
    def of(self, word: str) -> float: ...
    def way(self, word: str) -> int | None: ...
    def misspelling(self, word: str) -> int | None: ...
