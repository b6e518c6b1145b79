"""The nodes of the graph: the lexicon's commoner words, and all that the curated lists name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.records import Entry, all_entries
from demoniak_core._meaning.phrases import ARTICLES, phrase_key, tokens
from demoniak_core._meaning.tokens import close_names, plain
from demoniak_core._meaning.word_space import AS_VERB
from lexicons import curated
from lexicons.cache import cached, digest
from lexicons.curated import associations
from lexicons.readers import lexique, wordfreq
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.links.variants import standard
from lexicons.recipes.translations.candidates import WELL_ATTESTED, candidates

_RAREST_WORD = 10**2.1
_RAREST_NAME = 10**3.1
_AUXILIARIES = frozenset(("être", "avoir", "faire", "pouvoir", "devoir", "dire"))
_OFTEN_WRITTEN = 3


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

    @property
    def spelling(self) -> str:
        return next((form for form in self.forms if plain(form) == self.name), self.name)


class Vocabulary(NamedTuple):
    words: list[Word]  # commonest first
    rows: dict[str, int]
    name_of: dict[str, str]  # each spelling's likeliest word
    labels: dict[str, int]  # the row of each head, item and tag, as the lists write it


def _lists() -> object:
    return associations(), curated.digests("names", "words", "translations")


@cached(numbering, _lists)
def vocabulary() -> Vocabulary:
    words, name_of = _lexicon_words()
    labels = _name_labels(words, name_of)
    curated = set(labels.values())
    kept = [
        word
        for word in words.values()
        if word.name in curated or word.uses >= (_RAREST_NAME if word.is_name else _RAREST_WORD)
    ]
    kept.sort(key=lambda word: (-round(word.uses, 3), word.name))
    rows = {word.name: row for row, word in enumerate(kept)}
    return Vocabulary(kept, rows, name_of, {label: rows[name] for label, name in labels.items()})


@cache
def fingerprint() -> str:
    """What the slow steps depend on. Most edits of the lists leave it as it was."""
    return digest((vocabulary().words, numbering(), curated.digests("translations")))


def row_of(label: str) -> int | None:
    """The row of any spelling, whether or not a list made it a word of the graph."""
    _, rows, name_of, labels = vocabulary()
    name = plain(label)
    return labels.get(label, rows.get(name, rows.get(name_of.get(name, ""))))


def is_participle(label: str) -> bool:
    """Whether a label stands for a verb that it does not spell: palmé is no hint for palmer."""
    word = vocabulary().words[vocabulary().labels[label]]
    return word.part_of_speech == "verb" and word.name != plain(label)


def _lexicon_words() -> tuple[dict[str, Word], dict[str, str]]:
    entries = [entry for _, readings in all_entries() for entry in readings]
    two_sided = _verbs_that_are_something_else(entries)
    readings: dict[str, list[Entry]] = defaultdict(list)
    name_of: dict[str, str] = {}
    for entry in entries:
        name = _name(entry)
        if entry.part_of_speech == "verb" and name in two_sided and entry.spelling != entry.lemma:
            name += AS_VERB
        readings[name].append(entry)
        name_of.setdefault(plain(entry.spelling), name)
    return {name: _word(name, listed) for name, listed in readings.items()}, name_of


def _verbs_that_are_something_else(entries: Iterable[Entry]) -> set[str]:
    """Boucher is mostly a trade and rider an English noun, but bouchait and ridaient are not."""
    as_verb: dict[str, float] = {}
    as_noun: dict[str, float] = {}
    for entry in entries:
        if entry.spelling == entry.lemma and entry.part_of_speech in ("verb", "noun"):
            (as_verb if entry.part_of_speech == "verb" else as_noun)[entry.lemma] = entry.frequency
    english = wordfreq.zipf("en")
    return {
        plain(verb)
        for verb, frequency in as_verb.items()
        if max(as_noun.get(verb, 0), english.get(verb, 0)) > frequency
    }


def _name(entry: Entry) -> str:
    """The lemma, unless the form is a noun of its own (plaine, lunettes) or part of a name."""
    if entry.is_name:
        return _whole_names().get(plain(entry.spelling), plain(entry.lemma))
    if entry.part_of_speech == "noun":
        for name in close_names(entry.spelling, entry.lemma):
            if name in _nouns_of_their_own() or _is_plural_with_own_meaning(name):
                return standard(name)
    return standard(plain(entry.lemma))


@cache
def _whole_names() -> dict[str, str]:
    """Claude Monet for Monet. A form that several share goes to the famous one, if only one is."""
    owners: dict[str, dict[str, bool]] = defaultdict(dict)
    for record in curated.names():
        for form in record.forms[1:]:
            known = owners[plain(form)]
            known[plain(record.forms[0])] = record.famous or known.get(record.forms[0], False)
    wholes = {}
    for form, names in owners.items():
        first, *rivals = [name for name, famous in names.items() if famous] or names
        if not rivals:
            wholes[form] = first
    return wholes | {name: name for name in (plain(r.forms[0]) for r in curated.names())}


@cache
def _nouns_of_their_own() -> frozenset[str]:
    nouns = (row for row in lexique.rows() if row.category == "NOM" and row.number == "s")
    written = Counter(map(plain, _labels()))
    plurals = (
        label
        for label, count in written.items()
        if label.endswith(("s", "x")) and count >= max(_OFTEN_WRITTEN, written[label[:-1]])
    )
    heads = (plain(line.head) for line in associations() if not line.shape)
    return frozenset(
        (*(row.spelling for row in nouns if row.spelling in glosses()), *plurals, *heads)
    )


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


def _labels() -> Iterator[str]:
    for record in (*curated.names(), *curated.words()):
        yield from (record.forms[0], *record.section_tags, *record.own_tags)
    for line in associations():
        yield from (line.head, *line.hints, *line.others)


def _name_labels(words: dict[str, Word], name_of: dict[str, str]) -> dict[str, str]:
    """The word that each label stands for. Those that the lexicon lacks are added to `words`."""
    for record in curated.names():
        name = plain(record.forms[0])
        if name not in words or words[name].spelling not in words[name].forms:
            known = words.get(name, Word(name, 0, {}, "noun", True))
            words[name] = known._replace(forms={record.forms[0]: 1.0} | known.forms)
    wholes = {plain(record.forms[0]) for record in curated.names()}
    written = Counter(_labels())
    by_phrase: dict[str, str] = {}
    names = {}
    # The lists spell some things in several ways. A listed name wins, then the commonest way.
    for label in sorted(
        written, key=lambda text: (plain(text) not in wholes, -written[text], text)
    ):
        name = plain(label)
        key = phrase_key(tokens(label))
        is_phrase = " " in key
        if name in _whole_names():
            name = _whole_names()[name]
        elif key in by_phrase and _is_other_spelling(label, by_phrase[key], is_phrase, words):
            name = by_phrase[key]
        elif name not in words:
            near = (name, name.lower(), name.capitalize())
            name = next((name_of[text] for text in near if text in name_of), name)
            name = name.removesuffix(AS_VERB)
        if name not in words:
            words[name] = Word(name, 0, {label: 1.0}, "noun", label[0].isupper())
        if is_phrase or label[0].isupper():
            by_phrase.setdefault(key, name)
        names[label] = name
    return names


def _is_other_spelling(label: str, name: str, is_phrase: bool, words: dict[str, Word]) -> bool:
    """Jeux vidéos is jeu vidéo; but grand-mère is no brand, and grandes vacances no film."""
    is_listed = plain(label) in words
    if label[0].isupper():
        return is_phrase or not is_listed
    is_own_thing = words[name].is_name and (is_listed or tokens(name)[0] in ARTICLES)
    return is_phrase and not is_own_thing
