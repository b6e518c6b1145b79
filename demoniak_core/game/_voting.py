"""Disputes, and the votes that settle them."""

from msgspec.structs import replace

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._referee.findings import Finding
from demoniak_core._text import Text, printable
from demoniak_core.game._events import Event, Timeout, Vote
from demoniak_core.game._guards import proposal_of, vote_refusal
from demoniak_core.game._rounds import win_round
from demoniak_core.game._state import Phase, Proposal, State

Ballots = tuple[tuple[str, bool], ...]

OBVIOUS_LINK = "obvious_link"

_OFF_THEME = FaultCode.OFF_THEME, Text("est hors thème", "is off the theme")
_LOST_VOTES: dict[str, tuple[FaultCode, Text]] = {
    DoubtCode.THEME_LINK: _OFF_THEME,
    DoubtCode.UNKNOWN_THEME: _OFF_THEME,
    DoubtCode.SAME_ROOT: (
        FaultCode.SAME_ROOT,
        Text("est de la famille du thème", "has the theme's root"),
    ),
    DoubtCode.TRANSLATION: (
        FaultCode.TRANSLATION,
        Text("traduit le thème", "translates the theme"),
    ),
    DoubtCode.INFLECTION: (
        FaultCode.INFLECTION,
        Text("ne fait qu’accorder un mot posé", "only inflects a word on the grid"),
    ),
    DoubtCode.SPELLING: (FaultCode.UNKNOWN_WORD, Text("est mal orthographié", "is misspelt")),
    DoubtCode.UNLISTED_NAME: (
        FaultCode.UNKNOWN_WORD,
        Text("n’est pas un vrai nom", "is not a real name"),
    ),
    DoubtCode.ARTICLE: (
        FaultCode.UNKNOWN_WORD,
        Text("se pose sans son article", "is laid without its article"),
    ),
    DoubtCode.OFFENSIVE: (FaultCode.OFFENSIVE, Text("est blessant", "is offensive")),
}


def doubt_the_link(state: State) -> State:
    proposal = proposal_of(state)
    doubted = replace(
        proposal,
        obvious=False,
        doubts=(DoubtCode.THEME_LINK.value, *proposal.doubts),
        overruled=(*proposal.overruled, OBVIOUS_LINK),
    )
    return state._replace(proposal=doubted)


def open_vote(state: State, doubt: str) -> State:
    if reason := vote_refusal(state, doubt):
        raise reason.error()
    proposal = replace(proposal_of(state), disputed=doubt, votes=(), abstained=())
    return state._replace(phase=Phase.VOTING, proposal=proposal)


def ballots_after(state: State, event: Event) -> Ballots:
    """Those of the players still there. At a timeout, a missing one is for the word."""
    ballots = proposal_of(state).votes
    if isinstance(event, Vote):
        return (*ballots, (event.player, event.accept))
    if isinstance(event, Timeout):
        return (*ballots, *((state.name(seat), True) for seat in state.awaited))
    return tuple(ballot for ballot in ballots if ballot[0] != getattr(event, "player", None))


def deciding(state: State, ballots: Ballots) -> Ballots:
    """Where a person votes, the people's votes decide."""
    bots = {player.name for player in state.setup.players if player.bot}
    of_people = tuple(ballot for ballot in ballots if ballot[0] not in bots)
    return of_people if of_people and state.setup.edition > 1 else ballots


def count_votes(state: State, ballots: Ballots) -> State:
    proposal = replace(proposal_of(state), votes=ballots)
    state = state._replace(proposal=proposal)
    if state.awaited:
        return state
    counted = deciding(state, ballots)
    if sum(not accepts for _, accepts in counted) * 2 > len(counted):
        return lose_vote(state)
    doubts = tuple(doubt for doubt in proposal.doubts if doubt != proposal.disputed)
    proposal = replace(proposal, doubts=doubts, disputed=None)
    if doubts:
        return state._replace(phase=Phase.REVIEWING, proposal=proposal)
    return win_round(state, proposal)


def abstain(state: State, player: str) -> State:
    proposal = proposal_of(state)
    proposal = replace(proposal, abstained=(*proposal.abstained, player))
    return count_votes(state._replace(proposal=proposal), proposal.votes)


def lose_vote(state: State) -> State:
    proposal = proposal_of(state)
    lost = replace(proposal, faults=(_lost_vote(proposal),), doubts=(), disputed=None)
    return back_to_the_race(state._replace(proposal=lost))


def back_to_the_race(state: State) -> State:
    refused = state.refused
    if state.proposal is not None and state.ringer is not None:
        refused += ((state.ringer, state.proposal.key),)
    race = state.race._replace(resumed=state.time)
    return state._replace(phase=Phase.RACING, ringer=None, refused=refused, race=race)


def _lost_vote(proposal: Proposal) -> Finding:
    doubt, word = proposal.disputed or "", printable(proposal.ruling.word)
    code, why = _LOST_VOTES.get(doubt, (FaultCode.OFF_THEME, Text("est refusé", "is refused")))
    return Finding(
        code,
        f"La table a voté : « {word} » {why.fr}.",
        f"The table voted that '{word}' {why.en}.",
    )
