"""A table's own words, rules and links. A record keeps them, so a resumed game judges alike."""

import warnings

from msgspec.structs import replace

from demoniak_core._gameplay.values import Stored
from demoniak_core._lexicon.access import house_words, is_shipped
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._referee.referee import Referee
from demoniak_core._referee.rules import Rules
from demoniak_core._text import Text

# A game is saved after every event, so a dictionary must stay out of its record.
MAX_KEPT_WORDS = 20_000
_MAX_KEPT_CHARACTERS = 200_000

_LEFT_OUT = Text(
    "cette partie se jouait avec des listes de mots trop longues pour être enregistrées :"
    " redonnez-les, ou elle sera arbitrée sans elles",
    "this game was played with word lists too long to be saved: give them again,"
    " or it will be judged without them",
)


class Taught(Stored, frozen=True):
    theme: str
    words: tuple[str, ...]


class House(Stored, frozen=True):
    """`lexicon` is a list that replaces the French one. A `partial` house lacks a long list."""

    lexicon: tuple[str, ...] | None = None
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    rules: Rules | None = None
    links: tuple[Taught, ...] = ()
    partial: bool = False


class ListsLeftOut(UserWarning):
    def __init__(self) -> None:
        super().__init__(_LEFT_OUT.en)
        self.text = _LEFT_OUT


def house_of_lexicon(lexicon: Lexicon) -> House:
    base, added, removed = house_words(lexicon)
    house = House(added=added, removed=removed) if _fits(added + removed) else House(partial=True)
    if is_shipped(base):
        return house
    if len(base) <= MAX_KEPT_WORDS:
        words = tuple(entry.spelling for key in base for entry in base.lookup(key))
        if _fits(words):
            return replace(house, lexicon=words)
    return replace(house, partial=True)


def house_of(referee: Referee) -> House:
    rules = None if referee.rules == Rules() else referee.rules
    house = replace(house_of_lexicon(referee.lexicon), rules=rules)
    links = tuple(Taught(theme, tuple(words)) for theme, words in referee.links.items())
    if _fits(tuple(text for each in links for text in (each.theme, *each.words))):
        return replace(house, links=links)
    return replace(house, partial=True)


def lexicon_for(house: House) -> Lexicon:
    base = Lexicon.french() if house.lexicon is None else Lexicon.from_words(house.lexicon)
    if house.added or house.removed:
        return base.with_words(add=house.added, remove=house.removed)
    return base


def referee_for(house: House) -> Referee:
    links = {each.theme: each.words for each in house.links}
    return Referee(lexicon_for(house), rules=house.rules or Rules(), links=links or None)


def warn_if_partial(house: House) -> None:
    if house.partial:
        warnings.warn(ListsLeftOut(), stacklevel=3)


def _fits(words: tuple[str, ...]) -> bool:
    return len(words) <= MAX_KEPT_WORDS and sum(map(len, words)) <= _MAX_KEPT_CHARACTERS
