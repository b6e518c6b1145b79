"""Who may do what, and why not. One guard serves both `apply` and the list of allowed actions."""

from collections.abc import Callable

from demoniak_core._codes import OVERRULABLE, DoubtCode
from demoniak_core._errors import ActionCode
from demoniak_core._gameplay.actions import GAME_OVER, Actions, Refusal, has_resigned
from demoniak_core._gameplay.timeline import TOO_LONG, Room
from demoniak_core._text import excerpt
from demoniak_core.game import _events as events
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import Phase, Proposal, State
from demoniak_core.game._variants.options import vetoes_left

_Guard = Callable[[State, int], Refusal | None]

THE_TABLE = -1

# Once a record is short of room, whoever filled it cannot keep the others from playing on.
_RATIONED_BELLS = 3
_UNLISTED = (events.Resign, events.Timeout, events.Abstain)
_TOWARDS_THE_END = (
    *_UNLISTED,
    events.ChooseColour,
    events.Withdraw,
    events.Vote,
    events.Accept,
    events.Pass,
    events.Finish,
)
_FOR_THE_WORD = (events.Accept, events.Overrule)

_OBVIOUS = Refusal(
    ActionCode.OBVIOUS_LINK,
    "le lien avec le thème est évident ; seule la table entière peut en décider autrement",
    "the link with the theme is obvious; only the whole table can rule otherwise",
)
_VETO_ONLY = Refusal(
    ActionCode.NOT_ALLOWED,
    "dans cette partie, un lien se conteste par un veto, sans vote",
    "in this game a link is contested with a veto, not a vote",
)
_REAL_BOX_ONLY = Refusal(
    ActionCode.NOT_ALLOWED,
    "cela ne se fait qu’avec la vraie boîte",
    "that is only done with the real box",
)
_NOT_WITH_REAL_BOX = Refusal(
    ActionCode.NOT_ALLOWED,
    "avec la vraie boîte, les cartes et les tuiles sont sur la table",
    "with the real box, the cards and the tiles are on the table",
)
_LANGUAGE_ONLY = Refusal(
    ActionCode.CANNOT_OVERRULE,
    "la table n’a le dernier mot que sur la langue, pas sur les autres règles",
    "the table has the last word on language only, not on the other rules",
)


def refusal(state: State, kind: type[events.Event], seat: int) -> Refusal | None:
    """Why this kind of event cannot happen now, in play or in a record."""
    phases, guards = _GUARDS[kind]
    if seat != THE_TABLE and seat not in state.playing and state.phase is not Phase.OVER:
        return has_resigned(state.name(seat))
    if state.phase not in phases:
        return what_is_awaited(state)
    for guard in guards:
        if reason := guard(state, seat):
            return reason
    return None


def refusal_in_play(
    state: State, kind: type[events.Event], seat: int, room: Room
) -> Refusal | None:
    """What is refused of new events alone: stored games may hold it."""
    if kind is events.Overrule and state.proposal and not state.proposal.ruling.can_be_overruled:
        return _LANGUAGE_ONLY
    if room is Room.AMPLE or kind in _TOWARDS_THE_END:
        return None
    is_rationed = kind is events.Ring and state.race.bells[seat] >= _RATIONED_BELLS
    return TOO_LONG if room is Room.NONE or is_rationed else None


def is_open(state: State, kind: type[events.Event], seat: int, room: Room) -> bool:
    return not (refusal(state, kind, seat) or refusal_in_play(state, kind, seat, room))


def allowed(state: State, seat: int, room: Room) -> Actions[events.Event]:
    own, table = [], []
    for kind, (phases, _) in _GUARDS.items():
        if state.phase in phases and kind not in _UNLISTED and is_open(state, kind, seat, room):
            if not issubclass(kind, events.PlayerEvent):
                table.append(kind)
            elif seat != THE_TABLE:
                own.append(kind)
    biased = [kind for kind in table if kind in _FOR_THE_WORD and _has_other_judges(state, seat)]
    return Actions(own, [kind for kind in table if kind not in biased], biased)


def disputable(state: State) -> tuple[str, ...]:
    if state.phase is not Phase.REVIEWING:
        return ()
    return tuple(doubt for doubt in proposal_of(state).doubts if not vote_refusal(state, doubt))


def vote_refusal(state: State, doubt: str) -> Refusal | None:
    """Why this doubt cannot be put to a vote."""
    proposal = proposal_of(state)
    if doubt == DoubtCode.THEME_LINK and proposal.obvious:
        return _OBVIOUS
    if doubt not in proposal.doubts:
        return Refusal(
            ActionCode.NO_SUCH_DOUBT,
            f"il ne reste aucun doute « {excerpt(doubt)} » à trancher",
            f"there is no '{excerpt(doubt)}' doubt left to settle",
        )
    # Between two players, a vote on the link would be a veto that costs nothing.
    is_link = doubt in (DoubtCode.THEME_LINK, DoubtCode.UNKNOWN_THEME)
    return _VETO_ONLY if is_link and Variant.VETO in state.setup.variants else None


def proposal_of(state: State) -> Proposal:
    assert state.proposal is not None, "the phase guarantees a proposal"
    return state.proposal


def what_is_awaited(state: State, code: ActionCode = ActionCode.WRONG_PHASE) -> Refusal:
    names = ", ".join(map(state.name, state.awaited))
    match state.phase:
        case Phase.CHOOSING:
            return Refusal(
                code,
                f"la manche n’a pas commencé : on attend {names} pour le thème",
                f"the round has not begun: waiting for {names} to give the theme",
            )
        case Phase.RACING:
            return Refusal(code, "personne n’a sonné", "nobody has rung the bell")
        case Phase.PROPOSING:
            return Refusal(
                code,
                f"{names} a sonné : tout s’arrête jusqu’à sa proposition",
                f"{names} has rung: everything stops until that word is proposed",
            )
        case Phase.REVIEWING:
            return Refusal(
                code,
                "un mot attend d’être accepté ou contesté",
                "a word is waiting to be accepted or disputed",
            )
        case Phase.VOTING:
            return Refusal(code, "un vote est en cours", "a vote is under way")
    return GAME_OVER


def _has_other_judges(state: State, seat: int) -> bool:
    """Whether the word is this player's, with another person there to speak for the table."""
    if seat == THE_TABLE or proposal_of(state).player != state.name(seat):
        return False
    return any(other != seat and not state.setup.players[other].bot for other in state.playing)


def _real_box(state: State, seat: int) -> Refusal | None:
    return None if state.setup.real_box else _REAL_BOX_ONLY


def _tracked(state: State, seat: int) -> Refusal | None:
    return _NOT_WITH_REAL_BOX if state.setup.real_box else None


def _chooser(state: State, seat: int) -> Refusal | None:
    return None if seat in state.choosers else what_is_awaited(state, ActionCode.NOT_YOUR_TURN)


def _ringer(state: State, seat: int) -> Refusal | None:
    if seat == state.ringer:
        return None
    name = state.name(seat)
    return Refusal(
        ActionCode.NOT_YOUR_TURN,
        f"ce n’est pas {name} qui a sonné",
        f"{name} did not ring the bell",
    )


def _opponent(state: State, seat: int) -> Refusal | None:
    if seat != state.ringer:
        return None
    return Refusal(
        ActionCode.OWN_WORD,
        "on ne juge pas son propre mot",
        "players have no say on their own word",
    )


def _has_not_voted(state: State, seat: int) -> Refusal | None:
    if seat in state.awaited:
        return None
    name = state.name(seat)
    return Refusal(ActionCode.ALREADY_VOTED, f"{name} a déjà voté", f"{name} has already voted")


def _some_doubt(state: State, seat: int) -> Refusal | None:
    return None if disputable(state) else vote_refusal(state, DoubtCode.THEME_LINK)


def _can_veto(state: State, seat: int) -> Refusal | None:
    if not vetoes_left(state, seat):
        name = state.name(seat)
        return Refusal(ActionCode.NO_VETO, f"{name} n’a pas de veto", f"{name} holds no veto")
    return _OBVIOUS if proposal_of(state).obvious else None


def _link_is_obvious(state: State, seat: int) -> Refusal | None:
    if proposal_of(state).obvious:
        return None
    return Refusal(
        ActionCode.CANNOT_OVERRULE,
        "ce lien ne passe pas pour évident",
        "this link does not count as obvious",
    )


def _refused_on_language(state: State, seat: int) -> Refusal | None:
    if state.proposal is None or state.proposal.ruling.ok:
        return Refusal(
            ActionCode.CANNOT_OVERRULE,
            "l’arbitre ne vient pas de refuser un mot",
            "the referee has not just refused a word",
        )
    faults = state.proposal.ruling.faults
    return None if all(fault.code in OVERRULABLE for fault in faults) else _LANGUAGE_ONLY


_UNTIL_OVER = tuple(phase for phase in Phase if phase is not Phase.OVER)
_GUARDS: dict[type[events.Event], tuple[tuple[Phase, ...], list[_Guard]]] = {
    events.ChooseColour: ((Phase.CHOOSING,), [_tracked, _chooser]),
    events.AnnounceTheme: ((Phase.CHOOSING,), [_real_box, _chooser]),
    events.Take: ((Phase.RACING,), [_tracked]),
    events.Ring: ((Phase.RACING,), []),
    events.Propose: ((Phase.PROPOSING,), [_ringer]),
    events.Withdraw: ((Phase.PROPOSING, Phase.REVIEWING), [_ringer]),
    events.Dispute: ((Phase.REVIEWING,), [_opponent, _some_doubt]),
    events.Vote: ((Phase.VOTING,), [_opponent, _has_not_voted]),
    events.Abstain: ((Phase.VOTING,), [_opponent, _has_not_voted]),
    events.Veto: ((Phase.REVIEWING,), [_opponent, _can_veto]),
    events.Accept: ((Phase.REVIEWING,), []),
    events.Reject: ((Phase.REVIEWING,), [_real_box, _some_doubt]),
    events.Overrule: ((Phase.RACING,), [_refused_on_language]),
    events.OverruleLink: ((Phase.REVIEWING,), [_link_is_obvious]),
    events.Pass: ((Phase.RACING,), []),
    events.Finish: ((Phase.CHOOSING, Phase.RACING), [_real_box]),
    events.Resign: (_UNTIL_OVER, []),
    events.Timeout: (_UNTIL_OVER, []),
}
