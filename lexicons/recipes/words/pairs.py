"""Every way in which a word extends into another form of itself."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.inflection import find_inflection


def inflection_pairs(entries: Mapping[str, Sequence[Entry]]) -> dict[str, bool]:
    """The longer key with the shorter one in brackets, and whether that is a fault or a doubt."""
    keys_of = defaultdict(set)
    for key, readings in entries.items():
        for entry in readings:
            keys_of[entry.lemma].add(key)
    candidates = {
        (short, long)
        for keys in keys_of.values()
        for long in keys
        for short in keys
        if short in long and short != long
    }
    return {
        bracketed: inflection.other is None
        for short, long in candidates
        if (inflection := find_inflection(entries[short], entries[long]))
        for bracketed in _bracket(short, long)
    }


def _bracket(short: str, long: str) -> Iterator[str]:
    start = long.find(short)
    while start >= 0:
        yield f"{long[:start]}[{short}]{long[start + len(short) :]}"
        start = long.find(short, start + 1)
