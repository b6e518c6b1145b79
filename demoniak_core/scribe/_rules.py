"""The rules, as a pure function from a state and an entry of the history to the next state."""

from dataclasses import replace
from typing import Any

from demoniak_core._core.fold import fold
from demoniak_core._errors import IllegalAction
from demoniak_core._table.players import seat_of
from demoniak_core.scribe._dealing import CARDS, check_deal
from demoniak_core.scribe._deck import TABLE_SIZE, WORD_LENGTH, Deck
from demoniak_core.scribe._events import (
    BuyClue,
    Cover,
    Deal,
    Entry,
    Guess,
    Hide,
    Rearrange,
    TurnCard,
    Uncover,
)
from demoniak_core.scribe._notes import Note, NoteKind
from demoniak_core.scribe._permissions import require
from demoniak_core.scribe._state import Round, State, Table


def advance(state: State, entry: Entry, deck: Deck) -> State:
    player = state.players[seat_of(state.players, entry.player)]
    require(state, player, Hide if isinstance(entry, Deal) else type(entry))
    step = _Step(state, player)
    if isinstance(entry, Deal):
        step.note(NoteKind.HIDDEN)
        return step.go_on(Table(entry, check_deal(entry, deck), CARDS, turner=state.seekers[0]))
    table = state.table
    assert table is not None
    match entry:
        case TurnCard():
            return _turn_card(step, table, entry.card)
        case Guess():
            return _guess(step, table, fold(entry.word))
        case Cover():
            return _cover(step, table, entry.card)
        case Rearrange():
            return _rearrange(step, table, entry.cards)
        case BuyClue():
            return _buy_clue(step, table)
        case Uncover():
            return _uncover(step, table, entry.card)


class _Step:
    """One event under way: it gathers its notes, then gives the next state."""

    def __init__(self, state: State, player: str) -> None:
        self.state = state
        self.player = player
        self._notes: list[Note] = []

    def note(self, kind: NoteKind, player: str | None = None, **facts: Any) -> None:
        turn, number = self.state.turn + 1, len(self.state.rounds) + 1
        self._notes.append(Note(kind, turn, number, player or self.player, **facts))

    def go_on(self, table: Table) -> State:
        if table.is_laid_bare:
            return self.end_round(table, finder=None)
        return self._next(self.state.rounds, table)

    def end_round(self, table: Table, finder: str | None) -> State:
        scribe, word = self.state.players[len(self.state.rounds)], table.deal.word
        self.note(NoteKind.SCORED, scribe, word=word, points=table.points)
        return self._next((*self.state.rounds, Round(scribe, word, table.points, finder)), None)

    def _next(self, rounds: tuple[Round, ...], table: Table | None) -> State:
        return State(self.state.players, self.state.turn + 1, rounds, table, tuple(self._notes))


def _turn_card(step: _Step, table: Table, card: int) -> State:
    _check_exists(card)
    if card in table.turned:
        raise IllegalAction(f"la carte {card} est déjà retournée", f"card {card} is already turned")
    table = replace(table, turned=table.turned | {card}, last_letter=None, guessers=())
    seekers = step.state.seekers
    following = seekers[(seekers.index(step.player) + 1) % len(seekers)]
    if card in table.deal.firecrackers:
        step.note(NoteKind.FIRECRACKER, card=card)
        return step.go_on(replace(table, turner=following))
    if card not in table.deal.letters:
        step.note(NoteKind.STAR, card=card)
        return step.go_on(table)
    step.note(NoteKind.LETTER, card=card, letter=table.letter(card))
    if table.turned.issuperset(table.deal.letters):
        step.note(NoteKind.ALL_TURNED)
        return step.go_on(replace(table, turned=frozenset(CARDS)))
    return step.go_on(replace(table, turner=following, last_letter=card, guessers=seekers))


def _guess(step: _Step, table: Table, key: str) -> State:
    if len(key) != WORD_LENGTH:
        raise IllegalAction(
            f"il faut un mot de {WORD_LENGTH} lettres, et {key} en a {len(key)}",
            f"a guess needs {WORD_LENGTH} letters, and {key} has {len(key)}",
        )
    if key in table.wrong:
        raise IllegalAction(f"{key} a déjà été proposé", f"{key} has already been guessed")
    if (letter := table.required_letter) and letter not in key:
        raise IllegalAction(
            f"la proposition doit contenir la lettre {letter}, qui vient d’être retournée",
            f"the guess must contain the letter {letter}, which has just been turned",
        )
    if key == table.key:
        step.note(NoteKind.RIGHT_GUESS, word=key)
        return step.end_round(table, finder=step.player)
    step.note(NoteKind.WRONG_GUESS, word=key)
    guessers = tuple(name for name in table.guessers if name != step.player)
    return step.go_on(replace(table, wrong=(*table.wrong, key), guessers=guessers))


def _cover(step: _Step, table: Table, card: int) -> State:
    _check_exists(card)
    if card not in table.visible_letters:
        raise IllegalAction(
            f"la carte {card} n’est pas une lettre visible", f"card {card} is not a visible letter"
        )
    step.note(NoteKind.COVERED, card=card)
    covered = table.covered | {card}
    return step.go_on(replace(table, covered=covered, covers_spent=table.covers_spent + 1))


def _rearrange(step: _Step, table: Table, cards: tuple[int, ...]) -> State:
    if not cards:
        raise IllegalAction("aucune carte à déplacer", "no card to move")
    for index, card in enumerate(cards):
        _check_exists(card)
        if card in cards[:index]:
            raise IllegalAction(f"la carte {card} figure deux fois", f"card {card} is listed twice")
    step.note(NoteKind.REARRANGED)
    others = (card for card in table.order if card not in cards)
    return step.go_on(replace(table, order=(*cards, *others)))


def _buy_clue(step: _Step, table: Table) -> State:
    position = WORD_LENGTH - table.clues
    step.note(NoteKind.CLUE, card=table.deal.letters[position - 1], position=position)
    return step.go_on(replace(table, clues=table.clues + 1))


def _uncover(step: _Step, table: Table, card: int) -> State:
    _check_exists(card)
    if card not in table.covered:
        raise IllegalAction(f"la carte {card} n’est pas recouverte", f"card {card} is not covered")
    step.note(NoteKind.UNCOVERED, card=card, letter=table.letter(card))
    covered = table.covered - {card}
    return step.go_on(replace(table, covered=covered, covers_lifted=table.covers_lifted + 1))


def _check_exists(card: int) -> None:
    if card not in CARDS:
        raise IllegalAction(
            f"il n’y a pas de carte {card} : elles vont de 1 à {TABLE_SIZE}",
            f"there is no card {card}: they run from 1 to {TABLE_SIZE}",
        )
