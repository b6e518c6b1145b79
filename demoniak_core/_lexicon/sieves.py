"""Turns the filters of `Lexicon.words` into what the core applies to each key."""

import math
import numbers
from typing import NamedTuple

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.catalog import TRAITS, Catalog
from demoniak_core._errors import InvalidInput
from demoniak_core._lexicon import records
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.own_entries import EntriesOf, HouseEntries
from demoniak_core._lexicon.record_format import STEPS_PER_ZIPF
from demoniak_core._text import excerpt, plain_str

_NO_KEYS = Automaton.build(())
_ABOVE_ALL_FREQUENCIES = 20


class Sieve(NamedTuple):
    french: Catalog
    own: Automaton | None  # the keys that a user added; None for a user's whole list
    kinds: int
    min_frequency: int


def sieve_for(entries: EntriesOf, kind: str | None, min_frequency: float | None) -> Sieve:
    own: Automaton | None = None
    if entries is records.entries:
        own = _NO_KEYS
    elif isinstance(entries, HouseEntries) and entries.base is records.entries:
        own = entries.added_keys
    return Sieve(french_catalog(), own, _traits(kind), _steps(min_frequency))


def _traits(kind: str | None) -> int:
    if kind is None:
        return sum(TRAITS[each] for each in Kind)
    if not isinstance(kind, str):
        raise TypeError(f"a kind is a Kind or a str, not {type(kind).__name__}")
    try:
        return TRAITS[Kind(plain_str(kind))]
    except ValueError:
        shown, known = excerpt(plain_str(kind)), ", ".join(Kind)
        raise InvalidInput(
            f"nature « {shown} » inconnue ; choix possibles : {known}",
            f"unknown kind '{shown}'; expected one of: {known}",
        ) from None


def _steps(min_frequency: float | None) -> int:
    """The lowest stored frequency that an entry shows as `min_frequency` or more."""
    if min_frequency is None:
        return 0
    if not isinstance(min_frequency, numbers.Real):
        raise TypeError(f"a frequency is a number, not {type(min_frequency).__name__}")
    zipf = min(max(min_frequency, 0), _ABOVE_ALL_FREQUENCIES)
    if math.isnan(zipf):
        raise InvalidInput("la fréquence doit être un nombre", "the frequency must be a number")
    steps = math.floor(zipf * STEPS_PER_ZIPF)
    return steps + (steps / STEPS_PER_ZIPF < zipf)
