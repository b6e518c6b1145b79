"""The words that are said together: fil and rouge, principe and actif."""

import re
from collections import Counter
from collections.abc import Iterator

from demoniak_core._meaning.tokens import plain
from lexicons.cache import cached
from lexicons.readers.wiktionnaire import glosses
from lexicons.recipes.links.vocabulary import fingerprint, vocabulary

_TOKEN = re.compile(r"[^\W\d_]+|[^\w\s'-]")
_JOINTS = frozenset(
    ("de", "d", "du", "des", "à", "au", "aux", "en", "le", "la", "l", "les", "un", "une")
)


def neighbours(text: str) -> Iterator[tuple[int, int]]:
    """The rows of the meaningful words that follow each other, articles and de or à aside."""
    words, rows, name_of, _ = vocabulary()
    last = None
    for token in _TOKEN.findall(plain(text)):
        if token not in _JOINTS:
            row = rows.get(name_of.get(token, ""))
            row = None if row is None or words[row].is_grammar else row
            if last is not None and row is not None and row != last:
                yield last, row
            last = row


@cached(fingerprint)
def meetings() -> Counter[tuple[int, int]]:
    """In how many different definitions two words follow each other."""
    texts = {text[:1].lower() + text[1:] for listed in glosses().values() for text in listed}
    return Counter(pair for text in texts for pair in neighbours(text))
