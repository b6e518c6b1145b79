"""Inflects foreign words. Rules propose too many forms, and only those in real use are kept."""

import re
from collections.abc import Iterator
from functools import cache

from lexicons import curated
from lexicons.readers import wordfreq, wordnet

# For each language and part of speech: an ending, as a pattern, and what may replace it.
# Only the first rule that fits applies.
_Rules = tuple[tuple[str, str], ...]
_ENGLISH_S = (("(?<=[^aeiou])y", "ies"), ("(?:(?<=[sxz])|(?<=[cs]h))", "es"), ("(?<=o)", "s es"))
_SPANISH_PLURAL = (
    ("z", "ces"),
    *((f"{a}{end}", f"{b}{end}es") for a, b in zip("áéíóú", "aeiou", strict=True) for end in "ns"),
    ("(?<=[aeoé])", "s"),
    ("", "es s"),
)
_PORTUGUESE_PLURAL = (
    ("ão", "ões ães ãos"),
    ("m", "ns"),
    ("el", "éis eis"),
    ("ol", "óis"),
    ("il", "is eis"),
    ("l", "is"),
    ("ês", "eses"),
    ("(?<=[rzs])", "es"),
    ("", "s"),
)
_RULES: dict[tuple[str, str], _Rules] = {
    ("en", "noun"): (("man", "men mans"), *_ENGLISH_S, ("", "s")),
    ("en", "adjective"): (("y", "ier iest"), ("e", "er est"), ("", "er est")),
    ("en", "verb"): (
        ("(?<=[^aeiou])y", "ies ied ying"),
        ("e", "es ed ing"),
        ("(?:(?<=[sxzo])|(?<=[cs]h))", "es ed ing"),
        ("", "s ed ing"),
    ),
    ("es", "noun"): _SPANISH_PLURAL,
    ("es", "adjective"): (
        ("o", "a os as"),
        ("or", "ora ores oras"),
        ("és", "esa eses esas"),
        *_SPANISH_PLURAL,
    ),
    ("es", "verb"): (("ar(?:se)?", "ar o a an ado ando"), ("[ei]r(?:se)?", "o e en ido iendo")),
    ("pt", "noun"): _PORTUGUESE_PLURAL,
    ("pt", "adjective"): (("(?<!ã)o", "a os as"), ("ês", "esa eses esas"), *_PORTUGUESE_PLURAL),
    ("pt", "verb"): (
        ("ar", "o a am ado ando"),
        ("er", "o e em ido endo"),
        ("ir", "o e em ido indo"),
    ),
    ("it", "noun"): (
        ("(?<=[cg])a", "he"),
        ("(?<=[cg])ia", "e ie"),
        ("(?<=[cg])o", "hi i"),
        ("io", "i ii"),
        ("(?:(?<=em)|(?<=amm)|(?<=et))a", "i e"),
        ("(?<=ist)a", "i e"),
        ("a", "e"),
        ("[oe]", "i"),
    ),
    ("it", "adjective"): (
        ("(?<=[cg])o", "a hi i he"),
        ("io", "ia i ie e"),
        ("o", "a i e"),
        ("e", "i"),
    ),
    ("it", "verb"): (
        ("ar(?:e|si)", "o a ano ato ando"),
        ("er(?:e|si)", "o e ono uto endo"),
        ("ir(?:e|si)", "o e ono isce ito endo"),
    ),
    ("de", "noun"): (
        ("(?<=in)", "nen e s"),
        ("(?<=nis)", "se sen"),
        ("(?<=e)", "n s"),
        ("(?:(?<=e[lr])|(?<=en))", "n s"),
        ("(?<=[ei])um", "en ums"),
        ("(?<=[aioy])", "s"),
        ("", "e en es s"),
    ),
    ("de", "adjective"): (
        ("el", "le ler les len lem"),
        ("e", "er es en em"),
        ("", "e er es en em"),
    ),
    ("de", "verb"): (("(?<=[dt])en", "e est et ete"), ("en", "e st t te"), ("n", "e st t te")),
}
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
_LAST_BACK_VOWEL = re.compile("(au|[aou])(?=[^aeiouäöü]*(?:e[lrn])?$)")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})

# A form far rarer than its word is a typing slip, and one far commoner is another word.
_RARER_AT_MOST = 2.7
_COMMONER_AT_MOST = 1.3
_RAREST_ZIPF = 1.5


def inflect(language: str, word: str, part_of_speech: str, headwords: set[str]) -> list[str]:
    """The word, then its other forms. `headwords` are the words of that language and kind."""
    zipf = wordfreq.zipf(language)
    own = zipf.get(word.casefold(), 0)
    lowest = max(_RAREST_ZIPF, own - _RARER_AT_MOST)
    forms = [word, *_irregular().get((language, word), ())]
    if language == "en":
        irregular = wordnet.irregular_forms().get((word, part_of_speech), ())
        forms += [form for form in irregular if zipf.get(form, 0) >= lowest]
    if len(forms) == 1 or (language, part_of_speech) == ("en", "verb"):
        forms += [
            form
            for form in _proposals(language, word, part_of_speech)
            if lowest <= zipf.get(form.casefold(), 0) <= own + _COMMONER_AT_MOST
            # Fischer is not the plural of Fisch.
            and not (language == "de" and part_of_speech == "noun" and form in headwords)
        ]
    if language == "de":
        forms += [form.translate(_WITHOUT_UMLAUTS) for form in forms]
    return list(dict.fromkeys(forms))


def _proposals(language: str, word: str, part_of_speech: str) -> Iterator[str]:
    # First, so that the tiles ZAHNE are shown as Zähne.
    if (language, part_of_speech) == ("de", "noun") and not word.endswith("e"):
        stem = _LAST_BACK_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], word.lower()).capitalize()
        if stem.lower() != word.lower():
            unstressed = word.endswith(("el", "er", "en"))
            yield from (stem + end for end in (("", "n") if unstressed else ("e", "en", "er")))
    for ending, replacements in _RULES.get((language, part_of_speech), ()):
        if found := re.search(f"{ending}$", word):
            yield from (word[: found.start()] + new for new in replacements.split())
            break


@cache
def _irregular() -> dict[tuple[str, str], tuple[str, ...]]:
    lines = curated.read("translations/irregular_forms")
    return {(line.kind, line.head): line.items for line in lines}
