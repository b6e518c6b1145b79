"""How readings and lemmas are written as the strings of a marisa-trie.

    reading:  KEY <tab> kind, part of speech, change from spelling to lemma <tab> head
    lemma:    lemma <tab> part of speech <tab> changes from the lemma to each form, between tabs

A *head* is the spelling as far as its last accent, capital or hyphen; the key gives the rest. A
*change* is a count of characters to cut from the end, then the ending to add. So words that are
inflected alike end in the same bytes, which the trie stores once.

There is one trie for each initial, so that a lookup checks a small part of a pack. A frequency is
one byte in another pack, found at the string's number in its trie.
"""

from collections.abc import Iterable
from math import log10

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.entry import Entry, Kind

INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
RECORD_PACKS = ("dicollecte", "supplement")
STEPS_PER_ZIPF = 20

_KINDS = {kind[0]: kind for kind in Kind}
_PARTS = {"n": "noun", "j": "adjective", "v": "verb", "r": "adverb", "o": "other", "-": ""}
_PART_CODES = {part: code for code, part in _PARTS.items()}
_NO_CUT = ord("0")


def encode_reading(key: str, entry: Entry) -> str:
    head = entry.spelling.rstrip(INITIALS.lower())
    change = _change(entry.spelling, entry.lemma)
    return f"{key}\t{entry.kind[0]}{_PART_CODES[entry.part_of_speech]}{change}\t{head}"


def decode_reading(record: str, frequency: int) -> Entry:
    key, codes, head = record.split("\t")
    spelling = head + key[len(fold(head)) :].lower() if head else key.lower()
    lemma = _apply(spelling, codes[2:])
    return Entry(spelling, lemma, _KINDS[codes[0]], frequency / STEPS_PER_ZIPF, _PARTS[codes[1]])


def lemma_prefix(lemma: str, part_of_speech: str | None) -> str:
    """How the records of a lemma start: all of them, or that of one part of speech."""
    return f"{lemma}\t" if part_of_speech is None else f"{lemma}\t{_PART_CODES[part_of_speech]}\t"


def encode_lemma(lemma: str, part_of_speech: str, forms: Iterable[str]) -> str:
    changes = sorted(_change(lemma, form) for form in forms)
    return lemma_prefix(lemma, part_of_speech) + "\t".join(changes)


def decode_forms(record: str) -> list[str]:
    lemma, _, *changes = record.split("\t")
    return [_apply(lemma, change) for change in changes]


def total_frequency(frequencies: Iterable[float]) -> float:
    """The Zipf frequency of several things together."""
    uses = sum(10**frequency for frequency in frequencies if frequency)
    return round(log10(uses), 2) if uses else 0.0


def _change(source: str, target: str) -> str:
    kept = len(source)
    while not target.startswith(source[:kept]):
        kept -= 1
    return chr(_NO_CUT + len(source) - kept) + target[kept:]


def _apply(source: str, change: str) -> str:
    return source[: len(source) + _NO_CUT - ord(change[0])] + change[1:]
