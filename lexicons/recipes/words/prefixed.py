"""Words made on the spot with a living prefix, where people have written them: surutilisé."""

from collections import defaultdict

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.entry import Kind
from lexicons.readers import wordfreq
from lexicons.readers.spacy_vectors import word_vectors
from lexicons.recipes.words.cased_names import is_mostly_capitalised
from lexicons.recipes.words.lookalikes import Lookalikes
from lexicons.recipes.words.reading import Reading, as_token

_SHORTEST_BASE = 5
_LEAST_ZIPF = 3.0
_OF_ANY_WORD = ("auto", "co", "hyper", "pré", "sous-", "sur", "télé")
_OF_A_THING = (
    *("anti", "bio", "cyber", "demi-", "éco", "ex-", "extra", "inter", "méga", "micro", "mini"),
    *("multi", "néo", "non-", "post", "semi-", "super", "ultra"),
)
_BEFORE_A_VOWEL = {"re": False, "dé": False, "ré": True, "dés": True}
_PREFIXES = {
    "verb": (*_OF_ANY_WORD, *_BEFORE_A_VOWEL),
    "noun": _OF_ANY_WORD + _OF_A_THING,
    "adjective": _OF_ANY_WORD + _OF_A_THING,
}


def readings(dictionary: set[Reading], known: set[Reading], lookalikes: Lookalikes) -> set[Reading]:
    """Also the conjugation of a verb that is `known` only as a compound: sous-utiliser."""
    keys = {fold(reading.spelling) for reading in known}
    compounds = {reading.spelling for reading in known - dictionary if "-" in reading.spelling}
    things = {word.spelling for word in dictionary if word.part_of_speech == "noun"}
    found: set[Reading] = set()
    for (base, part), forms in _bases(dictionary).items():
        # One stray verb form is more often a name or a typo than a use of the verb.
        signs = {base, base.removesuffix("er") + "é"} - things if part == "verb" else {base}
        for prefix in _PREFIXES[part]:
            ways = _ways_to_join(prefix, base)
            written = [way for way in ways if any(_is_written(way + sign) for sign in signs)]
            if not written:
                continue
            is_new = fold(prefix + base) not in keys and not lookalikes.hides(prefix + base)
            if is_new or (part == "verb" and ways[-1] + base in compounds):
                made = (written[0] + form for form in forms if fold(prefix + form) not in keys)
                found.update(Reading(form, written[0] + base, Kind.COMMON, part) for form in made)
    return found


def _bases(dictionary: set[Reading]) -> dict[tuple[str, str], set[str]]:
    """The forms of each everyday noun, adjective and verb."""
    forms = defaultdict(set)
    for spelling, lemma, kind, part in dictionary:
        is_plain = kind is Kind.COMMON and lemma.isalpha() and len(lemma) >= _SHORTEST_BASE
        if is_plain and part in _PREFIXES and wordfreq.zipf().get(lemma, 0) >= _LEAST_ZIPF:
            forms[lemma, part].add(spelling)
    return forms


def _ways_to_join(prefix: str, base: str) -> tuple[str, ...]:
    if prefix not in _BEFORE_A_VOWEL:
        return prefix, prefix.rstrip("-") + "-"
    return (prefix,) if _BEFORE_A_VOWEL[prefix] == (fold(base)[0] in "AEIOUYH") else ()


def _is_written(word: str) -> bool:
    french, english = (wordfreq.zipf(lang).get(as_token(word), 0) for lang in ("fr", "en"))
    is_seen = french > 0 or word_vectors("french-vectors").rank(word) < float("inf")
    return is_seen and french >= english and not is_mostly_capitalised(word.capitalize())
