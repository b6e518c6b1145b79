"""What each event does to the state. Nothing here consults the lexicon."""

import math
from typing import assert_never

from demoniak_core._codes import DoubtCode
from demoniak_core._errors import ActionCode, IllegalAction
from demoniak_core._gameplay.players import seat_of
from demoniak_core._text import printable
from demoniak_core.game import _events as events
from demoniak_core.game._cards import Colour
from demoniak_core.game._guards import THE_TABLE, proposal_of, refusal
from demoniak_core.game._pool import hand_back, take
from demoniak_core.game._rounds import end_game, start_race_if_ready, void_round, win_round
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Proposal, State, with_item
from demoniak_core.game._variants.options import start_time
from demoniak_core.game._variants.progression import progression_of
from demoniak_core.game._voting import (
    abstain,
    back_to_the_race,
    ballots_after,
    count_votes,
    doubt_the_link,
    lose_vote,
    open_vote,
)

_NEVER_OBVIOUS = {DoubtCode.UNLISTED_NAME, DoubtCode.OFFENSIVE, DoubtCode.UNKNOWN_THEME}


def seat_for(state: State, event: events.Event) -> int:
    if isinstance(event, events.PlayerEvent):
        return seat_of(state.setup.names, event.player)
    return THE_TABLE


def admit(state: State, event: events.Event, seat: int) -> None:
    """Raise IllegalAction if the event is out of turn or phase."""
    if reason := refusal(state, type(event), seat):
        raise reason.error()
    if event.time is not None and event.time < state.time:
        raise IllegalAction(
            f"le temps ne recule pas : {event.time:g} s vient avant {state.time:g} s",
            f"time cannot run backwards: {event.time:g} s is before {state.time:g} s",
            ActionCode.TIME_BACKWARDS,
        )


def advance(state: State, event: events.Event, seat: int, ruling: Ruling | None) -> State:
    admit(state, event, seat)
    if event.time is not None:
        state = _at_time(state, event.time)
    match event:
        case events.Take():
            _check_head_start(state, seat)
            return take(state, seat, event)
        case events.Ring():
            _check_head_start(state, seat)
            return _ring(state, seat)
        case events.ChooseColour():
            progression = progression_of(state.setup)
            return start_race_if_ready(progression.choose(state, seat, event.colour))
        case events.Propose():
            return _hear(state, event, ruling)
        case events.Accept():
            return win_round(state, proposal_of(state))
        case events.AnnounceTheme():
            progression = progression_of(state.setup)
            return start_race_if_ready(progression.announce(state, seat, event.theme))
        case events.Overrule():
            return _hear(as_at_the_bell(state), proposal_of(state).event, ruling)
        case events.OverruleLink():
            return doubt_the_link(state)
        case events.Withdraw():
            return _withdraw(state)
        case events.Dispute():
            return open_vote(state, event.doubt)
        case events.Vote():
            return count_votes(state, ballots_after(state, event))
        case events.Abstain():
            return abstain(state, event.player)
        case events.Reject():
            return lose_vote(open_vote(state, event.doubt))
        case events.Veto():
            return _veto(state, seat)
        case events.Pass():
            return void_round(state)
        case events.Finish():
            return end_game(state)
        case events.Resign():
            return _resign(state, seat, event)
        case events.Timeout():
            return _time_out(state, event)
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
    if state.setup.real_box and not is_bare and not state.follows_grid:
        raise IllegalAction(
            "un mot a été accepté sans sa place : la grille n’est plus suivie, donnez le mot seul",
            "a word was accepted without its place, so the grid is unknown: give the bare word",
        )


def as_at_the_bell(state: State) -> State:
    """Before the last Démonaz: the tiles that its author has taken since cost nothing."""
    seat = state.setup.names.index(proposal_of(state).player)
    return hand_back(state, [seat], keep=state.race.held)._replace(refused=state.refused[:-1])


def _at_time(state: State, time: float) -> State:
    if state.ringer is None:
        return state._replace(time=time)
    race = state.race._replace(paused=state.race.paused + time - state.time)
    return state._replace(time=time, race=race)


def too_early(state: State, seat: int, early: float) -> IllegalAction:
    name, seconds = printable(state.name(seat)), math.ceil(early)
    return IllegalAction(
        f"{name} doit laisser encore {seconds} s d’avance",
        f"{name} must wait {seconds} s more for the head start to end",
        ActionCode.HEAD_START,
    )


def _check_head_start(state: State, seat: int) -> None:
    if (early := start_time(state, seat) - state.time) > 0:
        raise too_early(state, seat, early)


def _ring(state: State, seat: int) -> State:
    bells = with_item(state.race.bells, seat, state.race.bells[seat] + 1)
    race = state.race._replace(bells=bells, held=len(state.hands[seat]))
    return state._replace(phase=Phase.PROPOSING, ringer=seat, proposal=None, race=race)


def _hear(state: State, event: events.Propose, ruling: Ruling | None) -> State:
    check_proposal(state, event)
    if ruling is None or ruling.points < 0:
        raise IllegalAction("la décision de l’arbitre manque", "the referee's ruling is missing")
    seat = state.setup.names.index(event.player)
    doubts = tuple(dict.fromkeys([str(doubt.code) for doubt in ruling.doubts]))
    if DoubtCode.THEME_LINK not in doubts and not _NEVER_OBVIOUS.isdisjoint(doubts):
        doubts = (DoubtCode.THEME_LINK.value, *doubts)
    proposal = Proposal(
        event=event,
        theme=state.themes[seat] or "",
        ruling=ruling,
        faults=ruling.faults,
        doubts=doubts if ruling.ok else (),
        overruled=ruling.overruled,
        obvious=ruling.ok and DoubtCode.THEME_LINK not in doubts,
    )
    state = state._replace(phase=Phase.REVIEWING, ringer=seat, proposal=proposal)
    return state if ruling.ok else back_to_the_race(state)


def _veto(state: State, seat: int) -> State:
    if Variant.SPEED in state.setup.variants:
        # The theme outlasts the round, so the word must stay out.
        proposal = proposal_of(state)
        state = state._replace(vetoed=(*state.vetoed, (proposal.theme, proposal.key)))
    return void_round(state, vetoed_by=state.name(seat))


def _withdraw(state: State) -> State:
    return back_to_the_race(state)._replace(proposal=None)


def _resign(state: State, seat: int, event: events.Resign) -> State:
    state = hand_back(state, [seat])._replace(
        playing=tuple(other for other in state.playing if other != seat),
        bound=tuple(other for other in state.bound if other != seat),
    )
    if len(state.playing) == 1:
        return end_game(state)
    if state.phase is Phase.CHOOSING:
        return start_race_if_ready(progression_of(state.setup).open_round(state))
    if seat == state.ringer or (state.proposal and state.proposal.player == event.player):
        return _withdraw(state)
    if state.phase is Phase.VOTING:
        return count_votes(state, ballots_after(state, event))
    return state


def _time_out(state: State, event: events.Timeout) -> State:
    progression = progression_of(state.setup)
    match state.phase:
        case Phase.CHOOSING if state.setup.real_box:
            # Only the players can read the card. Speed has no last round to pass towards.
            return end_game(state) if progression.last_round(state) is None else void_round(state)
        case Phase.CHOOSING:
            for seat in state.choosers:
                state = progression.choose(state, seat, Colour.YELLOW)
            return start_race_if_ready(state)
        case Phase.PROPOSING:
            return _withdraw(state)
        case Phase.REVIEWING:
            return win_round(state, proposal_of(state))
        case Phase.VOTING:
            return count_votes(state, ballots_after(state, event))
    return void_round(state)
