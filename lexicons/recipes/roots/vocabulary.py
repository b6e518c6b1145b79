"""The lexicon's lemmas, and which of them a word in running text stands for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.records import Entry, Kind, lemma_frequency

_WORD = re.compile(r"[^\W\d_]+")
_BEFORE_NOUN = re.compile(
    r"l|le|la|les|une?|des?|d|du|aux?|ce|cet|cette|ces|sa|son|ses|leurs?|en|à"
)
_ARTICLE = re.compile(r"l|le|la|les|une?|du|au")
_BEFORE_VERB = re.compile(r"qui|se|s|ne|n|on|ils?|elles?|y")


def plain(spelling: str) -> str:
    """Lower-case letters alone."""
    return (fold_or_none(spelling) or "").lower()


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

    def lemmas_in(self, text: str) -> Iterator[str]:
        """The lemmas of a text. The word before tells "la porte" from "qui porte"."""
        before = ""
        for word in split_words(text):
            lower = word.lower()
            if word != lower and word in self.readings:
                yield self.readings[word][0].lemma
            if word == lower or not before or word not in self.readings:
                yield from self._likely_lemmas(lower, before)
            before = lower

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
