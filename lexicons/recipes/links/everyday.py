"""Which words hints and bots may offer."""

from collections import defaultdict
from functools import cache

from demoniak_core._core.fold import fold
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._meaning.table import plain
from lexicons import curated_lists
from lexicons.readers import lexique
from lexicons.recipes.links.vocabulary import Word, vocabulary

_CATEGORIES = {"NOM": "noun", "ADJ": "adjective", "VER": "verb"}
# A word must be common both in Lexique (novels and films) and in wordfreq (the web and the press).
_PER_MILLION = 0.7
_RAREST = 10**3.05
# Words commoner than this, such as chose and mettre, suit every theme and so none.
_VAGUE = {"noun": 10**5.9, "adjective": 10**5.4, "verb": 10**5.3}


def hint_spellings() -> dict[int, str]:
    """The rows fit for hints, with the spelling to show."""
    curated = {member for members in vocabulary().fields.values() for member in members}
    unfit = set(map(plain, curated_lists.items("not-hints.txt")))
    unfit.update(curated_lists.items("not-everyday-french.txt"))
    spellings = {}
    for row, word in enumerate(vocabulary().words):
        spelling = next((form for form in word.forms if plain(form) == word.name), None)
        fit = word.name in curated or (_is_everyday(word) and word.name not in unfit)
        if fit and spelling and not is_offensive(fold(spelling)):
            spellings[row] = spelling
    return spellings


def _is_everyday(word: Word) -> bool:
    return (
        not word.is_name
        and len(word.name) > 2
        and _RAREST <= word.count < _VAGUE.get(word.part_of_speech, 0)
        and _lemma_frequencies().get((word.name, word.part_of_speech), 0) >= _PER_MILLION
    )


@cache
def _lemma_frequencies() -> dict[tuple[str, str], float]:
    frequencies: dict[tuple[str, str], float] = defaultdict(float)
    for row in lexique.rows():
        if row.category in _CATEGORIES:
            frequencies[row.lemma, _CATEGORIES[row.category]] += row.frequency
    return frequencies
