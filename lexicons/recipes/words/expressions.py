"""The Wiktionnaire's common expressions and compounds, with their regular plurals."""

import re
from collections import defaultdict
from functools import cache

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon.entry import Kind
from lexicons.readers import lexique, wordfreq
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.words.frequency import part_of_speech
from lexicons.recipes.words.prose import is_correct, is_standard, mentions
from lexicons.recipes.words.reading import ONE_WORD, Reading, as_token, kind_of

_SHORTEST, _LONGEST = 5, 22
_FIRST_PAGES = 200_000  # headwords come oldest first, and the familiar ones were written first
# With no other proof, the least Zipf frequency of a phrase's words.
_WORDS_OF_A_THING, _WORDS_OF_A_SAYING = 3.0, 4.0
_OF_A_SPECIALTY = re.compile(
    r"(Une? )?(Espèce|Sous-espèce|Race|Cépage|Langue|Dialecte|Variante|Synonyme|Autre nom|Nom "
    r"|Muscle|Composé|Acide|Minéral|Caractère|Lettre|Papillon|Insecte|Oiseau|Ancien)",
    re.IGNORECASE,
)
_PREFIX = re.compile(
    r"(\w+o|anti|demi|semi|mini|maxi|super|ex|sous|sur|contre|avant|arrière|vice)-"
)
_DOUBLED = re.compile(r"(.)(?=\1)")
_SEPARATOR = re.compile("([ -])")
_PHRASE = re.compile(r"[^\W\d_]+([ ’-][^\W\d_]+)+")
_LINKS = frozenset(("de", "du", "des", "à", "au", "aux", "en", "sur", "sans", "par", "pour"))


def readings(words: set[Reading]) -> set[Reading]:
    grammar = Grammar(words)
    # `à faire` would make AFAIRE a word, and hide a misspelling of affaire.
    taken = {_DOUBLED.sub("", fold(word.spelling)) for word in words}
    tagged = {row.spelling: part_of_speech(row) for row in lexique.rows()}
    found: set[Reading] = set()
    for rank, headword in enumerate(glosses()):
        if not (headword[0].islower() and _PHRASE.fullmatch(headword)):
            continue
        key, part = fold_or_none(headword), tagged.get(as_token(headword))
        if key is None or _DOUBLED.sub("", key) in taken or not _SHORTEST <= len(key) <= _LONGEST:
            continue
        if ONE_WORD.fullmatch(headword) and not (part == "adverb" and headword[0] == "d"):
            continue
        is_right = is_correct(headword) if " " in headword else is_standard(headword)
        if is_right and (part is not None or _is_common(headword, rank)):
            kind = Kind.EXPRESSION if " " in headword else Kind.COMMON
            plural = grammar.plural(headword)
            part = part or ("noun" if plural else "")
            forms = {headword, plural or headword}
            found.update(Reading(form, headword, kind, part) for form in forms)
    return found


def _names_a_thing(first_word: str) -> bool:
    return _usual_parts().get(as_token(first_word), "noun") in ("noun", "adjective")


@cache
def _usual_parts() -> dict[str, str]:
    commonest_last = sorted(lexique.rows(), key=lambda row: row.frequency)
    return {row.spelling: part_of_speech(row) for row in commonest_last}


def _is_common(phrase: str, rank: int) -> bool:
    """No source counts phrases. The commoner its words, the less other proof one needs."""
    parts = re.split("[ ’-]", phrase)
    rarest = min(wordfreq.zipf().get(as_token(part), 0) for part in parts)
    proof = mentions(phrase) + len(glosses()[phrase]) - 1 + (rank < _FIRST_PAGES)
    if rarest >= 4 and len(parts) <= 3:
        return True
    is_technical = _OF_A_SPECIALTY.match(glosses()[phrase][0])
    least, most = (_WORDS_OF_A_THING, 3) if _names_a_thing(parts[0]) else (_WORDS_OF_A_SAYING, 4)
    if " " in phrase and len(parts) <= most and rarest >= least and not is_technical:
        return True
    return (
        (rarest >= (2.8 if len(parts) == 2 else 3.3) and proof >= 1)
        or (rarest >= 2.5 and proof >= 2)
        or mentions(phrase) >= 4
    )


class Grammar:
    def __init__(self, words: set[Reading]) -> None:
        self._readings = defaultdict(set)
        for word in words:
            if kind_of(word.spelling) is Kind.COMMON:
                self._readings[word.spelling].add((word.lemma, word.part_of_speech))

    def plural(self, phrase: str) -> str | None:
        """For a noun with adjectives, a complement, or both: pommes de terre, trous noirs."""
        if prefix := _PREFIX.match(phrase):
            rest = phrase[prefix.end() :]
            plural = self.plural(rest)
            return plural and prefix[0] + plural
        pieces = _SEPARATOR.split(phrase)
        words = pieces[::2]
        is_link = [word in _LINKS or word.startswith("d’") for word in words]
        head = words[: is_link.index(True)] if any(is_link) else words
        if not 1 <= len(head) <= 2 or not self._is_noun_group(head):
            return None
        for index, word in enumerate(head):
            plural = self._plural_of(word)
            if plural is None:
                return None
            pieces[2 * index] = plural
        return "".join(pieces)

    def _is_noun_group(self, words: list[str]) -> bool:
        parts = [{part for _, part in self._readings[word]} for word in words]
        usual = _usual_parts().get(as_token(words[0]), "noun")
        if usual not in ("noun", "adjective"):
            return False
        if len(words) == 1:
            return "noun" in parts[0]
        is_participle = "verb" in parts[1] and words[1].endswith(("é", "ée"))
        if "noun" in parts[0] and ("adjective" in parts[1] or is_participle):
            return True
        return usual == "adjective" and "noun" in parts[1]

    def _plural_of(self, word: str) -> str | None:
        if word.endswith(("s", "x", "z")):
            return word
        candidates = (word + "x", word.removesuffix("l").removesuffix("i") + "ux", word + "s")
        return next((c for c in candidates if self._readings[c] & self._readings[word]), None)
