"""The words that owe nothing to the curated names and words, and so outlast an edit of them."""

from collections.abc import Iterable

from demoniak_core._core.base.fold import fold_or_none
from lexicons import curated
from lexicons.cache import cached
from lexicons.progress import step
from lexicons.recipes.words import dictionary, expressions, further, names
from lexicons.recipes.words.reading import Reading


@cached(lambda: curated.digests("spelling"))
def readings() -> tuple[set[Reading], set[Reading]]:
    """Dicollecte's words, and those of the Wiktionnaire."""
    step("inflecting Dicollecte")
    base = playable(dictionary.readings())
    step("choosing names, expressions and further words")
    words = playable(further.readings(base))
    found = words | playable(expressions.readings(base | words)) | playable(names.readings(base))
    return base, found


def playable(readings: Iterable[Reading]) -> set[Reading]:
    excluded = set(curated.items("spelling/not_words"))
    return {
        reading
        for reading in readings
        if len(fold_or_none(reading.spelling) or "") >= 2
        and excluded.isdisjoint((reading.spelling, reading.lemma))
    }
