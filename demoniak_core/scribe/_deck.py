"""The deck: letter cards, seven stars and three firecrackers."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from string import ascii_uppercase

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._errors import InvalidDeck
from demoniak_core._files import FilePath
from demoniak_core._files.sheets import Sheet
from demoniak_core._gameplay.deck_files import read_deck, shipped_sheet, split_total
from demoniak_core._gameplay.decks import DeckEntry
from demoniak_core._gameplay.values import conform
from demoniak_core._text import Text, excerpt, keyword, plain_str

WORD_LENGTH = 10
STARS = 7
FIRECRACKERS = 3
CARDS_DEALT = WORD_LENGTH + STARS + FIRECRACKERS
MAX_LETTER_CARDS = 1_000
UNKNOWN = "?"

_CARD = Text("carte", "card")
_COUNT = Text("nombre", "count")
# The prices and the covers are built on these two counts, so a deck cannot change them.
_FIXED_COUNTS = {Text("étoile", "star"): STARS, Text("pétard", "firecracker"): FIRECRACKERS}


@dataclass(frozen=True, init=False)
class Deck:
    """A deck, given by its letter cards: `Deck("AAAB…")`, or `Deck({"A": 3, "B": 1, …})`.

    Stars and firecrackers are implied.
    """

    letters: str

    def __init__(self, letters: str | Mapping[str, int] | Iterable[str]) -> None:
        if isinstance(letters, Mapping):
            counts = {card: conform(count, int) for card, count in letters.items()}
            if min(counts.values(), default=0) < 0:
                raise InvalidDeck("un nombre de cartes est négatif", "a count of cards is negative")
            _check_size(sum(counts.values()))
            letters = Counter(counts).elements()
        if isinstance(letters, bytes) or not isinstance(letters, Iterable):
            raise TypeError(f"a deck's letters are a str, not {type(letters).__name__}")
        cards = plain_str(letters) if isinstance(letters, str) else [*islice(letters, 10**6)]
        _check_size(len(cards))
        object.__setattr__(self, "letters", "".join(sorted(map(_letter_card, cards))))

    @staticmethod
    def standard() -> "Deck":
        """The shipped deck of 100 cards."""
        return _shipped_deck()

    @classmethod
    def from_file(cls, path: FilePath) -> "Deck":
        """Read a table with the columns `card` and `count` (or `carte` and `nombre`)."""
        return cls._read(path)

    @classmethod
    def _read(cls, source: FilePath | Sheet) -> "Deck":
        lines: dict[str | Text, int | None] = {}
        letters = ""
        entries, total = split_total(read_deck(source, [_CARD, _COUNT], counted=_COUNT))
        for entry in entries:
            card, count = _read_card(entry), entry.integer(_COUNT, 0, MAX_LETTER_CARDS)
            if lines.setdefault(card, entry.line) != entry.line:
                raise entry.error(
                    f"cette carte figure déjà ligne {lines[card]}",
                    f"this card is already on line {lines[card]}",
                )
            if isinstance(card, str):
                letters += card * count
            elif count != _FIXED_COUNTS[card]:
                raise entry.error(
                    f"le jeu demande {_FIXED_COUNTS[card]} {card.fr}s, et non {count}",
                    f"the game needs {_FIXED_COUNTS[card]} {card.en}s, not {count}",
                )
        _check_size(len(letters), entries[0].path)
        deck = cls(letters)
        if total and total.integer(_COUNT, 0, 2 * MAX_LETTER_CARDS) not in (
            len(deck),
            len(letters),
        ):
            raise total.error(
                f"ce total est faux : le paquet a {len(deck)} cartes",
                f"this total is wrong: the deck has {len(deck)} cards",
            )
        return deck

    def __len__(self) -> int:
        return len(self.letters) + STARS + FIRECRACKERS

    def can_spell(self, word: str) -> bool:
        """Whether there is a card for each of the word's letters, however many those are."""
        return lacking_letter(self, fold(word)) is None


def lacking_letter(deck: Deck, key: str) -> str | None:
    """A letter that the key needs more often than the deck has it."""
    return next((letter for letter in key if key.count(letter) > deck.letters.count(letter)), None)


def stock_of(deck: Deck) -> bytes:
    """How many of each letter a word may use, as the solver takes it."""
    return bytes(min(deck.letters.count(letter), WORD_LENGTH) for letter in ascii_uppercase)


@cache
def _shipped_deck() -> Deck:
    return Deck._read(shipped_sheet(os.path.join(os.path.dirname(__file__), "data", "deck.csv")))


def _read_card(entry: DeckEntry) -> str | Text:
    text = entry.text(_CARD)
    for names in _FIXED_COUNTS:
        if keyword(text).removesuffix("s") in map(keyword, names):
            return names
    if len(letter := fold_or_none(text) or "") != 1:
        raise entry.error(
            f"« {excerpt(text)} » n’est ni une lettre, ni « étoile », ni « pétard »",
            f"'{excerpt(text)}' is not one letter, 'star' or 'firecracker'",
        )
    return letter


def _letter_card(character: str) -> str:
    if len(letter := fold_or_none(character) or "") != 1:
        raise InvalidDeck(
            f"« {excerpt(character)} » n’est pas une carte lettre",
            f"'{excerpt(character)}' is not a letter card",
        )
    return letter


def _check_size(size: int, path: FilePath | None = None) -> None:
    if not WORD_LENGTH <= size <= MAX_LETTER_CARDS:
        raise InvalidDeck(
            f"il faut de {WORD_LENGTH} à {MAX_LETTER_CARDS} cartes lettres, et non {size}",
            f"a deck has {WORD_LENGTH} to {MAX_LETTER_CARDS} letter cards, not {size}",
            path=path,
        )
