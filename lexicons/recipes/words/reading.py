"""A reading before its frequency is known."""

import re
from typing import NamedTuple

from demoniak_core._lexicon.entry import Kind

_NUMERAL = re.compile(
    r"M{0,3}(C[MD]|D?C{0,3})(X[CL]|L?X{0,3})(I[XV]|V?I{0,3})((e|er|re|de?|nde?)s?)?"
)
# A word with only its article or pronoun: l’avion, le monde, se laver.
ONE_WORD = re.compile(
    r"((le|la|les|un|une|du|des|se|ne|je|tu|il|on|ce) |(qu|[cdjlmnst])’)[^ ]+", re.IGNORECASE
)


class Reading(NamedTuple):
    spelling: str
    lemma: str
    kind: Kind
    part_of_speech: str


def as_token(spelling: str) -> str:
    """A spelling as Lexique and wordfreq write it."""
    return spelling.lower().replace("œ", "oe").replace("æ", "ae").replace("’", "'")


def kind_of(spelling: str) -> Kind:
    capitals = sum(map(str.isupper, spelling))
    if " " in spelling and spelling[0].islower():
        return Kind.EXPRESSION
    if not capitals:
        return Kind.COMMON
    return Kind.ACRONYM if capitals >= max(2, sum(map(str.islower, spelling))) else Kind.PROPER


def as_name(spelling: str) -> Reading:
    """A name, whatever its capitals: mont Blanc, RC Lens, eBay."""
    is_acronym = kind_of(spelling) is Kind.ACRONYM and (spelling.isupper() or " " not in spelling)
    return Reading(spelling, spelling, Kind.ACRONYM if is_acronym else Kind.PROPER, "noun")


def is_numeral(spelling: str) -> bool:
    """XIV, XIVe, Ier..."""
    return spelling[0].isupper() and _NUMERAL.fullmatch(spelling) is not None
