"""Turns the readings into the sections of the packs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import marisa_trie

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.record_format import (
    INITIALS,
    STEPS_PER_ZIPF,
    encode_lemma,
    encode_reading,
    total_frequency,
)
from demoniak_core.scribe._deck import WORD_LENGTH
from lexicons.recipes.words.frequency import count_lemmas, to_zipf
from lexicons.recipes.words.reading import Reading

Sections = dict[str, bytes]

_CONTENT_WORDS = ("noun", "adjective", "verb", "adverb")
_EVERYDAY_FLOOR = 2.0


def entry_of(reading: Reading, count: float) -> Entry:
    spelling, lemma, kind, part_of_speech = reading
    return Entry(spelling, lemma, kind, to_zipf(count), part_of_speech)


def record_sections(counts: Mapping[Reading, float]) -> tuple[Sections, Sections]:
    """The tries of one pack of records, and their frequencies under the same names."""
    tables: dict[str, dict[str, float]] = {
        f"{table}/{initial}": {} for table in ("readings", "lemmas") for initial in INITIALS
    }
    forms = defaultdict(set)
    for reading, count in counts.items():
        key, entry = fold(reading.spelling), entry_of(reading, count)
        tables[f"readings/{key[0]}"][encode_reading(key, entry)] = entry.frequency
        forms[entry.lemma, entry.part_of_speech].add(entry.spelling)
    for (lemma, part), count in count_lemmas(counts).items():
        record = encode_lemma(lemma, part, forms[lemma, part])
        tables[f"lemmas/{fold(lemma)[0]}"][record] = to_zipf(count)
    tries, frequencies = {}, {}
    for name, records in tables.items():
        trie = marisa_trie.Trie(sorted(records), cache_size=marisa_trie.TINY_CACHE)
        in_order = (records[trie.restore_key(number)] for number in range(len(trie)))
        tries[name] = trie.tobytes()
        frequencies[name] = bytes(round(zipf * STEPS_PER_ZIPF) for zipf in in_order)
    return tries, frequencies


def ranking_sections(entries: Mapping[str, Sequence[Entry]]) -> Sections:
    ranked = sorted(
        (-round(total_frequency(entry.frequency for entry in readings), 1), key)
        for key, readings in entries.items()
        if len(key) == WORD_LENGTH
    )
    return {f"ranked/{WORD_LENGTH}": " ".join(key for _, key in ranked).encode()}


def everyday_section(counts: Mapping[Reading, float], offensive: set[str]) -> bytes:
    """One lemma a key, with its number of tiles and its frequency."""
    totals: dict[str, float] = defaultdict(float)
    for reading, count in counts.items():
        if reading.kind is Kind.COMMON and reading.part_of_speech in _CONTENT_WORDS:
            totals[reading.lemma] += count
    lines: dict[str, str] = {}
    for lemma in sorted(totals, key=lambda lemma: (-to_zipf(totals[lemma]), lemma)):
        key, frequency = fold(lemma), to_zipf(totals[lemma])
        if frequency >= _EVERYDAY_FLOOR and key not in offensive:
            lines.setdefault(key, f"{lemma}\t{len(key)}\t{frequency}")
    return "\n".join(lines.values()).encode()
