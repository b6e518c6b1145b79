"""What one player may see. All that stays secret in the game is kept back here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from demoniak_core._gameplay.actions import Actions
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.timeline import Room
from demoniak_core.scribe._deck import UNKNOWN, WORD_LENGTH
from demoniak_core.scribe._dicts import CardDict, ViewDict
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

    def to_dict(self, lang: str = "fr") -> CardDict:
        """The card as plain JSON."""
        return {
            "id": self.id,
            "place": self.place,
            "tilt": self.tilt,
            "face": self.face.value,
            "letter": self.letter,
            "position": self.position,
        }


@dataclass(frozen=True, repr=False)
class View:
    """The game as `player` sees it. For None, as an onlooker does, who sees what seekers see."""

    player: str | None
    phase: Phase
    scribe: str | None
    seekers: tuple[str, ...]
    scores: dict[str, int]
    rounds: tuple[Round, ...]
    history: tuple[Note, ...]
    actions: Actions[Event]
    cards: tuple[Card, ...] = ()
    word: str | None = None
    turner: str | None = None
    guessers: tuple[str, ...] = ()
    required_letter: str | None = None
    wrong: tuple[str, ...] = ()
    purse: int = 0
    covers: int = 0
    points: int = 0
    players: tuple[Player, ...] = ()
    turn: int = 0
    round: int = 1
    waiting_for: tuple[str, ...] = ()
    resigned: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()

    @property
    def letters(self) -> str:
        """The letters seen, padded to ten with `?`: the first argument of `solve`."""
        return "".join(card.letter or "" for card in self.cards).ljust(WORD_LENGTH, UNKNOWN)

    @property
    def ending(self) -> str:
        """The end of the word, as far as the clues go, with `?` for a covered card."""
        known = {card.position: card.letter or UNKNOWN for card in self.cards if card.position}
        return "".join(known[position] for position in sorted(known))

    def to_dict(self, lang: str = "fr") -> ViewDict:
        """The view as plain JSON, with its messages in French (`"fr"`) or English (`"en"`)."""
        return {
            "player": self.player,
            "players": [player.to_dict() for player in self.players],
            "phase": self.phase.value,
            "turn": self.turn,
            "actions": [kind.type for kind in self.actions.own],
            "table_actions": [kind.type for kind in self.actions.table],
            "waiting_for": list(self.waiting_for),
            "resigned": list(self.resigned),
            "winners": list(self.winners),
            "round": self.round,
            "rounds": [done.to_dict() for done in self.rounds],
            "scores": dict(self.scores),
            "scribe": self.scribe,
            "seekers": list(self.seekers),
            "history": [note.to_dict(lang) for note in self.history],
            "cards": [card.to_dict() for card in self.cards],
            "word": self.word,
            "turner": self.turner,
            "guessers": list(self.guessers),
            "required_letter": self.required_letter,
            "letters": self.letters,
            "ending": self.ending,
            "wrong": list(self.wrong),
            "purse": self.purse,
            "covers": self.covers,
            "points": self.points,
        }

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
    view = View(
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
    )
    if spread is None:
        return view
    return replace(
        view,
        cards=tuple(
            _show_card(spread, card, place, is_scribe) for place, card in enumerate(spread.order, 1)
        ),
        word=spread.deal.word if is_scribe else None,
        turner=spread.turner if spread.phase is Phase.TURN else None,
        guessers=spread.guessers if spread.phase is Phase.TURN else state.seekers,
        required_letter=spread.required_letter,
        wrong=spread.wrong,
        purse=spread.purse,
        covers=spread.covers_in_hand,
        points=spread.points,
    )


def _censor(notes: Iterable[Note], spread: Spread, round_in_play: int) -> Iterable[Note]:
    """Covers go unannounced and covered letters unrecorded, until the round is over."""
    for note in notes:
        if note.round != round_in_play:
            yield note
        elif note.kind is not NoteKind.COVERED:
            yield replace(note, letter=None) if note.card in spread.covered else note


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
