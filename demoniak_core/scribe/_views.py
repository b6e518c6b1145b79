"""What one player may see. All that stays secret in the game is kept back here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH
from demoniak_core.scribe._events import Event
from demoniak_core.scribe._notes import Note, NoteKind
from demoniak_core.scribe._permissions import actions
from demoniak_core.scribe._state import Phase, Round, State, Table


class Face(StrEnum):
    DOWN = "down"
    LETTER = "letter"
    COVERED = "covered"
    STAR = "star"
    FIRECRACKER = "firecracker"


@dataclass(frozen=True)
class Card:
    """A card on the table. `id` is the place where it was dealt, from 1 to 20.

    `tilt` is in degrees. `position` is its rank in the word, from 1, once that has been bought.
    """

    id: int
    place: int
    tilt: int
    face: Face
    letter: str | None = None
    position: int | None = None


@dataclass(frozen=True)
class View:
    """The game as `player` sees it. For None, as an onlooker does, who sees what seekers see."""

    player: str | None
    phase: Phase
    scribe: str | None
    seekers: tuple[str, ...]
    scores: dict[str, int]
    rounds: tuple[Round, ...]
    history: tuple[Note, ...]
    actions: tuple[type[Event], ...]
    cards: tuple[Card, ...] = ()
    word: str | None = None
    turner: str | None = None
    guessers: tuple[str, ...] = ()
    required_letter: str | None = None
    wrong: tuple[str, ...] = ()
    purse: int = 0
    covers: int = 0
    points: int = 0

    @property
    def letters(self) -> str:
        """The letters seen, padded to ten with `?`: the first argument of `solve`."""
        return "".join(card.letter or "" for card in self.cards).ljust(WORD_LENGTH, UNKNOWN)

    @property
    def ending(self) -> str:
        """The end of the word, as far as the clues go, with `?` for a covered card."""
        known = {card.position: card.letter or UNKNOWN for card in self.cards if card.position}
        return "".join(known[position] for position in sorted(known))


def build_view(state: State, notes: Iterable[Note], player: str | None) -> View:
    table = state.table
    is_scribe = player == state.scribe
    if table and not is_scribe:
        notes = _censor(notes, table, len(state.rounds) + 1)
    view = View(
        player=player,
        phase=state.phase,
        scribe=state.scribe,
        seekers=state.seekers,
        scores=state.scores,
        rounds=state.rounds,
        history=tuple(notes),
        actions=() if player is None else actions(state, player),
    )
    if table is None:
        return view
    return replace(
        view,
        cards=tuple(
            _show_card(table, card, place, is_scribe) for place, card in enumerate(table.order, 1)
        ),
        word=table.deal.word if is_scribe else None,
        turner=table.turner if table.phase is Phase.TURN else None,
        guessers=table.guessers if table.phase is Phase.TURN else state.seekers,
        required_letter=table.required_letter,
        wrong=table.wrong,
        purse=table.purse,
        covers=table.covers_in_hand,
        points=table.points,
    )


def _censor(notes: Iterable[Note], table: Table, round_in_play: int) -> Iterable[Note]:
    """Covers go unannounced and covered letters unrecorded, until the round is over."""
    for note in notes:
        if note.round != round_in_play:
            yield note
        elif note.kind is not NoteKind.COVERED:
            yield replace(note, letter=None) if note.card in table.covered else note


def _show_card(table: Table, card: int, place: int, is_scribe: bool) -> Card:
    deal = table.deal
    tilt = deal.tilts[card - 1]
    if card not in table.turned:
        return Card(card, place, tilt, Face.DOWN)
    if card not in deal.letters:
        return Card(card, place, tilt, Face.FIRECRACKER if card in deal.firecrackers else Face.STAR)
    rank = deal.letters.index(card) + 1
    position = rank if rank > WORD_LENGTH - table.clues else None
    if card not in table.covered:
        return Card(card, place, tilt, Face.LETTER, table.letter(card), position)
    letter = table.letter(card) if is_scribe else None
    return Card(card, place, tilt, Face.COVERED, letter, position)
