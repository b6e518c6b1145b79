"""Each round opens with a constraint card."""

from typing import NamedTuple

from msgspec.structs import replace

from demoniak_core._codes import FaultCode
from demoniak_core._core.grid.hand import score
from demoniak_core._gameplay.chance import Chance
from demoniak_core._limits import MAX_HAND_TILES
from demoniak_core._referee.findings import Finding
from demoniak_core.game._card_text import describe_condition
from demoniak_core.game._cards import ConstraintCard
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import State


class Terms(NamedTuple):
    """What the variants make of a proposal."""

    faults: tuple[Finding, ...] = ()
    waived: frozenset[str] = frozenset()
    bonus: int = 0
    free_leftover: int = 0
    scores: bool = True

    def points(self, length: int, leftover: int) -> int:
        if self.faults or not self.scores:
            return 0
        charged = min(max(0, leftover - self.free_leftover), MAX_HAND_TILES)
        return score(length, charged, self.bonus)


def draw_card(state: State) -> State:
    pile = state.setup.constraints
    reshuffles, index = divmod(len(state.rounds), len(pile))
    if reshuffles:
        pile = Chance(state.setup.seed, "constraints", reshuffles).shuffled(pile)
    card = pile[index]
    if Variant.FAMILY in state.setup.variants and state.setup.seats_a_child:
        card = replace(card, for_adults=True)
    return state._replace(card=card, bound=_bound_seats(state, card))


def terms_of(state: State, seat: int, meets_card: bool | None) -> Terms:
    terms, card = Terms(scores=Variant.SPEED not in state.setup.variants), state.card
    if card is None or seat not in state.bound:
        return terms
    if card.condition is None or meets_card:
        return _reward(card, terms)
    if not card.is_red:
        return terms
    fr, en = describe_condition(card.condition)
    fault = Finding(
        FaultCode.CONSTRAINT, f"La carte rouge impose de {fr}.", f"The red card says to {en}."
    )
    return terms._replace(faults=(fault,))


def condition_for(state: State, seat: int) -> Condition | None:
    return state.card.condition if state.card is not None and seat in state.bound else None


def is_ruled_out(state: State, seat: int, key: str) -> bool:
    """Whether a red card forbids a word wherever it is laid."""
    condition = condition_for(state, seat)
    if condition is None or state.card is None or not state.card.is_red:
        return False
    if condition.measure in (Measure.LENGTH, Measure.LETTERS, Measure.INITIAL):
        return not meets(condition, key)
    return len(key) < condition.least


def _bound_seats(state: State, card: ConstraintCard) -> tuple[int, ...]:
    by_themes = Variant.SPEED in state.setup.variants and state.setup.edition > 1
    standings = [*map(state.rounds_won, state.seats)] if by_themes else state.scores
    in_play = [standings[seat] for seat in state.playing]
    wanted = {Scope.LEADERS: max(in_play), Scope.TRAILERS: min(in_play)}.get(card.scope)
    return tuple(
        seat
        for seat in state.playing
        if wanted in (None, standings[seat])
        and not (card.for_adults and state.setup.players[seat].child)
    )


def meets(
    condition: Condition, key: str, laid: int | None = None, backwards: bool | None = None
) -> bool | None:
    """None if it turns on the tiles' colours or symbols, or on a place that is not known."""
    match condition.measure:
        case Measure.LENGTH:
            return condition.admits(len(key))
        case Measure.LETTERS:
            return condition.admits(sum(map(key.count, set(condition.of))))
        case Measure.INITIAL:
            return condition.admits(key[0] in condition.of)
        case Measure.TILES if laid is not None:
            return condition.admits(laid)
        case Measure.BACKWARDS if backwards is not None:
            return condition.admits(backwards)
    return None


def _reward(card: ConstraintCard, terms: Terms) -> Terms:
    match card.reward:
        case Reward.BONUS:
            return terms._replace(bonus=card.amount)
        case Reward.LEFTOVER:
            return terms._replace(free_leftover=card.amount)
        case Reward.SAME_ROOT:
            return terms._replace(waived=frozenset({FaultCode.SAME_ROOT}))
        case Reward.TRANSLATION:
            return terms._replace(waived=frozenset({FaultCode.TRANSLATION}))
    return terms
