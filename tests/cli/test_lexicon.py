from pathlib import Path

import pytest

from demoniak_core import Lexicon, Referee
from tests.cli.helpers import demoniak


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("club.txt").write_bytes("Liste du club\r\nzèbre\r\nGloubi\r\nzebré\r\n".encode("cp1252"))


def test_lookup_shows_spellings_lemmas_and_kinds():
    result = demoniak("lexicon", "lookup", "chevaux", "Marseille")
    assert result.status == 0
    assert "chevaux  nom commun, forme de « cheval »" in result.out
    assert "Marseille  nom propre" in result.out
    (found,) = demoniak("lexicon", "lookup", "cote", "--json").objects
    assert {"cote", "côte", "côté"} <= {entry["spelling"] for entry in found["entries"]}


def test_lookup_of_unknown_and_malformed_words():
    result = demoniak("lexicon", "lookup", "chevall")
    assert (result.status, "absent du lexique" in result.out) == (1, True)
    result = demoniak("lexicon", "lookup", "ch3val", "cheval", "--json")
    assert (result.status, len(result.objects)) == (2, 1)


def test_family_lists_what_the_referee_refuses_and_why():
    listed = demoniak("lexicon", "family", "Doux", "--json").objects
    refused = {(item["code"], item["word"]) for item in listed if item["refused"]}
    assert {word for code, word in refused if code == "same_root"} == {*Referee().family("Doux")}
    assert ("translation", "soft") in refused
    text = demoniak("lexicon", "family", "Doux").out
    assert "douceur → doux" in text
    assert "en anglais : " in text


def test_info_gives_counts_sources_and_licences():
    text = demoniak("lexicon", "info", "--lang", "en").out
    assert f"{len(Lexicon.french()):,} playable words" in text
    assert all(part in text for part in ("Dicollecte", "MPL-2.0", "CC-BY-SA-4.0"))
    assert demoniak("lexicon", "info", "--lexicon", "club.txt", "--json").objects[0]["keys"] == 2


def test_a_compiled_list_judges_as_its_source_does():
    result = demoniak("lexicon", "build", "club.txt", "--out", "club.pack")
    assert result[:2] == (0, "club.pack : 2 mots jouables, 3 graphies\n")
    assert "100 %" in result.err
    assert "club.txt, ligne 1 : titre ignoré" in result.err
    source, compiled = (
        demoniak("check", "gloubi", "ZEBRE", "chat", "--json", "--lexicon", name)
        for name in ("club.txt", "club.pack")
    )
    assert [verdict["ok"] for verdict in source.objects] == [True, True, False]
    assert source.out == compiled.out
    assert (source.err, compiled.err) == (
        "club.txt, ligne 1 : titre ignoré : « Liste du club »\n",
        "",
    )


def test_build_overwrites_nothing_unasked_and_never_the_list():
    Path("club.pack").write_text("précieux", "utf-8")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert demoniak("lexicon", "build", "club.txt", "--out", "club.pack").status == 2
    assert demoniak("lexicon", "build", "club.txt", "--out", "./club.txt", "--force").status == 2
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    assert demoniak("lexicon", "build", "club.txt", "--out", "club.pack", "--force").status == 0
    assert "gloubi" in Lexicon.from_file("club.pack")


def test_build_reports_every_bad_line_and_writes_nothing():
    Path("club.txt").write_text("chat\nch1en\nloup\nl1on\n")
    result = demoniak("lexicon", "build", "club.txt", "--out", "club.pack")
    assert (result.status, Path("club.pack").exists()) == (2, False)
    assert all(part in result.err for part in ("ligne 2 :", "ligne 4 :", "2 lignes à corriger"))


def test_a_damaged_compiled_list_is_bad_input():
    demoniak("lexicon", "build", "club.txt", "--out", "club.pack")
    Path("club.pack").write_bytes(Path("club.pack").read_bytes()[:-3])
    result = demoniak("check", "chat", "--lexicon", "club.pack")
    assert result == (2, "", "Erreur : club.pack : fichier compilé tronqué\n")


def test_house_words_need_no_build():
    house = "--add-word", "Zorglubie", "--remove-word", "ZUT", "--add-words", "club.txt"
    result = demoniak("check", "zorglubie", "zut", "gloubi", "chat", *house, "--json")
    assert [verdict["ok"] for verdict in result.objects] == [True, False, True, True]
    assert result.objects[0]["spellings"] == ["Zorglubie"]
    own = "--lexicon", "club.txt", "--remove-words", "club.txt"
    assert demoniak("check", "gloubi", *own).status == 1


def test_house_words_that_would_do_nothing_are_pointed_out():
    assert demoniak("check", "chat", "--add-word", "x").status == 2
    assert "n’était pas dans" in demoniak("check", "chat", "--remove-word", "zutt").err


def test_a_word_cannot_be_both_added_and_removed():
    result = demoniak("check", "chat", "--add-word", "zût", "--remove-word", "ZÛT")
    assert (result.status, "à la fois ajouté et retiré" in result.err) == (2, True)
    homographs = demoniak(
        "check", "côte", "côtés", "--add-word", "côte", "--remove-word", "côté", "--json"
    )
    assert {each for verdict in homographs.objects for each in verdict["spellings"]} & {
        "côte",
        "côté",
        "côtés",
    } == {"côte"}


def test_family_folds_a_long_list_of_expressions():
    text = demoniak("lexicon", "family", "Mer").out
    assert "autres expressions" in text
    assert text.index("maritime → mer") < text.index("autres expressions")


def test_search_takes_the_filters_of_the_library():
    filters = ["--length=7", "--kind=common", "--min-frequency=3,5", "--inoffensive", "--limit=50"]
    expected = Lexicon.french().words(
        length=7, kind="common", min_frequency=3.5, inoffensive=True, limit=50
    )
    assert demoniak("lexicon", "search", *filters) == (0, "\n".join(expected) + "\n", "")
    filters = ["--containing=kz", "--min-length=6", "--max-length=9", "--order=length"]
    expected = Lexicon.french().words(containing="kz", min_length=6, max_length=9, order="length")
    assert demoniak("lexicon", "search", *filters).out.split() == expected != sorted(expected)
    own = "--lexicon", "club.txt", "--add-word", "zèbu", "--prefix", "zé", "--json"
    assert demoniak("lexicon", "search", *own, "--pattern", "*e", "--letters", "zebr?").objects == [
        {"key": "ZEBRE", "spellings": ["zèbre", "zebré"]}
    ]


def test_a_search_that_finds_nothing_is_no_error_but_a_bad_one_is():
    assert demoniak("lexicon", "search", "--prefix", "qqq") == (0, "", "Aucun mot ne convient.\n")
    for bad in (("--letters", "ta*i"), ("--min-frequency", "beaucoup"), ("--kind", "verbe")):
        result = demoniak("lexicon", "search", *bad)
        assert (result.status, result.out, "Erreur" in result.err) == (2, "", True)


READERS = [
    ("check", "chat", "--lexicon", "liste"),
    ("check", "chat", "--add-words", "liste"),
    ("check", "--file", "liste"),
    ("lexicon", "build", "liste", "--out", "liste.pack", "--force"),
]


@pytest.mark.parametrize("command", READERS)
def test_a_few_bad_lines_are_one_warning_unless_strict(command):
    Path("liste").write_text("chat\n" * 100 + "1er\n50%\n")
    result = demoniak(*command)
    assert (result.status, result.err.count("1er")) == (0, 1)
    assert "2 lignes fautives ignorées sur 102" in result.err
    result = demoniak(*command, "--strict")
    assert (result.status, "liste, ligne 101 : " in result.err) == (2, True)


@pytest.mark.parametrize("command", READERS)
def test_a_wrong_file_never_floods_the_screen(command):
    Path("liste").write_text("ch4t\n" * 500)
    result = demoniak(*command)
    assert (result.status, len(result.err.splitlines()) <= 20) == (2, True)


@pytest.mark.parametrize("command", READERS)
def test_a_column_is_asked_for_and_then_read(command):
    Path("liste").write_text("id,fr,en\nAF,chat,cat\nAL,chien,dog\n")
    result = demoniak(*command)
    assert (result.status, "--column (ou column=), * pour toutes : fr, en" in result.err) == (
        2,
        True,
    )
    assert demoniak(*command, "--column", "fr").status == 0


def test_a_column_spares_the_lists_that_have_none():
    Path("liste").write_text("en,fr\nzebra,zèbre\nmush,gloubi\n")
    result = demoniak("check", "--file", "liste", "--lexicon", "club.txt", "--column", "fr")
    assert (result.status, "club.txt : pas de colonne" in result.err) == (0, True)


def test_a_theme_with_no_family_or_no_hint_says_how_it_was_read():
    letters, unclear = "Mots en -ette", "Oiseaux du Zgloubistan"
    assert demoniak("lexicon", "family", letters).out == Referee().theme(letters).reading() + "\n"
    assert "pas compris en entier" in demoniak("hint", "--theme", unclear).err
