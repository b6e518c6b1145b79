import json
from pathlib import Path

import pytest

from demoniak_core import Direction, Grid, Move, Referee
from demoniak_core._errors import InvalidGrid

SAMPLE = (Path(__file__).parents[1] / "samples" / "grid-1.json").read_text("utf-8")


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


def word(**fields):
    return [{"word": "taxi", "row": 0, "col": 0, "direction": "right"} | fields]


def test_the_sample_of_format_1_opens_and_is_written_again_as_it_was():
    grid = Grid.from_json(SAMPLE)
    assert grid.words == (Move("taxi", 0, 0, Direction.RIGHT), Move("stylo", -2, 2, Direction.DOWN))
    assert (len(grid), grid.tiles[0, 2]) == (8, "*")
    assert grid.to_json() == SAMPLE.strip()


def test_spellings_and_far_squares_survive_in_ascii():
    grid = Referee().play(Grid(), Move("Cœur", -(10**9) + 9, 10**9, Direction.UP))
    again = Grid.from_json(grid.to_json().encode("ascii").decode())
    assert (again, again.words[0].word) == (grid, "Cœur")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "not a grid"),
        (SAMPLE[:50], "truncated"),
        (changed(format="demoniak-game"), "not a grid"),
        (changed(version=2), "newer than this release"),
        (changed(version=True), "positive integer"),
        (changed(tiles={}), "tiles: expected a list"),
        (changed(tiles=[[0, 0]]), r"tiles\[0\]: expected 3 items"),
        (changed(tiles=[[0, 0, "W"]]), "a face from A to V"),
        (changed(tiles=[[0, 0, ["A"]]]), r"tiles\[0\]\[2\]: expected a string"),
        (changed(tiles=[[0.5, 0, "A"]]), r"tiles\[0\]\[0\]: expected a whole number"),
        (changed(tiles=[[10**30, 0, "A"]]), r"tiles\[0\]\[0\]: out of range"),
        (changed(tiles=[[0, 0, "A"], [0, 0, "B"]]), r"tiles\[1\].*already has a tile"),
        (changed(words=["taxi"]), r"words\[0\]: expected an object"),
        (changed(words=word(word="t4xi")), r"words\[0\]: 't4xi': the character 4"),
        (changed(words=word(direction="droite")), "direction: 'droite' is not one of"),
        (changed(words=word(row=None)), "row: expected a whole number"),
        (changed(words=word(word="chat")), "does not match"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_damaged_grid_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidGrid, match=cause):
        Grid.from_json(text)
