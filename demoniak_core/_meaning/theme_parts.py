"""Finds the nodes of the graph that a theme's words and phrases stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from demoniak_core._core.meaning.nearness import Nearness
from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._meaning import word_space
from demoniak_core._meaning.phrases import ARTICLES, phrase_key, tokens
from demoniak_core._meaning.theme import ParsedTheme, ThemeWord
from demoniak_core._meaning.tokens import FUNCTION_WORDS, Token, close_names, key_in_name
from demoniak_core._meaning.word_space import AS_VERB, BACK, NO_HINT, Mark, Relation, has_mark

_OF_A_CATEGORY = (Relation.MEMBER, Relation.KIND + BACK, Relation.SECTION + BACK)
WHOLE = 100

_JOINING = ARTICLES | {"DE", "DU", "D", "A", "AU", "AUX", "EN"}
_LONGEST_PHRASE = 8
_FEW_NAMES = 8
_OTHER_READING = (35, 90)
_NOUNS_ADJECTIVE = (100, 70)
_BY_DEFINITION = (75, 45)
_KEEPS_ITS_SENSE = 300  # the least cosine of a word in its phrase


class Seed(NamedTuple):
    """A node, with its share of the theme's vector and of its bonuses, in hundredths."""

    node: int
    pull: int
    share: int


class Part(NamedTuple):
    """A word or a listed phrase of the theme. Its main node comes first."""

    seeds: tuple[Seed, ...]

    @classmethod
    def of(cls, node: int) -> "Part":
        return cls((Seed(node, WHOLE, WHOLE),))

    @property
    def node(self) -> int:
        return self.seeds[0].node

    @property
    def is_guessed(self) -> bool:
        """Whether it has no node of its own, only those of its definition."""
        return self.seeds[0].pull < WHOLE

    def keeps_sense_of(self, word: "Part") -> bool:
        """Whether this phrase has no list to go by, and one of its words means the same in it."""
        if self.is_guessed or has_mark(self.node, Mark.LISTS) or has_mark(self.node, Mark.NAME):
            return False
        score, bonus = Nearness(word_space.network(), self.seeds).score(word.node)
        return score - bonus >= _KEEPS_ITS_SENSE

    def as_adjective(self) -> "Part":
        """Chanteurs français is about France, more than about the language."""
        nouns = word_space.network().neighbours(self.node, Relation.ABOUT)
        if not nouns:
            return self
        return Part((Seed(nouns[0], WHOLE, WHOLE), Seed(self.node, *_NOUNS_ADJECTIVE)))


def find_part(theme: ParsedTheme, run: Sequence[Token], *, is_alone: bool) -> Part | None:
    """What the graph has for these very tokens. `is_alone` says that they are all the theme."""
    if len(run) > _LONGEST_PHRASE or (len(run) > 1 and run[-1].key in _JOINING):  # au bord de
        return None
    whole = "".join(map(key_in_name, run))
    word = next((word for word in theme.words if word.key == whole), None)
    key = phrase_key(token.key or token.typed for token in run)
    is_meaningful = any(token.typed.lower() not in FUNCTION_WORDS for token in run)
    node = word_space.find_phrase(key) if is_meaningful and not key.isalpha() else None
    if node is not None and _is_meant(node, run, word):
        return Part.of(node)
    if any(token.key == "ET" for token in run) and not (word and word.lemma[0].isupper()):
        return None
    if word is None:
        return _year(key) if key.isdecimal() else None
    seeds = _seeds(word, may_be_name=is_alone or run[0].typed[0].isupper())
    return Part(seeds) if seeds else None


def find_action(words: Sequence[Token], verb: str) -> Part | None:
    """The node of a verb and the words after it: faire peur, se manger for Ce qu’on mange."""
    after = [token.key or token.typed for token in words]
    ways = [verb, "s’" + verb[3:], verb[3:]] if verb.startswith("se ") else [verb]
    for way in ways:
        key = phrase_key([*tokens(way), *after])
        node = word_space.find_phrase(key)
        if node is not None and has_mark(node, Mark.LISTS):
            return Part.of(node)
        if not after and key.isalpha():
            nodes = map(word_space.find, (way + AS_VERB, way))
            return next((Part.of(node) for node in nodes if node is not None), None)
    return None


def _is_category(node: int) -> bool:
    """Whether the lists give its words, or name several things of its kind."""
    members = (word_space.network().neighbours(node, kind) for kind in _OF_A_CATEGORY)
    return has_mark(node, Mark.LISTS) or sum(map(len, members)) >= _FEW_NAMES


def _is_meant(phrase: int, run: Sequence[Token], word: ThemeWord | None) -> bool:
    """Whether the lists' phrase is a better reading than the lexicon's, or than word by word."""
    has_capitals = any(token.typed[0].isupper() for token in run[1:])
    if has_mark(phrase, Mark.NAME):
        return word is None or word.lemma[0].isupper() or has_capitals
    if word and word.lemma[0].isupper() and has_capitals and not has_mark(phrase, Mark.LISTS):
        return False
    if has_mark(phrase, Mark.LISTS) or not all(token.key for token in run):
        return True
    if any(token.key == "ET" for token in run):
        return False
    return bool(word) or has_mark(phrase, Mark.HEAD) or _is_category(phrase)


def _year(digits: str) -> Part | None:
    """A year that the lists lack stands for its decade, or else its century."""
    if len(digits) != 4:
        return None
    periods = (phrase_key(("ANNEES", digits[:3] + "0")), f"{int(digits[:2]) + 1} SIECLE")
    nodes = (node for node in map(word_space.find_phrase, periods) if node is not None)
    return next((Part.of(node) for node in nodes), None)


def _seeds(word: ThemeWord, *, may_be_name: bool) -> tuple[Seed, ...]:
    """The word's main reading, then the others that a table would think of."""
    senses = word_space.network().senses(word.key) if word.part_of_speech else []
    names = close_names(word.spelling, word.lemma)
    if word.part_of_speech == "verb":
        names = (word.lemma + AS_VERB, word.lemma)
    elif word.part_of_speech != "noun":
        names = (word.lemma,)
    nodes = [node for node in map(word_space.find, names) if node is not None]
    if not nodes and word.lemma.islower():  # nénufar is nénuphar
        nodes = [node for node, kind in senses[:1] if kind == LAYOUT["plain"]]
    if len(nodes) > 1:  # sorcière is a kind of sorcier, but plaine has nothing of plain
        close = {node for node, _ in senses}
        nodes = [nodes[0], *(node for node in nodes[1:] if node in close)]
    heads = [node for node in nodes if has_mark(node, Mark.HEAD)]
    listed_names = [
        node
        for node, kind in senses
        if not kind & LAYOUT["defining"] and has_mark(node, Mark.NAME) and has_mark(node, Mark.HEAD)
    ]
    famous = [node for node in listed_names if has_mark(node, Mark.FAMOUS)]
    if word.lemma[0].isupper():
        main = heads[:1] or famous or listed_names or nodes
        others = [node for node, _ in senses if has_mark(node, Mark.HEAD)]
        others = [n for n in others if not has_mark(n, Mark.NAME) and _is_called(n, word.key)]
    else:
        main = heads[:1] or nodes[:1]
        others = [node for node in nodes if node not in heads]
        if may_be_name:
            called = [node for node in famous if _is_called(node, word.key)]
            if main and not _is_well_known(main[0]):  # Tintin is a word too
                main = [*called, *main]
            main, others = main or listed_names, [*others, *called]
    if not main:
        defining = (node for node, kind in senses if kind & LAYOUT["defining"])
        return tuple(Seed(node, *_BY_DEFINITION) for node in defining)
    rest = [node for node in dict.fromkeys((*main[1:], *others)) if node != main[0]]
    return Seed(main[0], WHOLE, WHOLE), *(Seed(node, *_OTHER_READING) for node in rest[:2])


def _is_well_known(node: int) -> bool:
    return has_mark(node, Mark.LISTS) or word_space.by_node("handicaps")[node] != NO_HINT


def _is_called(node: int, key: str) -> bool:
    """Titanic is a film's whole name; Blanc is only part of a footballer's."""
    return [token for token in tokens(word_space.name_of(node)) if token not in ARTICLES] == [key]
