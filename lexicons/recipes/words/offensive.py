"""The words that hints and bots keep clear of. It errs on the side of too many."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from demoniak_core._lexicon.entry import Entry
from lexicons import curated
from lexicons.curated.patterns import Patterns, patterns
from lexicons.readers import wordfreq
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.words.reading import as_token

_CRUDE_DEFINITION = re.compile(
    r"\b(insulte|injur(e|ieu)|péjorati|vulgairement|raciste|antisémite|homophobe|pénis|sperme"
    r"|vulve|vagin\b|clitoris|testicules|anus\b|coït|sodomi|masturb|fellation|cunnilingus|éjacul"
    r"|porno|érotique|orgasme|prostitu|^homosexuel|pédéraste|sexuellement|l[’']amour\b.{0,3}$"
    r"|(acte|rapport|relation|pratique|organe|position|désir|plaisir|partenaire)s? sexuel"
    r"|sexe (de l|masculin|féminin|d[’']une?))",
    re.IGNORECASE,
)
# Everyday words are judged by the curated list alone: most have a crude sense somewhere.
_EVERYDAY = 2.7
_EVERYDAY_NAME = 3.7
# In Zipf: VIOLONS stays, because hardly anyone reads the verb in it.
_DROWNED = 1.0


def offensive_keys(entries: Mapping[str, Sequence[Entry]]) -> set[str]:
    return {
        key
        for key, readings in entries.items()
        if any(
            entry.spelling in _listed().items
            or (_is_offensive(entry.lemma) and entry.frequency >= readings[0].frequency - _DROWNED)
            for entry in readings
        )
    }


@cache
def _is_offensive(lemma: str) -> bool:
    if _listed().exempts(lemma):
        return False
    if lemma in _adult():
        return True
    parts = re.split("[ ’-]", lemma)
    covers = _listed().covers
    if any(covers(word) or covers(word.removesuffix("s")) for word in (lemma, *parts)):
        return True
    if wordfreq.zipf().get(as_token(lemma), 0) >= _EVERYDAY or lemma[0].isupper():
        return False
    return any(map(_CRUDE_DEFINITION.search, glosses().get(lemma, ())[:1]))


@cache
def _adult() -> frozenset[str]:
    """A short form may also be someone else, and an everyday word is judged by the list alone."""
    records = (*curated.names(), *curated.words())
    harmless = {form for record in records if not record.adult for form in record.forms}
    return frozenset(
        form
        for record in records
        for form in record.forms
        if record.adult and form not in harmless
        if wordfreq.zipf().get(as_token(form), 0) < _EVERYDAY_NAME
    )


def _listed() -> Patterns:
    return patterns("offensive", "slurs")
