from typing import Self, final

from demoniak_core._core.words.automaton import Automaton

@final
class Outlook:
    def __new__(cls, words: Automaton) -> Self: ...
