"""The rules, as a pure function from a state and a step of the history to the next state."""

from dataclasses import replace
from typing import Any

from demoniak_core._core.base.fold import fold
from demoniak_core._errors import ActionCode, IllegalAction
from demoniak_core._gameplay.events import Resign, Timeout
from demoniak_core._gameplay.players import seat_of
from demoniak_core.scribe._dealing import CARDS, check_deal
from demoniak_core.scribe._deck import CARDS_DEALT, WORD_LENGTH, Deck
from demoniak_core.scribe._events import (
    BuyClue,
    Cover,
    Deal,
    Guess,
    Hide,
    Rearrange,
    Step,
    TurnCard,
    Uncover,
)
from demoniak_core.scribe._notes import Note, NoteKind
from demoniak_core.scribe._permissions import require
from demoniak_core.scribe._state import Phase, Round, Spread, State


def advance(state: State, step: Step, deck: Deck) -> State:
    if isinstance(step, Timeout):
        require(state, None, Timeout)
        return _time_out(_Telling(state, (state.awaited or state.seekers)[0]), state.spread)
    player = state.players[seat_of(state.players, step.player)]
    require(state, player, Hide if isinstance(step, Deal) else type(step))
    telling, spread = _Telling(state, player), state.spread
    if isinstance(step, Resign):
        return _resign(telling, spread)
    if isinstance(step, Deal):
        telling.note(NoteKind.HIDDEN)
        return telling.go_on(Spread(step, check_deal(step, deck), CARDS, turner=state.seekers[0]))
    assert spread is not None
    match step:
        case TurnCard():
            return _turn_card(telling, spread, step.card)
        case Guess():
            return _guess(telling, spread, fold(step.word))
        case Cover():
            return _cover(telling, spread, step.card)
        case Rearrange():
            return _rearrange(telling, spread, step.cards)
        case BuyClue():
            return _buy_clue(telling, spread)
        case Uncover():
            return _uncover(telling, spread, step.card)


class _Telling:
    """One event under way: it gathers its notes, then gives the next state."""

    def __init__(self, state: State, player: str) -> None:
        self.state = state
        self.player = player
        self._notes: list[Note] = []

    def note(self, kind: NoteKind, player: str | None = None, **facts: Any) -> None:
        state = self.state
        self._notes.append(Note(kind, state.turn + 1, state.round, player or self.player, **facts))

    def go_on(self, spread: Spread | None) -> State:
        if spread is not None and spread.is_laid_bare:
            return self.end_round(spread, finder=None)
        return replace(self.state, turn=self.state.turn + 1, spread=spread, notes=(*self._notes,))

    def end_round(self, spread: Spread | None, finder: str | None) -> State:
        state = self.state
        rounds, number = state.rounds, state.round + 1
        if spread is not None:
            scribe, word = state.players[state.round - 1], spread.deal.word
            self.note(NoteKind.SCORED, scribe, word=word, points=spread.points)
            rounds += (Round(scribe, word, spread.points, finder),)
        while number <= len(state.players) and (
            state.players[number - 1] in state.resigned
            or len(state.resigned) == len(state.players) - 1
        ):
            number += 1
        self.state = replace(state, rounds=rounds, round=number)
        return self.go_on(None)

    def next_seeker(self) -> str:
        seekers = self.state.seekers
        return seekers[(seekers.index(self.player) + 1) % len(seekers)]


def _resign(telling: _Telling, spread: Spread | None) -> State:
    state, player = telling.state, telling.player
    telling.note(NoteKind.RESIGNED)
    if spread is not None:
        turner = telling.next_seeker() if player == spread.turner else spread.turner
        guessers = tuple(name for name in spread.guessers if name != player)
        spread = replace(spread, turner=turner, guessers=guessers)
    resigned = tuple(name for name in state.players if name in (*state.resigned, player))
    telling.state = replace(state, resigned=resigned)
    if player == state.scribe or not telling.state.seekers:
        return telling.end_round(spread, finder=None)
    return telling.go_on(spread)


def _time_out(telling: _Telling, spread: Spread | None) -> State:
    """The smallest move that takes the game on. It depends on no secret."""
    telling.note(NoteKind.TIMED_OUT)
    if spread is None:
        return telling.end_round(None, finder=None)
    if spread.phase is Phase.TURN:
        return _turn_card(telling, spread, min(set(CARDS) - spread.turned))
    if spread.clues < WORD_LENGTH:
        return _buy_clue(telling, spread)
    return _uncover(telling, spread, min(spread.covered))


def _turn_card(telling: _Telling, spread: Spread, card: int) -> State:
    _check_exists(card)
    if card in spread.turned:
        raise IllegalAction(
            f"la carte {card} est déjà retournée",
            f"card {card} is already turned",
            ActionCode.CARD_UNAVAILABLE,
        )
    spread = replace(spread, turned=spread.turned | {card}, last_letter=None, guessers=())
    seekers, following = telling.state.seekers, telling.next_seeker()
    if card in spread.deal.firecrackers:
        telling.note(NoteKind.FIRECRACKER, card=card)
        return telling.go_on(replace(spread, turner=following))
    if card not in spread.deal.letters:
        telling.note(NoteKind.STAR, card=card)
        return telling.go_on(spread)
    telling.note(NoteKind.LETTER, card=card, letter=spread.letter(card))
    if spread.turned.issuperset(spread.deal.letters):
        telling.note(NoteKind.ALL_TURNED)
        return telling.go_on(replace(spread, turned=frozenset(CARDS)))
    return telling.go_on(replace(spread, turner=following, last_letter=card, guessers=seekers))


def _guess(telling: _Telling, spread: Spread, key: str) -> State:
    if len(key) != WORD_LENGTH:
        raise IllegalAction(
            f"il faut un mot de {WORD_LENGTH} lettres, et {key} en a {len(key)}",
            f"a guess needs {WORD_LENGTH} letters, and {key} has {len(key)}",
            ActionCode.UNFIT_WORD,
        )
    if key in spread.wrong:
        raise IllegalAction(
            f"{key} a déjà été proposé",
            f"{key} has already been guessed",
            ActionCode.ALREADY_GUESSED,
        )
    if (letter := spread.required_letter) and letter not in key:
        raise IllegalAction(
            f"la proposition doit contenir la lettre {letter}, qui vient d’être retournée",
            f"the guess must contain the letter {letter}, which has just been turned",
            ActionCode.UNFIT_WORD,
        )
    if key == spread.key:
        telling.note(NoteKind.RIGHT_GUESS, word=key)
        return telling.end_round(spread, finder=telling.player)
    telling.note(NoteKind.WRONG_GUESS, word=key)
    guessers = tuple(name for name in spread.guessers if name != telling.player)
    wrong, wrong_by = (*spread.wrong, key), (*spread.wrong_by, telling.player)
    return telling.go_on(replace(spread, wrong=wrong, wrong_by=wrong_by, guessers=guessers))


def _cover(telling: _Telling, spread: Spread, card: int) -> State:
    _check_exists(card)
    if card not in spread.visible_letters:
        raise IllegalAction(
            f"la carte {card} n’est pas une lettre visible",
            f"card {card} is not a visible letter",
            ActionCode.CARD_UNAVAILABLE,
        )
    telling.note(NoteKind.COVERED, card=card)
    covered = spread.covered | {card}
    return telling.go_on(replace(spread, covered=covered, covers_spent=spread.covers_spent + 1))


def _rearrange(telling: _Telling, spread: Spread, cards: tuple[int, ...]) -> State:
    if not cards:
        raise IllegalAction(
            "aucune carte à déplacer", "no card to move", ActionCode.CARD_UNAVAILABLE
        )
    for index, card in enumerate(cards):
        _check_exists(card)
        if card in cards[:index]:
            raise IllegalAction(
                f"la carte {card} figure deux fois",
                f"card {card} is listed twice",
                ActionCode.CARD_UNAVAILABLE,
            )
    telling.note(NoteKind.REARRANGED)
    others = (card for card in spread.order if card not in cards)
    return telling.go_on(replace(spread, order=(*cards, *others)))


def _buy_clue(telling: _Telling, spread: Spread) -> State:
    position = WORD_LENGTH - spread.clues
    telling.note(NoteKind.CLUE, card=spread.deal.letters[position - 1], position=position)
    return telling.go_on(replace(spread, clues=spread.clues + 1))


def _uncover(telling: _Telling, spread: Spread, card: int) -> State:
    _check_exists(card)
    if card not in spread.covered:
        raise IllegalAction(
            f"la carte {card} n’est pas recouverte",
            f"card {card} is not covered",
            ActionCode.CARD_UNAVAILABLE,
        )
    telling.note(NoteKind.UNCOVERED, card=card, letter=spread.letter(card))
    covered = spread.covered - {card}
    return telling.go_on(replace(spread, covered=covered, covers_lifted=spread.covers_lifted + 1))


def _check_exists(card: int) -> None:
    if card not in CARDS:
        raise IllegalAction(
            f"il n’y a pas de carte {card} : elles vont de 1 à {CARDS_DEALT}",
            f"there is no card {card}: they run from 1 to {CARDS_DEALT}",
            ActionCode.CARD_UNAVAILABLE,
        )
