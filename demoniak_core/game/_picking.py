"""Which of several tiles with the same letter to lay, when a card counts colours or symbols."""

from collections.abc import Iterable, Mapping, Sequence

from demoniak_core.game._conditions import Condition
from demoniak_core.game._tiles import Tile

Racks = Mapping[str, Sequence[Tile]]

# The counted marks among some tiles: a set of different ones, or how many of one.
_Tally = frozenset[str] | int
_Picks = dict[_Tally, tuple[Tile, ...]]


def by_letter(tiles: Iterable[Tile]) -> Racks:
    racks: dict[str, list[Tile]] = {}
    for tile in tiles:
        racks.setdefault(tile.letter, []).append(tile)
    return racks


def pick_tiles(
    faces: str, hand: Racks, pool: Racks, condition: Condition | None
) -> tuple[Tile, ...] | None:
    """A tile for each face, from the hand before the pool, or None if one is lacking.

    If any such choice meets the condition, this one does.
    """
    draws = []
    for face in dict.fromkeys(faces):
        needed, held, offered = faces.count(face), hand.get(face, ()), pool.get(face, ())
        if needed > len(held) + len(offered):
            return None
        draws += [(held, min(needed, len(held))), (offered, max(0, needed - len(held)))]
    draws = [(rack, count) for rack, count in draws if count]
    tiles = [tile for rack, count in draws for tile in rack[:count]]
    if (
        condition is not None
        and condition.reads_tiles
        and _is_worth_a_search(condition, tiles, draws)
    ):
        picks: _Picks = {0 if condition.of else frozenset(): ()}
        for rack, count in draws:
            picks = _extend(picks, rack, count, condition)
        tiles = next((list(pick) for pick in picks.values() if is_met(condition, pick)), tiles)
    queues = {face: iter(rack) for face, rack in by_letter(tiles).items()}
    return tuple([next(queues[face]) for face in faces])


def is_met(condition: Condition, tiles: Sequence[Tile]) -> bool:
    """Whether these tiles meet a condition on colours or symbols."""
    marks = [mark for mark in map(condition.mark, tiles) if mark]
    return condition.admits(marks.count(condition.of) if condition.of else len(set(marks)))


def _is_worth_a_search(
    condition: Condition, tiles: Sequence[Tile], draws: list[tuple[Sequence[Tile], int]]
) -> bool:
    """Not if the first tiles at hand will do, or if too few bear the mark that is counted."""
    if is_met(condition, tiles):
        return False
    marked = (min(n, [*map(condition.mark, rack)].count(condition.of)) for rack, n in draws)
    return not condition.of or sum(marked) >= condition.least


def _extend(picks: _Picks, rack: Sequence[Tile], count: int, condition: Condition) -> _Picks:
    """Add `count` of the rack's tiles to each pick in every way, keeping a pick for each tally."""
    with_added: list[_Picks] = [picks, *({} for _ in range(count))]
    tried: list[str] = []
    for tile in rack:
        mark = condition.mark(tile)
        if condition.of and mark != condition.of:
            mark = ""
        if tried.count(mark) == count:
            continue
        tried.append(mark)
        for added in reversed(range(count)):
            for tally, pick in with_added[added].items():
                with_added[added + 1].setdefault(_add(tally, mark), (*pick, tile))
    return with_added[count]


def _add(tally: _Tally, mark: str) -> _Tally:
    if not mark:
        return tally
    return tally + 1 if isinstance(tally, int) else tally | {mark}
