"""The words that share a theme's root. The core finds them; this module names the evidence."""

from collections.abc import Collection
from typing import NamedTuple

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._core.meaning.kinship import Kinship
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._lexicon.records import Entry, entries, french_keys
from demoniak_core._meaning import derivations
from demoniak_core._meaning.derivations import lemma_of, node_of
from demoniak_core._meaning.theme import ParsedTheme, ThemeWord
from demoniak_core._text import Text

_DISTANT = Text("la parenté est lointaine ou incertaine", "the kinship is distant or uncertain")


class RootMatch(NamedTuple):
    """`chain` leads from the word's spelling to the theme's word; `why` explains a doubt."""

    certain: bool
    chain: tuple[str, ...]
    why: Text | None = None


class Family:
    """The words that share the root of one of a theme's words, but for the `allowed` keys."""

    __slots__ = ("_words", "kinship", "own_words")

    def __init__(self, theme: ParsedTheme, allowed: Collection[str] = ()) -> None:
        self.own_words = {word.key: word for word in theme.words if word.key not in allowed}
        self._words = [word for word in theme.words if word.lemma in derivations.nodes()]
        spared = [n for key in allowed if (n := french_catalog().number(key)) is not None]
        self.kinship = Kinship(*derivations.tables(), map(_nodes_of, self._words), spared)

    def match(self, key: str) -> RootMatch | None:
        """How a key shares the theme's root, or None."""
        if key in self.own_words:
            return RootMatch(True, (self.own_words[key].spelling,))
        number = french_catalog().number(key) if key in french_keys() else None
        if number is None or (ruling := self.kinship.ruling(number)) is None:
            return None
        sureness, reading, rival, word, nodes = ruling
        entry = entries(key)[reading]
        match sureness:
            case "word sense":
                why: Text | None = _other_sense(entry.lemma)
            case "rival":
                why = _rival("ces lettres", "these tiles", entries(key)[rival])
            case "base rival":
                base = entries(key)[0].lemma
                tiles = f"les lettres de « {base} »", f"the tiles of '{base}'"
                why = _rival(*tiles, entries(fold(base))[rival])
            case _:
                why = self._doubt_on_route(sureness, word)
        return RootMatch(why is None, _chain(entry.spelling, *self._spelt(word, nodes)), why)

    def members(self) -> tuple[RootMatch, ...]:
        """A match for each lemma of the family: faults, then doubts; words, then expressions."""
        routes = [
            (sureness != "certain", _chain(*self._spelt(word, nodes)), sureness, word)
            for sureness, word, nodes in self.kinship.relatives()
        ]
        found: dict[str, RootMatch] = {}
        for _, chain, sureness, word in sorted(routes, key=lambda r: (r[0], len(r[1]), r)):
            if chain[0] not in found and (judged := self.match(fold_or_none(chain[0]) or "")):
                why = self._doubt_on_route(sureness, word) or judged.why
                found[chain[0]] = RootMatch(why is None, chain, why)
        return tuple(sorted(found.values(), key=_listing_order))

    def _spelt(self, word: int, nodes: list[int]) -> list[str]:
        name = derivations.nodes().restore_key
        return [*(lemma_of(name(node)) for node in nodes), self._words[word].spelling]

    def _doubt_on_route(self, sureness: str, word: int) -> Text | None:
        if sureness == "theme sense":
            return _other_sense(self._words[word].lemma)
        return _DISTANT if sureness == "distant" else None


def _nodes_of(word: ThemeWord) -> tuple[int, bool, list[int]]:
    numbers, main = derivations.nodes(), node_of(word.lemma, word.part_of_speech)
    others = [
        numbers[sense]
        for sense in (word.lemma, *derivations.senses(word.lemma))
        if sense != main and not sense.endswith("/verb")
    ]
    return numbers[main], word.part_of_speech == "verb", others


def _listing_order(member: RootMatch) -> tuple[bool, bool, int, tuple[str, ...]]:
    return not member.certain, " " in member.chain[0], len(member.chain), member.chain


def _rival(tiles_fr: str, tiles_en: str, rival: Entry) -> Text:
    of_lemma = "" if rival.lemma == rival.spelling else f" ({rival.lemma})"
    return Text(
        f"{tiles_fr} forment aussi « {rival.spelling} »{of_lemma}, d’une autre famille",
        f"{tiles_en} also spell '{rival.spelling}'{of_lemma}, of another family",
    )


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
