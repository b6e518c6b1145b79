"""What a player may have meant: another spelling, or another wording."""

import unicodedata
from functools import cache

from demoniak_core._core.base.fold import fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.nearby import Ranking
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._lexicon.own_entries import EntriesOf
from demoniak_core._lexicon.records import entries, offensive_keys
from demoniak_core._lexicon.slips import keys_near


@cache
def _ranking() -> Ranking:
    return Ranking(french_catalog(), offensive_keys())


def suggest(text: str, automaton: Automaton, entries_of: EntriesOf, limit: int) -> list[str]:
    """Inoffensive spellings, best first. A common word that is typed right comes first."""
    key, typed = fold(text), unicodedata.normalize("NFC", text.strip())
    nearby, is_shipped = keys_near(key, automaton), entries_of is entries
    spellings = _ranking().spellings(typed, key, nearby, entries_of, limit, is_shipped)
    if typed.isalpha():
        return spellings[:limit]
    from demoniak_core._lexicon.rewording import rewordings

    reworded = rewordings(text, automaton, entries_of)
    is_spelt = any(entry.spelling == typed.replace("'", "’") for entry in entries_of(key))
    ordered = [*spellings, *reworded] if is_spelt else [*reworded, *spellings]
    return list(dict.fromkeys(ordered))[:limit]
