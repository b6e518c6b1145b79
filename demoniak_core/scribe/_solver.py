"""Finds the ten-letter words that fit what the seekers know."""

from collections.abc import Iterable
from functools import lru_cache

from demoniak_core._core.base.fold import fold, fold_character
from demoniak_core._core.words.anagrams import AnagramIndex
from demoniak_core._errors import InvalidInput, bad_character, checked_limit, long_word
from demoniak_core._gameplay.values import check_option
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.records import ranked_keys
from demoniak_core._limits import MAX_TYPED_LENGTH
from demoniak_core._text import excerpt, plain_str
from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH, Deck, stock_of


def solve(
    letters: str,
    *,
    ending: str = "",
    wrong: Iterable[str] = (),
    deck: Deck | None = None,
    lexicon: Lexicon | None = None,
    limit: int | None = None,
) -> list[str]:
    """The keys of every ten-letter word that fits, commonest first.

    `letters` are the ten cards in any order, with `?` for each unknown one. `ending` is the end of
    the word, as far as the clues go; a `?` there is one of the unknown cards. Words in `wrong` are
    left out, and so are those that `deck`, if one is given, cannot spell.
    """
    if isinstance(wrong, str):
        raise TypeError("wrong guesses are a list of words, not one str")
    check_option(deck, Deck)
    check_option(lexicon, Lexicon)
    limit = None if limit is None else checked_limit(limit)
    cards, end = read_cards(letters), read_cards(ending)
    if len(cards) != WORD_LENGTH:
        raise InvalidInput(
            f"il faut {WORD_LENGTH} cartes, et « {excerpt(letters)} » en compte {len(cards)} ;"
            " écrivez ? pour chaque lettre inconnue",
            f"{WORD_LENGTH} cards are needed, and '{excerpt(letters)}' has {len(cards)};"
            " write ? for each unknown letter",
        )
    loose = loose_letters(cards, end)
    if len(loose) + len(end) > WORD_LENGTH:
        raise InvalidInput(
            f"la fin « {excerpt(ending)} » ne peut pas s’écrire avec les cartes {cards}",
            f"the ending '{excerpt(ending)}' cannot be made from the cards {cards}",
        )
    excluded = [key for key in map(fold, wrong) if len(key) == WORD_LENGTH]
    stock = None if deck is None else stock_of(deck)
    return index_of(Lexicon.french() if lexicon is None else lexicon).find(
        loose, end, excluded, stock, limit
    )


def loose_letters(cards: str, ending: str) -> str:
    """The known letters that no clue has placed yet."""
    loose = cards.replace(UNKNOWN, "")
    for letter in ending:
        loose = loose.replace(letter, "", 1)
    return loose


@lru_cache(maxsize=8)
def index_of(lexicon: Lexicon, vocabulary: int | None = None) -> AnagramIndex:
    """A lexicon's ten-letter keys, or the first `vocabulary` of them.

    They are in order of their use in French; a user's other words follow, alphabetically.
    """
    if vocabulary is not None:
        return AnagramIndex(index_of(lexicon).find("", "", limit=vocabulary))
    ranked = ranked_keys(WORD_LENGTH)
    if lexicon is Lexicon.french():
        return AnagramIndex(ranked)
    own = set(lexicon.words(length=WORD_LENGTH))
    return AnagramIndex([*(key for key in ranked if key in own), *sorted(own.difference(ranked))])


def read_cards(text: str) -> str:
    """Fold as for a word, but keep each `?`."""
    if not isinstance(text, str):
        raise TypeError(f"letters are a str, not {type(text).__name__}")
    if len(text) > MAX_TYPED_LENGTH:
        raise long_word(text)
    text, cards = plain_str(text), ""
    for position, character in enumerate(text):
        folded = character if character == UNKNOWN else fold_character(character)
        if folded is None:
            raise bad_character(text, position)
        cards += folded
    return cards
