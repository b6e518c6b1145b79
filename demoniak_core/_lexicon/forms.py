"""The French words that a user's spelling stands for, and their other forms."""

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, tidy_spelling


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
