"""A bot in the scribe's seat. It is given its own view and never the game."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._errors import InvalidInput
from demoniak_core._gameplay.chance import Chance
from demoniak_core._gameplay.players import Level
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.records import everyday_words, is_offensive
from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH, Deck, stock_of
from demoniak_core.scribe._events import Cover, Hide
from demoniak_core.scribe._solver import index_of, loose_letters
from demoniak_core.scribe._views import Card, Face, View

_KNOWN_WORD_ZIPF = 3.0
_FEWEST_CHOICES = 30


class _Style(NamedTuple):
    words: tuple[float, float]  # its share of the known words, which run from the commonest
    patience: int  # how many letters it lets the seekers turn before it covers any


_STYLES = {
    Level.EASY: _Style(words=(0.0, 0.5), patience=WORD_LENGTH),
    Level.MEDIUM: _Style(words=(0.0, 1.0), patience=8),
    Level.HARD: _Style(words=(0.25, 1.0), patience=6),
}


class ScribeBot(NamedTuple):
    name: str
    level: Level
    seed: int
    lexicon: Lexicon
    deck: Deck

    def act(self, view: View) -> Hide | Cover | None:
        if Hide in view.actions:
            return Hide(self.name, self._pick_word(view))
        turned = sum(card.letter is not None for card in view.cards)
        if Cover in view.actions and turned >= _STYLES[self.level].patience:
            return Cover(self.name, self._pick_card(view))
        return None

    def _pick_word(self, view: View) -> str:
        words = words_to_hide(self.lexicon, self.deck)
        if not words:
            raise InvalidInput(
                "un robot ne connaît aucun mot de dix lettres pour ce lexique et ce paquet",
                "a bot knows no ten-letter word for this lexicon and this deck",
            )
        if len(words) >= _FEWEST_CHOICES:
            start, end = (round(share * len(words)) for share in _STYLES[self.level].words)
            words = words[start:end]
        played = {fold(done.word) for done in view.rounds}
        fresh = [word for word in words if fold(word) not in played]
        return Chance(self.seed, "scribe", view.round - 1).choice(fresh or words)

    def _pick_card(self, view: View) -> int:
        """One of the cards that, all covered, leave the seekers the most words."""
        visible = [card for card in view.cards if card.face is Face.LETTER]
        # Shuffled, so that among equal choices the one made says nothing more.
        visible = list(Chance(self.seed, "cover", view.round - 1).shuffled(visible))
        choices = combinations(visible, min(view.covers, len(visible)))
        placed = sorted((card.position, card.id) for card in view.cards if card.position)
        index, stock = index_of(self.lexicon), stock_of(self.deck)

        def words_left(covered: tuple[Card, ...]) -> int:
            shown = {card.id: card.letter or UNKNOWN for card in visible}
            for card in covered:
                del shown[card.id]
            ending = "".join(shown.get(card, UNKNOWN) for _, card in placed)
            loose = loose_letters("".join(shown.values()), ending)
            return index.count(loose, ending, view.wrong, stock)

        return max(choices, key=words_left)[0].id


@lru_cache(maxsize=8)
def words_to_hide(lexicon: Lexicon, deck: Deck) -> tuple[str, ...]:
    """Everyday words that the lexicon has and the deck can spell, commonest first.

    A user's list with few of those is taken whole, but for offensive words.
    """
    words = tuple(
        word
        for word in everyday_words(WORD_LENGTH, min_zipf=_KNOWN_WORD_ZIPF)
        if word.isalpha() and word in lexicon and deck.can_spell(word)
    )
    if len(words) < _FEWEST_CHOICES and lexicon is not Lexicon.french():
        keys = index_of(lexicon).find("", "", stock=stock_of(deck))
        words = tuple(key for key in keys if not is_offensive(key))
    return words
