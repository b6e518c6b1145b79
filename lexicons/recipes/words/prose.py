"""What the Wiktionnaire's definitions say of a headword, and how often they use it."""

import re
from collections import Counter

from lexicons.cache import cached
from lexicons.readers.wiktionnaire import glosses

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*’?|[^\w\s]")
_LONGEST_PHRASE = 6

# Every village is named in the definitions of its inhabitants, which proves nothing.
_ABOUT_A_VILLAGE = re.compile(r"(Habitante?|Relati\w+|Qui (concerne|est relati|a rapport))\b")
_NO_WORD = re.compile(
    r"^\W*(mauvaise (ortho|graphie)|faute d.ortho|ancienne (ortho|graphie)|forme (anc|abr|incor))"
    r"|^\W*(abréviation|symbole|code|préfixe|suffixe)\b"
    r"|\b(fauti(f|ve)|erronée?|barbarisme|cacographie|non standard|par contrainte)\b",
    re.IGNORECASE,
)
_VARIANT = re.compile(
    r"^\W*((autre|simple) )?(variante|graphie|écriture)|\borthograph(e|ique)\b|^\W*$", re.IGNORECASE
)


def is_correct(headword: str) -> bool:
    """False for what is defined as a misspelling, an abbreviation or a symbol."""
    return not _NO_WORD.search(glosses()[headword][0])


def is_standard(headword: str) -> bool:
    """Correct, and no mere variant: many a misspelling is defined as one."""
    return is_correct(headword) and not _VARIANT.search(glosses()[headword][0])


def mentions(spelling: str) -> int:
    """In how many other headwords' definitions this headword stands, with the same capitals."""
    return _mentions()[_words(spelling)]


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.replace("'", "’")))


@cached()
def _mentions() -> Counter[tuple[str, ...]]:
    headwords = {_words(headword) for headword in glosses()}
    openings = {words[:2] for words in headwords}
    counts: Counter[tuple[str, ...]] = Counter()
    for headword, definitions in glosses().items():
        found: set[tuple[str, ...]] = set()
        for definition in definitions:
            if _ABOUT_A_VILLAGE.match(definition):
                continue
            # The first word has a capital whatever it is.
            words = _words(definition[:1].lower() + definition[1:])
            found.update(zip(words))
            for start in range(len(words) - 1):
                if words[start : start + 2] in openings:
                    found.update(words[start : start + n] for n in range(2, _LONGEST_PHRASE + 1))
        counts.update((found & headwords) - {_words(headword)})
    return counts
