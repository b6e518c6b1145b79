from collections.abc import Callable, Iterable
from typing import Self, final

from demoniak_core._core.grid.move import Move
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import Catalog

@final
class Vocabulary:
    def __new__(
        cls,
        lexicon: object,
        words: Automaton,
        inflections: Automaton,
        catalog: Catalog,
        *,
        short_names: bool,
        spell: Callable[[str], str],
        spell_cross: Callable[[str], str],
        spellings: Callable[[str], Iterable[str]],
        listed_form: Callable[[str], str | None],
        own_traits: Callable[[str], int] | None,
    ) -> Self: ...
    def readings(self, faces: str, row: int, col: int, vertical: bool) -> list[Move]: ...
