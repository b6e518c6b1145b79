"""Asks the referee about a proposal, and fixes the answer as a ruling."""

from collections.abc import Iterable

from demoniak_core._codes import FaultCode
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._referee.findings import Finding
from demoniak_core._referee.referee import Referee
from demoniak_core._referee.verdict import Verdict
from demoniak_core._text import printable
from demoniak_core.game._events import Propose
from demoniak_core.game._picking import Picker
from demoniak_core.game._pool import without
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._state import State, key_of
from demoniak_core.game._tiles import Tile, letters_of
from demoniak_core.game._variants import modifiers_of
from demoniak_core.game._variants.constraints import condition_for
from demoniak_core.game._variants.modifier import Attempt, Terms

_HANDY_LETTERS = "EU"


def rule_on(
    referee: Referee, state: State, seat: int, event: Propose, overruled: Iterable[str] = ()
) -> Ruling:
    """`overruled` holds the faults that the table sets aside, when it has the word heard again."""
    by_table = frozenset(overruled)
    verdict = _ask(referee, state, seat, event, by_table)
    attempt = _attempt(state, seat, event, verdict)
    terms = terms_of(state, attempt)
    if helped := _helped_faults(verdict, terms):
        verdict = _ask(referee, state, seat, event, by_table | helped)
    word = spellings_to_show(verdict.word, verdict.spellings)[0]
    faults = (
        *verdict.faults,
        *(already_played(state, attempt.key, word) if isinstance(event.move, str) else ()),
        *(() if by_table else repeated(state, seat, attempt.key, word)),
        *terms.faults,
    )
    return Ruling(
        word=word,
        points=0 if faults else terms.points(attempt),
        leftover=attempt.leftover,
        faults=faults,
        doubts=verdict.doubts,
        overruled=tuple(sorted(by_table & {fault.code.value for fault in verdict.overruled})),
        meets_card=terms.meets_card,
        tiles=() if faults else attempt.tiles or (),
        words=() if faults else verdict.words,
        spends_pool=not faults
        and _spends_pool(referee, state, verdict, attempt.tiles, by_table | helped),
    )


def terms_of(state: State, attempt: Attempt) -> Terms:
    terms = Terms()
    for modifier in modifiers_of(state.setup):
        terms = modifier.weigh(state, attempt, terms)
    return terms


def _ask(
    referee: Referee, state: State, seat: int, event: Propose, allow: frozenset[str]
) -> Verdict:
    theme = state.themes[seat]
    if isinstance(event.move, str):
        return referee.check_word(event.move, theme=theme, allow=allow)
    hand = None if state.setup.real_box else letters_of(state.hands[seat])
    return referee.check(state.grid, event.move, theme=theme, hand=hand, allow=allow)


def _attempt(state: State, seat: int, event: Propose, verdict: Verdict) -> Attempt:
    direction = None if verdict.move is None else verdict.move.direction
    count = None if verdict.move is None else len(verdict.new_tiles)
    if state.setup.real_box:
        return Attempt(seat, verdict.key, event.leftover, direction, count, None, event.meets_card)
    faces, hand = "".join(face for _, face in verdict.new_tiles), state.hands[seat]
    tiles = Picker(condition_for(state, seat), hand).pick(faces)
    # With a tile missing, a card that counts colours or symbols cannot be faulted as well.
    return Attempt(seat, verdict.key, max(0, len(hand) - len(faces)), direction, count, tiles, True)


def _helped_faults(verdict: Verdict, terms: Terms) -> frozenset[str]:
    helped = terms.waived & set(verdict.fault_codes)
    # A translation is a foreign word, so allowing it must allow its spelling too.
    return helped | {FaultCode.UNKNOWN_WORD} if FaultCode.TRANSLATION in helped else helped


def repeated(state: State, seat: int, key: str, word: str) -> tuple[Finding, ...]:
    if key not in state.barred(seat):
        return ()
    name, shown = printable(state.name(seat)), printable(word)
    fr, en = "dans cette manche", "in this round"
    if (seat, key) not in state.refused:
        fr, en = "pour ce thème", "for this theme"
    fault = Finding(
        FaultCode.REPEATED_PROPOSAL,
        f"{name} a déjà proposé « {shown} » {fr} : il faut un autre mot.",
        f"{name} has already proposed '{shown}' {en}, and must find another word.",
    )
    return (fault,)


def already_played(state: State, key: str, word: str) -> tuple[Finding, ...]:
    """The referee sees no grid behind a bare word, so the game remembers what was played."""
    played = {key_of(past.word) for past in state.rounds if past.word is not None}
    if key not in played | {earlier.key for earlier in state.grid.words}:
        return ()
    shown = printable(word)
    fault = Finding(
        FaultCode.ALREADY_PLAYED,
        f"« {shown} » a déjà été joué.",
        f"'{shown}' has already been played.",
    )
    return (fault,)


def _spends_pool(
    referee: Referee,
    state: State,
    verdict: Verdict,
    laid: tuple[Tile, ...] | None,
    allow: frozenset[str],
) -> bool:
    if laid is None or verdict.move is None:
        return False
    grid = referee.play(state.grid, verdict.move, allow=allow)
    rest = state.pool_letters + letters_of(without(sum(state.hands, ()), laid))
    # A search starts far sooner with a few tiles, and those nearly always spell something.
    few = "".join([letter for letter in _HANDY_LETTERS if letter in rest])
    return all(next(referee.iter_moves(grid, hand=hand), None) is None for hand in (few, rest))
