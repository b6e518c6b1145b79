"""The lexicon's lemmas, and which of them a word in running text stands for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.records import Entry, Kind, lemma_frequency
from demoniak_core._meaning.derivations import lemma_of

_WORD = re.compile(r"[^\W\d_]+")
_ENDING = re.compile(r"(er?|ir)$")
_ARTICLE = re.compile(r"l|le|la|les|une?|du|au")
_BEFORE_NOUN = re.compile(
    r"l|le|la|les|une?|des?|d|du|aux?|ce|cet|cette|ces|sa|son|ses|leurs?|en|à"
)
_BEFORE_VERB = re.compile(r"qui|se|s|ne|n|on|ils?|elles?|y")
_LONGEST_CUE = 5


def plain(spelling: str) -> str:
    """Lower-case letters alone."""
    return (fold_or_none(spelling) or "").lower()


def holds(word: str, root: str, least: int = 4) -> bool:
    """Whether a word shows all of a root but its ending, and at least that many letters."""
    stem = _ENDING.sub("", plain(lemma_of(root)))
    return len(stem) >= least and stem in plain(lemma_of(word))


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


@dataclass
class Lemma:
    spelling: str
    letters: str
    is_name: bool
    frequency: float
    parts_of_speech: set[str] = field(default_factory=set)
    forms: set[str] = field(default_factory=set)

    @property
    def is_verb(self) -> bool:
        return "verb" in self.parts_of_speech

    @property
    def is_phrase(self) -> bool:
        """Whether it is written in several parts: arc-en-ciel, pomme de terre."""
        return not self.spelling.isalpha()


class Vocabulary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.lemmas: dict[str, Lemma] = {}
        self.readings: dict[str, list[Entry]] = defaultdict(list)
        self._likely: dict[tuple[str, str], list[str]] = {}
        for entry in entries:
            if entry.kind is Kind.ACRONYM:
                continue
            if entry.lemma not in self.lemmas:
                self.lemmas[entry.lemma] = Lemma(
                    entry.lemma,
                    plain(entry.lemma),
                    entry.kind is Kind.PROPER,
                    lemma_frequency(entry.lemma),
                )
            self.lemmas[entry.lemma].parts_of_speech.add(entry.part_of_speech)
            self.lemmas[entry.lemma].forms.add(entry.spelling)
            self.readings[entry.spelling].append(entry)

    def lemma(self, node: str) -> Lemma:
        return self.lemmas[lemma_of(node)]

    def lemmas_in(self, text: str) -> set[str]:
        """The lemmas of a text. The word before tells "la porte" from "qui porte"."""
        found, before = set(), ""
        for word in split_words(text):
            lower = word.lower()
            if word != lower and word in self.readings:
                found.add(self.readings[word][0].lemma)
            if word == lower or not before or word not in self.readings:
                pair = lower, before if len(before) <= _LONGEST_CUE else ""
                if pair not in self._likely:
                    self._likely[pair] = self._likely_lemmas(*pair)
                found.update(self._likely[pair])
            before = lower
        return found

    def _likely_lemmas(self, word: str, before: str) -> list[str]:
        readings = self.readings.get(word, [])
        if readings and readings[0].part_of_speech == "other" and not _ARTICLE.fullmatch(before):
            return []  # "de son", unlike "du son", holds no noun
        if len(readings) > 1:
            verbs = [entry for entry in readings if entry.part_of_speech == "verb"]
            others = [entry for entry in readings if entry.part_of_speech != "verb"]
            if _BEFORE_VERB.fullmatch(before):
                readings = verbs or readings
            elif _BEFORE_NOUN.fullmatch(before):
                readings = others or readings
            floor = readings[0].frequency - 1
            readings = [entry for entry in readings if entry.frequency >= floor]
        return [entry.lemma for entry in readings]
