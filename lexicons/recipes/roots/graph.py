"""The graph of derivations while it is being built."""

from collections import defaultdict

from demoniak_core._meaning.derivations import WEAK


class Graph:
    """`bases[word][base]` is the kind of the step from a word to its base."""

    def __init__(self) -> None:
        self.bases: dict[str, dict[str, str]] = defaultdict(dict)

    def lineage(self, word: str, *, weak: bool = False) -> set[str]:
        """A word and all that it descends from; by sure steps alone unless `weak`."""
        found, waiting = {word}, [word]
        while waiting:
            for base, kind in self.bases.get(waiting.pop(), {}).items():
                if base not in found and (weak or kind != WEAK):
                    found.add(base)
                    waiting.append(base)
        return found

    def beyond_a_weak_step(self, word: str) -> set[str]:
        """The bases of the weak steps in a word's lineage."""
        steps = (step for node in self.lineage(word) for step in self.bases.get(node, {}).items())
        return {base for base, kind in steps if kind == WEAK}

    def steps(self) -> list[tuple[str, str, str]]:
        """Every (word, base, kind), sorted."""
        return sorted(
            (word, base, kind) for word, bases in self.bases.items() for base, kind in bases.items()
        )
