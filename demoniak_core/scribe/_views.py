"""What one player may see. All that stays secret in the game is kept back here."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec.structs import replace

from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.timeline import Room
from demoniak_core._gameplay.values import Value
from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH
from demoniak_core.scribe._events import Event
from demoniak_core.scribe._notes import Note, NoteKind
from demoniak_core.scribe._permissions import actions
from demoniak_core.scribe._state import Phase, Round, Spread, State


class Face(StrEnum):
    """What a card shows."""

    DOWN = "down"
    LETTER = "letter"
    COVERED = "covered"
    STAR = "star"
    FIRECRACKER = "firecracker"


class Card(Value, frozen=True):
    """A card on the table. `id` is the place where it was dealt, from 1 to 20.

    `tilt` is in degrees. `position` is its rank in the word, from 1, once that has been bought.
    """

    id: int
    place: int
    tilt: int
    face: Face
    letter: str | None = None
    position: int | None = None


class View(Value, frozen=True, kw_only=True):
    """The game as `player` sees it. For None, as an onlooker does, who sees what seekers see."""

    player: str | None
    players: tuple[Player, ...]
    phase: Phase
    turn: int
    actions: Actions[Event]
    waiting_for: tuple[str, ...]
    resigned: tuple[str, ...]
    winners: tuple[str, ...]
    round: int
    rounds: tuple[Round, ...]
    scores: dict[str, int]
    scribe: str | None
    seekers: tuple[str, ...]
    history: tuple[Note, ...]
    cards: tuple[Card, ...]
    word: str | None
    turner: str | None
    guessers: tuple[str, ...]
    required_letter: str | None
    wrong: tuple[str, ...]
    purse: int
    covers: int
    points: int

    _also_shown = ("table_actions", "letters", "ending")

    @property
    def _json_actions(self) -> list[str]:
        return [kind.type for kind in self.actions.own]

    @property
    def _json_table_actions(self) -> list[str]:
        return [kind.type for kind in self.actions.table]

    @property
    def letters(self) -> str:
        """The letters seen, padded to ten with `?`: the first argument of `solve`."""
        return "".join(card.letter or "" for card in self.cards).ljust(WORD_LENGTH, UNKNOWN)

    @property
    def ending(self) -> str:
        """The end of the word, as far as the clues go, with `?` for a covered card."""
        known = {card.position: card.letter or UNKNOWN for card in self.cards if card.position}
        return "".join(known[position] for position in sorted(known))

    def __repr__(self) -> str:
        who = "an onlooker" if self.player is None else repr(self.player)
        return (
            f"<scribe.View of {who}: round {self.round}, {self.phase}, scribe={self.scribe!r},"
            f" scores={self.scores!r}>"
        )


def build_view(
    state: State, players: tuple[Player, ...], notes: Iterable[Note], player: str | None, room: Room
) -> View:
    spread = state.spread
    is_scribe = player == state.scribe
    if spread and not is_scribe:
        notes = _censor(notes, spread, state.round)
    is_turning = spread is not None and spread.phase is Phase.TURN
    return View(
        player=player,
        phase=state.phase,
        scribe=state.scribe,
        seekers=state.seekers,
        scores=state.scores,
        rounds=state.rounds,
        history=tuple(notes),
        actions=Actions() if player is None else actions(state, player, room),
        players=players,
        turn=state.turn,
        round=min(state.round, len(players)),
        waiting_for=state.awaited,
        resigned=state.resigned,
        winners=state.winners,
        cards=_show_cards(spread, is_scribe) if spread else (),
        word=spread.deal.word if spread and is_scribe else None,
        turner=spread.turner if spread and is_turning else None,
        guessers=(spread.guessers if is_turning else state.seekers) if spread else (),
        required_letter=spread.required_letter if spread else None,
        wrong=spread.wrong if spread else (),
        purse=spread.purse if spread else 0,
        covers=spread.covers_in_hand if spread else 0,
        points=spread.points if spread else 0,
    )


def _censor(notes: Iterable[Note], spread: Spread, round_in_play: int) -> Iterable[Note]:
    """Covers go unannounced and covered letters unrecorded, until the round is over."""
    for note in notes:
        if note.round != round_in_play:
            yield note
        elif note.kind is not NoteKind.COVERED:
            yield replace(note, letter=None) if note.card in spread.covered else note


def _show_cards(spread: Spread, is_scribe: bool) -> tuple[Card, ...]:
    places = enumerate(spread.order, 1)
    return tuple(_show_card(spread, card, place, is_scribe) for place, card in places)


def _show_card(spread: Spread, card: int, place: int, is_scribe: bool) -> Card:
    deal = spread.deal
    tilt = deal.tilts[card - 1]
    if card not in spread.turned:
        return Card(card, place, tilt, Face.DOWN)
    if card not in deal.letters:
        return Card(card, place, tilt, Face.FIRECRACKER if card in deal.firecrackers else Face.STAR)
    rank = deal.letters.index(card) + 1
    position = rank if rank > WORD_LENGTH - spread.clues else None
    if card not in spread.covered:
        return Card(card, place, tilt, Face.LETTER, spread.letter(card), position)
    letter = spread.letter(card) if is_scribe else None
    return Card(card, place, tilt, Face.COVERED, letter, position)
