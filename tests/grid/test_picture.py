from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core._errors import InvalidGrid
from demoniak_core._grid.picture import format_picture, parse_picture
from demoniak_core._limits import MAX_COORDINATE, MAX_GRID_TILES

PICTURE = ".S..\nTA*I\n....\n..E."
TILES = {(0, 1): "S", (1, 0): "T", (1, 1): "A", (1, 2): "*", (1, 3): "I", (3, 2): "E"}


def cells(separator):
    rows = (separator.join(row).replace(".", "") for row in PICTURE.split("\n"))
    return "\n".join(rows) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        PICTURE,
        PICTURE.lower(),
        PICTURE.replace("*", "x").replace("E", "é"),
        PICTURE.replace("E", "E\u0301"),
        "\ufeff" + PICTURE.replace("\n", "\r\n"),
        PICTURE.replace("\n", "\r"),
        "\n" + PICTURE.replace("\n", "\n  \n") + "\n\n",
        PICTURE.replace("\n", " \t\n\u00a0 "),
        "\t" + PICTURE.replace("\n", "\n\t"),
        PICTURE.replace("TA", "TA "),
        " ".join(PICTURE),
        ".S\n  TA*I \n.\n..E",
        PICTURE.replace("...", "…"),
        "# Partie du 3 mai\n" + PICTURE,
        "```\n" + PICTURE + "\n```",
        cells(";"),
        cells(","),
        "sep=;\n" + cells(";"),
        cells("\t"),
        "@ 0,1\nS\n@ 1,0\nTA*I\n@ 3 , 2\nE",
    ],
    ids=repr,
)
def test_the_same_tiles_however_they_are_typed(text):
    assert parse_picture(text) == TILES


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("MER\n\n..4", 3, "square 3: '4' is not a letter"),
        ("MER\n#.A", 2, "'#' is not a letter"),
        ("MER\n-.A", 2, "'-' is not a letter"),
        ("MЕR", 1, "not a letter"),
        ("M\x1b[2JR", 1, r"'\\x1b'"),
        ("CŒUR", 1, "write OE"),
        ("MER\n  A\n  T", 2, "are these spaces empty squares"),
        ("MER.\n  A.\n  T.", 2, "are these spaces empty squares"),
        ("M;E;R\n;;AT", 2, "each cell holds one letter"),
        ("MER  CHAT", 1, "are these spaces empty squares"),
        ("Ma grille\nMER\n..A", 1, "# before a title"),
        ("@ haut\nMER", 1, "@ ROW,COL"),
        ("MER\n@ 0,2\nAS", 3, r"\(0, 2\) is drawn twice"),
        (f"@ 0,{MAX_COORDINATE}\nAS", 2, "too far"),
        ("A" * (MAX_GRID_TILES + 1), 1, "too many tiles"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_or_ambiguous_picture_is_refused_with_file_line_and_cause(text, line, cause):
    with pytest.raises(InvalidGrid, match=rf"table.txt, line {line}: .*{cause}"):
        parse_picture(text, "table.txt")


def test_the_origin_stays_in_the_corner_for_small_coordinates():
    assert format_picture(TILES) == PICTURE
    assert format_picture({(1, 4): "O", (1, 5): "R"}) == "......\n....OR"
    assert format_picture({}) == ""


def test_negative_and_far_tiles_get_an_origin():
    assert format_picture({(-1, 2): "O", (0, 2): "R"}) == "@ -1,2\nO\nR"
    far = {(0, 0): "O", (0, 1): "R", (10**9, -(10**9)): "A"}
    assert format_picture(far) == "@ 0,0\nOR\n@ 1000000000,-1000000000\nA"


@pytest.mark.parametrize(
    "place", [lambda n: (n // 2, (n + 1) // 2), lambda n: (n * n, -n), lambda n: (n * 997, 0)]
)
def test_a_picture_grows_with_its_tiles_not_with_their_spread(place):
    tiles = {place(n): "A" for n in range(3000)}
    picture = format_picture(tiles)
    assert len(picture) < 64 * len(tiles)
    assert parse_picture(picture) == tiles


COORDINATES = st.integers(-6, 90) | st.integers(-MAX_COORDINATE, MAX_COORDINATE)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.tuples(COORDINATES, COORDINATES), st.sampled_from("AEV*")))
def test_every_picture_reads_back(tiles):
    assert parse_picture(format_picture(tiles)) == tiles


def test_the_sample_opens():
    text = (Path(__file__).parents[1] / "samples" / "grid-picture.txt").read_text("utf-8")
    tiles = parse_picture(text)
    assert (len(tiles), tiles[0, 2], tiles[-2, 2]) == (8, "*", "S")
