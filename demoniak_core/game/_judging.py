"""Asks the referee about a proposal, and fixes the answer as a ruling."""

from collections.abc import Iterable

from demoniak_core._codes import FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._direction import Direction
from demoniak_core._errors import IllegalAction
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._referee.findings import Finding
from demoniak_core._referee.referee import Referee
from demoniak_core._referee.verdict import Verdict
from demoniak_core._text import printable
from demoniak_core.game._conditions import Condition
from demoniak_core.game._events import Propose
from demoniak_core.game._picking import Picker, is_met
from demoniak_core.game._pool import without
from demoniak_core.game._rulings import Ruling
from demoniak_core.game._state import State
from demoniak_core.game._tiles import Tile, letters_of
from demoniak_core.game._variants.constraints import Terms, condition_for, meets, terms_of

_BACKWARDS = (Direction.LEFT, Direction.UP)
_HANDY_LETTERS = "EU"


def rule_on(
    referee: Referee, state: State, seat: int, event: Propose, overruled: Iterable[str] = ()
) -> Ruling:
    """`overruled` holds the faults that the table sets aside, when it has the word heard again."""
    by_table = frozenset(overruled)
    verdict = _ask(referee, state, seat, event, by_table)
    faces, hand = "".join(face for _, face in verdict.new_tiles), state.hands[seat]
    condition = condition_for(state, seat)
    tiles, leftover = None, event.leftover
    if not state.setup.real_box:
        tiles, leftover = Picker(condition, hand).pick(faces), max(0, len(hand) - len(faces))
    meets_card = _meets(condition, state, event, verdict, tiles) if condition else None
    terms = terms_of(state, seat, meets_card)
    if helped := _helped_faults(verdict, terms):
        verdict = _ask(referee, state, seat, event, by_table | helped)
    word = spellings_to_show(verdict.word, verdict.spellings)[0]
    faults = (
        *verdict.faults,
        *(already_played(state, verdict.key, word) if isinstance(event.move, str) else ()),
        *(() if by_table else repeated(state, seat, verdict.key, word)),
        *terms.faults,
    )
    return Ruling(
        word=word,
        points=0 if faults else terms.points(len(verdict.key), leftover),
        leftover=leftover,
        faults=faults,
        doubts=verdict.doubts,
        overruled=tuple(sorted(by_table & {fault.code.value for fault in verdict.overruled})),
        meets_card=meets_card,
        tiles=() if faults else tiles or (),
        words=() if faults else verdict.words,
        spends_pool=not faults and _spends_pool(referee, state, verdict, tiles, by_table | helped),
    )


def is_backwards(move: Move) -> bool:
    return move.direction in _BACKWARDS


def _ask(
    referee: Referee, state: State, seat: int, event: Propose, allow: frozenset[str]
) -> Verdict:
    theme = state.themes[seat]
    if isinstance(event.move, str):
        return referee.check_word(event.move, theme=theme, allow=allow)
    hand = None if state.setup.real_box else letters_of(state.hands[seat])
    return referee.check(state.grid, event.move, theme=theme, hand=hand, allow=allow)


def _meets(
    condition: Condition,
    state: State,
    event: Propose,
    verdict: Verdict,
    tiles: tuple[Tile, ...] | None,
) -> bool:
    place = (len(verdict.new_tiles), is_backwards(verdict.move)) if verdict.move else ()
    if (is_seen_to := meets(condition, verdict.key, *place)) is not None:
        return is_seen_to
    if not state.setup.real_box:
        # With a tile missing, a card that counts colours or symbols cannot be faulted as well.
        return tiles is None or is_met(condition, tiles)
    if event.meets_card is None:
        raise IllegalAction(
            "seule la table voit si la condition de la carte est remplie : dites-le (meets_card)",
            "only the table can see whether the card's condition is met: give meets_card",
        )
    return event.meets_card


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
    if key not in state.played:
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
