"""Proposes bases from spelling alone: a prefix, a stem of another word, suffixes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lexicons import curated
from lexicons.recipes.roots.vocabulary import Lemma, Vocabulary, plain

MIN_STEM = 3

_VERB_ENDING = re.compile(r"(er|oir|ir|re)$")
_SUFFIX_THAT_SWAPS = re.compile(
    r"(ie|isme|iste|ique|ation|ion|ateur|eur|eux|ance|ant|ence|ent|ite|te|if|aire|ier|erie|age"
    r"|ure|al|el|on|et|ette|eau|in|ien|ais|ois|ee|esse|ement|ude|ue|is|us|um|[aeiosuxy])$"
)
# What the end of a stem turns into before a suffix: chapeau, chapelier; vif, vivement.
_END_CHANGES = [
    (re.compile(pattern + "$"), replacement)
    for pattern, replacements in {
        "eau": "el ell eaut",
        "au": "al aut",
        "ou": "ol oll out",
        "f": "v",
        "x": "s c ss",
        "c": "qu ch",
        "qu": "c",
        "g": "gu ge",
        "gu": "g",
        "eur": "or our",
        "eux": "os",
        "ier": "er",
        "air": "ar",
        "oir": "or",
        "ell?": "al",
        "bl": "bil",
        "([cg])l": r"\1ul",
        "([bt])r": r"\1er",
        "ain": "an agn",
        "in": "ign",
        "([aou])i": r"\1y",
        "([aou])y": r"\1i",
        "([aeiou])([lmnprst])": r"\1\2\2",
        r"([lmnprt])\1": r"\1",
        "([aeiou])": r"\1t",
    }.items()
    for replacement in replacements.split()
]
# The Latin stem that a verb shows in its nouns and adjectives: connecter, connexion.
_LATIN_STEMS = [
    (re.compile(pattern + "$"), replacement)
    for pattern, replacements in {
        "cevoir": "cept",
        "ceder": "cess",
        "chir": "x",
        "crire": "cript",
        "cter": "x",
        "(?<=[aiou])der": "s",
        "(?<=[dr])uire": "uct",
        "(?<=[dl])ire": "ict ect",
        "eindre": "inct ict",
        "faire": "fact",
        "fondre": "fus",
        "(?<=[ei])ger": "ct",
        "gerer": "gest",
        "(?<=n)guer": "ct",
        "lure": "lus",
        "mettre": "miss",
        "mouvoir": "mot",
        "(?<=n)dre": "s t",
        "oindre": "onct",
        "primer": "press",
        "querir": "quisit quet",
        "quer": "cat",
        "(?<=r)ger": "s",
        "(?<=r)tir": "s",
        "rompre": "rupt",
        "soudre": "solut solub",
        "(?<=[tv]en)ir": "t",
        "traire": "tract",
        "(?<=cu)ter": "ss",
        "(?<=v)oir": "is",
    }.items()
    for replacement in replacements.split()
]
_LATIN_TAILS = ("ion", "eur", "if", "iv", "ibl", "ibil", "oire", "ure")


class Candidate(NamedTuple):
    """`word = prefix + stem of the base + tail`."""

    base: str
    prefix: str
    tail: str
    whole_stem: bool  # False if the base had to lose a suffix of its own: optimisme, optimiste
    loose: bool = False  # no rule explains it, but both words start alike: examen, examiner


@cache
def affixes(kind: str) -> frozenset[str]:
    return frozenset(curated.items("roots/affixes", kind))


@cache
def is_tail(letters: str, inner_suffixes: int = 2) -> bool:
    """Whether the letters are nothing, or suffixes."""
    if not letters or letters in affixes("suffix"):
        return True
    if letters.removeprefix("o").removeprefix("i") in affixes("learned suffix"):
        return True
    return inner_suffixes > 0 and any(
        letters[:cut] in affixes("inner suffix") and is_tail(letters[cut:], inner_suffixes - 1)
        for cut in range(1, len(letters))
    )


def stems(lemma: Lemma) -> dict[str, bool]:
    """The stems that a lemma may show in its derivatives, and whether each is whole."""
    letters = lemma.letters
    whole = {letters, letters.removesuffix("e")}
    if lemma.is_verb:
        whole |= {_VERB_ENDING.sub("", letters)}
        whole |= {plain(form)[:-3] for form in lemma.forms if form.endswith("ant")}
        whole |= {plain(form)[:-1] for form in lemma.forms if form.endswith(("te", "se"))}
    else:
        whole |= {plain(form)[:-1] for form in lemma.forms if form.endswith("e")}
    whole |= {pattern.sub(changed, stem) for stem in whole for pattern, changed in _END_CHANGES}
    cut = {_SUFFIX_THAT_SWAPS.sub("", letters), re.sub(r"(ion|eur|if|ce|t|ts|s)$", "", letters)}
    if lemma.is_verb:
        cut = {new for end, latin in _LATIN_STEMS if (new := end.sub(latin, letters)) != letters}
    found = {stem: False for stem in cut if len(stem) > MIN_STEM}
    return found | {stem: True for stem in whole if len(stem) >= MIN_STEM}


class StemIndex:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._bases: dict[str, list[tuple[Lemma, bool]]] = defaultdict(list)
        for lemma in vocabulary.lemmas.values():
            # The name Base adds nothing to the word base, but Chine is not chine.
            twin = vocabulary.lemmas.get(lemma.spelling.lower(), lemma)
            if not lemma.is_phrase and lemma.frequency >= twin.frequency:
                for stem, whole in stems(lemma).items():
                    self._bases[stem].append((lemma, whole))

    def candidates(self, letters: str) -> Iterator[Candidate]:
        """Every stem found in the letters, whatever stands around it."""
        for start in range(len(letters) - MIN_STEM + 1):
            for end in range(len(letters), start + MIN_STEM - 1, -1):
                for base, whole in self._bases.get(letters[start:end], ()):
                    is_latin = base.is_verb and not whole
                    if not is_latin or (not start and letters.startswith(_LATIN_TAILS, end)):
                        yield Candidate(base.spelling, letters[:start], letters[end:], whole)
