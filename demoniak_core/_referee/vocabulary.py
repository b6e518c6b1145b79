"""Hands a lexicon and a table's rules to the core."""

from functools import lru_cache, partial

from demoniak_core._core.grid.cross import SHORT_WORD
from demoniak_core._core.grid.vocabulary import Vocabulary
from demoniak_core._core.words.catalog import TRAITS
from demoniak_core._lexicon.access import automaton_of, entries_of, is_shipped, speller_of
from demoniak_core._lexicon.catalog import french_catalog, traits_of
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.expressions import inflected_expression
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.own_entries import EntriesOf
from demoniak_core._referee.extensions import inflection_pairs
from demoniak_core._referee.rules import Rules

_SHORT_WORDS = 1024


def vocabulary_of(lexicon: Lexicon, rules: Rules) -> Vocabulary:
    spell_cross = lru_cache(_SHORT_WORDS)(partial(_cross_spelling, lexicon))
    return Vocabulary(
        lexicon,
        automaton_of(lexicon),
        inflection_pairs(),
        french_catalog(),
        short_names=rules.names_in_short_cross_words,
        spell=speller_of(lexicon),
        spell_cross=speller_of(lexicon) if rules.names_in_short_cross_words else spell_cross,
        spellings=partial(_spellings, entries_of(lexicon)),
        listed_form=lru_cache(partial(_listed_form, entries_of(lexicon))),
        own_traits=None if is_shipped(lexicon) else partial(_own_traits, lexicon),
    )


def _cross_spelling(lexicon: Lexicon, key: str) -> str:
    """A short cross word stands as a common word."""
    for entry in entries_of(lexicon)(key) if len(key) <= SHORT_WORD else ():
        if entry.kind is Kind.COMMON:
            return entry.spelling
    return speller_of(lexicon)(key)


def _spellings(entries: EntriesOf, key: str) -> list[str]:
    return [entry.spelling for entry in entries(key)]


def _listed_form(entries: EntriesOf, typed: str) -> str | None:
    found = inflected_expression(entries, typed)
    return found and found[0]


def _own_traits(lexicon: Lexicon, key: str) -> int:
    """What the index holds for a shipped key."""
    from demoniak_core._lexicon.disguises import likely_slip

    entries = entries_of(lexicon)
    is_slip = likely_slip(key, automaton_of(lexicon), entries) is not None
    return traits_of(entries(key)) + TRAITS["likely slip"] * is_slip
