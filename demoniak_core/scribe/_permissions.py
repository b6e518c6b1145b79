"""Who may do what, and when. Every reason given rests on what the whole table can see."""

from demoniak_core._errors import ActionCode
from demoniak_core._gameplay.actions import GAME_OVER, Actions, Refusal, has_resigned
from demoniak_core._gameplay.events import Resign, Timeout
from demoniak_core._gameplay.timeline import TOO_LONG, Room
from demoniak_core.scribe._deck import WORD_LENGTH
from demoniak_core.scribe._events import (
    BuyClue,
    Cover,
    Event,
    Guess,
    Hide,
    Rearrange,
    TurnCard,
    Uncover,
)
from demoniak_core.scribe._state import Phase, Spread, State

MAX_WRONG_GUESSES = 1_000

_ACTIONS: tuple[type[Event], ...] = (Hide, TurnCard, Guess, Cover, Rearrange, BuyClue, Uncover)


def actions(state: State, player: str, room: Room) -> Actions[Event]:
    return Actions(
        action
        for action in _ACTIONS
        if not _objection(state, player, action) and _has_room(action, room)
    )


def require(state: State, player: str | None, action: type[Event], room: Room = Room.AMPLE) -> None:
    """`player` is None for the table. A record is replayed whatever its length."""
    if objection := _objection(state, player, action):
        raise objection.error()
    if not _has_room(action, room):
        raise TOO_LONG.error()


def _has_room(action: type[Event], room: Room) -> bool:
    """A round has few events of any other kind."""
    if action is Rearrange:
        return room is Room.AMPLE
    return action is not Guess or room is not Room.NONE


def _objection(state: State, player: str | None, action: type[Event]) -> Refusal | None:
    scribe, spread = state.scribe, state.spread
    if scribe is None:
        return GAME_OVER
    if player in state.resigned:
        return has_resigned(player)
    if player is None or action in (Resign, Timeout):
        return None
    if action in (Hide, Cover) and player != scribe:
        return Refusal(
            ActionCode.NOT_YOUR_TURN,
            f"c’est au scribe, {scribe}, de le faire",
            f"only the scribe, {scribe}, may",
        )
    if action not in (Hide, Cover) and player == scribe:
        return Refusal(
            ActionCode.NOT_YOUR_TURN,
            "le scribe ne cherche pas son propre mot",
            "the scribe is not a seeker",
        )
    if action is Hide:
        if spread is None:
            return None
        return Refusal(ActionCode.WRONG_PHASE, "un mot est déjà caché", "a word is already hidden")
    if spread is None:
        return Refusal(
            ActionCode.WRONG_PHASE,
            f"{scribe} doit d’abord cacher un mot",
            f"{scribe} must hide a word first",
        )
    if action is Cover:
        return _against_covering(spread)
    if action is Guess and len(spread.wrong) >= MAX_WRONG_GUESSES:
        return Refusal(
            ActionCode.LIMIT_REACHED,
            f"{MAX_WRONG_GUESSES} propositions au plus par manche",
            f"a round takes {MAX_WRONG_GUESSES} guesses at most",
        )
    if spread.phase is Phase.TURN:
        return _while_turning(spread, player, action)
    return _once_all_turned(spread, action)


def _against_covering(spread: Spread) -> Refusal | None:
    if not spread.covers_in_hand:
        return Refusal(
            ActionCode.NO_COVER,
            "le scribe n’a pas de pétard en main",
            "the scribe has no cover to spend",
        )
    if not spread.visible_letters:
        return Refusal(
            ActionCode.CARD_UNAVAILABLE, "aucune lettre n’est visible", "no letter is visible"
        )
    return None


def _while_turning(spread: Spread, player: str, action: type[Event]) -> Refusal | None:
    if action is TurnCard:
        if player == spread.turner:
            return None
        return Refusal(
            ActionCode.NOT_YOUR_TURN,
            f"c’est à {spread.turner} de retourner une carte",
            f"it is {spread.turner}'s go to turn a card",
        )
    if action is Guess:
        if player in spread.guessers:
            return None
        return Refusal(
            ActionCode.NOT_YOUR_TURN,
            "chacun a droit à une seule proposition, juste après chaque lettre retournée",
            "each seeker gets one guess, just after each letter that is turned",
        )
    return Refusal(
        ActionCode.WRONG_PHASE,
        "il faut d’abord retourner les dix lettres",
        "all ten letters must be turned first",
    )


def _once_all_turned(spread: Spread, action: type[Event]) -> Refusal | None:
    if action is TurnCard:
        return Refusal(
            ActionCode.WRONG_PHASE,
            "toutes les cartes sont retournées",
            "every card has been turned",
        )
    if action is BuyClue and spread.clues == WORD_LENGTH:
        return Refusal(
            ActionCode.WRONG_PHASE, "toutes les positions sont connues", "every position is known"
        )
    if action is Uncover and spread.clues < WORD_LENGTH:
        return Refusal(
            ActionCode.WRONG_PHASE,
            "une lettre ne se découvre qu’après l’achat des dix positions",
            "a cover is lifted only after all ten positions are bought",
        )
    return None
