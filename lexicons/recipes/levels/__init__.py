"""levels.pack: the keys of a child's vocabulary, of an everyday one, and of an expert's.

A level is a set of lemmas, in the forms that a player would think of. It follows `links`, which
knows the words that may be offered.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from demoniak_core._core.base.fold import fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._lexicon.records import (
    all_entries,
    is_familiar_name,
    is_offensive,
    lemma_frequency,
)
from demoniak_core._meaning import word_space
from demoniak_core._meaning.levels import WordLevel
from demoniak_core._meaning.tokens import FUNCTION_WORDS
from demoniak_core._meaning.word_space import BACK, NO_HINT, Mark, Relation, has_mark
from lexicons import curated, sources
from lexicons.progress import step
from lexicons.readers import lexique

_CHILD, _EVERYDAY, _EXPERT, _NOBODY = range(4)
_LONGEST = (10, 12, 16)  # in tiles, by level
_LEADING = (Relation.HINT, Relation.MEMBER, Relation.FOUND, Relation.DOER, Relation.TAG)
# A child's word is often named in the lists, or less often but common in films and novels.
_OFTEN_NAMED, _SOMETIMES_NAMED = 8, 3
_PER_MILLION = 8.0
# Zipf frequencies.
_EXPERTS_WORD, _EXPERTS_NAME, _EXPERTS_PHRASE = 2.0, 3.3, 2.5
_COMMON_WORD = 4.0
_USUAL_VERB_FORM = 3.0
_USUAL_FORM = (2.5, 2.0, 1.2)  # of a plural or a feminine, by level
_FAR_BEHIND = 3.0  # its lemma, so that it is another word’s form: lieus


def build() -> dict[str, bytes]:
    step("grading the words")
    ranks: dict[str, int] = {}
    bases = set()
    for key, readings in all_entries():
        if len(key) > 1 and (rank := _rank(key, readings)) != _NOBODY:
            ranks[key] = rank
            if any(e.spelling == e.lemma and _lemma_rank(e) != _NOBODY for e in readings):
                bases.add(key)
    levels = {
        level: [key for key, rank in ranks.items() if rank <= most]
        for most, level in enumerate(WordLevel)
    }
    sections = {
        level.value: Automaton.build(keys, bases.intersection(keys)).tobytes()
        for level, keys in levels.items()
    }
    about = {
        **sources.attribution(*sources.WORD_LIST),
        "lists": curated.digests("not_hints"),
        "counts": {f"{level} keys": len(keys) for level, keys in levels.items()},
    }
    return {"levels": encode_pack("levels", sections, about)}


def _rank(key: str, readings: Sequence[Entry]) -> int:
    if readings[0].lemma in unfit() or is_offensive(key):
        return _NOBODY
    return max(min(map(_form_rank, readings)), sum(len(key) > most for most in _LONGEST))


def _form_rank(entry: Entry) -> int:
    if " " in entry.spelling:
        return max(_lemma_rank(entry), _EXPERT) if entry.spelling == entry.lemma else _NOBODY
    if entry.spelling == entry.lemma:
        return _lemma_rank(entry)
    if entry.part_of_speech == "verb":
        is_usual = entry.frequency >= _USUAL_VERB_FORM
        return max(_lemma_rank(entry), _EXPERT) if is_usual else _NOBODY
    as_listed = _listed_rank(entry.spelling)  # lunettes, sorcière
    if _frequency(entry.lemma, entry.part_of_speech) - entry.frequency >= _FAR_BEHIND:
        return as_listed
    usual = (rank for rank, least in enumerate(_USUAL_FORM) if entry.frequency >= least)
    return min(as_listed, max(_lemma_rank(entry), next(usual, _NOBODY)))


def _lemma_rank(entry: Entry) -> int:
    if entry.lemma in unfit() or entry.lemma in FUNCTION_WORDS:
        return _NOBODY
    if entry.is_name:
        is_known = entry.frequency >= _EXPERTS_NAME and entry.kind is Kind.PROPER
        rank = _EXPERT if is_known and is_familiar_name(fold(entry.spelling)) else _NOBODY
    elif entry.kind is Kind.EXPRESSION:
        rank = _EXPERT if entry.frequency >= _EXPERTS_PHRASE else _NOBODY
    else:
        frequency = _frequency(entry.lemma, entry.part_of_speech)
        rank = _EXPERT if frequency >= _EXPERTS_WORD else _NOBODY
        if frequency >= _COMMON_WORD and _per_million()[entry.lemma] >= _PER_MILLION:
            rank = _EVERYDAY
    return min(rank, _listed_rank(entry.lemma))


@cache
def _listed_rank(spelling: str) -> int:
    """What the curated lists make of a word."""
    node = word_space.find(spelling)
    if node is None or spelling in unfit():
        return _NOBODY
    if word_space.by_node("handicaps")[node] == NO_HINT:
        return _EXPERT if has_mark(node, Mark.HEAD) else _NOBODY
    named = sum(len(word_space.network().neighbours(node, kind + BACK)) for kind in _LEADING)
    is_common = _per_million()[spelling] >= _PER_MILLION
    return _CHILD if named >= (_SOMETIMES_NAMED if is_common else _OFTEN_NAMED) else _EVERYDAY


_frequency = cache(lemma_frequency)


@cache
def _per_million() -> Counter[str]:
    found: Counter[str] = Counter()
    for row in lexique.rows():
        found[row.lemma] = max(found[row.lemma], round(row.lemma_frequency))
    return found


@cache
def unfit() -> frozenset[str]:
    records = (*curated.names(), *curated.words())
    adult = (form for record in records if record.adult for form in record.forms)
    return frozenset((*curated.items("not_hints"), *adult))
