"""Which readings of a key count for its links, and their nodes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from demoniak_core._core.meaning.network import LAYOUT
from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.records import lemma_frequency
from demoniak_core._meaning import word_space
from demoniak_core._meaning.phrases import phrase_key, tokens
from demoniak_core._meaning.tokens import close_names, plain
from demoniak_core._meaning.word_space import AS_VERB, NO_HINT, Mark, has_mark
from lexicons import curated
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.kinds.taxonomy import Taxonomy
from lexicons.recipes.links.definitions import defining_spellings
from lexicons.recipes.links.encoding import decode_vectors
from lexicons.recipes.links.variants import standard

# Zipf frequencies. A reading is rare if it is this far behind its key's commonest, and not common.
_BEHIND = 1.2
_COMMON_READING = 2.75
_COMMON_VERB_FORM = 3.3
_KNOWN_WORD = 2.2
_EVERYDAY_WORD = 4.0
_RARE_FORM, _RARE_VERB = 2.0, 2.8
_MOSTLY_A_NOUN = 0.4

_SAME_MEANING = 0.35  # the cosine from which a form also means its lemma
_DEFINING_WORDS = 3
_LATER_WORD = 0.83
_ONLY_A_KIND = ("Prénom ", "Commune ")

_frequency = cache(lemma_frequency)


def _is_rare_conjugation(entry: Entry) -> bool:
    """What is guessed of a rare verb is too unsure to pass to its forty forms: gercèrent."""
    is_form = entry.part_of_speech == "verb" and entry.spelling != entry.lemma
    return is_form and entry.frequency < _RARE_FORM and _frequency(entry.lemma, "verb") < _RARE_VERB


def _only_looks_like_a_noun(entry: Entry, readings: Sequence[Entry]) -> bool:
    """Feu, permis and croissant are nouns, of which feues, permise and croissante are no forms."""
    if entry.part_of_speech != "adjective" or entry.spelling.rstrip("sx") == entry.lemma.rstrip(
        "sx"
    ):
        return False
    if any((other.lemma, other.part_of_speech) == (entry.lemma, "noun") for other in readings):
        return False
    lead = _frequency(entry.lemma, "noun") - _frequency(entry.lemma, "adjective")
    return lead >= (0 if entry.lemma.endswith("ant") else _MOSTLY_A_NOUN)


class Reader:
    def __init__(self, lexicon: Iterable[tuple[str, Sequence[Entry]]]) -> None:
        self._find = cache(word_space.find)
        self._vectors = decode_vectors(word_space.by_node("vectors"))
        self._listed: dict[str, list[int]] = defaultdict(list)
        called = [(form, r) for r in (*curated.names(), *curated.words()) for form in r.forms]
        called += ((name, r) for name, records in Taxonomy().bearers.items() for r in records)
        for form, record in called:
            if (node := self._find(record.forms[0])) is not None:
                self._listed[plain(form)].append(node)
        self._likeliest: dict[str, Entry] = {}
        for _, readings in lexicon:
            for entry in readings:
                self._likeliest.setdefault(plain(entry.spelling), entry)
        self._defined = cache(self._definition)

    def senses(self, readings: Sequence[Entry]) -> tuple[int, ...]:
        """The player chooses the reading, so any will do but a rare one beside a common one."""
        kinds: dict[int, int] = {}
        readings = [entry for entry in readings if not _only_looks_like_a_noun(entry, readings)]
        if not readings:
            return ()
        for entry in readings:
            for node in self._nodes(entry):
                kind = self._kind(entry, node, readings)
                if kind and kinds.get(node) != LAYOUT["plain"]:
                    kinds[node] = kind
        if (first_name := self._first_name(readings)) is not None and kinds:
            kinds.setdefault(first_name, LAYOUT["plain"])
        if kinds:
            return tuple(node | kind for node, kind in kinds.items())
        first = readings[0]
        spellings = (standard(first.lemma), first.lemma, first.spelling)
        defining = next(filter(None, map(self._defined, spellings)), ())
        kind = LAYOUT["defining"] | LAYOUT["if listed"] * _is_rare_conjugation(first)
        return tuple(node | kind for node in defining)

    def _first_name(self, readings: Sequence[Entry]) -> int | None:
        """The node prénom, for a key that is above all a first name."""
        texts = glosses().get(readings[0].spelling, ()) if readings[0].is_name else ()
        return self._find("prénom") if texts and texts[0].startswith("Prénom ") else None

    def _kind(self, entry: Entry, node: int, readings: Sequence[Entry]) -> int:
        is_homely = word_space.by_node("handicaps")[node] != NO_HINT
        is_homely = is_homely and entry.part_of_speech == "noun"
        # No name hides another, nor a homely word: clémentine is rarer than Clémentine.
        rivals = (
            other for other in readings if not (other.is_name and (entry.is_name or is_homely))
        )
        commonest = max((other.frequency for other in rivals), default=0)
        is_listed = node in self._listed.get(plain(entry.lemma), ())
        if entry.is_name:
            if commonest < max(_COMMON_READING, entry.frequency + 0.3):
                return LAYOUT["plain"]
            is_known = has_mark(node, Mark.FAMOUS) or entry.frequency >= _COMMON_VERB_FORM
            return LAYOUT["if listed"] * (is_known or (is_listed and commonest < _EVERYDAY_WORD))
        is_verb_form = entry.part_of_speech == "verb" and entry.spelling != entry.lemma
        common = _COMMON_VERB_FORM if is_verb_form else _COMMON_READING
        if entry.frequency >= min(commonest - _BEHIND, common):
            return LAYOUT["if listed" if _is_rare_conjugation(entry) else "plain"]
        is_known = not is_verb_form and entry.frequency >= _KNOWN_WORD
        return LAYOUT["if listed"] * (is_known or is_listed)

    def _nodes(self, entry: Entry) -> Iterator[int]:
        yield from self._listed.get(plain(entry.lemma), ())
        names: tuple[str, ...] = (entry.lemma,)
        if entry.part_of_speech == "noun":
            names = close_names(entry.spelling, entry.lemma)
        elif entry.part_of_speech == "verb":
            names = (entry.lemma + AS_VERB, entry.lemma)
        names = tuple(each for name in names for each in (standard(plain(name)), name))
        nodes = [node for node in dict.fromkeys(map(self._find, names)) if node is not None]
        # Échecs is also a plain plural, and an infinitive is all that its letters may be.
        is_same = entry.spelling.rstrip("sx") == entry.lemma.rstrip("sx")
        for node in nodes:
            if is_same or np.dot(self._vectors[node], self._vectors[nodes[0]]) >= _SAME_MEANING:
                yield node
        if not entry.lemma.isalpha():
            phrase = word_space.find_phrase(phrase_key(tokens(entry.lemma)))
            if phrase is not None and has_mark(phrase, Mark.NAME) == entry.is_name:
                yield phrase

    def _definition(self, headword: str) -> tuple[int, ...]:
        """A word too rare for a node borrows those of the most telling words of its definition.

        An expression's own words tell more than the details of its definition.
        """
        rarity = word_space.by_node("rarity")
        own = self._meaningful(headword)[: _DEFINING_WORDS - 1] if " " in headword else []
        for text in glosses().get(headword, ()):
            if text.startswith(_ONLY_A_KIND) and (kind := self._find(text.split()[0].lower())):
                return (kind,)
            # The first words name the thing; the later ones only qualify it.
            nodes = enumerate(self._meaningful(text))
            if worth := {node: rarity[node] * _LATER_WORD**place for place, node in nodes}:
                best = dict.fromkeys((*own, *sorted(worth, key=lambda node: -worth[node])))
                return tuple(sorted([*best][:_DEFINING_WORDS]))
        return tuple(own)

    def _meaningful(self, text: str) -> list[int]:
        known = (
            self._likeliest.get(first) or self._likeliest.get(second)
            for first, second in defining_spellings(text)
        )
        found = dict.fromkeys(next(self._nodes(entry), None) for entry in known if entry)
        return [node for node in found if node is not None and not has_mark(node, Mark.GRAMMAR)]
