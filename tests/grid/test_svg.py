from xml.etree import ElementTree

import pytest

from demoniak_core._errors import InvalidGrid
from demoniak_core._grid.svg import MAX_DRAWN_TILES, draw_svg

SVG = "{http://www.w3.org/2000/svg}"
TILES = {(-1, 3): "O", (-1, 4): "R"}


def elements(svg, name):
    return list(ElementTree.fromstring(svg).iter(SVG + name))


def texts(svg):
    return [element.text for element in elements(svg, "text")]


def test_tiles_are_drawn_under_their_coordinates():
    svg = draw_svg(TILES)
    assert texts(svg) == ["2", "3", "4", "5", "-2", "-1", "0", "O", "R"]
    across = {element.text: element.get("x") for element in elements(svg, "text")}
    assert (across["O"], across["R"]) == (across["3"], across["4"])


def test_the_joker_shows_its_four_letters():
    assert texts(draw_svg({(0, 0): "*"}))[-4:] == list("WXYZ")


def test_marks_are_shapes_as_well_as_colours():
    svg = draw_svg(TILES, new=[(-1, 3)], faulty=[(-1, 4), (-1, 5)])
    assert len(elements(svg, "circle")) == 1
    assert sum("stroke" in rectangle.attrib for rectangle in elements(svg, "rect")) == 2


def test_a_caption_stays_text():
    svg = draw_svg(TILES, caption='</text><script>é & "\x1b[31m\0\ud800\uffff')
    assert svg.isascii()
    assert not elements(svg, "script")
    assert "".join(texts(svg)[9:]) == '</text><script>é & "\\x1b[31m\\x00\\ud800\\uffff'


def test_the_space_between_far_tiles_is_left_out():
    svg = draw_svg({(0, 0): "A", (10**9, -(10**9)): "B"})
    assert len(svg) < 10_000
    assert {"A", "B", "1000000000", "-1000000000"} <= set(texts(svg))


def test_an_empty_grid_shows_the_origin():
    assert texts(draw_svg({})) == ["-1", "0", "1"] * 2


def test_the_largest_drawing_stays_small_and_a_larger_one_is_refused():
    scattered = {(1000 * n, 999 * n): "*" for n in range(MAX_DRAWN_TILES)}
    assert len(draw_svg(scattered)) < 10 * 2**20
    with pytest.raises(InvalidGrid, match="5000 tiles at most, not 5001"):
        draw_svg(scattered | {(-1, -1): "A"})


def test_a_caption_that_is_cut_says_so():
    assert texts(draw_svg(TILES, caption="mot " * 1000))[-1].endswith("…")
