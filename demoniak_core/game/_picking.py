"""Which of several tiles with the same letter to lay, when a card counts colours or symbols."""

from collections import Counter
from collections.abc import Sequence

from demoniak_core.game._cards import Condition, Tile

# The counted marks among some tiles: a set of different ones, or how many of one.
_Tally = frozenset[str] | int
_Picks = dict[_Tally, tuple[Tile, ...]]


def pick_tiles(
    faces: str, hand: Sequence[Tile], pool: Sequence[Tile], condition: Condition | None
) -> tuple[Tile, ...] | None:
    """A tile for each face, from the hand before the pool, or None if one is lacking.

    If any such choice meets the condition, this one does.
    """
    if condition is not None and not condition.reads_tiles:
        condition = None
    picks: _Picks = {0 if condition is None or condition.of else frozenset(): ()}
    for face, needed in Counter(faces).items():
        held = [tile for tile in hand if tile.letter == face]
        picks = _extend(picks, held, min(needed, len(held)), condition)
        if needed > len(held):
            offered = [tile for tile in pool if tile.letter == face]
            picks = _extend(picks, offered, needed - len(held), condition)
    if not picks:
        return None
    best = max(picks.values(), key=lambda tiles: condition is None or is_met(condition, tiles))
    queues = {face: iter([tile for tile in best if tile.letter == face]) for face in faces}
    return tuple(next(queues[face]) for face in faces)


def is_met(condition: Condition, tiles: Sequence[Tile]) -> bool:
    """Whether these tiles meet a condition on colours or symbols."""
    marks = [mark for mark in map(condition.mark, tiles) if mark]
    return condition.admits(marks.count(condition.of) if condition.of else len(set(marks)))


def _extend(picks: _Picks, tiles: list[Tile], count: int, condition: Condition | None) -> _Picks:
    """Add `count` of the tiles to each pick in every way, keeping one pick for each tally."""
    if count > len(tiles):
        return {}
    if condition is None:
        return {tally: pick + tuple(tiles[:count]) for tally, pick in picks.items()}
    with_added: list[_Picks] = [picks, *({} for _ in range(count))]
    for tile in tiles:
        mark = condition.mark(tile)
        for added in reversed(range(count)):
            for tally, pick in with_added[added].items():
                with_added[added + 1].setdefault(_add(tally, mark, condition), (*pick, tile))
    return with_added[count]


def _add(tally: _Tally, mark: str, condition: Condition) -> _Tally:
    if isinstance(tally, int):
        return tally + (mark == condition.of)
    return tally | {mark} if mark else tally
