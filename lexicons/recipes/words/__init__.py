"""The word list: its keys, and the spellings, lemmas, kinds and frequencies behind them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.cross import SHORT_WORD
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._lexicon.records import commonest_first
from lexicons import curated, sources
from lexicons.progress import step
from lexicons.recipes.words import (
    encoding,
    knowledge,
    lesser_names,
    prefixed,
    rarer,
    registers,
    sourced,
)
from lexicons.recipes.words.frequency import count_readings
from lexicons.recipes.words.lookalikes import Lookalikes
from lexicons.recipes.words.offensive import offensive_keys
from lexicons.recipes.words.pairs import inflection_pairs
from lexicons.recipes.words.prose import mentions
from lexicons.recipes.words.reading import Reading
from lexicons.recipes.words.sourced import playable

_OFTEN_CITED = 10
_LISTS = ("names", "words", "spelling", "offensive", "slurs")


def build() -> dict[str, bytes]:
    base, found = sourced.readings()
    step("adding the curated names and words")
    listed = playable(knowledge.readings(base, found))
    found = knowledge.not_replaced(found, listed)
    found |= playable(registers.readings(base | found | listed))
    step("choosing rarer words and names")
    lookalikes = Lookalikes(base | found | listed)
    found |= playable(rarer.readings(base | found | listed, lookalikes))
    found |= playable(prefixed.readings(base, base | found | listed, lookalikes))
    found |= playable(lesser_names.readings(base | found | listed, lookalikes))
    supplement = (listed | found) - base
    step("sharing out frequencies")
    counts = count_readings(base | supplement, base | knowledge.main_readings(listed, base | found))
    counts |= knowledge.raised_counts(listed, counts)
    step("encoding the records")
    packs = {}
    frequencies: encoding.Sections = {}
    for name, readings, origins in (
        ("dicollecte", base, ("dicollecte",)),
        ("supplement", supplement, sources.SUPPLEMENT),
    ):
        own = {reading: count for reading, count in counts.items() if reading in readings}
        tries, sections = encoding.record_sections(own)
        packs[name] = _pack(name, tries, origins, _census(readings))
        frequencies |= {f"{name}/{section}": data for section, data in sections.items()}
    totals = {"readings": len(counts)}
    packs["frequencies"] = _pack("frequencies", frequencies, sources.COUNTED_BY, totals)
    return packs | _index_packs(counts, base | listed)


def _index_packs(counts: Mapping[Reading, float], trusted: set[Reading]) -> dict[str, bytes]:
    grouped: dict[str, list[Entry]] = defaultdict(list)
    for reading, count in counts.items():
        grouped[fold(reading.spelling)].append(encoding.entry_of(reading, count))
    entries = {key: commonest_first(readings) for key, readings in grouped.items()}
    short_words = [
        key
        for key, readings in entries.items()
        if len(key) <= SHORT_WORD and any(entry.kind is Kind.COMMON for entry in readings)
    ]
    step("finding the inflection pairs")
    pairs = inflection_pairs(entries)
    faults = [pair for pair, is_fault in pairs.items() if is_fault]
    offensive = offensive_keys(entries)
    familiar = {
        fold(reading.spelling)
        for reading in counts
        if reading.kind in (Kind.PROPER, Kind.ACRONYM)
        and (reading in trusted or mentions(reading.spelling) >= _OFTEN_CITED)
    }
    step("compiling the automata")
    sections = encoding.ranking_sections(entries) | {
        "inflections": Automaton.build(pairs, faults).tobytes(),
        "offensive": Automaton.build(offensive).tobytes(),
        "familiar names": Automaton.build(familiar).tobytes(),
        "everyday": encoding.everyday_section(counts, offensive),
    }
    totals = _census(counts) | {
        "keys": len(entries),
        "offensive keys": len(offensive),
        "longest key": max(map(len, entries)),
        "inflection faults": len(faults),
        "inflection doubts": len(pairs) - len(faults),
    }
    # A file to itself: Linux maps a file in runs of up to 2 MB, and would map the rest with it.
    words = {"words": Automaton.build(entries, short_words, _most_used(entries)).tobytes()}
    return {
        "automaton": _pack("automaton", words, sources.WORD_LIST, {"keys": len(entries)}),
        "keys": _pack("keys", sections, sources.WORD_LIST, totals),
    }


def _most_used(entries: Mapping[str, Sequence[Entry]]) -> list[list[str]]:
    """Common words, in groups from the commonest, which the automaton keeps close together."""
    common = {
        key: readings[0].frequency
        for key, readings in entries.items()
        if any(entry.kind is Kind.COMMON for entry in readings)
    }
    return [[key for key, zipf in common.items() if zipf >= least] for least in (4, 3, 2, 0)]


def _census(readings: Iterable[Reading]) -> dict[str, int]:
    """How many spellings there are of each kind."""
    spellings = {(reading.kind.value, reading.spelling) for reading in readings}
    return dict(Counter(kind for kind, _ in spellings))


def _pack(
    name: str, sections: encoding.Sections, origins: Iterable[str], counts: dict[str, int]
) -> bytes:
    about = sources.attribution(*origins) | {"counts": counts}
    # One pack vouches for the lists, so that the others change only when their content does.
    lists = {"lists": curated.digests(*_LISTS)} if name == "keys" else {}
    return encode_pack(name, sections, about | lists)
