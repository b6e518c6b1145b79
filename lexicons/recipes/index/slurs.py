"""The tiles whose every everyday reading is a slur or an obscenity. It errs towards too few."""

import re
from collections.abc import Sequence
from functools import cache

from demoniak_core._lexicon.entry import Entry
from lexicons.curated.patterns import patterns

# In Zipf: another reading excuses the tiles if it is this frequent, or this close to the slur.
_EVERYDAY, _BEHIND = 3.0, 0.3


def is_slur(readings: Sequence[Entry]) -> bool:
    crude = [entry for entry in readings if _is_crude(entry.lemma, entry.is_name)]
    if not crude or any(patterns("slurs").exempts(entry.spelling) for entry in crude):
        return False
    enough = min(_EVERYDAY, crude[0].frequency - _BEHIND)
    return not any(e.frequency >= enough and e.frequency for e in readings if e not in crude)


@cache
def _is_crude(lemma: str, is_name: bool) -> bool:
    listed = patterns("slurs")
    if is_name or listed.exempts(lemma):
        return lemma in listed.items
    if listed.covers(lemma):
        return True
    parts = re.split("[ ’-]", lemma)
    return (
        len(parts) > 1
        and not any(map(listed.exempts, lemma.split()))
        and any(listed.covers(part) or listed.covers(part.removesuffix("s")) for part in parts)
    )
