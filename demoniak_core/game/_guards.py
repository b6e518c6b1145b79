"""Who may do what, and why not. One guard serves both `apply` and the list of allowed actions."""

from collections.abc import Callable

from demoniak_core._text import Text, printable
from demoniak_core.game import _events as events
from demoniak_core.game._rulings import THEME_LINK
from demoniak_core.game._state import Phase, Proposal, State
from demoniak_core.game._variants import parts_of

_Guard = Callable[[State, int], Text | None]

_OBVIOUS = Text(
    "le lien avec le thème est évident ; seule la table entière peut en décider autrement",
    "the link with the theme is obvious; only the whole table can rule otherwise",
)
_REAL_BOX_ONLY = Text(
    "cela ne se fait qu’avec la vraie boîte", "that is only done with the real box"
)
_NOT_WITH_REAL_BOX = Text(
    "avec la vraie boîte, les cartes et les tuiles sont sur la table",
    "with the real box, the cards and the tiles are on the table",
)


def refusal(state: State, kind: type[events.Event], seat: int) -> Text | None:
    """Why this kind of event cannot happen now. The table's events ignore `seat`."""
    phases, *guards = _GUARDS[kind]
    if state.phase not in phases:
        return _what_is_awaited(state)
    return next(filter(None, (guard(state, seat) for guard in guards)), None)


def allowed(state: State, seat: int) -> frozenset[type[events.Event]]:
    return frozenset(
        kind
        for kind, (phases, *_) in _GUARDS.items()
        if state.phase in phases and refusal(state, kind, seat) is None
    )


def vote_refusal(state: State, doubt: str) -> Text | None:
    """Why this doubt cannot be put to a vote."""
    proposal = proposal_of(state)
    if doubt == THEME_LINK and proposal.obvious:
        return _OBVIOUS
    if doubt not in proposal.doubts:
        shown = printable(doubt)
        return Text(
            f"il ne reste aucun doute « {shown} » à trancher",
            f"there is no '{shown}' doubt left to settle",
        )
    return next(filter(None, (part.bar_vote(doubt) for part in parts_of(state.setup))), None)


def start_time(state: State, seat: int) -> float:
    """When a player may first take a tile or ring: later than the race's start if others lead."""
    parts = parts_of(state.setup)
    waits = [sum(part.wait(state, other) for part in parts) for other in state.seats]
    return state.race_start + waits[seat] - min(waits)


def vetoes_left(state: State, seat: int) -> int:
    return sum(part.vetoes(state, seat) for part in parts_of(state.setup))


def proposal_of(state: State) -> Proposal:
    assert state.proposal is not None, "the phase guarantees a proposal"
    return state.proposal


def _what_is_awaited(state: State) -> Text:
    match state.phase:
        case Phase.CHOOSING:
            names = ", ".join(printable(state.name(seat)) for seat in state.choosers)
            return Text(
                f"la manche n’a pas commencé : on attend {names} pour le thème",
                f"the round has not begun: waiting for {names} to give the theme",
            )
        case Phase.RACING:
            return Text("personne n’a sonné", "nobody has rung the bell")
        case Phase.PROPOSING:
            name = printable(state.name(state.ringer or 0))
            return Text(
                f"{name} a sonné : tout s’arrête jusqu’à sa proposition",
                f"{name} has rung: everything stops until that word is proposed",
            )
        case Phase.REVIEWING:
            return Text(
                "un mot attend d’être accepté ou contesté",
                "a word is waiting to be accepted or disputed",
            )
        case Phase.VOTING:
            return Text("un vote est en cours", "a vote is under way")
    return Text("la partie est finie", "the game is over")


def _real_box(state: State, seat: int) -> Text | None:
    return None if state.setup.real_box else _REAL_BOX_ONLY


def _tracked(state: State, seat: int) -> Text | None:
    return _NOT_WITH_REAL_BOX if state.setup.real_box else None


def _chooser(state: State, seat: int) -> Text | None:
    return None if seat in state.choosers else _what_is_awaited(state)


def _ringer(state: State, seat: int) -> Text | None:
    if seat == state.ringer:
        return None
    name = printable(state.name(seat))
    return Text(f"ce n’est pas {name} qui a sonné", f"{name} did not ring the bell")


def _opponent(state: State, seat: int) -> Text | None:
    if seat != state.ringer:
        return None
    return Text("on ne juge pas son propre mot", "players have no say on their own word")


def _has_not_voted(state: State, seat: int) -> Text | None:
    if state.name(seat) not in dict(proposal_of(state).votes):
        return None
    name = printable(state.name(seat))
    return Text(f"{name} a déjà voté", f"{name} has already voted")


def _some_doubt(state: State, seat: int) -> Text | None:
    if any(vote_refusal(state, doubt) is None for doubt in proposal_of(state).doubts):
        return None
    return vote_refusal(state, THEME_LINK)


def _can_veto(state: State, seat: int) -> Text | None:
    if not vetoes_left(state, seat):
        name = printable(state.name(seat))
        return Text(f"{name} n’a pas de veto", f"{name} holds no veto")
    return _OBVIOUS if proposal_of(state).obvious else None


def _link_is_obvious(state: State, seat: int) -> Text | None:
    if proposal_of(state).obvious:
        return None
    return Text("ce lien ne passe pas pour évident", "this link does not count as obvious")


def _just_refused_on_language(state: State, seat: int) -> Text | None:
    if state.proposal is None or state.proposal.ruling.ok:
        return Text(
            "l’arbitre ne vient pas de refuser un mot", "the referee has not just refused a word"
        )
    if state.proposal.ruling.can_be_overruled:
        return None
    return Text(
        "la table n’a le dernier mot que sur la langue, pas sur les autres règles",
        "the table has the last word on language only, not on the other rules",
    )


_GUARDS: dict[type[events.Event], tuple[tuple[Phase, ...], *tuple[_Guard, ...]]] = {
    events.ChooseColour: ((Phase.CHOOSING,), _tracked, _chooser),
    events.AnnounceTheme: ((Phase.CHOOSING,), _real_box, _chooser),
    events.Take: ((Phase.RACING,), _tracked),
    events.Ring: ((Phase.RACING,),),
    events.Propose: ((Phase.PROPOSING,), _ringer),
    events.Withdraw: ((Phase.PROPOSING, Phase.REVIEWING), _ringer),
    events.Dispute: ((Phase.REVIEWING,), _opponent, _some_doubt),
    events.Vote: ((Phase.VOTING,), _opponent, _has_not_voted),
    events.Veto: ((Phase.REVIEWING,), _opponent, _can_veto),
    events.Accept: ((Phase.REVIEWING,),),
    events.Overrule: ((Phase.RACING,), _just_refused_on_language),
    events.OverruleLink: ((Phase.REVIEWING,), _link_is_obvious),
    events.Pass: ((Phase.RACING,),),
    events.Finish: ((Phase.CHOOSING, Phase.RACING), _real_box),
}
