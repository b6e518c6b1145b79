"""Who may do what, and when. Every reason given rests on what the whole table can see."""

from demoniak_core._errors import IllegalAction
from demoniak_core._text import Text, printable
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
from demoniak_core.scribe._state import Phase, State, Table

MAX_WRONG_GUESSES = 1_000

_ACTIONS: tuple[type[Event], ...] = (Hide, TurnCard, Guess, Cover, Rearrange, BuyClue, Uncover)


def actions(state: State, player: str) -> tuple[type[Event], ...]:
    return tuple(action for action in _ACTIONS if _objection(state, player, action) is None)


def require(state: State, player: str, action: type[Event]) -> None:
    if objection := _objection(state, player, action):
        raise IllegalAction(*map(printable, objection))


def _objection(state: State, player: str, action: type[Event]) -> Text | None:
    scribe, table = state.scribe, state.table
    if scribe is None:
        return Text("la partie est terminée", "the game is over")
    if action in (Hide, Cover) and player != scribe:
        return Text(f"c’est au scribe, {scribe}, de le faire", f"only the scribe, {scribe}, may")
    if action not in (Hide, Cover) and player == scribe:
        return Text("le scribe ne cherche pas son propre mot", "the scribe is not a seeker")
    if action is Hide:
        return Text("un mot est déjà caché", "a word is already hidden") if table else None
    if table is None:
        return Text(f"{scribe} doit d’abord cacher un mot", f"{scribe} must hide a word first")
    if action is Cover:
        return _against_covering(table)
    if action is Guess and len(table.wrong) >= MAX_WRONG_GUESSES:
        return Text(
            f"{MAX_WRONG_GUESSES} propositions au plus par manche",
            f"a round takes {MAX_WRONG_GUESSES} guesses at most",
        )
    if table.phase is Phase.TURN:
        return _while_turning(table, player, action)
    return _once_all_turned(table, action)


def _against_covering(table: Table) -> Text | None:
    if not table.covers_in_hand:
        return Text("le scribe n’a pas de pétard en main", "the scribe has no cover to spend")
    if not table.visible_letters:
        return Text("aucune lettre n’est visible", "no letter is visible")
    return None


def _while_turning(table: Table, player: str, action: type[Event]) -> Text | None:
    if action is TurnCard:
        if player == table.turner:
            return None
        return Text(
            f"c’est à {table.turner} de retourner une carte",
            f"it is {table.turner}'s go to turn a card",
        )
    if action is Guess:
        if player in table.guessers:
            return None
        return Text(
            "chacun a droit à une seule proposition, juste après chaque lettre retournée",
            "each seeker gets one guess, just after each letter that is turned",
        )
    return Text("il faut d’abord retourner les dix lettres", "all ten letters must be turned first")


def _once_all_turned(table: Table, action: type[Event]) -> Text | None:
    if action is TurnCard:
        return Text("toutes les cartes sont retournées", "every card has been turned")
    if action is BuyClue and table.clues == WORD_LENGTH:
        return Text("toutes les positions sont connues", "every position is known")
    if action is Uncover and table.clues < WORD_LENGTH:
        return Text(
            "une lettre ne se découvre qu’après l’achat des dix positions",
            "a cover is lifted only after all ten positions are bought",
        )
    return None
