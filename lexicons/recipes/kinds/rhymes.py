"""How each word ends to the ear: its last vowel, and the consonants after it."""

import re
from collections import Counter, defaultdict
from functools import cache

from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.records import all_entries
from demoniak_core._meaning.tokens import plain
from lexicons.cache import cached
from lexicons.readers import lexique
from lexicons.recipes.kinds.encoding import encode_facts

# In Lexique's alphabet. Roi rhymes with loi, not with chat.
_RHYME = re.compile(r"(?:w[a5]|[aiyuoeE25@§])[^aiyuoeE25@§]*$")
_SAME_SOUNDS = str.maketrans("O91", "o25", "°3")
_LONGEST_ENDING = 7


@cached(numbering)
def by_key() -> tuple[bytes, bytes]:
    labels = {"e": 0}  # `CLOSED_E`
    sounds = (filter(None, map(rhyme_of, readings)) for _, readings in all_entries())
    return encode_facts(
        [(labels.setdefault(sound, len(labels)), True) for sound in dict.fromkeys(heard)]
        for heard in sounds
    )


def rhyme_of(entry: Entry) -> str | None:
    """A word that Lexique lacks sounds like those that share its longest ending."""
    if entry.kind is Kind.ACRONYM:
        return None
    word = "^" + re.split("[ '-]", plain(entry.spelling).lower())[-1]
    is_verb, endings = entry.part_of_speech == "verb", _endings()
    for ending in (word, *(word[-length:] for length in range(_LONGEST_ENDING, 0, -1))):
        if rhyme := endings.get((ending, is_verb)) or endings.get((ending, None)):
            return rhyme
    return None


@cache
def _endings() -> dict[tuple[str, bool | None], str]:
    """Verbs are apart, as ils président shows. Under None, a whole word serves for either."""
    votes: dict[tuple[str, bool | None], Counter[str]] = defaultdict(Counter)
    for row in lexique.rows():
        if found := _RHYME.search(row.sounds.translate(_SAME_SOUNDS)):
            rhyme = found[0] if len(found[0]) == 1 else found[0].replace("e", "E")
            word, is_verb = "^" + row.spelling, row.category in ("VER", "AUX")
            for ending in {word, *(word[-length:] for length in range(1, _LONGEST_ENDING + 1))}:
                votes[ending, is_verb][rhyme] += 1
            if not word.endswith(("ent", "er", "ions")):
                votes[word, None][rhyme] += 1
    return {ending: counts.most_common(1)[0][0] for ending, counts in votes.items()}
