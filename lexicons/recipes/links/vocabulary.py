"""The words that get a vector, commonest first."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from demoniak_core._lexicon.records import Entry, all_entries
from demoniak_core._meaning.links import whole_name
from demoniak_core._meaning.table import close_names, plain
from demoniak_core._meaning.theme import read_theme
from lexicons import curated_lists
from lexicons.readers import lexique
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.translations.candidates import WELL_ATTESTED, candidates

_RAREST_WORD = 10**2.1
_RAREST_NAME = 10**2.8
_AUXILIARIES = frozenset(("être", "avoir", "faire", "pouvoir", "devoir", "dire"))


class Word(NamedTuple):
    """A lemma, or a form with a meaning of its own. Uses are per thousand million words."""

    name: str
    uses: float
    forms: dict[str, float]
    part_of_speech: str
    is_name: bool

    @property
    def is_grammar(self) -> bool:
        return self.part_of_speech in ("other", "adverb") or self.name in _AUXILIARIES


class Vocabulary(NamedTuple):
    words: list[Word]
    rows: dict[str, int]
    rarer: list[Word]
    name_of: dict[str, str]  # each spelling's likeliest word
    fields: dict[str, list[str]]  # the curated words of some themes


@cache
def vocabulary() -> Vocabulary:
    readings: dict[str, list[Entry]] = defaultdict(list)
    name_of: dict[str, str] = {}
    for _, entries in all_entries():
        for entry in entries:
            name = _name(entry)
            readings[name].append(entry)
            name_of.setdefault(plain(entry.spelling), name)
    words = {name: _word(name, entries) for name, entries in readings.items()}
    fields = _fields(words, name_of)
    words |= {name: Word(name, 0, {}, "noun", False) for name in fields if name not in words}
    curated = {name for theme, members in fields.items() for name in (theme, *members)}
    kept: list[Word] = []
    rarer: list[Word] = []
    for word in sorted(words.values(), key=lambda word: (-round(word.uses, 3), word.name)):
        common = word.uses >= (_RAREST_NAME if word.is_name else _RAREST_WORD)
        (kept if common or word.name in curated else rarer).append(word)
    rows = {word.name: row for row, word in enumerate(kept)}
    return Vocabulary(kept, rows, rarer, name_of, fields)


def _name(entry: Entry) -> str:
    """The lemma, unless the form is a noun of its own: plaine, lunettes, échecs."""
    if entry.part_of_speech == "noun":
        for name in close_names(entry.spelling, entry.lemma):
            if name in _singular_nouns() or _is_plural_with_own_meaning(name):
                return name
    return plain(entry.lemma)


@cache
def _singular_nouns() -> frozenset[str]:
    nouns = (row for row in lexique.rows() if row.category == "NOM" and row.number == "s")
    return frozenset(row.spelling for row in nouns if row.spelling in glosses())


def _is_plural_with_own_meaning(name: str) -> bool:
    translations = candidates().get((name, "noun"), {})
    sure = sum(score >= WELL_ATTESTED for score in translations.values())
    return name in glosses() and sure >= 3


def _word(name: str, entries: list[Entry]) -> Word:
    forms: dict[str, float] = defaultdict(float)
    kinds: dict[str, float] = defaultdict(float)
    for entry in entries:
        forms[entry.spelling] += 10**entry.frequency
        kinds[entry.part_of_speech] += 10**entry.frequency
    is_name = all(entry.is_name for entry in entries)
    return Word(name, sum(forms.values()), forms, max(kinds, key=kinds.__getitem__), is_name)


def _fields(words: dict[str, Word], name_of: dict[str, str]) -> dict[str, list[str]]:
    fields = {}
    unknown = []
    for line in curated_lists.lines("theme-fields.txt"):
        theme, _, listed = line.partition(": ")
        members = [plain(member.replace("_", " ")) for member in listed.split()]
        unknown += [member for member in members if member not in words and member not in name_of]
        names = (member if member in words else name_of.get(member, "") for member in members)
        fields[whole_name(read_theme(theme))] = list(dict.fromkeys(names))
    if unknown:
        raise ValueError(f"theme-fields.txt: the lexicon lacks {', '.join(unknown)}")
    return fields
