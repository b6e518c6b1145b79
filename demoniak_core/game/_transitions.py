"""What each event does to the state. Nothing here consults the lexicon."""

import math
from dataclasses import replace
from typing import assert_never

from demoniak_core._core.fold import fold
from demoniak_core._core.hand import hand_faces
from demoniak_core._errors import IllegalAction
from demoniak_core._grid.faces import JOKER, faces_of
from demoniak_core._table.players import seat_of
from demoniak_core._text import Text, excerpt, printable
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Tile
from demoniak_core.game._guards import proposal_of, refusal, start_time, vote_refusal
from demoniak_core.game._rounds import end_game, start_race_if_ready, void_round, win_round
from demoniak_core.game._rulings import THEME_LINK, Remark, Ruling, Step
from demoniak_core.game._state import Phase, Proposal, State, with_item
from demoniak_core.game._variants import course_of

OBVIOUS_LINK = "obvious_link"

_LOST_VOTES = {
    THEME_LINK: ("off_theme", Text("est hors thème", "is off the theme")),
    "same_root": ("same_root", Text("est de la famille du thème", "has the theme's root")),
    "translation": ("translation", Text("traduit le thème", "translates the theme")),
    "inflection": (
        "inflection",
        Text("ne fait qu’accorder un mot posé", "only inflects a word on the grid"),
    ),
    "spelling": ("unknown_word", Text("est mal orthographié", "is misspelt")),
}


def admit(state: State, event: events.Event) -> int:
    """Raise IllegalAction if the event is out of turn or phase. Returns its player's seat."""
    is_personal = isinstance(event, events.PlayerEvent)
    seat = seat_of(state.setup.names, getattr(event, "player", "")) if is_personal else -1
    if reason := refusal(state, type(event), seat):
        raise IllegalAction(*reason)
    if event.time is not None and event.time < state.time:
        raise IllegalAction(
            f"le temps ne recule pas : {event.time:g} s vient avant {state.time:g} s",
            f"time cannot run backwards: {event.time:g} s is before {state.time:g} s",
        )
    return seat


def advance(state: State, step: Step) -> State:
    event = step.event
    seat = admit(state, event)
    if event.time is not None:
        state = replace(state, time=event.time)
    match event:
        case events.ChooseColour():
            return start_race_if_ready(course_of(state.setup).choose(state, seat, event.colour))
        case events.AnnounceTheme():
            return start_race_if_ready(course_of(state.setup).announce(state, seat, event.theme))
        case events.Take():
            return _take(state, seat, event)
        case events.Ring():
            _check_head_start(state, seat)
            return replace(state, phase=Phase.PROPOSING, ringer=seat, proposal=None)
        case events.Propose():
            return _hear(state, replace(event, player=state.name(seat)), step.ruling)
        case events.Overrule():
            return _hear(replace(state, refused=state.refused[:-1]), _last(state), step.ruling)
        case events.OverruleLink():
            return _doubt_the_link(state)
        case events.Withdraw():
            return replace(_back_to_the_race(state), proposal=None)
        case events.Dispute():
            return _open_vote(state, event.doubt)
        case events.Vote():
            return _vote(state, seat, accept=event.accept)
        case events.Veto():
            return void_round(state, vetoed_by=state.name(seat))
        case events.Accept():
            return win_round(state, proposal_of(state))
        case events.Pass():
            return void_round(state)
        case events.Finish():
            return end_game(replace(state, proposal=None, refused=()))
        case _:
            assert_never(event)


def check_proposal(state: State, event: events.Propose) -> None:
    """Refuse what the real box needs in a tracked game, and the reverse."""
    is_bare = isinstance(event.move, str)
    if not state.setup.real_box and (is_bare or event.leftover or event.meets_card is not None):
        raise IllegalAction(
            "il faut un mot avec sa case et son sens, et rien d’autre : le jeu connaît les tuiles",
            "give a Move and nothing more: this game knows the tiles",
        )
    if event.leftover < 0:
        raise IllegalAction(
            "le nombre de tuiles en trop ne peut pas être négatif", "leftover cannot be negative"
        )
    if not is_bare and not state.follows_grid:
        raise IllegalAction(
            "un mot a été accepté sans sa place : la grille n’est plus suivie, donnez le mot seul",
            "a word was accepted without its place, so the grid is unknown: give the bare word",
        )


def _last(state: State) -> events.Propose:
    return proposal_of(state).event


def _check_head_start(state: State, seat: int) -> None:
    if (early := start_time(state, seat) - state.time) > 0:
        name, seconds = printable(state.name(seat)), math.ceil(early)
        raise IllegalAction(
            f"{name} doit laisser encore {seconds} s d’avance",
            f"{name} must wait {seconds} s more for the head start to end",
        )


def _take(state: State, seat: int, event: events.Take) -> State:
    _check_head_start(state, seat)
    hand_faces(event.letters)  # names a bad character in the text as it was typed
    pool = list(state.pool)
    taken: list[Tile] = []
    for face in faces_of(fold(event.letters.replace(JOKER, "W"))):
        index = next((i for i, tile in enumerate(pool) if _fits(tile, face, event)), None)
        if index is None:
            raise _lacking(face, event, sum(tile.letter == face for tile in taken))
        taken.append(pool.pop(index))
    hands = with_item(state.hands, seat, (*state.hands[seat], *taken))
    return replace(state, pool=tuple(pool), hands=hands, proposal=None)


def _lacking(face: str, event: events.Take, left: int) -> IllegalAction:
    wanted = " ".join([face, *map(excerpt, filter(None, (event.colour, event.symbol)))])
    if left:
        return IllegalAction(
            f"il ne reste pas assez de tuiles {wanted} : la pioche en a {left}",
            f"too few {wanted} tiles are left: the pool has {left}",
        )
    return IllegalAction(
        f"il ne reste pas de tuile {wanted} dans la pioche", f"no {wanted} tile is left in the pool"
    )


def _fits(tile: Tile, face: str, event: events.Take) -> bool:
    return (
        tile.letter == face
        and event.colour in (None, tile.colour)
        and event.symbol in (None, tile.symbol)
    )


def _hear(state: State, event: events.Propose, ruling: Ruling | None) -> State:
    check_proposal(state, event)
    if ruling is None or ruling.points < 0:
        raise IllegalAction("la décision de l’arbitre manque", "the referee's ruling is missing")
    seat = state.setup.names.index(event.player)
    doubts = tuple(dict.fromkeys(doubt.code for doubt in ruling.doubts))
    proposal = Proposal(
        event=event,
        theme=state.themes[seat] or "",
        ruling=ruling,
        faults=ruling.faults,
        doubts=doubts if ruling.ok else (),
        overruled=ruling.overruled,
        obvious=ruling.ok and THEME_LINK not in doubts,
    )
    state = replace(state, phase=Phase.REVIEWING, ringer=seat, proposal=proposal)
    return state if ruling.ok else _back_to_the_race(state)


def _back_to_the_race(state: State) -> State:
    refused = state.refused
    if state.proposal is not None and state.ringer is not None:
        refused += ((state.ringer, state.proposal.key),)
    return replace(state, phase=Phase.RACING, ringer=None, refused=refused)


def _doubt_the_link(state: State) -> State:
    proposal = proposal_of(state)
    doubted = replace(
        proposal,
        obvious=False,
        doubts=(THEME_LINK, *proposal.doubts),
        overruled=(*proposal.overruled, OBVIOUS_LINK),
    )
    return replace(state, proposal=doubted)


def _open_vote(state: State, doubt: str) -> State:
    if reason := vote_refusal(state, doubt):
        raise IllegalAction(*reason)
    proposal = replace(proposal_of(state), disputed=doubt, votes=())
    return replace(state, phase=Phase.VOTING, proposal=proposal)


def _vote(state: State, seat: int, *, accept: bool) -> State:
    proposal = proposal_of(state)
    proposal = replace(proposal, votes=(*proposal.votes, (state.name(seat), accept)))
    if len(proposal.votes) < len(state.seats) - 1:
        return replace(state, proposal=proposal)
    against = sum(not accepts for _, accepts in proposal.votes)
    if against * 2 > len(proposal.votes):
        lost = replace(proposal, faults=(_lost_vote(proposal),), doubts=(), disputed=None)
        return _back_to_the_race(replace(state, proposal=lost))
    doubts = tuple(doubt for doubt in proposal.doubts if doubt != proposal.disputed)
    proposal = replace(proposal, doubts=doubts, disputed=None)
    if doubts:
        return replace(state, phase=Phase.REVIEWING, proposal=proposal)
    return win_round(state, proposal)


def _lost_vote(proposal: Proposal) -> Remark:
    doubt, word = proposal.disputed or "", printable(proposal.ruling.word)
    code, why = _LOST_VOTES.get(doubt, (doubt, Text("est refusé", "is refused")))
    return Remark(
        code, f"La table a voté : « {word} » {why.fr}.", f"The table voted that '{word}' {why.en}."
    )
