from collections import defaultdict

import pytest

from lexicons import curated
from lexicons.curated import Association, ListError, syntax

WITH_HEADS = [
    *sorted(
        {path.parent.name for path in syntax.FOLDER.glob("*/*.txt")}
        - {"roots", "spelling", "translations"}
    ),
    *("roots/families", "spelling/lemmas", "spelling/short_words_and_loans"),
    *("translations/corrections", "translations/german", "translations/irregular_forms"),
]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setattr(syntax, "FOLDER", tmp_path)

    def read(folder, text):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "list.txt").write_text(text, encoding="utf-8")
        return getattr(curated, folder.replace("assoc", "_assoc")).__wrapped__()

    return read


@pytest.mark.parametrize("name", WITH_HEADS)
def test_a_head_has_one_line_under_each_kind(name):
    places = defaultdict(list)
    for line in curated.read(name):
        witness = line.place.partition(":")[0] if line.kind == "answers" else ""
        places[line.head, line.kind, witness].append(line.place)
    assert places
    assert {head: found for head, found in places.items() if len(found) > 1} == {}


def test_the_shipped_lists_are_well_formed():
    assert min(map(len, (curated.names(), curated.words(), curated.associations()))) > 1000


def test_a_name(read):
    text = "\ufeff# Comics\n[personnage, BD]\n*Les Dalton | Dalton: bandit; Far West\r\n!L'Autre"
    first, second = read("names", text)
    tags = ("personnage", "BD", "Far West")
    assert first[:6] == (("Les Dalton", "Dalton"), "personnage", tags, ("bandit",), True, False)
    assert (second.forms, second.own_tags, second.adult) == (("L’Autre",), (), True)


def test_a_word(read):
    text = "[noun: dessert]\npain perdu (pains perdus) | cake design (inv) | donut: four"
    (word,) = read("words", text)
    assert word[:4] == (("pain perdu", "cake design", "donut"), "noun", ("dessert",), ("four",))
    assert word.inflections == (("pains perdus",), (), None)


def test_an_association_has_hints_then_other_words(read):
    assert read("associations", "l'eau: mer, pluie; verre\n\n[found]\nannées 70: disco,\n") == (
        Association("l’eau", "", ("mer", "pluie"), ("verre",)),
        Association("années 70", "found", ("disco",), ()),
    )


def test_a_plain_list_is_read_whole_or_by_section(tmp_path, monkeypatch):
    monkeypatch.setattr(syntax, "FOLDER", tmp_path)
    (tmp_path / "a.txt").write_text("[one]\n!x, y*\nz\n[two]\nw", encoding="utf-8")
    assert (curated.items("a"), curated.items("a", "two")) == (["!x", "y*", "z", "w"], ["w"])


@pytest.mark.parametrize(
    ("folder", "text", "cause"),
    [
        ("names", "\nZorro", "before the first"),
        ("names", "[film]\n[film", "closing"),
        ("names", "[film]\n[]", "no kind"),
        ("words", "[nom: sport]\npadel", "not 'nom'"),
        ("names", "[film]\nRocky 2", "cannot be laid"),
        ("names", "[film]\nRocky, Rambo", "not one form"),
        ("names", "[film]\nRocky (inv)", "no inflections"),
        ("names", "[film]\nRocky | : boxe", "not one form"),
        ("names", "[film]\nRocky: boxe: ring", "stray ':'"),
        ("names", "[film]\n: boxe", "starts with its head"),
        ("associations", "[kinds]\neau: mer", "not 'kinds'"),
    ],
)
def test_a_bad_line_is_named(read, folder, text, cause):
    with pytest.raises(ListError, match=f"list.txt:2: .*{cause}"):
        read(folder, text)


def test_every_bad_line_is_named(read):
    with pytest.raises(ListError) as error:
        read("associations", "eau mer\neau: mer\neau [kinds]: mer\neau:\neau: a; b; c\n")
    assert [line.split(":")[1] for line in str(error.value).splitlines()] == ["1", "3", "4", "5"]
