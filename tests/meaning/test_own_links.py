import pickle
from enum import Enum

import pytest

from demoniak_core import Grid, InvalidFile, InvalidWord, Lexicon, Referee
from demoniak_core._core.base.fold import fold
from demoniak_core._meaning.links import Link, Links
from demoniak_core._meaning.own_links import OwnLinks
from demoniak_core._meaning.theme import read_theme

FAMILY = {"Mamie": ["tarte", "Zorglubette", "cheval"], "Leçon 3": ["un cartable", "se laver"]}


def links(theme, own=FAMILY):
    return Links(read_theme(theme), OwnLinks(own))


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "liens.txt"
    path.write_bytes(text.encode(encoding))
    return OwnLinks.from_file(path).to_dict()


@pytest.mark.parametrize("word", ["cheval", "chevaux", "Zorglubette", "zorglubettes"])
def test_a_taught_word_is_obvious_in_all_its_forms(word):
    assert not links("Mamie", {}).link(fold(word)).obvious
    assert links("Mamie").link(fold(word)) == Link(1.0, True)


@pytest.mark.parametrize("theme", ["mamie", "LES MAMIES", "Papi et Mamie"])
def test_a_theme_matches_however_it_is_typed(theme):
    assert links(theme).is_taught
    assert links(theme).link("ZORGLUBETTE").obvious


def test_a_theme_keeps_its_number():
    assert links("lecon 3").is_taught
    assert not links("Leçon 4").is_taught
    assert not links("Groupe L", {"Groupe D": ["chat"]}).is_taught


def test_links_are_read_both_ways():
    assert links("Chevaux").link("MAMIE").obvious
    assert links("Zorglubette").link("MAMIES").obvious
    assert not links("Cheval").link("ZORGLUBETTE").obvious


def test_articles_take_no_tile_but_those_of_names():
    assert links("Leçon 3").hint_words()[:2] == ("cartable", "laver")
    assert links("Été", {"Été": ["La Rochelle"]}).link("LAROCHELLE") == Link(1.0, True)


def test_taught_words_lead_the_hints_and_explain_themselves():
    assert links("Mamie").hint_words()[:3] == ("tarte", "Zorglubette", "cheval")
    reason = links("Mamie").reason("CHEVAUX")
    assert reason.message() == "cheval → Mamie : lien de la table"
    assert reason.message("en") == "cheval → Mamie: the table's own link"


def test_a_short_taught_word_is_hinted_before_a_long_one_of_the_lists():
    referee = Referee(Lexicon.french().with_words(add=["Zou"]), links={"Cirque": ["Zou", "Qwx"]})
    for limit in (1, 5):
        found = referee.hints(Grid(), theme="Cirque", limit=limit)
        assert (found[0].word, len(found)) == ("Zou", limit)


def test_own_links_are_a_value():
    source = {theme: list(words) for theme, words in FAMILY.items()}
    own = OwnLinks(source)
    source["Mamie"].clear()
    own.to_dict()["Mamie"].clear()
    copy = pickle.loads(pickle.dumps(own))
    assert own.to_dict() == FAMILY
    assert copy == own
    assert hash(copy) == hash(own)
    assert own != OwnLinks({"Mamie": ["tarte"]})


def test_words_may_be_a_text_a_set_or_members_of_an_enum():
    word = Enum("Word", {"PIE": "tarte"}, type=str)
    own = OwnLinks({"Papi": "pipe, pétanque", "Tata": {"vélo", "chat"}, word.PIE: [word.PIE]})
    assert own.to_dict() == {
        "Papi": ["pipe", "pétanque"],
        "Tata": ["chat", "vélo"],
        "tarte": ["tarte"],
    }


@pytest.mark.parametrize("bad", [["tarte"], {3: ["tarte"]}, {"Mamie": [3]}, {"Mamie": None}])
def test_wrong_types_are_refused(bad):
    with pytest.raises(TypeError):
        OwnLinks(bad)


def test_a_word_that_cannot_be_laid_is_named_with_its_theme():
    with pytest.raises(InvalidWord, match=r"theme 'Papi', 'R2D2'"):
        OwnLinks({"Papi": ["R2D2"]})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Mamie: tarte, thé\nPapi: pipe\n",
        "# nos cartes\r\n\r\nMamie\u00a0: tarte ; thé.\r\nPapi = pipe,\r\n",
        "Mamie :\n- tarte\n- thé\n\nPapi :\n  pipe",
        "Mamie: tarte\nPapi: pipe\nMamie: thé, tarte\n",
        "Thème;Mot 1;Mot 2\nMamie;tarte;thé\nPapi;pipe;\n",
        'theme,words\nMamie,"tarte, thé"\nPapi,pipe\n',
        "Mamie\ttarte\n\tthé\nPapi\tpipe\n",
        "Leçon;Thème;Mot;Nature;Traduction\n1;Mamie;une tarte;n.f.;pie\n"
        "1;;thé;n.m.;tea\n2;Papi;pipe;n.f.;pipe",
        "Nos cartes\n\nmots\tsujet\ntarte / thé\tMamie\nla pipe\tPapi\n",
        "Nos cartes : mars\nThème;Mot;Mot anglais\nMamie;tarte / thé;pie\nPapi;pipe;pipe",
        "Thème;Mots;\nMamie;tarte;thé\nPapi;pipe;\n",
        '"Mamie: tarte, thé"\nPapi: pipe\n',
        '{"Mamie": ["tarte", "thé"],\n "Papi": ["pipe"]}',
    ],
)
def test_a_file_is_read_however_it_was_typed_and_saved(tmp_path, text, encoding):
    text = text.replace("thé", "crème")
    assert read(tmp_path, text, encoding) == {"Mamie": ["tarte", "crème"], "Papi": ["pipe"]}


def test_a_word_whose_only_accent_misleads_chardet_is_never_misspelt(tmp_path):
    try:
        outcome = read(tmp_path, "Mamie: tarte, thé\nPapi: pipe\n", "cp1252")["Mamie"][1]
    except InvalidFile as error:
        outcome = error.message("en").split("; ")[-1]
    assert outcome in ("thé", "save the file as UTF-8")


def test_a_first_theme_that_could_head_a_column_is_kept(tmp_path):
    assert read(tmp_path, "Carte;atout\nMer;sel") == {"Carte": ["atout"], "Mer": ["sel"]}


def test_a_theme_may_hold_a_comma_or_a_colon(tmp_path):
    text = "Liberté, égalité: devise\nLeçon 3 : la mer : vague\n"
    assert read(tmp_path, text) == {"Liberté, égalité": ["devise"], "Leçon 3 : la mer": ["vague"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no link"),
        ("Mamie: tarte\nPapi:\n", "line 2: 'Papi' has no word"),
        ("Mamie: tarte\n: pipe\n", "line 2: no theme"),
        ("Mamie: tarte\n\nPapi: 2CV\n", "line 3: theme 'Papi', '2CV'"),
        ("tarte\npipe\n", "line 1: 'tarte' has no word"),
        ("Mamie: tarte\nPapi pipe, pétanque\n", "line 2: no theme"),
        ("Mot;Nature\ntarte;n.f.\n", "line 1: one column must be headed 'theme'.*Mot, Nature"),
        ("Leçon;Mot\n1;tarte\n", "line 1: one column must be headed 'theme'.*Leçon, Mot"),
        ("Mamie;tarte;n.f.;pie\n", "line 1: one column must be headed 'theme'"),
        ('{"Mamie": [3]}', "list of words"),
    ],
)
def test_a_bad_file_names_its_line(tmp_path, text, cause):
    with pytest.raises(InvalidFile, match=cause):
        read(tmp_path, text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InvalidFile, match=r"absent\.txt"):
        OwnLinks.from_file(tmp_path / "absent.txt")
