"""Whether one word is another form of a word that it extends. The packs are built on this rule."""

from collections.abc import Sequence
from typing import NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.entry import Entry, Kind

_PARTICIPLE_ENDINGS = ("é", "ée", "i", "u", "ant")
# In Zipf: the noun must have at least a tenth of the uses of the verb form that it comes from.
_CONVERSION_GAP = 1.0
# A word this rare, and so much rarer than the shared one, raises no doubt: lionné beside lionne.
_OBSCURE, _OBSCURE_GAP = 2.5, 1.5


class Inflection(NamedTuple):
    """Two forms of `lemma`. `other` is the word of another meaning that makes it a mere doubt."""

    short: str
    long: str
    lemma: str
    other: str | None


def find_inflection(shorts: Sequence[Entry], longs: Sequence[Entry]) -> Inflection | None:
    """Compare the readings, commonest first, of a word and of a longer one that contains it."""
    shorts = [entry for entry in shorts if not entry.is_name]
    longs = [entry for entry in longs if not entry.is_name]
    pairs = [(short, long) for long in longs for short in shorts if _word(short) == _word(long)]
    if not pairs:
        return None
    shared = {_word(short) for short, _ in pairs}
    plurals = [pair for pair in pairs if _is_plural(*pair)]
    other = _other_word(longs, shared)
    if not plurals:
        other = other or _other_word(shorts, shared) or _usual_noun(longs, shared)
    elif other and "-" in other:
        other = None  # porte-clés is porteclé in the older spelling
    short, long = max(plurals or pairs, key=lambda pair: pair[0].frequency + pair[1].frequency)
    return Inflection(short.spelling, long.spelling, long.lemma, other)


def _word(entry: Entry) -> tuple[str, bool]:
    """The noun and the adjective `rouge` are one word; the noun and the verb `boucher` are two."""
    return entry.lemma, entry.part_of_speech == "verb"


def _is_plural(short: Entry, long: Entry) -> bool:
    return short.part_of_speech != "verb" and fold(long.spelling) in (
        fold(short.spelling) + "S",
        fold(short.spelling) + "X",
    )


def _other_word(readings: Sequence[Entry], shared: set[tuple[str, bool]]) -> str | None:
    """The commonest word that has these tiles as its base form, the shared words aside."""
    own = [entry for entry in readings if _word(entry) in shared]
    least = min(_OBSCURE, own[0].frequency - _OBSCURE_GAP)
    for entry in readings:
        if entry.spelling != entry.lemma or _word(entry) in shared or entry.frequency < least:
            continue
        if entry.kind is Kind.COMMON and not any(_is_mere_use_of(verb, entry) for verb in own):
            return entry.spelling
    return None


def _usual_noun(readings: Sequence[Entry], shared: set[tuple[str, bool]]) -> str | None:
    """PLUMES is a form of plaire, as PLU is, but everyone reads feathers."""
    usual = readings[0]
    is_other = usual.part_of_speech == "noun" and _word(usual) not in shared
    return usual.spelling if is_other and usual.frequency >= _OBSCURE else None


def _is_mere_use_of(verb: Entry, entry: Entry) -> bool:
    """A participle as an adjective, or now and then as a noun, like an infinitive (`le manger`).

    These keep the verb's meaning. A noun in wide use has one of its own (`une armée`).
    """
    if verb.part_of_speech != "verb" or entry.spelling != verb.spelling:
        return False
    if verb.spelling != verb.lemma and not verb.spelling.endswith(_PARTICIPLE_ENDINGS):
        return False
    return entry.part_of_speech == "adjective" or verb.frequency - entry.frequency > _CONVERSION_GAP
