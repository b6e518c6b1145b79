"""What things are. Reads kinds.pack, which goes by key number.

A label is a kind (fruit à noyau, ce qui vole), a trait that definitions name (~noyau) or a rhyme.

    wordings, wording labels    a trie of `wording_key`s, and by number in it the label
    labels, label starts        a line for each label, which `Kind` describes
    fact counts, facts          each key's kinds and traits, as `_core/meaning/facts.pxd` says
    rhyme counts, rhymes        the same for its rhymes, the commonest reading's first

The first labels are notes. One says of the facts after it which of the key's readings they are
about, above the `Article` that it takes.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._core.meaning.facts import Facts, Labels
from demoniak_core._lexicon.catalog import french_catalog, numbered_pack
from demoniak_core._lexicon.pack import Pack
from demoniak_core._meaning.word_space import Lines

if TYPE_CHECKING:
    import marisa_trie

TRAIT = "~"  # opens the wording of a trait
ARTICLE_BITS = 3
NOTES = 64
CLOSED_E = 0  # the rhyme of été


class Article(IntEnum):
    """The one that a word takes to say what it is: un paquebot, la rate."""

    NONE = 0
    UN = 1
    UNE = 2
    LE = 3
    LA = 4


class Kind(NamedTuple):
    """In the pack, tabs part the fields, spaces the labels and bars the members."""

    name: str
    article: str  # "un", "une", "des", or "" for ce qui vole
    is_curated: bool
    labels: tuple[int, ...]  # its own, then those of the kinds that it takes in
    members: str  # the curated ones that may be hints, best first

    def hints(self) -> list[str]:
        """Its own members, then those of the kinds below."""
        lists = (_kind(label).members for label in self.labels)
        return [*dict.fromkeys(word for listed in lists if listed for word in listed.split("|"))]


def find_kind(key: str) -> Kind | None:
    trie, labels = _wordings()
    number = trie.get(key)
    return None if number is None else _kind(labels[number])


def labels_of(kinds: Iterable[Kind | None]) -> Labels | None:
    labels = [label for kind in kinds if kind for label in kind.labels]
    return Labels(facts(), labels) if labels else None


def kinds_of(key: str) -> Iterator[tuple[int, bool, int, Article]]:
    """Each label of a key, whether it is sure, the number of the reading, and its article."""
    note = 0
    for label, is_sure in facts().of(key):
        if label < NOTES:
            note = label
        else:
            yield label, is_sure, note >> ARTICLE_BITS, Article(note % (1 << ARTICLE_BITS))


@cache
def facts() -> Facts:
    return Facts(french_catalog(), _pack().section("fact counts"), _pack().section("facts"))


@cache
def rhymes() -> Facts:
    return Facts(french_catalog(), _pack().section("rhyme counts"), _pack().section("rhymes"))


@lru_cache(maxsize=4096)
def _kind(label: int) -> Kind:
    name, article, is_curated, below, members = _lines()[label - NOTES].split("\t")
    return Kind(name, article, bool(is_curated), (label, *map(int, below.split())), members)


@cache
def _pack() -> Pack:
    return numbered_pack("kinds")


@cache
def _lines() -> Lines:
    return Lines(_pack(), "label")


@cache
def _wordings() -> tuple["marisa_trie.Trie", memoryview]:
    return _pack().trie("wordings"), _pack().section("wording labels").cast("H")
