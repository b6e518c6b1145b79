"""translations.pack: for each French word, the foreign words that a theme forbids."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from demoniak_core._core.fold import fold, fold_or_none
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._lexicon.records import entries
from demoniak_core._meaning.table import encode_table, plain
from demoniak_core._meaning.translations import LANGUAGES, row_name
from lexicons import sources
from lexicons.progress import step
from lexicons.readers import wordnet
from lexicons.recipes.translations import homographs
from lexicons.recipes.translations.candidates import (
    DICTIONARIES,
    WELL_ATTESTED,
    Reading,
    Scores,
    candidates,
)
from lexicons.recipes.translations.homographs import Ruling
from lexicons.recipes.translations.inflection import inflect

# Loose evidence may name a word that is refused anyway, but not trouble a French one.
_ENOUGH_AGAINST_FRENCH = 0.6


def build() -> dict[str, bytes]:
    step("reading the dictionaries")
    readings = [reading for reading in candidates() if _is_listed(reading[0])]
    step(f"inflecting the translations of {len(readings):,} words")
    rows = {row_name(*reading): _row(reading) for reading in readings}
    names = [*(f"wikdict-{pair}" for pair in DICTIONARIES), "wordnet", "wordfreq", "lexique"]
    about = {
        "licence": "CC-BY-SA-4.0 AND WordNet",
        "sources": sources.credits(names),
        "notice": wordnet.licence(),
        "counts": {
            "French words": len(rows),
            "translations": sum(row.count(":") for row in rows.values()),
        },
    }
    return {"translations": encode_pack("translations", encode_table("rows", rows), about)}


def _is_listed(french: str) -> bool:
    return any(plain(entry.spelling) == french for entry in entries(fold(french)))


def _row(reading: Reading) -> str:
    groups = [
        (LANGUAGES.index(language), -round(score, 6), f"{language}:{','.join(forms)}")
        for kind, words in _one_meaning(reading)
        for (language, word), score in words.items()
        if (forms := _abridged(list(_forms(reading[0], kind, language, word, score))))
    ]
    return ";".join(dict.fromkeys(group for _, _, group in sorted(groups)))


def _one_meaning(reading: Reading) -> Iterator[tuple[str, Scores]]:
    """A noun and an adjective are one if they share a translation: froid, but not ferme."""
    french, kind = reading
    words = candidates()[reading]
    yield kind, words
    if twin_kind := {"noun": "adjective", "adjective": "noun"}.get(kind):
        twin = candidates().get((french, twin_kind), {})
        if _sure_keys(words) & _sure_keys(twin):
            yield twin_kind, {word: score for word, score in twin.items() if score >= WELL_ATTESTED}


def _sure_keys(words: Scores) -> set[tuple[str, str]]:
    return {(lang, fold(word)) for (lang, word), score in words.items() if score >= WELL_ATTESTED}


def _forms(french: str, kind: str, language: str, word: str, score: float) -> Iterator[str]:
    for form in _inflect(language, word, kind):
        if fold_or_none(form) in (None, fold(french)):
            continue
        ruling, entry = homographs.rule(french, language, word, form)
        if entry is None:
            yield form
        elif score < _ENOUGH_AGAINST_FRENCH:
            continue
        elif plain(entry.lemma) == french and fold(word) == fold(french):
            continue  # sports for Sport is only its plural
        elif ruling is not Ruling.STANDS:
            yield form if ruling is Ruling.FAULT else f"{form}?{entry.spelling}"


@cache
def _inflect(language: str, word: str, kind: str) -> list[str]:
    return inflect(language, word, kind, _headwords()[language, kind])


@cache
def _headwords() -> dict[tuple[str, str], set[str]]:
    """Foreign words that translate a French singular, and so are no plurals themselves."""
    headwords = defaultdict(set)
    for (french, kind), words in candidates().items():
        for (language, word), score in words.items():
            if score >= WELL_ATTESTED and not french.split()[0].endswith(("s", "x")):
                headwords[language, kind].add(word)
    return defaultdict(set, headwords)


def _abridged(forms: list[str]) -> list[str]:
    first = forms[0].partition("?")[0] if forms else ""
    return forms[:1] + [
        "+" + form.removeprefix(first) if form.startswith(first) else form for form in forms[1:]
    ]
