"""Keeps out a rare word that is likelier to be typed by mistake for another than to be meant."""

from demoniak_core._core.base.fold import fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.slips import keys_near
from lexicons.readers import wordfreq
from lexicons.recipes.words.dictionary import non_words
from lexicons.recipes.words.further import sounds_of
from lexicons.recipes.words.reading import Reading, as_token

_EVERYDAY, _FAMOUS = 3.0, 3.5
# Nearly every short word is one letter away from another, so there only a slip of the ear counts.
_LONG_WORD, _ANY_LETTER, _SAME_SOUND = 7, 10, 5


class Lookalikes:
    def __init__(self, known: set[Reading]) -> None:
        words = {reading.spelling for reading in known if reading.kind is Kind.COMMON}
        self._sounds = sounds_of(map(fold, words))
        everyday = (
            word.spelling
            for word in known
            if wordfreq.zipf().get(as_token(word.spelling), 0)
            >= (_EVERYDAY if word.kind is Kind.COMMON else _FAMOUS)
        )
        self._everyday = Automaton.build(set(map(fold, everyday)))

    def hides(self, spelling: str) -> bool:
        key = fold(spelling)
        if key in non_words() or not self._sounds.isdisjoint(sounds_of([key])):
            return True
        slip = _ANY_LETTER if len(key) >= _LONG_WORD else _SAME_SOUND
        return bool(keys_near(key, self._everyday).within(slip))
