"""What a player may have meant: another spelling, or the word without its article."""

import re
import unicodedata
from functools import cache

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.ranking import Ranking
from demoniak_core._lexicon.catalog import french_catalog
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._lexicon.own_entries import EntriesOf
from demoniak_core._lexicon.records import entries, is_offensive, offensive_keys
from demoniak_core._lexicon.slips import keys_near

_ARTICLES = (
    "LE LA LES L UN UNE DES DU DE D AU AUX MON MA MES TON TA TES SON SA SES CE CET CETTE CES"
)
_PRONOUNS = "SE S ME M TE T JE J TU IL ELLE ON NOUS VOUS ILS ELLES EN Y"
_NO_TILE_WORDS = frozenset(f"{_ARTICLES} {_PRONOUNS}".split())


@cache
def _ranking() -> Ranking:
    return Ranking(french_catalog(), offensive_keys())


def suggest(text: str, automaton: Automaton, entries_of: EntriesOf, limit: int) -> list[str]:
    """Inoffensive spellings, best first. A common word that is typed right comes first."""
    key, typed = fold(text), unicodedata.normalize("NFC", text.strip())
    nearby, is_shipped = keys_near(key, automaton), entries_of is entries
    spellings = _ranking().spellings(typed, key, nearby, entries_of, limit, is_shipped)
    if (bare := without_article(text, automaton, entries_of)) and not is_offensive(fold(bare)):
        spellings = list(dict.fromkeys([bare, *spellings]))
    return spellings[:limit]


def without_article(text: str, automaton: Automaton, entries_of: EntriesOf) -> str | None:
    """The word to lay, if the text is no word but an article or a pronoun, then one: la Seine."""
    if text.isalpha() or text in automaton:
        return None
    for prefix in re.finditer(r"[\s'’ʼ‘`´]+", text):
        if not all(fold_or_none(w) in _NO_TILE_WORDS for w in _words_of(text[: prefix.start()])):
            break
        if (rest := text[prefix.end() :]) in automaton:
            return spellings_to_show(rest, [entry.spelling for entry in entries_of(fold(rest))])[0]
    return None


def _words_of(text: str) -> list[str]:
    return re.findall(r"[^\s'’ʼ‘`´]+", text)
