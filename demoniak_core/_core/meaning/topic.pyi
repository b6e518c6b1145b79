from typing_extensions import disjoint_base

from demoniak_core._core.meaning.kinship import Kinship
from demoniak_core._core.words.automaton import Automaton

@disjoint_base
class TopicCore:
    def __init__(
        self, kinship: Kinship, own_words: Automaton, translations: Automaton, *, known: bool
    ) -> None: ...
    @property
    def known(self) -> bool: ...
