from string import ascii_uppercase

import pytest

from demoniak_core import InvalidDeck
from demoniak_core.scribe import Deck, solve

TEXT = "carte;nombre\nÉ;6\nA;3\nZ;1\nB;0\nétoile;7\npétard;3\n"


def read(tmp_path, data):
    path = tmp_path / "deck.csv"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return Deck.from_file(path)


def test_the_standard_deck_has_100_cards_and_spells_nearly_every_word():
    deck = Deck.standard()
    assert (len(deck), len(deck.letters), set(deck.letters)) == (100, 90, set(ascii_uppercase))
    assert len(solve("?" * 10, deck=deck)) > 0.999 * len(solve("?" * 10))


def test_repeated_letters_count():
    deck = Deck("eeaaazzzzt")
    assert deck.can_spell("été")
    assert not deck.can_spell("étêté")


@pytest.mark.parametrize(
    "data",
    [
        TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \r\n\r\n").replace(";", " , "),
        TEXT.upper(),
        TEXT + "Total;20",
        TEXT.lower(),
        "Ma boîte\n# relevé à la main\n" + TEXT,
        "count\tcard\n1\tz\n3.0\ta\n6\te\n7\tStars\n3\tFirecrackers",
        "card,count\nA,3\nE,6\nZ,1",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    assert read(tmp_path, data) == Deck("AAAEEEEEEZ")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("A;3", "AB;3", "line 3.*not one letter"),
        ("A;3", "Œ;3", "line 3.*not one letter"),
        ("A;3", "4;3", "line 3.*not one letter"),
        ("A;3", "e;3", "line 3.*already on line 2"),
        ("A;3", "A;-3", "line 3.*whole number"),
        ("A;3", "A;99999999", "line 3.*whole number"),
        ("A;3", "A", "line 3.*empty"),
        ("étoile;7", "étoile;6", "line 6.*7 stars"),
        ("pétard;3", "pétard;4", "line 7.*3 firecrackers"),
        ("pétard;3", "pétard;3\nTotal;100", "line 8.*has 20 cards"),
        ("A;3", "A;2", "10 to 1000 letter cards, not 9"),
        ("A;3", "A;1000", "10 to 1000 letter cards, not 1007"),
        ("carte;nombre\n", "", "header"),
    ],
)
def test_a_faulty_file_is_named_with_its_line_and_cause(tmp_path, old, new, cause):
    with pytest.raises(InvalidDeck, match=rf"deck\.csv.*{cause}"):
        read(tmp_path, TEXT.replace(old, new))


@pytest.mark.parametrize("letters", ["", "ABC", "A" * 1001, "ABCDEFGHI1", "ABCDEFGHI "])
def test_a_deck_of_anything_but_enough_letters_is_refused(letters):
    with pytest.raises(InvalidDeck):
        Deck(letters)


def test_a_deck_can_be_counts_or_a_list():
    assert Deck({"b": 4, "A": 6}) == Deck(["A"] * 6 + ["b"] * 4) == Deck("AAAAAABBBB")
    with pytest.raises(InvalidDeck, match="negative"):
        Deck({"A": 12, "B": -1})
