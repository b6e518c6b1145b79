"""Checks the scribe's word and mixes its cards. No message here quotes the word."""

from demoniak_core._core.base.fold import fold
from demoniak_core._errors import ActionCode, IllegalAction, InvalidInput, InvalidWord
from demoniak_core._gameplay.chance import Chance
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._text import printable
from demoniak_core.scribe._deck import (
    CARDS_DEALT,
    FIRECRACKERS,
    WORD_LENGTH,
    Deck,
    lacking_letter,
)
from demoniak_core.scribe._events import Deal
from demoniak_core.scribe._state import State

CARDS = tuple(range(1, CARDS_DEALT + 1))
MAX_TILT = 12


def deal_word(state: State, word: str, lexicon: Lexicon, deck: Deck, seed: int) -> Deal:
    assert state.scribe is not None
    key = _secret_key(word, deck)
    if key not in lexicon:
        raise IllegalAction(
            "ce mot n’est pas dans le lexique",
            "this word is not in the lexicon",
            ActionCode.UNFIT_WORD,
        )
    number = state.round - 1
    # With the word in the mix, playing a seed again does not lay the cards out as last time.
    cards = Chance(seed, "deal", number, key).shuffled(CARDS)
    # Tilts are on show, so they come from what everyone knows: they say nothing about the seed.
    tilting = Chance(number, "tilts", *state.players)
    return Deal(
        state.scribe,
        spellings_to_show(word, [entry.spelling for entry in lexicon.lookup(word)])[0],
        letters=cards[:WORD_LENGTH],
        firecrackers=tuple(sorted(cards[-FIRECRACKERS:])),
        tilts=tuple(tilting.below(2 * MAX_TILT + 1) - MAX_TILT for _ in CARDS),
    )


def check_deal(deal: Deal, deck: Deck) -> str:
    """The word's key, if the deal is one that this deck could give."""
    special = {*deal.letters, *deal.firecrackers}
    sizes = len(deal.letters), len(deal.firecrackers), len(special), len(deal.tilts)
    if (
        sizes != (WORD_LENGTH, FIRECRACKERS, WORD_LENGTH + FIRECRACKERS, CARDS_DEALT)
        or not special.issubset(CARDS)
        or any(abs(tilt) > 180 for tilt in deal.tilts)
    ):
        raise InvalidInput("cette donne est impossible", "this deal is impossible")
    return _secret_key(deal.word, deck)


def _secret_key(word: str, deck: Deck) -> str:
    key = _fold_quietly(word)
    if len(key) != WORD_LENGTH:
        raise IllegalAction(
            f"il faut un mot de {WORD_LENGTH} lettres, et celui-ci en a {len(key)}",
            f"the word needs {WORD_LENGTH} letters, and this one has {len(key)}",
            ActionCode.UNFIT_WORD,
        )
    if letter := lacking_letter(deck, key):
        raise IllegalAction(
            f"le paquet n’a pas assez de cartes {letter} pour ce mot",
            f"the deck has too few {letter} cards for this word",
            ActionCode.UNFIT_WORD,
        )
    return key


def _fold_quietly(word: str) -> str:
    try:
        return fold(word)
    except InvalidWord as error:
        character, position = error.character, error.position
    # Raised outside the handler, so that a traceback does not show the error that quotes the word.
    if character is None or position is None:
        raise InvalidWord(
            f"il faut un mot de {WORD_LENGTH} lettres", f"the word needs {WORD_LENGTH} letters"
        )
    shown = printable(character)
    raise InvalidWord(
        f"le caractère {shown}, en position {position + 1}, n’est pas une lettre du jeu",
        f"the character {shown} at position {position + 1} is not a letter of the game",
        character=character,
        position=position,
    )
