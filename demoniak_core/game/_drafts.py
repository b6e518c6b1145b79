"""A word as a player types it: where it can go, or why nowhere."""

from collections.abc import Iterable

from demoniak_core._codes import FaultCode
from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.move import Move
from demoniak_core._errors import ActionCode, IllegalAction, InvalidWord
from demoniak_core._gameplay.values import Value
from demoniak_core._grid.faces import JOKER, faces_of
from demoniak_core._referee.findings import Finding
from demoniak_core._referee.referee import Referee
from demoniak_core._text import Text, printable
from demoniak_core.game._events import Take
from demoniak_core.game._judging import already_played, repeated
from demoniak_core.game._plans import Plan, Planner, take_of
from demoniak_core.game._state import State
from demoniak_core.game._tiles import lacking, letters_of

_TOO_SHORT = Finding(
    FaultCode.UNKNOWN_WORD, "Un mot compte au moins deux lettres.", "A word has two tiles or more."
)


class Draft(Value, frozen=True, kw_only=True):
    """A word's `plans`, best first, or else the `problem`: a finding that says why it has none.

    `spare` holds the letters of the hand that the word does not use.
    """

    word: str
    plans: tuple[Plan, ...] = ()
    problem: Finding | None = None
    spare: str = ""

    def best(self) -> Plan:
        """The first plan. Raises IllegalAction, which tells the problem, if there is none."""
        if self.problem is not None:
            raise _error(self.problem, ActionCode.UNFIT_WORD)
        return self.plans[0]


def draft_of(referee: Referee, state: State, seat: int, word: str) -> Draft:
    held = letters_of(state.hands[seat])
    try:
        key = fold(word)
    except InvalidWord as error:
        fr, en = (f"{error.message(lang)}." for lang in ("fr", "en"))
        return Draft(word=word, problem=Finding(FaultCode.UNKNOWN_WORD, fr, en), spare=held)
    spare = lacking(held, faces_of(key))
    problems = (*already_played(state, key, word), *repeated(state, seat, key, word))
    if problems or len(key) < 2:
        return Draft(word=word, problem=(*problems, _TOO_SHORT)[0], spare=spare)
    planner = Planner(referee, state, seat)
    plans = tuple(planner.open_plans(word))
    problem = None if plans else _why_no_plan(referee, planner, state, seat, word)
    return Draft(word=word, plans=plans, problem=problem, spare=spare)


def takes_for(referee: Referee, state: State, seat: int, word: str | Move) -> list[Take]:
    """What to take for a word's best place, or to have a move judged, even a wrong one."""
    name = state.name(seat)
    if isinstance(word, str):
        plan = draft_of(referee, state, seat, word).best()
    elif found := (planner := Planner(referee, state, seat)).plan(word):
        plan = found
    else:
        raise _error(lack_for(planner, state, seat, [word]), ActionCode.TILE_UNAVAILABLE)
    return [take_of(name, tile, None) for tile in plan.take]


def lack_for(planner: Planner, state: State, seat: int, places: Iterable[Move]) -> Finding:
    """The tile that is missing for the place that comes nearest."""
    hand = letters_of(state.hands[seat])
    within_reach = hand if state.ringer == seat else hand + state.pool_letters
    missing = min((lacking(planner.faces(move), within_reach) for move in places), key=len)
    return Finding(FaultCode.MISSING_TILES, *_lack(state, seat, missing[0]), word=missing)


def _error(sentence: Finding, code: ActionCode) -> IllegalAction:
    return IllegalAction(sentence.fr.removesuffix("."), sentence.en.removesuffix("."), code)


def _why_no_plan(referee: Referee, planner: Planner, state: State, seat: int, word: str) -> Finding:
    if faults := referee.check_word(word, allow=planner.excused(word)).faults:
        return faults[0]
    if places := referee.placements(planner.grid, word, allow=planner.excused(word)):
        return lack_for(planner, state, seat, places)
    shown = printable(word)
    return Finding(
        FaultCode.NO_PLACE,
        f"« {shown} » n’a pas de place sur la grille.",
        f"'{shown}' has no place on the grid.",
    )


def _lack(state: State, seat: int, face: str) -> Text:
    tile = "joker" if face == JOKER else face
    if state.ringer == seat:
        return Text(
            f"Il manque un {tile} dans la main, et rien ne se prend après la sonnette.",
            f"The hand lacks a tile ({tile}), and none is taken after the bell.",
        )
    for other, hand in enumerate(state.hands):
        if other != seat and face in letters_of(hand):
            name = printable(state.name(other))
            return Text(
                f"Le {tile} est pris : {name} l’a en main.",
                f"The {tile} is taken: {name} holds it.",
            )
    if face in state.pool_letters + letters_of(state.hands[seat]):
        return Text(f"Il ne reste pas assez de {tile}.", f"Too few {tile} tiles are left.")
    return Text(f"Il ne reste pas de {tile}.", f"No {tile} is left.")
