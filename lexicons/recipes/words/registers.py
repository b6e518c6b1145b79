"""Lesser names: brands, communes, Pokémon, and each part of a curated name.

They are taken only where their tiles spell nothing yet, and are open to the `spelling` doubt.
"""

import re

from demoniak_core._core.base.fold import fold, fold_character, fold_or_none
from demoniak_core._lexicon.entry import Kind
from lexicons import curated
from lexicons.readers import registers
from lexicons.recipes.words.cased_names import is_plain_english
from lexicons.recipes.words.dictionary import non_words
from lexicons.recipes.words.further import sounds_of
from lexicons.recipes.words.reading import ONE_WORD, Reading, as_name, is_numeral

_SMALLEST_TOWN = 2_000
_SHORTEST = 4


def readings(known: set[Reading]) -> set[Reading]:
    keys = {fold(reading.spelling) for reading in known}
    towns, brands = registers.communes(_SMALLEST_TOWN), registers.brands()
    # Towns own their article (Le Blanc), but the shop La Halle would let "la halle" stand.
    plain = {brand for brand in brands if None not in map(fold_character, brand)}
    candidates = towns | {brand for brand in plain if not ONE_WORD.fullmatch(brand)}
    candidates = {name for name in candidates if not _hides_a_word(name, keys)}
    found = set()
    # A part that sounds like a word would only hide its misspelling: Chapo, from Chapi Chapo.
    sounds = sounds_of(fold(word.spelling) for word in known if word.kind is Kind.COMMON)
    parts = {part for part in _parts_of_names() if sounds_of([fold(part)]).isdisjoint(sounds)}
    for name in sorted(candidates | registers.pokemon() | parts):
        key = fold_or_none(name) or ""
        if len(key) < _SHORTEST or key in keys or key in non_words() or is_numeral(name):
            continue
        if not is_plain_english(name):
            keys.add(key)
            found.add(as_name(name.replace("'", "’")))
    return found


def _hides_a_word(name: str, keys: set[str]) -> bool:
    """A small town called Le Port is less likely than a player who lays the article."""
    if not ONE_WORD.fullmatch(name.replace("'", "’")):
        return False
    return fold_or_none(re.split("[ ’']", name, maxsplit=1)[1]) in keys


def _parts_of_names() -> set[str]:
    forms = (form for record in curated.names() for form in record.forms)
    return {word for form in forms for word in form.split() if word.isalpha() and word[0].isupper()}
