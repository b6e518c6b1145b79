"""How the word of a decision is spelt, and what players are shown of it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon import records
from demoniak_core._lexicon.access import entries_of
from demoniak_core._lexicon.catalog import is_capitalised
from demoniak_core._lexicon.entry import Entry, spellings_to_show
from demoniak_core._lexicon.expressions import inflected_expression
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.glosses import Gloss, entries_meant, gloss_of


class Spelt(NamedTuple):
    """`shown` is what was typed if that is a true spelling, or else the everyday ones."""

    spellings: tuple[str, ...]
    shown: tuple[str, ...]
    glosses: tuple[Gloss, ...]


def spelt(decision: Decision) -> Spelt:
    known: Spelt | None = decision.spelt
    if known is None:
        typed = decision.french_word
        known = decision.spelt = _spelt_in_french(typed) if typed else _spelt_as_read(decision)
    return known


def _spelt_as_read(decision: Decision) -> Spelt:
    typed, phrase, entries = decision.move.word, decision.phrase, entries_of(decision.lexicon)
    if decision.is_unknown:
        return Spelt((), (typed.strip(),), ())
    if phrase is None or (phrase.is_whole and decision.move.key in decision.lexicon):
        return _spelt(typed, entries(decision.move.key))
    if not (phrase.is_whole or phrase.bare) and (form := inflected_expression(entries, typed)):
        return _spelt(typed, form[1:])
    article = typed.strip().removesuffix(phrase.bare) if phrase.bare else ""
    name = article + bare_name(decision)
    return Spelt((name,), (name,), tuple(gloss_of(_as_name(entries(key))) for key in phrase.parts))


@lru_cache(maxsize=records.KEYS_KEPT)
def _spelt_in_french(typed: str) -> Spelt:
    return _spelt(typed, records.entries(fold(typed)))


def _spelt(typed: str, entries: Sequence[Entry]) -> Spelt:
    meant = entries_meant(typed, entries)
    shown = spellings_to_show("" if typed.isupper() else typed, [e.spelling for e in meant])
    spellings = tuple({entry.spelling: None for entry in entries}) or (fold(typed),)
    return Spelt(spellings, tuple(shown) if meant else spellings, tuple(map(gloss_of, meant)))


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
    is_plain = fold(typed) == "".join(phrase.parts) and "&" not in typed
    return " ".join(spelt_parts(decision)) if is_plain else typed


def _as_name(entries: Sequence[Entry]) -> Entry:
    return next((entry for entry in entries if entry.is_name or is_capitalised(entry)), entries[0])
