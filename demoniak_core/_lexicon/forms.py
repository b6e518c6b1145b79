"""The French words that a user's spelling stands for, and their other forms."""

from collections.abc import Iterable

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, tidy_spelling
from demoniak_core._lexicon.own_entries import EntriesOf

# In Zipf. A name that few know must not keep a removed word playable.
_FAMILIAR_NAME = 3.0
_GRAMMATICAL_WORD = 5.3


def readings_of(word: str) -> list[Entry]:
    """Those spelt so, commonest first: côté is not côte. Failing any, all those of its tiles."""
    typed = tidy_spelling(word).replace("'", "’")
    found = records.entries(fold_or_none(word) or "")
    cases = {typed, typed.lower(), typed.title() if typed.isupper() else typed}
    same = [entry for entry in found if entry.spelling.replace("'", "’") in cases]
    return same or list(found)


def lemmas_of(word: str) -> list[str]:
    """A list means the noun by `ferme`, not fermer; and by `chevaux`, cheval."""
    readings = readings_of(word)
    bases = [entry for entry in readings if entry.spelling == entry.lemma and not entry.is_name]
    if word[:1].isupper() and not word.isupper() and readings and readings[0].is_name:
        bases = []
    return list(dict.fromkeys(entry.lemma for entry in bases or readings[:1]))


def forms_of(word: str) -> list[str]:
    """Its other spellings in French: plurals, feminines and conjugations."""
    found = (form for lemma in lemmas_of(word) for form in records.forms(lemma))
    return [
        form for form in dict.fromkeys(found) if form != word and len(fold_or_none(form) or "") > 1
    ]


def form_keys(word: str) -> list[str]:
    """The keys of a word and of its forms. A house word has a plural in S."""
    key = fold(word)
    return [key, *map(fold, forms_of(word))] if records.entries(key) else [key, key + "S"]


def readings_left(words: Iterable[str], entries_of: EntriesOf) -> dict[str, tuple[Entry, ...]]:
    """What remains of each key once these words are gone with their forms: their homographs."""
    left: dict[str, tuple[Entry, ...]] = {}
    for word in (part for entry in words for part in _words_of(entry, entries_of)):
        readings = readings_of(word)
        # The verb merder goes too where it has the noun's tiles, or merdes would stand.
        lemmas = {entry.lemma for entry in readings}
        for key in {fold(word), *map(fold, _forms_to_remove(word, readings))}:
            left[key] = tuple(
                entry
                for entry in left.get(key, entries_of(key))
                if readings
                and entry.lemma not in lemmas
                and entry.spelling != word
                and not (entry.is_name and entry.frequency < _FAMILIAR_NAME)
            )
    return left


def _words_of(entry: str, entries_of: EntriesOf) -> list[str]:
    """`zut flûte` is two words, unlike `fils de roi` and `Jean Bon`, which the lexicon lacks."""
    if " " not in entry or entries_of(fold(entry)):
        return [entry]
    usual = [reading for part in entry.split() for reading in readings_of(part)[:1]]
    is_phrase = any(
        each.is_name or (each.part_of_speech == "other" and each.frequency > _GRAMMATICAL_WORD)
        for each in usual
    )
    return [entry] if is_phrase else [part for part in entry.split() if fold_or_none(part)]


def _forms_to_remove(word: str, readings: list[Entry]) -> list[str]:
    """A feminine takes its plural with it, but not its masculine: chatte leaves chat."""
    forms, stem = forms_of(word), fold(word).removesuffix("S")
    usual = min(readings, key=lambda entry: entry.spelling != entry.lemma, default=None)
    if usual is None or usual.part_of_speech == "verb":
        return forms
    is_feminine = stem.endswith("E") and stem != fold(usual.lemma).removesuffix("S")
    return [form for form in forms if not is_feminine or fold(form).removesuffix("S") == stem]
