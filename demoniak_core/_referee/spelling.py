"""How the word of a decision is spelt, and which of its spellings players are shown."""

from collections.abc import Sequence

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.access import entries_of
from demoniak_core._lexicon.catalog import is_capitalised, sole_spelling
from demoniak_core._lexicon.entry import Entry, spellings_to_show
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.glosses import entries_meant


def spellings_of(decision: Decision) -> tuple[str, ...]:
    if decision.is_unknown:
        return ()
    entries, key = entries_of(decision.lexicon), decision.move.key
    if name := _name_as_read(decision):
        return (name,)
    if sole := sole_spelling(key, entries):
        return (sole,)
    return tuple({entry.spelling: None for entry in entries(key)}) or (key,)


def shown_spellings(decision: Decision) -> tuple[str, ...]:
    """What was typed if it is a true spelling, or else the everyday ones."""
    spellings, typed = spellings_of(decision), decision.move.word
    if len(spellings) < 2:
        return spellings or (typed.strip(),)
    meant = [entry.spelling for entry in shown_entries(decision)]
    return tuple(spellings_to_show("" if typed.isupper() else typed, meant))


def shown_entries(decision: Decision) -> Sequence[Entry]:
    if decision.is_unknown:
        return ()
    entries, phrase = entries_of(decision.lexicon), decision.phrase
    if phrase and _name_as_read(decision):
        return [_as_name(entries(key)) for key in phrase.parts]
    return entries_meant(decision.move.word, entries(decision.move.key))


def spelt_parts(decision: Decision) -> list[str]:
    """The names that were typed together, or the word that was typed after an article."""
    entries, phrase = entries_of(decision.lexicon), decision.phrase
    assert phrase is not None
    if phrase.bare and (decision.is_unknown or phrase.is_whole):
        meant = entries_meant(phrase.bare, entries(fold(phrase.bare)))
        return [entry.spelling for entry in meant[:1]] or [phrase.bare]
    return [_as_name(entries(key)).spelling for key in phrase.parts]


def bare_name(decision: Decision) -> str:
    """Those parts as one text; as typed if particles come between them."""
    phrase = decision.phrase
    assert phrase is not None
    typed = phrase.bare or decision.move.word.strip()
    return " ".join(spelt_parts(decision)) if fold(typed) == "".join(phrase.parts) else typed


def _name_as_read(decision: Decision) -> str | None:
    """A name that stands although the lexicon does not list it as it was typed."""
    phrase, typed = decision.phrase, decision.move.word.strip()
    if phrase is None or (phrase.is_whole and decision.move.key in decision.lexicon):
        return None
    return (typed.removesuffix(phrase.bare) if phrase.bare else "") + bare_name(decision)


def _as_name(entries: Sequence[Entry]) -> Entry:
    return next((entry for entry in entries if entry.is_name or is_capitalised(entry)), entries[0])
