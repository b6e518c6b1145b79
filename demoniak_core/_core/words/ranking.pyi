from collections.abc import Callable, Sequence
from typing import Self, final

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import Catalog
from demoniak_core._core.words.nearby import Nearby
from demoniak_core._lexicon.entry import Entry

@final
class Ranking:
    def __new__(cls, catalog: Catalog, banned: Automaton) -> Self: ...
    def spellings(
        self,
        typed: str,
        key: str,
        nearby: Nearby,
        entries_of: Callable[[str], Sequence[Entry]],
        limit: int,
        shipped: bool,
    ) -> list[str]: ...
