import pytest

from lexicons import curated_knowledge
from lexicons.curated_knowledge import ListError, read_folder
from lexicons.curated_lists import FOLDER


def read(tmp_path, text, *, are_words=False):
    (tmp_path / "list.txt").write_text(text, encoding="utf-8")
    return read_folder(tmp_path, are_words=are_words)


def test_every_curated_file_is_read():
    records = (*curated_knowledge.names(), *curated_knowledge.words())
    files = [*FOLDER.glob("names/*"), *FOLDER.glob("words/*")]
    assert {FOLDER / record.place.partition(":")[0] for record in records} == set(files)


def test_a_name(tmp_path):
    text = (
        "# Comics\n[personnage, bande dessinée]\n*Les Dalton | Dalton: bandit, Far West\n!L'Autre"
    )
    first, second = read(tmp_path, text)
    assert first[:6] == (
        ("Les Dalton", "Dalton"),
        "personnage",
        ("personnage", "bande dessinée"),
        ("bandit", "Far West"),
        True,
        False,
    )
    assert (second.forms, second.own_tags, second.adult) == (("L’Autre",), (), True)


def test_a_word(tmp_path):
    text = "[noun: dessert]\npain perdu (pains perdus) | cake design (inv) | donut: four"
    (word,) = read(tmp_path, text, are_words=True)
    assert word[:4] == (("pain perdu", "cake design", "donut"), "noun", ("dessert",), ("four",))
    assert word.inflections == (("pains perdus",), (), None)


@pytest.mark.parametrize(
    ("text", "are_words", "cause"),
    [
        ("\nZorro", False, "before the first"),
        ("[film]\n[film", False, "closing"),
        ("[film]\n[]", False, "no kind"),
        ("[noun]\n[nom: sport]", True, "not 'nom'"),
        ("[film]\nRocky 2", False, "cannot be laid"),
        ("[film]\nRocky, Rambo", False, "not one form"),
        ("[film]\nRocky (inv)", False, "not one form"),
        ("[film]\nRocky | : boxe", False, "not one form"),
        ("[film]\nRocky: boxe: ring", False, "stray ':'"),
    ],
)
def test_a_bad_line_is_named(tmp_path, text, are_words, cause):
    with pytest.raises(ListError, match=f"list.txt:2: .*{cause}"):
        read(tmp_path, text, are_words=are_words)
