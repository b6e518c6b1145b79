"""Which of several tiles with the same letter to lay, when a card counts colours or symbols.

Swapping one tile moves the count by one at most. So if the first tiles at hand give too low a
count, it is enough to find the choice with the highest, and to swap towards it until the card is
met; and the reverse.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from demoniak_core.game._conditions import Condition, Measure
from demoniak_core.game._tiles import Tile


class _Draw(NamedTuple):
    """`number` tiles to choose in a rack of one letter, whose `marks` are those that count."""

    rack: Sequence[Tile]
    marks: Sequence[str]
    number: int


class _Supply(NamedTuple):
    """For some tiles of one letter: how many can count, at `most` and at `least`, and a bit for
    each of the `marks` that they can bear and for each of the `palettes` that can supply them.
    """

    most: int
    least: int
    marks: int
    palettes: int


# The indices chosen in each draw's rack.
_Choice = list[list[int]]


class Picker:
    """Picks from a hand before a pool, in which a letter's tiles lie together."""

    def __init__(
        self,
        condition: Condition | None,
        hand: Sequence[Tile],
        pool: Sequence[Tile] = (),
        pool_letters: str = "",
    ) -> None:
        self._hand, self._pool, self._pool_letters = hand, pool, pool_letters
        self._condition = condition if condition and condition.reads_tiles else None
        self._draws: dict[str, list[_Draw]] = {}
        self._supplies: dict[str, _Supply] = {}

    def pick(self, faces: str) -> tuple[Tile, ...] | None:
        """A tile for each face, or None if one is lacking. It meets the condition if any could."""
        runs = _runs(faces)
        by_run = [self._draws_for(run) for run in runs]
        if not all(by_run):
            return None
        draws = [draw for each in by_run for draw in each]
        choice = [list(range(draw.number)) for draw in draws]
        if self._condition is not None:
            choice = self._mended(self._condition, runs, draws, choice) or choice
        queues: dict[str, list[Tile]] = {}
        for draw, indices in zip(draws, choice, strict=True):
            queues.setdefault(draw.rack[0].letter, []).extend([draw.rack[i] for i in indices])
        return tuple([queues[face].pop(0) for face in faces])

    def may_meet(self, faces: str) -> bool:
        """False if no choice meets the condition. Far quicker than `pick`, and nearly as strict."""
        if (condition := self._condition) is None:
            return True
        if len(faces) < condition.least:
            return False
        most = least = marks = 0
        palettes = -1
        for face in set(faces):
            supply = self._supplies.get(run := face * faces.count(face)) or self._supply(run)
            if not (palettes := palettes & supply.palettes):
                return False
            most, least, marks = most + supply.most, least + supply.least, marks | supply.marks
        if not condition.of:
            return min(most, marks.bit_count()) >= condition.least
        return most >= condition.least and least <= condition.most

    def _supply(self, run: str) -> _Supply:
        assert self._condition is not None
        draws, palettes, marks = self._draws_for(run), -1, 0
        if not self._condition.of:
            palettes = _supplying(draws, self._palettes[1])
            offered = {mark for draw in draws for mark in draw.marks}
            marks = sum(1 << bit for bit, mark in enumerate(self._marks) if mark in offered)
        most = sum([min(draw.number, len([*filter(None, draw.marks)])) for draw in draws])
        least = sum([max(0, draw.number - draw.marks.count("")) for draw in draws])
        self._supplies[run] = supply = _Supply(most, least, marks, palettes)
        return supply

    def _draws_for(self, run: str) -> list[_Draw]:
        """Empty if the letter is lacking."""
        if run not in self._draws:
            face, letters = run[0], self._pool_letters
            held = [tile for tile in self._hand if tile.letter == face]
            offered = self._pool[max(0, letters.find(face)) : letters.rfind(face) + 1]
            numbers = min(len(run), len(held)), max(0, len(run) - len(held))
            racks = () if len(offered) < numbers[1] else zip((held, offered), numbers, strict=True)
            self._draws[run] = [self._draw(rack, number) for rack, number in racks if number]
        return self._draws[run]

    def _draw(self, rack: Sequence[Tile], number: int) -> _Draw:
        if (condition := self._condition) is None:
            return _Draw(rack, (), number)
        tiles: list[Tile] = []
        marks: list[str] = []
        by_colour, wanted = condition.measure is Measure.COLOURS, condition.of
        for tile in rack:
            mark = tile.colour if by_colour else tile.symbol
            mark = "" if wanted and mark != wanted else mark
            if marks.count(mark) < number:
                tiles.append(tile)
                marks.append(mark)
        return _Draw(tiles, marks, number)

    def _mended(
        self, condition: Condition, runs: list[str], draws: list[_Draw], first: _Choice
    ) -> _Choice | None:
        if condition.admits(count := _count(condition, draws, first)):
            return first
        if condition.of:
            goal = _preferring({condition.of if count < condition.least else ""}, draws)
        elif count < condition.least:
            goal = _most_varied(draws)
        elif fitting := self._palettes_for(runs):
            goal = _preferring({"", *self._palettes[0][fitting.bit_length() - 1]}, draws)
        else:
            return None
        choice = [*map(list, first)]
        for chosen, wanted in zip(choice, goal, strict=True):
            for index in wanted:
                if index not in chosen:
                    chosen[next(i for i, each in enumerate(chosen) if each not in wanted)] = index
                    if condition.admits(_count(condition, draws, choice)):
                        return choice
        return None

    @cached_property
    def _marks(self) -> frozenset[str]:
        assert self._condition is not None
        return frozenset(map(self._condition.mark, (*self._hand, *self._pool))) - {""}

    @cached_property
    def _palettes(self) -> tuple[list[tuple[str, ...]], dict[str, int]]:
        assert self._condition is not None
        return _palettes_of(self._marks, self._condition.most)

    def _palettes_for(self, runs: list[str]) -> int:
        """A bit for each palette whose tiles can supply all these letters."""
        supplies = (self._supplies.get(run) or self._supply(run) for run in runs)
        return reduce(and_, (supply.palettes for supply in supplies))


def is_met(condition: Condition, tiles: Iterable[Tile]) -> bool:
    """Whether these tiles meet a condition on colours or symbols."""
    return condition.admits(_tally(condition, list(map(condition.mark, tiles))))


def _tally(condition: Condition, marks: list[str]) -> int:
    return marks.count(condition.of) if condition.of else len(set(marks) - {""})


def _count(condition: Condition, draws: list[_Draw], choice: _Choice) -> int:
    pairs = zip(draws, choice, strict=True)
    return _tally(condition, [draw.marks[i] for draw, indices in pairs for i in indices])


def _runs(faces: str) -> list[str]:
    """Each letter as many times as it is needed: CC, O, A for COCA."""
    return [face * faces.count(face) for face in dict.fromkeys(faces)]


def _preferring(marks: set[str], draws: list[_Draw]) -> _Choice:
    return [
        sorted(range(len(draw.marks)), key=lambda i: draw.marks[i] not in marks)[: draw.number]
        for draw in draws
    ]


def _most_varied(draws: list[_Draw]) -> _Choice:
    """A maximum matching of the tiles to lay with the marks, by augmenting paths."""
    giver: dict[str, int] = {}

    def gives_another(rank: int, seen: set[str]) -> bool:
        for mark in draws[rank].marks:
            if mark not in seen:
                seen.add(mark)
                if mark not in giver or gives_another(giver[mark], seen):
                    giver[mark] = rank
                    return True
        return False

    for rank, draw in enumerate(draws):
        for _ in range(draw.number):
            gives_another(rank, {""})
    choice = []
    for rank, draw in enumerate(draws):
        matched = [draw.marks.index(mark) for mark in giver if giver[mark] == rank]
        choice.append([*dict.fromkeys([*matched, *range(draw.number)])][: draw.number])
    return choice


@lru_cache(maxsize=16)
def _palettes_of(marks: frozenset[str], size: int) -> tuple[list[tuple[str, ...]], dict[str, int]]:
    """Every set of so many marks; and for each mark, a bit for each set that holds it."""
    palettes = list(combinations(sorted(marks), min(size, len(marks))))
    holding = {
        mark: sum(1 << index for index, each in enumerate(palettes) if mark in ("", *each))
        for mark in ("", *marks)
    }
    return palettes, holding


def _supplying(draws: list[_Draw], holding: dict[str, int]) -> int:
    fitting = holding[""]
    for draw in draws:
        with_so_many = [holding[""], *[0] * draw.number]
        for mark in draw.marks:
            for number in range(draw.number, 0, -1):
                with_so_many[number] |= with_so_many[number - 1] & holding[mark]
        fitting &= with_so_many[-1]
    return fitting
