"""Keeps out a rare word that is likelier to be typed by mistake for another than to be meant."""

from collections.abc import Iterable

from demoniak_core._core.base.fold import fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.slips import keys_near
from lexicons.readers import wordfreq
from lexicons.recipes.words.dictionary import non_words
from lexicons.recipes.words.further import sounds_of
from lexicons.recipes.words.reading import Reading, as_token

_EVERYDAY, _KNOWN_NAME = 3.0, 2.6
# Nearly every short word is one letter away from another, so there only a slip of the ear counts.
_LONG_WORD, _LONG_NAME, _ANY_LETTER, _SAME_SOUND = 7, 9, 10, 5


class Lookalikes:
    def __init__(self, known: set[Reading]) -> None:
        words = {reading.spelling for reading in known if reading.kind is Kind.COMMON}
        names = {reading.spelling for reading in known if reading.kind is Kind.PROPER}
        self._sounds = sounds_of(map(fold, words))
        self._targets = (
            (_written(words, _EVERYDAY), _LONG_WORD),
            (_written(names, _KNOWN_NAME), _LONG_NAME),
        )

    def hides(self, spelling: str) -> bool:
        key = fold(spelling)
        if key in non_words() or not self._sounds.isdisjoint(sounds_of([key])):
            return True
        return any(
            keys_near(key, targets).within(_ANY_LETTER if len(key) >= long else _SAME_SOUND)
            for targets, long in self._targets
        )


def _written(spellings: Iterable[str], least_zipf: float) -> Automaton:
    zipf = wordfreq.zipf()
    return Automaton.build({fold(s) for s in spellings if zipf.get(as_token(s), 0) >= least_zipf})
