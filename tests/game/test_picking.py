"""Choosing among tiles of the same letter, against trying every choice."""

from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core.game import Condition, Measure, Tile
from demoniak_core.game._picking import Picker
from demoniak_core.game._tiles import letters_of, pool_order

tiles = st.builds(
    Tile, st.sampled_from("ABC"), st.sampled_from(["rose", "gris", "noir", "bleu", ""])
)


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(
    faces=st.text("ABC", min_size=1, max_size=5),
    hand=st.lists(tiles, max_size=3),
    pool=st.lists(tiles, min_size=5, max_size=10),
    of=st.sampled_from(["", "rose"]),
    count=st.integers(0, 4),
)
def test_the_condition_is_met_whenever_some_choice_meets_it(faces, hand, pool, of, count):
    def meets(choice):
        colours = [tile.colour for tile in choice if tile.colour]
        return (colours.count(of) if of else len(set(colours))) == count

    from_pool = Counter(faces) - Counter(tile.letter for tile in hand)
    choices = [
        Counter(held + taken)
        for taken in combinations(pool, from_pool.total())
        if Counter(tile.letter for tile in taken) == from_pool
        for held in combinations(hand, len(faces) - len(taken))
        if Counter(tile.letter for tile in held + taken) == Counter(faces)
    ]
    condition = Condition(Measure.COLOURS, of, count, count)
    pool.sort(key=pool_order)
    picker = Picker(condition, hand, pool, letters_of(pool))
    picked = picker.pick(faces)
    if not choices:
        assert picked is None
        return
    assert "".join(tile.letter for tile in picked) == faces
    assert Counter(picked) in choices
    assert meets(picked) == any(meets(choice.elements()) for choice in choices)
    assert picker.may_meet(faces) or not meets(picked)
