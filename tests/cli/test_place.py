from pathlib import Path
from xml.etree import ElementTree

import pytest

from demoniak_core import Grid, Referee
from tests.cli.helpers import demoniak


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_grid(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("table").write_text("....PIQUE\n")


def place(word, *arguments):
    return demoniak("place", word, "--grid", "table", *arguments)


def test_a_move_is_drawn_with_its_coordinates_and_new_tiles():
    result = place("olympique", "--at", "0,0,droite", "--hand", "OL*ME")
    assert result.status == 0
    assert result.out.splitlines()[:4] == [
        "   -1  0  1  2  3  4  5  6  7  8  9",
        "-1  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·",
        " 0  · [O][L][*][M] P  I  Q  U  E  ·",
        " 1  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·",
    ]
    assert "olympique : valable, 5 points" in result.out


def test_the_offending_square_is_marked_without_colour():
    result = place("mare", "--at", "-1,6,bas")
    assert result.status == 1
    assert " P  I !Q! U  E " in result.out
    assert "[M]" in result.out
    assert "!A! case en cause" in result.out


@pytest.mark.parametrize(
    ("at", "expected"),
    [
        ("-4,8,bas", (-4, 8, "down")),
        ("-4,8,DOWN", (-4, 8, "down")),
        (" (−4 ; 8 ; vers le bas) ", (-4, 8, "down")),
        ("4 8 Haut", (4, 8, "up")),
        ("-2,-3,à gauche", (-2, -3, "left")),
        ("+1,0,droite", (1, 0, "right")),
    ],
)
def test_places_are_read_as_people_type_them(at, expected):
    (verdict,) = place("stade", "--at", at, "--json").objects
    assert (verdict["row"], verdict["col"], verdict["direction"]) == expected


@pytest.mark.parametrize(
    "at", ["", "0,0", "A,1,bas", "0,0,d", "0,0,diagonale", "1.5,0,bas", "9" * 12 + ",0,bas"]
)
def test_a_bad_place_is_never_read_as_the_corner(at):
    result = place("stade", "--at", at)
    assert (result.status, result.out, result.err.startswith("Erreur : ")) == (2, "", True)


def test_without_a_place_json_lists_every_legal_one():
    referee = Referee()
    legal = referee.placements(referee.read_grid("....PIQUE"), "stade")
    result = place("stade", "--json")
    found = [(verdict["row"], verdict["col"], verdict["direction"]) for verdict in result.objects]
    assert result.status == 0
    assert sorted(found) == sorted((move.row, move.col, move.direction) for move in legal)
    assert len(place("stade", "--json", "--limit", 1).objects) == 1


def test_each_listed_place_can_be_typed_back():
    lines = [line.split() for line in place("stade").out.splitlines() if "--at" in line]
    assert len(lines) > 1
    assert {place("stade", *line[:2]).status for line in lines} == {0}


@pytest.mark.parametrize(
    ("arguments", "codes", "is_drawn"),
    [
        (["stadde"], ["unknown_word"], False),
        (["sportive", "--theme", "Sport"], ["same_root"], False),
        (["pique"], ["already_played"], False),
        (["stade", "--hand", "STA"], ["missing_tiles"], True),
        (["bof", "--lexicon", "mots"], ["bad_cross_word"], True),
    ],
)
def test_a_word_that_fits_nowhere_gets_its_reason(arguments, codes, is_drawn):
    Path("mots").write_text("pique\nbof\n")
    result = place(*arguments, "--json")
    assert (result.status, result.fault_codes) == (1, codes)
    text = place(*arguments).out
    assert ("Démonaz" in text, "Aucune place" in text) == (True, is_drawn)


def test_the_table_overrules():
    arguments = "Quaresmo", "--at", "0,6,bas"
    assert place(*arguments).status == 1
    result = place(*arguments, "--allow", "unknown_word")
    assert (result.status, "Admis par la table" in result.out) == (0, True)


def test_a_saved_grid_is_read_again_and_never_overwritten_unasked():
    assert demoniak("place", "taxi", "--at", "0,0,droite", "--out", "partie").status == 0
    before = Path("partie").read_text()
    again = "place", "stylo", "--grid", "partie", "--at", "-2,2,bas"
    for option in ("--out", "--svg"):
        result = demoniak(*again, option, "partie")
        assert (result.status, "--force" in result.err) == (2, True)
    assert demoniak(*again[:-1], "5,5,bas", "--out", "partie", "--force").status == 1
    assert Path("partie").read_text() == before
    assert demoniak(*again, "--out", "partie", "--force").status == 0
    words = Grid.from_json(Path("partie").read_text()).words
    assert [word.key for word in words] == ["TAXI", "STYLO"]


def test_one_file_cannot_take_both_the_grid_and_its_drawing():
    result = place("stade", "--at", "-4,8,bas", "--out", "a", "--svg", "./a", "--force")
    assert (result.status, Path("a").exists()) == (2, False)


def test_the_svg_has_the_verdict_for_caption():
    assert place("stade", "--at", "3,0,droite", "--svg", "coup.svg").status == 1
    assert "stade\u00a0: Démonaz\u00a0!" in ElementTree.parse("coup.svg").getroot().itertext()


def test_long_column_numbers_stay_above_their_tiles():
    numbers, _, tiles, *_ = demoniak("place", "mer", "--at", "0,-11,droite").out.splitlines()
    assert [numbers[tiles.index(face) - 2 : tiles.index(face) + 1] for face in "MER"] == [
        "-11",
        "-10",
        " -9",
    ]


def test_a_move_a_billion_squares_away_is_drawn_apart():
    result = place("stade", "--at", "999999990,-999999990,bas")
    assert result.status == 1
    assert len(result.out) < 2000
    assert all(part in result.out for part in ("P  I  Q", "999999994 ", "-999999990"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("MER\n..7\n", "table, ligne 2 : case 3"),
        ('{"format":\n', "table, ligne 2 : JSON mal formé"),
        ('// notes\n{"format": 1}', "table, ligne 1 : JSON mal formé"),
        ("{}", "table : ce JSON n’est pas une grille"),
    ],
)
def test_a_bad_grid_is_named_with_its_line(content, cause):
    Path("table").write_text(content)
    result = place("stade")
    assert (result.status, cause in result.err) == (2, True)


def test_an_empty_grid_file_is_mentioned():
    Path("table").write_text("")
    assert place("stade")[::2] == (0, "table : fichier vide\n")


def test_tiles_that_spell_nothing_are_mentioned():
    Path("table").write_bytes("PIQEU\r\n".encode("utf-16"))
    assert "le lexique ne connaît pas PIQEU" in place("stade").err


def test_hints_are_legal_moves_that_can_be_typed_back():
    arguments = "hint", "--theme", "Sport", "--grid", "table", "--limit", 3
    verdicts = demoniak(*arguments, "--json").objects
    assert [verdict["ok"] for verdict in verdicts] == [True] * 3
    for verdict, line in zip(verdicts, demoniak(*arguments).out.splitlines()[-3:], strict=True):
        assert line.startswith(verdict["word"])
        assert place(verdict["word"], *line.split()[-2:], "--theme", "Sport").status == 0


def test_hints_take_a_pool_and_a_level():
    options = {"theme": "Mer", "pool": "AABEEGILNORSUV", "level": "child"}
    typed = [f"--{name}={value}" for name, value in options.items()]
    hints = [(hint["key"], hint["score"]) for hint in demoniak("hint", *typed, "--json").objects]
    assert hints == [(m.key, len(m.key) - 3) for m in Referee().hints(Grid(), **options)] != []
    assert demoniak("hint", *typed, "--hand=MER").status == 2


def test_no_hint_is_said_in_words():
    result = demoniak("hint", "--theme", "Sport", "--hand", "")
    assert result[:2] == (0, "Aucune idée pour le thème « Sport » avec ces tuiles.\n")


def test_a_grid_too_large_to_draw_is_refused_before_anything_is_written():
    Path("table").write_text("@ 0,4\nPIQUE\n@ 9,0\n" + "A." * 5000)
    result = place("olympique", "--at", "0,0,right", "--svg", "a.svg", "--out", "a.json")
    assert (result.status, result.out) == (2, "")
    assert "5000 tuiles au plus" in result.err
    assert [path.name for path in Path().iterdir()] == ["table"]


def test_a_picture_that_reads_both_ways_is_neither_unknown_nor_played():
    Path("table.txt").write_text("trace")
    result = demoniak("place", "écart", "--grid", "table.txt", "--at", "0,4,bas")
    assert (result.status, result.err) == (0, "")
