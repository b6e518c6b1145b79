"""Which words share a theme's root.

Two words do when they lead to one base in the graph of derivations. The walk from the theme is
kept short, and no walk goes down and then up again: a transitive closure would join thousands of
words that no player sees as a family.
"""

from collections.abc import Iterator
from typing import NamedTuple

from demoniak_core._core.fold import fold_or_none
from demoniak_core._lexicon.records import Entry, Kind, entries, forms
from demoniak_core._meaning import derivations
from demoniak_core._meaning.derivations import COMPOUND, PREFIX, SUFFIX, WEAK, lemma_of, node_of
from demoniak_core._meaning.theme import Theme, ThemeWord
from demoniak_core._text import Text

_MAX_STEPS = 6
# From the theme up to a base: past this distance, the base's other derivatives are only doubts.
_CLOSE_DISTANCE = 3
_FAR_DISTANCE = 5
_DISTANCE = {SUFFIX: 1, PREFIX: 2, COMPOUND: 4, WEAK: 2}

_EVERYDAY_ZIPF = 3.3

_WEAK_LINK = Text("la parenté est lointaine ou incertaine", "the kinship is distant or uncertain")


class RootMatch(NamedTuple):
    """`chain` leads from the word's spelling to the theme's word; `why` explains a doubt."""

    certain: bool
    chain: tuple[str, ...]
    why: Text | None = None


class _Route(NamedTuple):
    """Spellings from a node to the theme's word, and what makes that way doubtful."""

    chain: tuple[str, ...]
    doubt: Text | None
    prefixed: bool = False  # the theme adds a prefix to this node

    def rank(self) -> tuple[bool, bool, int]:
        return self.doubt is not None, self.prefixed, len(self.chain)


class Family:
    """The words that share the root of one of a theme's words."""

    __slots__ = ("_bases", "_own_nodes", "_own_words")

    def __init__(self, theme: Theme) -> None:
        self._own_words = {word.key: word for word in theme.words}
        self._own_nodes = {node_of(word.lemma, word.part_of_speech): word for word in theme.words}
        self._bases: dict[str, _Route] = {}
        for word in theme.words:
            for node, route in _theme_bases(word):
                if node not in self._bases or route.rank() < self._bases[node].rank():
                    self._bases[node] = route

    def match(self, key: str) -> RootMatch | None:
        """How a key shares the theme's root, or None."""
        if key in self._own_words:
            return RootMatch(True, (self._own_words[key].spelling,))
        related, unrelated = [], []
        for entry in entries(key):
            if word := self._inflected_theme_word(entry):
                return RootMatch(True, _chain(entry.spelling, word.lemma, word.spelling))
            if route := self._reading_route(entry):
                related.append((entry, route))
            else:
                unrelated.append(entry)
        if not related:
            return None
        entry, route = min(related, key=lambda pair: pair[1].rank())
        doubt = route.doubt or _homograph_doubt([pair[0] for pair in related], unrelated)
        return RootMatch(doubt is None, _chain(entry.spelling, *route.chain), doubt)

    def members(self) -> tuple[RootMatch, ...]:
        """A match for each lemma of the family: faults, then doubts; words, then expressions."""
        found: dict[str, RootMatch] = {}
        routes = ((node, self._route(node)) for node in self._nodes())
        for node, route in sorted(((n, r) for n, r in routes if r), key=lambda p: p[1].rank()):
            lemma = lemma_of(node)
            judged = self.match(fold_or_none(lemma) or "")
            if judged and lemma not in found:
                doubt = route.doubt or judged.why
                found[lemma] = RootMatch(doubt is None, _chain(lemma, *route.chain), doubt)
        return tuple(sorted(found.values(), key=_listing_order))

    def refused_keys(self) -> frozenset[str]:
        """Every key whose match is certain."""
        lemmas = {lemma_of(node) for node in self._nodes(weak_steps=0)}
        keys = {fold_or_none(spelling) or "" for lemma in lemmas for spelling in forms(lemma)}
        refused = (key for key in keys if (found := self.match(key)) and found.certain)
        return frozenset((*refused, *self._own_words))

    def _inflected_theme_word(self, entry: Entry) -> ThemeWord | None:
        word = self._own_nodes.get(node_of(entry.lemma, entry.part_of_speech))
        # The noun Être has no conjugation: "suis" is a relative, and may be another word.
        if word and (entry.part_of_speech != "verb" or word.part_of_speech == "verb"):
            return word
        return None

    def _reading_route(self, entry: Entry) -> _Route | None:
        main = node_of(entry.lemma, entry.part_of_speech)
        if route := self._route(main):
            return route
        for sense in derivations.senses(entry.lemma):
            if main == entry.lemma and sense[-1].isdigit() and (route := self._route(sense)):
                return route._replace(doubt=route.doubt or _other_sense(entry.lemma))
        return None

    def _route(self, node: str) -> _Route | None:
        """The best way from a node, up through its bases, to one of the theme's."""
        found = []
        level: dict[tuple[str, bool, bool], tuple[str, ...]]
        level = {(node, False, False): (lemma_of(node),)}
        for _ in range(_MAX_STEPS + 1):
            above = {}
            for (current, weak, prefixed), chain in level.items():
                route = self._bases.get(current)
                # Two doubtful stretches in one chain are no evidence at all.
                if route and not (weak and route.doubt):
                    # Two prefixes lead two ways from a base: transport, apporter.
                    doubt = _WEAK_LINK if weak or (prefixed and route.prefixed) else route.doubt
                    found.append(_Route(_chain(*chain, *route.chain), doubt))
                for base, kind in derivations.bases(current):
                    if not (weak and kind == WEAK):
                        state = base, weak or kind == WEAK, prefixed or kind != SUFFIX
                        above[state] = (*chain, lemma_of(base))
            level = above
        return min(found, key=_Route.rank, default=None)

    def _nodes(self, weak_steps: int = 1) -> list[str]:
        """Every node that may have a route with at most that many doubtful stretches."""
        seen = {(node, int(route.doubt is not None)) for node, route in self._bases.items()}
        level = seen = {state for state in seen if state[1] <= weak_steps}
        for _ in range(_MAX_STEPS):
            level = {
                (derived, weak + (kind == WEAK))
                for node, weak in level
                for derived, kind in derivations.derivatives(node)
                if weak + (kind == WEAK) <= weak_steps
            } - seen
            seen = seen | level
        return sorted({node for node, _ in seen})


def _listing_order(member: RootMatch) -> tuple[bool, bool, int, tuple[str, ...]]:
    return not member.certain, " " in member.chain[0], len(member.chain), member.chain


def _theme_bases(word: ThemeWord) -> Iterator[tuple[str, _Route]]:
    chain = _chain(word.lemma, word.spelling)
    main = node_of(word.lemma, word.part_of_speech)
    yield from _climb(main, _Route(chain, None), 0)
    for sense in (word.lemma, *derivations.senses(word.lemma)):
        if sense != main and not sense.endswith("/verb"):
            yield sense, _Route(chain, _other_sense(word.lemma))


def _climb(node: str, route: _Route, distance: int) -> Iterator[tuple[str, _Route]]:
    yield node, route
    for base, kind in derivations.bases(node):
        reach = distance + _DISTANCE[kind]
        if reach <= _FAR_DISTANCE and not (route.doubt and kind == WEAK):
            doubt = _WEAK_LINK if kind == WEAK or reach > _CLOSE_DISTANCE else route.doubt
            prefixed = route.prefixed or kind == PREFIX
            yield from _climb(base, _Route((lemma_of(base), *route.chain), doubt, prefixed), reach)


def _homograph_doubt(related: list[Entry], unrelated: list[Entry]) -> Text | None:
    """A doubt if the tiles also spell an everyday word, or a likelier one, of another family."""
    likeliest = max(entry.frequency for entry in related)
    for rival in unrelated:
        if rival.kind is Kind.COMMON and (
            rival.frequency >= _EVERYDAY_ZIPF or rival.frequency > likeliest
        ):
            of_lemma = "" if rival.lemma == rival.spelling else f" ({rival.lemma})"
            return Text(
                f"ces lettres forment aussi « {rival.spelling} »{of_lemma}, d’une autre famille",
                f"these tiles also spell '{rival.spelling}'{of_lemma}, of another family",
            )
    return None


def _other_sense(lemma: str) -> Text:
    return Text(f"cela dépend du sens de « {lemma} »", f"it depends on the sense of '{lemma}'")


def _chain(*spellings: str) -> tuple[str, ...]:
    """The spellings in order, without the detour between two visits to the same one."""
    chain: list[str] = []
    for spelling in spellings:
        if spelling in chain:
            del chain[chain.index(spelling) :]
        chain.append(spelling)
    return tuple(chain)
