from typing import Self, final

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.sieve import Sieve

@final
class Finder:
    def __new__(cls, automaton: Automaton) -> Self: ...
    def find(
        self,
        prefix: str | None,
        pattern: str | None,
        letters: str | None,
        length: int | None,
        sieve: Sieve | None,
        limit: int | None,
        /,
    ) -> list[str]: ...
