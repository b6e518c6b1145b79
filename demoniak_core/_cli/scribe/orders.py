"""Reads what people type during a round into an event."""

import re
from collections.abc import Sequence
from enum import Enum

from demoniak_core import IllegalAction, InvalidInput, fold
from demoniak_core._text import Text, excerpt, keyword
from demoniak_core.scribe import (
    BuyClue,
    Cover,
    Event,
    Face,
    Guess,
    Rearrange,
    TurnCard,
    Uncover,
    View,
)

HELP = Text(
    """\
  7            retourner la carte 7
  labyrinthe   proposer un mot (« Léa: labyrinthe » dit qui le propose)
  Entrée       laisser jouer les robots
  ranger laby  mettre des cartes en tête, par leurs lettres ou leurs numéros
  acheter      savoir quelle carte est la 10e lettre, puis la 9e… (1 point)
  découvrir 7  lever un cache, une fois les dix positions connues (1 point)
  cacher 7     pour le scribe : recouvrir une lettre, grâce à un pétard
  abandon      retirer un joueur de la partie
  quitter      s’arrêter ; la partie est enregistrée
  ★ étoile   ! pétard   ? lettre recouverte   #9 neuvième lettre du mot""",
    """\
  7            turn card 7
  labyrinthe   guess a word ("Léa: labyrinthe" says whose guess it is)
  Enter        let the bots play
  move laby    bring cards to the front, by their letters or their numbers
  buy          learn which card is the 10th letter, then the 9th... (1 point)
  uncover 7    lift a cover, once all ten positions are known (1 point)
  cover 7      for the scribe: spend a firecracker to cover a letter
  resign       take a player out of the game
  quit         stop; the game is saved
  ★ star   ! firecracker   ? covered letter   #9 ninth letter of the word""",
)

_CARD_NUMBERS = re.compile(r"[0-9]{1,9}([\s,;]+[0-9]{1,9})*")
_COVERED = "?"
_BUY = ("acheter", "a", "indice", "buy", "b", "clue")
_COVER = ("cacher", "c", "recouvrir", "cover")
_UNCOVER = ("decouvrir", "d", "uncover", "u")
_MOVE = ("ranger", "r", "move", "m")


class Request(Enum):
    """What can be typed besides an event, and the words for it."""

    PASS = ("", "passer", "pass")
    HELP = ("?", "aide", "h", "help")
    # Not "abandonner", which has ten letters and so could be the word.
    RESIGN = ("abandon", "resign")
    QUIT = ("quitter", "q", "quit")


def read_request(line: str) -> Request | None:
    typed = keyword(line) or line
    return next((request for request in Request if typed in request.value), None)


def read_order(line: str, view: View, people: Sequence[str]) -> Event:
    """`people` are those at the keyboard: nobody there can play for a bot."""
    if _CARD_NUMBERS.fullmatch(line):
        return TurnCard(_author(view, people, [view.turner]), _only(_cards(line, view)))
    name, colon, word = line.rpartition(":")
    if colon:
        return Guess(_person(name, people), word)
    first, *others = line.split()
    verb, rest = keyword(first), " ".join(others)
    names_cards = len(rest) < 2 or bool(_CARD_NUMBERS.fullmatch(rest))
    if verb in _COVER and names_cards:
        return Cover(_author(view, people, [view.scribe]), _only(_cards(rest, view)))
    if verb in _UNCOVER and names_cards:
        covered = [card.id for card in view.cards if card.face is Face.COVERED]
        return Uncover(_author(view, people), _only(_cards(rest, view) if rest else covered))
    if verb in _BUY and not rest:
        return BuyClue(_author(view, people))
    if verb in _MOVE:
        return Rearrange(_author(view, people), _cards(rest, view))
    return Guess(_author(view, people, view.guessers), line)


def _author(view: View, people: Sequence[str], entitled: Sequence[str | None] = ()) -> str:
    """The likeliest author. If no person may act, the rules will say why."""
    return next(name for name in (*entitled, *view.seekers, *people) if name and name in people)


def _person(name: str, people: Sequence[str]) -> str:
    name = " ".join(name.split())
    for simplify in (str.casefold, keyword):
        if len(matches := [each for each in people if simplify(each) == simplify(name)]) == 1:
            return matches[0]
    raise IllegalAction(
        f"personne au clavier ne s’appelle « {excerpt(name)} »",
        f"nobody at the keyboard is called '{excerpt(name)}'",
    )


def _only(cards: Sequence[int]) -> int:
    if len(cards) != 1:
        raise InvalidInput("il faut le numéro d’une seule carte", "give the number of one card")
    return cards[0]


def _letters(text: str) -> str:
    return _COVERED.join(fold(part) if keyword(part) else "" for part in text.split(_COVERED))


def _cards(text: str, view: View) -> tuple[int, ...]:
    """Cards named by their numbers, or by their letters with `?` for a covered one."""
    if _CARD_NUMBERS.fullmatch(text):
        return tuple(map(int, re.findall("[0-9]+", text)))
    # Of two cards with the same letter, the one whose position is not known yet goes first.
    left = sorted(view.cards, key=lambda card: card.position or 0)
    chosen = []
    for letter in _letters(text):
        face, wanted = (Face.COVERED, None) if letter == _COVERED else (Face.LETTER, letter)
        card = next((each for each in left if (each.face, each.letter) == (face, wanted)), None)
        if card is None:
            raise IllegalAction(
                f"il n’y a pas assez de cartes {letter} en vue",
                f"there are not enough {letter} cards on show",
            )
        left.remove(card)
        chosen.append(card.id)
    return tuple(chosen)
