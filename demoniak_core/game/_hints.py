"""The best plays that a player could still make with a level's words for their theme.

Words are searched a length at a time. Each way of laying one waits in a heap under an estimate
that is never too low, so that only the few at the top are worked out in full.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import groupby

from demoniak_core._core.grid.move import Move
from demoniak_core._core.grid.movelist import MoveList
from demoniak_core._core.search.layings import layings
from demoniak_core._core.search.search import Search
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._meaning.levels import WordLevel
from demoniak_core._meaning.links import OBVIOUS, Links
from demoniak_core._referee.hints import is_clean, is_sure, linked_keys, word_of
from demoniak_core._referee.referee import Referee, links_of
from demoniak_core._referee.verdict import Verdict
from demoniak_core.game._conditions import Measure
from demoniak_core.game._judging import is_backwards
from demoniak_core.game._plans import Plan, Planner
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import State
from demoniak_core.game._tiles import letters_of
from demoniak_core.game._variants.constraints import condition_for

# The points, negated, and the rank of the length; then what breaks ties, and where the move is.
_Entry = tuple[int, int, float, str, bool, int, int]
_UNSEARCHED = -2.0, "", False, 0, 0


def best_plans(referee: Referee, state: State, seat: int, level: WordLevel) -> Iterator[Plan]:
    """One plan for each lemma, best first: by points, length, then nearness to the theme.

    In speed, the shortest word is the best.
    """
    return iter(_Prospector(referee, state, seat, level))


class _Prospector:
    def __init__(self, referee: Referee, state: State, seat: int, level: WordLevel) -> None:
        self._referee, self._planner = referee, Planner(referee, state, seat)
        self._theme = state.themes[seat] or ""
        self._links = links_of(referee, self._theme)
        sign = 1 if Variant.SPEED in state.setup.variants else -1
        self._words = {sign * size: keys for size, keys in _by_length(self._links, level).items()}
        self._moves: dict[int, MoveList] = {}
        condition = condition_for(state, seat)
        self._both_ways = condition is not None and condition.measure is Measure.BACKWARDS
        is_stopped = state.ringer is not None and not state.setup.real_box
        self._tiles = letters_of(state.hands[seat]) if is_stopped else self._planner.letters
        self._spent = {*state.barred(seat), *state.played}

    def __iter__(self) -> Iterator[Plan]:
        planner, lemmas = self._planner, set()
        heap: list[_Entry] = [(-planner.ceiling(abs(n)), n, *_UNSEARCHED) for n in self._words]
        heapify(heap)
        while heap:
            entry = heappop(heap)
            points, size, key, index = -entry[0], entry[1], entry[3], entry[6]
            if not key:
                heap += self._search(size)
                heapify(heap)
            if not key or key in self._spent:
                continue
            _, spelling, lemma = word_of(self._links, key)
            found = self._moves[size][index]
            move = Move(spelling, found.row, found.col, found.direction)
            if lemma in lemmas:
                self._spent.add(key)
            elif (plan := planner.plan(move)) is None or plan.breaks_card:
                continue
            elif plan.points < points:
                heappush(heap, (-plan.points, *entry[1:]))
            elif plan := self._doubtless(plan):
                lemmas.add(lemma)
                self._spent.add(key)
                yield plan

    def _search(self, size: int) -> list[_Entry]:
        planner, strength = self._planner, self._links.closeness.of
        context = self._referee._context(planner.grid, None)
        self._moves[size] = moves = Search(
            context,
            self._words[size],
            self._tiles,
            "",
            longest=abs(size),
            is_pool=True,
            may_be_unknown=True,
        ).best()
        return [
            (-points, size, -strength(key), key, backwards, len(faces), index)
            for key, faces, backwards, index in layings(context, moves, self._both_ways)
            if (points := planner.estimate(key, faces, backwards)) is not None
        ]

    def _doubtless(self, plan: Plan) -> Plan | None:
        """The plan, or as good a one whose place brings no doubt and no rude cross word."""
        planner, verdict = self._planner, self._check(plan.move)
        if not is_sure(verdict):
            self._spent.add(plan.move.key)
            return None
        if is_clean(verdict):
            return plan
        like = self._laying(plan.move)
        moves = (move for move in planner.placements(plan.move.word) if self._laying(move) == like)
        clear = (move for move in moves if is_clean(self._check(move)))
        return next(map(planner.plan, clear), None)

    def _laying(self, move: Move) -> tuple[str, bool]:
        return self._planner.faces(move), self._both_ways and is_backwards(move)

    def _check(self, move: Move) -> Verdict:
        waived = self._planner.waived(move)
        return self._referee.check(self._planner.grid, move, theme=self._theme, allow=waived)


@lru_cache(maxsize=256)
def _by_length(links: Links, level: WordLevel) -> dict[int, Automaton]:
    keys = sorted(linked_keys(links, level, OBVIOUS), key=len)
    return {length: Automaton.build(group) for length, group in groupby(keys, len)}
