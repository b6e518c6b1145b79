"""The shipped decks, and owners' files."""

from collections import Counter
from itertools import repeat
from pathlib import Path

import pytest

from benchmarks.tiles import letter_shares
from demoniak_core import InvalidDeck, InvalidInput
from demoniak_core._core.base.fold import fold
from demoniak_core._meaning.theme import read_theme
from demoniak_core.game import (
    Decks,
    Game,
    Tile,
)
from tests.game.helpers import (
    CARD_HEADER,
    decks_of,
    letters,
    new_game,
)

SAMPLES = Path(__file__).parents[1] / "samples"
pytestmark = pytest.mark.filterwarnings("ignore:.*counted as 1")
KINDS = ("tiles", "themes", "constraints")


def sample(kind):
    return (SAMPLES / f"game-{kind}-v1.csv").read_text(encoding="utf-8")


def test_the_120_tiles_follow_french_and_share_out_colours_and_symbols():
    tiles = Decks().tiles
    counts = Counter(tile.letter for tile in tiles)
    assert (len(tiles), len(counts)) == (120, 23)
    for face, share in letter_shares().items():
        assert abs(counts[face] - 120 * share) < 1.5, face
    assert set(Counter(tile.colour for tile in tiles).values()) == {30}
    assert set(Counter(tile.symbol for tile in tiles).values()) == {30}


def test_the_304_themes_are_all_different_and_readable():
    themes = [theme for card in Decks().themes for f in card for theme in (f.yellow, f.blue)]
    assert len(set(map(fold, themes))) == len(themes) == 304
    assert all(read_theme(theme).words for theme in themes)


def test_the_twelve_cards_use_every_kind():
    cards = Decks().constraints
    conditions = [card.condition for card in cards if card.condition]
    assert {(card.is_red, card.is_help) for card in cards} == {(1, 0), (0, 0), (0, 1)}
    assert {card.scope for card in cards} == {"everyone", "leaders", "trailers"}
    assert {c.measure for c in conditions if c.least == c.most} >= {"tiles", "colours", "symbols"}


def test_the_stored_samples_open():
    decks = Decks(**{kind: SAMPLES / f"game-{kind}-v1.csv" for kind in KINDS})
    assert letters(decks.tiles) == "AAAEE**"
    assert decks.tiles[3] == Tile("E", "doré", "étoile")
    assert [face.blue for face in decks.themes[0]] == ["Moyen Âge", "Fruits, légumes"]
    assert len(decks.themes[1]) == 1
    assert [card.message() for card in decks.constraints] == [
        "Pour tout le monde : il faut poser exactement 1 tuile au symbole étoile.",
        "Pour les premiers au score : il faut jouer un mot sans A ni E.",
        "Pour les derniers au score : 2 points de bonus, à condition de poser 4 à 6 tuiles.",
        "Pour les derniers au score : 5 secondes d’avance.",
    ]
    assert decks.constraints[2].message("en") == (
        "For the trailers: 2 bonus points if you lay 4 to 6 tiles."
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \n\n;;\n  ").replace(";", " ; ").encode(),
        lambda text: text.replace(";", "\t").encode(),
        lambda text: text.replace("\n", ";;\n").encode(),
        lambda text: text.replace(";3\n", ";3,00\n").replace(";5\n", ";5E+00\n").encode(),
        lambda text: text.replace("\nW;doré", "\nW;DORE.").encode(),
        lambda text: "\n".join(
            f"Notes;{line}" for line in text.splitlines() if ";" in line
        ).encode(),
        lambda text: ("Ma boîte;;\n" + text).encode(),
        lambda text: text.replace("é", "e\u0301").encode(),
        lambda text: ('"' + text.strip().replace(";", '","').replace("\n", '"\n"') + '"').encode(),
    ],
)
def test_a_deck_reads_alike_however_it_was_saved(tmp_path, kind, save):
    path = tmp_path / "deck.csv"
    path.write_bytes(save(sample(kind)))
    assert getattr(Decks(**{kind: path}), kind) == getattr(decks_of(**{kind: sample(kind)}), kind)


@pytest.mark.parametrize("kind", ["tiles", "constraints"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_case_does_not_matter(kind, case):
    expected = getattr(decks_of(**{kind: sample(kind)}), kind)
    assert getattr(decks_of(**{kind: case(sample(kind))}), kind) == expected


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("tiles", "", "header line 'letter' is missing"),
        ("tiles", "letter", "expected 1 to"),
        ("tiles", "letter\nA\n\nAB", "line 4: entry 2: 'AB' is neither"),
        ("tiles", "letter;copies\nA;many", "entry 1: 'copies' is 'many'"),
        ("tiles", "letter;copies\nA;1,000", "entry 1: 'copies' is '1,000'"),
        ("tiles", "letter;copies\nA;1000\nB;1", "entry 2: 1000 tiles at most"),
        ("tiles", "letter;weight\nA;1", "line 1: unknown or repeated column 'weight'"),
        ("tiles", "letter;colour\nA;red;moon", "entry 1: 'moon' is under no column"),
        ("tiles", "A;red\nletter;colour\nB;red", "line 1: this entry comes before the header"),
        ("tiles", "A\nletter\nB\nC", "line 1: this entry comes before the header"),
        ("tiles", "letter;colour\n" + "".join(f"A;c{n}\n" for n in range(11)), "entry 11: 10 col"),
        ("themes", "Mer;Ciel\nFeu;Air", "line 1: the header line 'front yellow;front blue' is"),
        ("themes", "front yellow\nMer\nFeu", "line 1: the header line 'front yellow;front blue'"),
        ("themes", "Mer\nCinÈma", "line 2: entry 2: its accents are garbled"),
        ("themes", "front yellow;front blue\nMer;", "entry 1: the 'front blue' column is empty"),
        ("themes", "front yellow;front blue\nMer;Море", "entry 1: .*М"),
        ("themes", 'front yellow;front blue\n"Mer;Ciel', "line 2: .*unclosed quote"),
        ("constraints", "blue;everyone;tiles;;3", "entry 1: 'card' is 'blue'.*red, green"),
        ("constraints", "red;everyone", "entry 1: a red or bonus card needs a condition"),
        ("constraints", "red;everyone;tiles", "entry 1: a number is missing"),
        ("constraints", "red;everyone;tiles;;;5;4", "entry 1: no word can meet"),
        ("constraints", "red;everyone;tiles;;5;4", "entry 1: 'exactly' rules out"),
        ("constraints", "red;everyone;letters;;1", "entry 1: say which letters"),
        ("constraints", "red;everyone;tiles;;5;;;bonus;2", "entry 1: a red card has no reward"),
        ("constraints", "green;everyone;tiles;;5;;;bonus", "entry 1: this reward needs an amount"),
        ("constraints", "green;everyone;tiles;;5;;;head start;2", "entry 1: a head start comes"),
    ],
)
def test_an_error_names_the_file_and_the_entry(kind, text, cause):
    if kind == "constraints":
        text = f"{CARD_HEADER}\n{text}"
    with pytest.raises(InvalidDeck, match=f"{kind}.csv.*{cause}"):
        decks_of(**{kind: text})


def test_a_tile_deck_may_be_headed_nombre_and_add_itself_up():
    assert letters(decks_of(tiles="Nombre;Lettre\n2;A\n1;B\n3;Total").tiles) == "AAB"
    with pytest.raises(InvalidDeck, match=r"line 4.*total is wrong: there are 3 tiles"):
        decks_of(tiles="lettre;nombre\nA;2\nB;1\nTOTAL;4")


def test_an_empty_count_of_tiles_is_pointed_out():
    with pytest.warns(UserWarning, match=r"line 3.*'copies' is empty"):
        assert letters(decks_of(tiles="lettre;exemplaires\nA;2\nB;").tiles) == "AAB"


@pytest.mark.parametrize(
    "text",
    [
        "Mer\nFruits, légumes\nAnnées 80\n",
        "# nos thèmes\nThèmes\n- Mer\n- Fruits, légumes\n\n- Années 80\n- Mer",
        "Liste des thèmes\nMer\nFruits, légumes\nAnnées 80\n",
        ',theme\n0,Mer\n1,"Fruits, légumes"\n2,Années 80',
        "Leçon;Thème;Mot\n1;Mer;vague\n1;Mer;sel\n2;Fruits, légumes;kiwi\n3;Années 80;disco",
    ],
)
def test_themes_may_be_a_plain_list(text):
    assert (
        decks_of(themes=text).themes == Decks(themes=["Mer", "Fruits, légumes", "Années 80"]).themes
    )


def test_a_card_may_not_count_a_colour_that_no_tile_has():
    with pytest.raises(InvalidDeck, match=r"constraints.csv.*entry 1: no tile has 'fuchsia'"):
        new_game(card="red;everyone;colours;fuchsia;1")


def test_too_few_themes_for_the_game():
    with pytest.raises(InvalidInput, match="needs 10 theme card faces, and the deck has 3"):
        Game(["Ana", "Bob"], seed=1, decks=decks_of(themes=sample("themes")))


def test_a_deck_pasted_with_its_markdown_fence_is_the_same_deck():
    text = "letter;colour\nA;rouge\nB;vert\n"
    assert decks_of(tiles=f"```csv\n{text}```\n").tiles == decks_of(tiles=text).tiles


def test_decks_can_be_given_as_they_are_read():
    shipped = Decks()
    copy = Decks(**{kind: getattr(shipped, kind) for kind in KINDS})
    assert all(getattr(copy, kind) == getattr(shipped, kind) for kind in KINDS)


def test_decks_can_be_plain_python_data():
    decks = Decks(
        tiles={"é": 2, "w": 1, Tile("A", "or"): 1},
        themes=[
            "Mer",
            (1789, "Paix"),
            ["A", "B", "C", "D"],
            {"recto jaune": "Feu", "front blue": "Air"},
        ],
        constraints=[{"card": "red", "count": "length", "at least": 6}],
    )
    assert (letters(decks.tiles), decks.tiles[-1].colour) == ("EE*A", "or")
    assert [[face.yellow + face.blue for face in card] for card in decks.themes] == [
        ["MerMer"],
        ["1789Paix"],
        ["AB", "CD"],
        ["FeuAir"],
    ]
    assert decks.constraints[0].condition.least == 6


@pytest.mark.parametrize(
    ("decks", "error", "cause"),
    [
        ({"tiles": ["A", "BC"]}, InvalidDeck, "entry 2: 'BC'"),
        ({"tiles": repeat("A")}, InvalidDeck, "10000 entries"),
        ({"themes": []}, InvalidDeck, "1 to 10000"),
        ({"themes": [("Mer", "")]}, InvalidDeck, "entry 1: the 'front blue' column is empty"),
        ({"themes": [("Mer", "Feu", "Air")]}, InvalidDeck, "not 3"),
        ({"themes": [{"jaune": "Mer"}]}, InvalidDeck, "unknown column 'jaune'"),
        ({"themes": [1.5]}, TypeError, "expected a string"),
        ({"themes": 7}, TypeError, "not int"),
        ({"constraints": ["red"]}, TypeError, "not str"),
    ],
)
def test_bad_python_data_is_refused_with_its_cause(decks, error, cause):
    with pytest.raises(error, match=cause):
        Decks(**decks)
