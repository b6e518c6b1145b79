"""Finds the bases of one-part words: spelling proposes, and the dictionaries decide."""

import re
from typing import NamedTuple

from demoniak_core._meaning.derivations import COMPOUND, PREFIX, SUFFIX, WEAK
from lexicons.recipes.roots.affixes import Candidate, StemIndex, affixes, is_tail
from lexicons.recipes.roots.evidence import Evidence, littre_bases, morphynet_bases
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Lemma, Vocabulary

# A step is sure from this many points of evidence, and weak from this many.
_SURE = 3.0
_PLAUSIBLE = 2.0
# A rare word is seldom old enough to have drifted from its base.
_RARE_ZIPF = 2.5

_REGULAR_TAILS = {
    "verb": re.compile(r"age|able|ement|ment|eur|euse|ation|ateur|ant|ante|e|ee|oir|ure|erie"),
    "adjective": re.compile(r"e?ment|ite|ete|isme|iser|issime|atre"),
    "noun": re.compile(r"iste|isme|ique|esque|iser|eux|ien"),
}


class _Link(NamedTuple):
    base: str
    kind: str
    points: float
    closeness: float
    defines: bool


def link_derived_words(graph: Graph, vocabulary: Vocabulary, evidence: Evidence) -> None:
    words = [w for w in vocabulary.lemmas.values() if not w.is_phrase and not w.is_name]
    words.sort(key=_complexity)
    index = StemIndex(vocabulary)
    candidates = {word.spelling: _candidates(word, index, vocabulary) for word in words}
    judge = _Judge(graph, vocabulary, evidence)
    # The second pass knows the families that the first one found.
    for _ in range(2):
        for word in words:
            links = [judge.link(word, candidate) for candidate in candidates[word.spelling]]
            graph.bases[word.spelling] = _choose(links, graph)


def _complexity(lemma: Lemma) -> tuple[float, float, str]:
    """A base is simpler than its derivatives: chant, chanter, chanté, chanteur."""
    size = len(lemma.letters) - 0.5 * lemma.is_verb + lemma.spelling.endswith(("é", "i", "u"))
    return size - 2 * lemma.is_name, -lemma.frequency, lemma.spelling


def _candidates(word: Lemma, index: StemIndex, vocabulary: Vocabulary) -> list[Candidate]:
    """The best way to see each simpler word in this one."""
    found = [*index.candidates(word.letters)]
    found += [Candidate(entry.lemma, "", "", True) for entry in vocabulary.readings[word.spelling]]
    best: dict[str, Candidate] = {}
    for candidate in sorted(found, key=_irregularity):
        best.setdefault(candidate.base, candidate)
    return [
        candidate
        for candidate in best.values()
        if _may_derive(word, vocabulary.lemmas[candidate.base]) and _has_room(word, candidate)
    ]


def _may_derive(word: Lemma, base: Lemma) -> bool:
    if base.spelling in word.forms or base.parts_of_speech == {"other"}:
        return False
    return word.spelling in base.forms or _complexity(base) < _complexity(word)


def _is_prefix(letters: str) -> bool:
    return not letters or letters in affixes("prefix") or letters in affixes("plain prefix")


def _irregularity(candidate: Candidate) -> tuple[int, bool, int, Candidate]:
    odd_parts = (not _is_prefix(candidate.prefix)) + (not is_tail(candidate.tail))
    return odd_parts, not candidate.whole_stem, len(candidate.prefix + candidate.tail), candidate


def _has_room(word: Lemma, candidate: Candidate) -> bool:
    """A stem with other letters than affixes around it must be long, or it is there by chance."""
    stem = len(word.letters) - len(candidate.prefix) - len(candidate.tail)
    if _is_prefix(candidate.prefix):
        return is_tail(candidate.tail) or stem >= 4
    return is_tail(candidate.tail) and stem >= 4 and len(candidate.prefix) >= 3


class _Judge:
    def __init__(self, graph: Graph, vocabulary: Vocabulary, evidence: Evidence) -> None:
        self._graph = graph
        self._lemmas = vocabulary.lemmas
        self._evidence = evidence

    def link(self, word: Lemma, candidate: Candidate) -> _Link:
        base = self._lemmas[candidate.base]
        affixed = _is_prefix(candidate.prefix) and is_tail(candidate.tail)
        meaning = self._meaning_points(word, base, candidate)
        history = 2.0 * (base.spelling.lower() in morphynet_bases(word.spelling))
        history += 1.5 * (base.spelling in littre_bases(word.spelling))
        if base.is_name and not meaning:
            history = 0
        points = meaning + history + self._form_points(word, base, candidate) - 0.5 * (not affixed)
        if not affixed and base.spelling in self._evidence.main_definitions(word.spelling):
            points += 0.5
        if not meaning and word.frequency >= _RARE_ZIPF and not _is_regular(base, candidate):
            points = min(points, _PLAUSIBLE)
        kind = COMPOUND if not affixed else PREFIX if candidate.prefix else SUFFIX
        closeness = -len(candidate.prefix + candidate.tail) - 3 * (not candidate.whole_stem)
        defines = base.spelling in self._evidence.main_definitions(word.spelling)
        return _Link(base.spelling, kind, points, closeness, defines)

    def _meaning_points(self, word: Lemma, base: Lemma, candidate: Candidate) -> float:
        evidence = self._evidence
        if base.spelling in evidence.main_definitions(word.spelling):
            points = 3.0
        elif word.spelling in evidence.main_definitions(base.spelling):
            points = 2.5
        elif base.spelling in evidence.definitions(word.spelling):
            points = 2.0
        elif word.spelling in evidence.definitions(base.spelling):
            points = 1.5
        elif not (_is_prefix(candidate.prefix) and is_tail(candidate.tail)):
            return 0.0
        else:
            points = 2.0 * self._is_defined_by_relative(word, base)
        likeness = evidence.likeness(word.spelling, base.spelling)
        return points + (2.0 if likeness > 0.25 else 1.0 if likeness > 0.08 else 0.0)

    def _is_defined_by_relative(self, word: Lemma, base: Lemma) -> bool:
        start = base.letters[:3]
        for other in self._evidence.main_definitions(word.spelling):
            if start in self._lemmas[other].letters:
                lineage = self._graph.lineage(other)
                if word.spelling not in lineage and (
                    base.spelling in lineage or other in self._graph.lineage(base.spelling)
                ):
                    return True
        return False

    def _form_points(self, word: Lemma, base: Lemma, candidate: Candidate) -> float:
        if base.is_name:
            return 0.0
        if word.spelling in base.forms:
            return 2.0 if word.spelling.endswith(("é", "ée", "ant", "ante")) else 1.0
        if not _is_regular(base, candidate):
            return 0.0
        stem = len(word.letters) - len(candidate.prefix + candidate.tail)
        return 1.0 + (stem >= 5) + (stem >= 5 and word.frequency < _RARE_ZIPF)


def _is_regular(base: Lemma, candidate: Candidate) -> bool:
    """Whether one living affix makes the word, from a base of the right part of speech."""
    if not candidate.whole_stem:
        return False
    if candidate.prefix:
        return not candidate.tail and candidate.prefix in affixes("plain prefix")
    patterns = (_REGULAR_TAILS[part] for part in base.parts_of_speech if part in _REGULAR_TAILS)
    return not candidate.tail or any(pattern.fullmatch(candidate.tail) for pattern in patterns)


def _choose(links: list[_Link], graph: Graph) -> dict[str, str]:
    """The best base, and any other that defines the word and that the best does not lead to."""
    links = sorted(links, key=lambda link: (-link.points - link.closeness / 2, link.base))
    chosen: dict[str, str] = {}
    reached: set[str] = set()
    for link in links:
        if link.points >= _SURE and (not chosen or link.defines) and link.base not in reached:
            chosen[link.base] = link.kind
            reached |= graph.lineage(link.base)
    plausible = [link for link in links if link.points >= _PLAUSIBLE]
    return chosen or {link.base: WEAK for link in plausible[:1]}
