"""Names that the Wiktionnaire lacks: tokens that French and English both write with a capital.

spaCy's vector tables keep case and list their words commonest first. Only that order is read.
"""

from lexicons.readers import wordfreq
from lexicons.readers.spacy_vectors import word_vectors

_LEAST_ZIPF = 2.5
_SHORTEST = 4
_CAPITAL_LEAD = 3  # how many times better the capitalised form must rank
_COMMON_ENGLISH = 3.0
_EVERYDAY_ENGLISH = 4.3  # its days, months, countries and peoples have a capital too


def capitalised_tokens() -> list[str]:
    french = word_vectors("french-vectors")
    found = []
    for token, frequency in wordfreq.zipf().items():
        if frequency < _LEAST_ZIPF or len(token) < _SHORTEST or not token.isalpha():
            continue
        name = token.capitalize()
        if french.rank(name) >= min(french.rank(token) / _CAPITAL_LEAD, french.rank(token.upper())):
            continue
        if not is_plain_english(name):
            found.append(name)
    return found


def is_plain_english(name: str) -> bool:
    """French meets plain English words mostly in titles, where they have a capital too."""
    english, token = word_vectors("english-vectors"), name.lower()
    is_english_name = english.rank(token.capitalize()) < english.rank(token) / _CAPITAL_LEAD
    least = _EVERYDAY_ENGLISH if is_english_name else _COMMON_ENGLISH
    return wordfreq.zipf("en").get(token, 0) >= least


def is_mostly_capitalised(name: str) -> bool:
    french = word_vectors("french-vectors")
    return french.rank(name) < french.rank(name.lower()) / _CAPITAL_LEAD
