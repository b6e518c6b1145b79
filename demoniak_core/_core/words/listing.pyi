from typing import Self, final

from demoniak_core._core.words.automaton import Automaton

@final
class Listing:
    def __new__(cls, automaton: Automaton) -> Self: ...
