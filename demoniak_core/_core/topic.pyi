from typing_extensions import disjoint_base

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.kinship import Kinship

@disjoint_base
class TopicCore:
    def __init__(
        self, kinship: Kinship, own_words: Automaton, translations: Automaton, *, known: bool
    ) -> None: ...
    @property
    def known(self) -> bool: ...
