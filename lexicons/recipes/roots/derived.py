"""Finds the bases of one-part words: spelling proposes, and the dictionaries decide."""

import re
from functools import cache
from typing import NamedTuple

from demoniak_core._meaning.derivations import COMPOUND, PREFIX, SUFFIX, WEAK
from lexicons.recipes.roots.affixes import Candidate, StemIndex, affixes, is_tail
from lexicons.recipes.roots.evidence import Evidence, littre_bases, morphynet_bases
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Lemma, Vocabulary, plain

# A step is sure from this many points of evidence, and weak from this many.
_SURE = 3.0
_PLAUSIBLE = 2.0
# A rare word is seldom old enough to have drifted from its base.
_RARE_ZIPF = 2.5
_KNOWN_ZIPF = 3.0
_LONG_STEM = 6

_IN_EVERY_DEFINITION = frozenset({"être", "avoir", "comme", "plus", "autre", "chose", "action"})
_LIVING_PREFIXES = frozenset({"re", "de", "des", "in", "im", "sur", "pre", "co", "sous", "contre"})

_PREFIXES_THAT_ARE_WORDS = frozenset(
    {
        "ante",
        "contre",
        "entre",
        "extra",
        "hyper",
        "infra",
        "inter",
        "post",
        "super",
        "trans",
        "ultra",
    }
)
_REFORMED_LETTERS = str.maketrans("îûè", "iué")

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
    is_evident: bool  # affixes alone part it from the word, and history or length agrees


def link_derived_words(graph: Graph, vocabulary: Vocabulary, evidence: Evidence) -> None:
    words = [w for w in vocabulary.lemmas.values() if not w.is_phrase and not w.is_name]
    words.sort(key=_complexity)
    index = StemIndex(vocabulary)
    candidates = {word.spelling: _candidates(word, index, vocabulary, evidence) for word in words}
    judge = _Judge(graph, vocabulary, evidence)
    # The second pass knows the families that the first one found.
    for _ in range(2):
        for word in words:
            links = [judge.link(word, candidate) for candidate in candidates[word.spelling]]
            graph.bases[word.spelling] = _choose(links, graph)
    _link_reformed_spellings(graph, words)
    _link_participles(graph, words, vocabulary)


def _link_participles(graph: Graph, words: list[Lemma], vocabulary: Vocabulary) -> None:
    """An adjective that is spelt as a verb's participle, feminine included, comes from it."""
    for word in words:
        if "adjective" not in word.parts_of_speech:
            continue
        for entry in vocabulary.readings.get(word.spelling, ()):
            if entry.part_of_speech != "verb" or entry.lemma == word.spelling:
                continue
            verb = vocabulary.lemmas[entry.lemma]
            is_participle = word.spelling.endswith("ant") or (
                {word.spelling + "e", word.spelling + "es"} <= verb.forms & word.forms
                and not word.spelling.endswith(("e", "er"))
                and not (verb.spelling.endswith("er") and not word.spelling.endswith("é"))
            )
            is_joined = graph.lineage(word.spelling) & graph.lineage(verb.spelling)
            if is_participle and not is_joined and verb.frequency >= word.frequency - 1:
                graph.bases[word.spelling][verb.spelling] = SUFFIX


def _link_reformed_spellings(graph: Graph, words: list[Lemma]) -> None:
    """The 1990 spellings are lemmas of their own: gout for goût, évènement for événement."""
    usual: dict[str, Lemma] = {}
    for word in sorted(words, key=lambda word: (-word.frequency, word.spelling)):
        twin = usual.setdefault(word.spelling.translate(_REFORMED_LETTERS), word)
        same_word = twin.parts_of_speech == word.parts_of_speech and "û" not in word.spelling
        if twin is not word and same_word and len(word.letters) > 3:
            graph.bases[word.spelling] = {twin.spelling: SUFFIX}
            graph.bases[twin.spelling].pop(word.spelling, None)


def _complexity(lemma: Lemma) -> tuple[float, float, str]:
    """A base is simpler than its derivatives: chant, chanter, chanté, chanteur."""
    size = len(lemma.letters) - 0.5 * lemma.is_verb + lemma.spelling.endswith(("é", "i", "u"))
    return size - 2 * lemma.is_name, -lemma.frequency, lemma.spelling


def _candidates(
    word: Lemma, index: StemIndex, vocabulary: Vocabulary, evidence: Evidence
) -> list[Candidate]:
    """The best way to see each simpler word in this one."""
    same_spelling = vocabulary.readings.get(word.spelling, [])
    found = [
        candidate
        for candidate in index.candidates(word.letters)
        if _is_affixed(candidate) or evidence.joins(word.spelling, candidate.base)
    ]
    found += [Candidate(entry.lemma, "", "", True) for entry in same_spelling]
    best: dict[str, Candidate] = {}
    for candidate in sorted(found, key=_irregularity):
        best.setdefault(candidate.base, candidate)
    for other in evidence.main_definitions(word.spelling) - best.keys():
        base = vocabulary.lemmas[other]
        start = base.letters[: max(4, len(base.letters) - 3)]
        if len(start) >= 4 and word.letters.startswith(start) and not base.is_phrase:
            best[other] = Candidate(other, "", "", whole_stem=False, loose=True)
        # A stem of two letters is everywhere, so only a definition may propose it: tueur.
        is_short = base.is_verb and base.letters[:-2] == word.letters[:2]
        if is_short and _REGULAR_TAILS["verb"].fullmatch(word.letters[2:]):
            best[other] = Candidate(other, "", word.letters[2:], whole_stem=True)
    return [
        candidate
        for candidate in best.values()
        if _may_derive(word, vocabulary.lemmas[candidate.base]) and _has_room(word, candidate)
    ]


def _may_derive(word: Lemma, base: Lemma) -> bool:
    if base.parts_of_speech == {"other"} or base.spelling in _IN_EVERY_DEFINITION:
        return False
    if base.is_name and (base.frequency < _RARE_ZIPF or base.letters.rstrip("s") == word.letters):
        return False
    if base.spelling == word.spelling + "r" or word.spelling == base.spelling + "r":
        # Marche comes from marcher, but neiger from neige: the commoner one is the base.
        return (base.frequency, base.spelling) > (word.frequency, word.spelling)
    if base.spelling in word.forms:
        return False
    return word.spelling in base.forms or _complexity(base) < _complexity(word)


@cache
def _is_prefix(letters: str) -> bool:
    return not letters or letters in affixes("prefix") or letters in affixes("plain prefix")


def _is_affixed(candidate: Candidate) -> bool:
    return _is_prefix(candidate.prefix) and is_tail(candidate.tail)


def _irregularity(candidate: Candidate) -> tuple[int, bool, int, Candidate]:
    odd_parts = (not _is_prefix(candidate.prefix)) + (not is_tail(candidate.tail))
    return odd_parts, not candidate.whole_stem, len(candidate.prefix + candidate.tail), candidate


def _has_room(word: Lemma, candidate: Candidate) -> bool:
    """A stem with other letters than affixes around it must be long, or it is there by chance."""
    stem = _stem_length(word, candidate)
    if _is_prefix(candidate.prefix):
        is_prefix_itself = word.letters[:stem] in _PREFIXES_THAT_ARE_WORDS
        return is_tail(candidate.tail) or (stem >= 4 and not is_prefix_itself)
    return is_tail(candidate.tail) and stem >= 4 and len(candidate.prefix) >= 3


class _Judge:
    def __init__(self, graph: Graph, vocabulary: Vocabulary, evidence: Evidence) -> None:
        self._graph = graph
        self._lemmas = vocabulary.lemmas
        self._known = {
            plain(spelling)
            for spelling, readings in vocabulary.readings.items()
            if readings[0].frequency >= _RARE_ZIPF and not readings[0].is_name
        }
        self._evidence = evidence

    def link(self, word: Lemma, candidate: Candidate) -> _Link:
        base = self._lemmas[candidate.base]
        affixed = _is_affixed(candidate)
        meaning = self._meaning_points(word, base, candidate)
        history = 2.0 * (base.spelling.lower() in morphynet_bases(word.spelling))
        history += 1.5 * (base.spelling in littre_bases(word.spelling))
        if base.is_name and not meaning:
            history = 0
        points = meaning + history + _form_points(word, base, candidate)
        if candidate.loose:
            points -= 1
        if not affixed:
            points += self._compound_points(word, candidate)
        if base.frequency < word.frequency - 1.5 and word.spelling not in base.forms:
            points -= 1  # pianiste is also "who has the pian", a disease
        if not self._is_transparent(word, base, candidate, meaning):
            points = min(points, _PLAUSIBLE)
        kind = COMPOUND if not affixed else PREFIX if candidate.prefix else SUFFIX
        closeness = -len(candidate.prefix + candidate.tail) - 3 * (not candidate.whole_stem)
        closeness -= 4 * candidate.loose
        defines = not candidate.loose and base.spelling in self._evidence.main_definitions(
            word.spelling
        )
        is_evident = affixed and history > 0
        if affixed and _is_beyond_chance(word, base, candidate):
            points, is_evident = max(points, _PLAUSIBLE), True
        return _Link(
            base.spelling, kind, points, closeness + base.frequency / 2, defines, is_evident
        )

    def _is_transparent(
        self, word: Lemma, base: Lemma, candidate: Candidate, meaning: float
    ) -> bool:
        """Whether more than history joins the words. A fault needs it."""
        if candidate.prefix.endswith(("o", "i", "e")) and base.letters in affixes(
            "false second part"
        ):
            return base.spelling in self._evidence.main_definitions(word.spelling)
        if _is_regular(word, base, candidate):
            return True
        if word.frequency < _RARE_ZIPF:
            # Few steps of rare words are in the curated lists, so they need plainer evidence.
            return meaning >= _PLAUSIBLE
        return meaning > 0 or not _is_affixed(candidate)

    def _compound_points(self, word: Lemma, candidate: Candidate) -> float:
        """What stands beside the stem should be a word too, or the stem long."""
        rest = candidate.tail if _is_prefix(candidate.prefix) else candidate.prefix
        if len(rest) >= 4 and not {rest, rest[1:], rest[:-1]}.isdisjoint(self._known):
            return 1.5 if len(rest + candidate.base) == len(word.letters) else 0.0
        linked = candidate.prefix.endswith("o") or candidate.tail.startswith("o")
        return 0.0 if linked or _stem_length(word, candidate) >= 6 else -1.5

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
        elif not _is_affixed(candidate):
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


def _form_points(word: Lemma, base: Lemma, candidate: Candidate) -> float:
    if base.is_name:
        return 0.0
    if word.spelling in base.forms:
        if word.spelling.endswith("é") and "adjective" in word.parts_of_speech:
            return _SURE
        return 2.0 if word.spelling.endswith(("é", "ée", "ant", "ante")) else 1.0
    if not _is_regular(word, base, candidate):
        return 0.0
    if candidate.prefix and is_tail(base.letters[1:], 0):
        return 0.0  # hydropique holds a suffix, not the word pique
    if len(candidate.prefix) >= 5 and len(base.letters) >= 4:
        return _SURE
    is_long = _stem_length(word, candidate) >= 5
    is_safe = base.is_verb or bool(candidate.prefix) or len(base.letters) >= 7
    return 1.0 + is_long + (is_long and is_safe and word.frequency < _RARE_ZIPF)


def _is_beyond_chance(word: Lemma, base: Lemma, candidate: Candidate) -> bool:
    """One affix on a long, known base is at least history, though no source says so: précéder."""
    if base.is_name or base.frequency < _KNOWN_ZIPF or not candidate.whole_stem:
        return False
    if not candidate.prefix:
        stem = word.letters[: _stem_length(word, candidate)]
        is_unchanged = base.letters.startswith(stem)
        return len(stem) >= _LONG_STEM and is_unchanged and is_tail(candidate.tail, 0)
    shared = word.parts_of_speech & base.parts_of_speech
    is_long = len(base.letters) >= _LONG_STEM - ("verb" in shared)
    return bool(shared) and is_long and word.spelling.endswith(base.spelling)


def _stem_length(word: Lemma, candidate: Candidate) -> int:
    return len(word.letters) - len(candidate.prefix) - len(candidate.tail)


def _is_regular(word: Lemma, base: Lemma, candidate: Candidate) -> bool:
    """Whether one living affix makes the word, from a base of the right part of speech."""
    if not candidate.whole_stem:
        return False
    if candidate.prefix:
        living = candidate.prefix in _LIVING_PREFIXES and word.frequency < _RARE_ZIPF
        rest = word.spelling[len(candidate.prefix) :]
        is_whole = word.spelling.endswith(base.spelling) and not candidate.tail
        is_participle = base.is_verb and "adjective" in word.parts_of_speech and rest in base.forms
        return (is_whole or is_participle) and (
            living or candidate.prefix in affixes("plain prefix")
        )
    if base.spelling in word.forms:
        return True
    patterns = (_REGULAR_TAILS[part] for part in base.parts_of_speech if part in _REGULAR_TAILS)
    return not candidate.tail or any(pattern.fullmatch(candidate.tail) for pattern in patterns)


def _choose(links: list[_Link], graph: Graph) -> dict[str, str]:
    """The best base, then those of another lineage that define the word or are a part of it.

    A plausible base of yet another lineage makes a weak step.
    """
    links = [link for link in links if link.points >= _PLAUSIBLE]
    links.sort(key=lambda link: (-link.points - link.closeness / 2, link.base))
    chosen: dict[str, str] = {}
    reached: set[str] = set()
    for link in links:
        wanted = not chosen or link.defines or link.kind == COMPOUND
        if wanted and link.points >= _SURE and link.base not in reached:
            chosen[link.base] = link.kind
            reached |= graph.lineage(link.base)
    for link in links:
        wanted = not chosen or link.is_evident
        if wanted and reached.isdisjoint(graph.lineage(link.base)):
            chosen[link.base] = WEAK
            reached |= graph.lineage(link.base)
    return chosen
