from typing import Self, final

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import Catalog

@final
class Sieve:
    def __new__(
        cls,
        french: Catalog,
        own: Automaton | None,
        kinds: int,
        min_frequency: int,
        inoffensive: bool,
    ) -> Self: ...
