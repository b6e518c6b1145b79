"""What the lexicon knows of one reading of a word."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    COMMON = "common"
    PROPER = "proper"
    ACRONYM = "acronym"
    EXPRESSION = "expression"


class Entry(NamedTuple):
    """One reading of some tiles: `bois` has one under the noun bois and one under boire.

    `frequency` is this reading's, on the Zipf scale: 3 is once per million words, 6 once per
    thousand, 0 never seen. `part_of_speech` is "noun", "adjective", "verb", "adverb", "other", or
    "" when it is not known.
    """

    spelling: str
    lemma: str
    kind: Kind
    frequency: float = 0.0
    part_of_speech: str = ""

    @property
    def is_name(self) -> bool:
        """Whether it is a proper noun or an acronym."""
        return self.kind is Kind.PROPER or self.kind is Kind.ACRONYM


def tidy_spelling(typed: str) -> str:
    """A user's spelling with composed accents, single spaces and nothing invisible."""
    if not (typed.isalpha() and typed.isprintable()):
        visible = (char for char in typed if char.isprintable() or char.isspace())
        typed = " ".join("".join(visible).split())
    return unicodedata.normalize("NFC", typed)


def spellings_to_show(typed: str, spellings: Sequence[str]) -> list[str]:
    """A word's spellings, case aside, the one that was typed first; as typed if it has none."""
    if len(spellings) == 1:
        return [spellings[0]]
    typed = typed.strip()
    distinct: dict[str, str] = {}
    for spelling in sorted(spellings, key=lambda s: (s != typed, s.lower() != typed.lower())):
        distinct.setdefault(spelling.lower(), spelling)
    return list(distinct.values()) or [typed]
