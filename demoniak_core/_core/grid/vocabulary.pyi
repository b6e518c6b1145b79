from collections.abc import Callable
from typing import Self, final

from demoniak_core._core.grid.move import Move
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import Catalog
from demoniak_core._lexicon.lexicon import Lexicon

@final
class Vocabulary:
    def __new__(
        cls,
        lexicon: Lexicon,
        words: Automaton,
        inflections: Automaton,
        catalog: Catalog,
        *,
        short_names: bool,
        spell: Callable[[str], str],
        spell_common: Callable[[str], str],
        own_traits: Callable[[str], int] | None,
    ) -> Self: ...
    @property
    def lexicon(self) -> Lexicon: ...
    def name_parts(self, typed: str) -> tuple[str, ...]: ...
    def readings(
        self, faces: str, row: int, col: int, vertical: bool, *, any_name: bool = False
    ) -> list[Move]: ...
