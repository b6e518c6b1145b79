import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import (
    Direction,
    Grid,
    House,
    InvalidFile,
    InvalidInput,
    Lexicon,
    Move,
    Referee,
    Rules,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "house-1.toml"


def spelt(lexicon, word):
    return {entry.spelling for entry in lexicon.lookup(word)}


def test_the_first_version_opens():
    assert House.load(SAMPLE) == House(
        added=["Pompon", "zorglubien", "zorglubienne"],
        removed=["zut"],
        links={"Mamie": ["Pompon", "belote"]},
        allowed={"Mer": ["marin"], "Été": ["summer"]},
        rules=Rules(names_in_short_cross_words=True),
    )


def test_a_referee_judges_by_all_of_it():
    house = House.load(SAMPLE)
    for referee in (Referee(house=house), pickle.loads(pickle.dumps(Referee(house=house), 1))):
        assert (referee.house, referee.rules) == (house, house.rules)
        assert [referee.check_word(word).ok for word in ("zorglubienne", "zut")] == [True, False]
        assert referee.link("Mamie", "belotes").obvious
        assert referee.check_word("summer", theme="l’été").ok


def test_the_older_arguments_feed_the_same_value():
    lexicon, rules = (
        Lexicon.french().with_words(add=["zorglub"]),
        Rules(names_in_short_cross_words=True),
    )
    referee = Referee(lexicon, rules=rules, links={"Mer": ["pull"]}, house=House(removed=["zut"]))
    assert referee.house == House(
        added=["zorglub"], removed=["zut"], links={"Mer": ["pull"]}, rules=rules
    )
    assert Referee(referee.lexicon).house == House(added=["zorglub"], removed=["zut"])
    assert Referee(lexicon).lexicon is lexicon


@pytest.mark.parametrize(
    ("word", "gone", "kept"),
    [
        ("crotte", "crotte crottes", "crottin"),
        ("pâté", "pâté pâtés", "pâte pâtes"),
        ("cheval", "cheval chevaux", "chevalet"),
        ("chevaux", "cheval chevaux", "chevalet"),
        ("boire", "buvons boivent", "bois"),
        ("chienne", "chienne chiennes", "chien chiens"),
        ("PIERRE", "pierre pierres", "pierreux"),
        ("ELEVE", "élève élèves", "élevage"),
        ("zut bigre", "zut bigre", "tigre"),
        ("idiot crétin", "idiots crétine", "idiotie"),
        ("loup de gouttière", "", "loup de gouttière"),
    ],
)
def test_a_word_goes_with_its_forms_and_its_homographs_stay(word, gone, kept):
    lexicon = House().remove(word).lexicon
    assert not [each for each in gone.split() if each in spelt(lexicon, each)]
    assert all(each in spelt(lexicon, each) for each in kept.split())
    assert all(bool(lexicon.lookup(each)) == (each in lexicon) for each in gone.split())


def test_a_verb_of_the_same_tiles_does_not_keep_a_removed_word_playable():
    referee = Referee(house=House(removed=["salope"]))
    assert not any(referee.check_word(word).ok for word in ("salope", "salopes"))


def test_a_removed_word_is_told_from_an_unknown_one():
    referee = Referee(house=House(removed=["chat"]))
    (fault,) = referee.check_word("chats").faults
    assert (fault.message(), fault.suggestions) == ("La table a retiré « chats » du lexique.", ())
    assert "pas dans le lexique" in referee.check_word("chatz").message()


def test_a_short_word_that_leaves_only_a_name_is_no_cross_word():
    move = Move("lune", 2, 0, Direction.RIGHT)
    for house, ok in ((House(), True), (House(removed=["col"]), False)):
        referee = Referee(house=house)
        assert referee.check(referee.read_grid("C\nO"), move).ok is ok


def test_a_word_is_removed_from_an_own_list_too():
    own = Lexicon.from_words(["côte", "côté", "côtés", "zorglub", "rat"])
    lexicon = House(lexicon=own, removed=["côté", "zorglub"]).lexicon
    assert (list(lexicon), spelt(lexicon, "cote")) == (["COTE", "RAT"], {"côte"})


def test_a_ruling_holds_in_every_way_in_and_for_its_theme_alone():
    plain, referee = Referee(), Referee(house=House().allow("doux", "une douceur"))
    move, theme = Move("douceurs", 0, 0, Direction.RIGHT), "Doux"
    for judge, ok in ((plain, False), (referee, True)):
        assert judge.check_word("douceurs", theme=theme).ok is ok
        assert judge.check(Grid(), move, theme=theme).ok is ok
        assert bool(judge.check_many(Grid(), [move], theme=theme).ok[0]) is ok
        assert bool(judge.placements(Grid(), "douceurs", theme=theme)) is ok
        assert (
            "DOUCEURS" in {m.key for m in judge.moves(Grid(), hand="DOUCEURS", theme=theme)}
        ) is ok
        assert ("douceur" not in judge.family(theme)) is ok
        assert (
            all("« douceur »" not in each.message() for each in judge.theme(theme).findings()) is ok
        )
    assert not referee.check_word("doucement", theme=theme).ok
    assert not referee.check_word("douceurs", theme="Adoucir").ok
    assert not referee.check_word("doux", theme="Douceur").ok


def test_a_ruling_lifts_a_translation_and_its_doubt():
    referee = Referee(house=House(allowed={"Doux": ["soft"], "Douleur": ["pain"]}))
    assert referee.check_word("soft", theme="Doux").ok
    assert "soft" not in referee.theme("Doux").translations
    assert "translation" not in [d.code for d in referee.check_word("pain", theme="Douleur").doubts]


def test_each_change_can_be_taken_back():
    assert House().add("trululu").remove("Trululu") == House()
    assert House().remove("zut").add("zut") == House()
    assert (
        House().link("Mer", "pull").allow("mer", "marin").forget("La mer", "pull", "marin")
        == House()
    )
    assert "chat" not in House().add("chat").remove("chat").lexicon
    assert list(House().remove("rat").add("rats").lexicon.words(prefix="rats", length=4)) == [
        "RATS"
    ]


def test_a_change_keeps_the_owners_comments_and_wording():
    text = SAMPLE.read_text("utf-8")
    house = House.from_toml(text)
    assert house.to_toml() == text
    changed = (
        house.add("gloubi").remove("flûte").allow("Forêt noire", "forestier").link("mamie", "tarte")
    )
    written = changed.with_rules(Rules()).to_toml()
    assert House.from_toml(written) == changed.with_rules(Rules())
    for kept in (
        "# Chez les",
        "# le chat de Mamie",
        "un(e) zorglubien(ne)",
        "# Votées",
        "# pour les petits",
    ):
        assert kept in written


WORDS = st.sampled_from(["zorglub", "chat", "l’été", "Le Havre", "côté", "grand(e)"])
THEMES = st.sampled_from(["Mer", "Leçon 3", 'Dire "oui"', "a.b"])
CHANGES = st.tuples(st.sampled_from(["add", "remove"]), WORDS) | st.tuples(
    st.sampled_from(["link", "allow", "forget"]), THEMES, WORDS
)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.sampled_from(["", "[rules]\n", "links.Mer = ['sel']", SAMPLE.read_text("utf-8")]),
    st.lists(CHANGES, max_size=5),
)
def test_the_text_always_reads_back_as_the_house(text, changes):
    for name, *arguments in changes:
        house = getattr(House.from_toml(text), name)(*arguments)
        text = house.to_toml()
        again = House.from_toml(text)
        assert (again.links, again.allowed) == (house.links, house.allowed)
        assert ({*again.added}, {*again.removed}) == ({*house.added}, {*house.removed})


def test_updates_at_once_lose_nothing(tmp_path):
    words = [f"zorglub{letter}" for letter in "abcdefgh"]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda word: House.update(tmp_path / "m", lambda h: h.add(word)), words))
    assert sorted(House.load(tmp_path / "m").added) == words


def test_a_failed_change_leaves_the_file(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    with pytest.raises(InvalidInput, match="too short"):
        House.update(path, lambda house: house.add("y"))
    assert path.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 2", "newer than this release"),
        ('format = "autre"', "not a house file"),
        ('added = ["chat"]\nremoved = [zut]', "line 2: malformed TOML"),
        ("[links]\nÉté = ['plage']", "line 2: .*quote a theme"),
        ('\nwords = ["chat"]', "line 2: 'words' is unknown"),
        ("[rules]\nshort_names = true", "line 2: 'short_names' is unknown"),
        ('[links]\nadded = ["chat"]', "line 2: move 'added' above"),
        ('added = "chat"', "added: expected a list"),
        ('added = ["r2d2"]', "r2d2"),
        ("a = " + "[" * 5000, "malformed"),
        ("#" * 2**22, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_fault(tmp_path, text, cause):
    (tmp_path / "m.toml").write_text(text, "utf-8")
    with pytest.raises(InvalidFile, match=rf"m\.toml.*{cause}"):
        House.load(tmp_path / "m.toml")


def test_a_tables_own_name_is_not_called_a_common_noun():
    referee = Referee(house=House().add("Zorglubie"))
    assert [gloss.message() for gloss in referee.glosses("Zorglubie")] == ["nom de votre liste"]


@pytest.mark.parametrize("word", ["Le petit Zorglub", "Riri, Fifi et Zoulou", "AB/ZQ", "Zorg (le)"])
def test_a_word_that_looks_like_a_list_entry_survives_the_file(word):
    house = House(added=[word], allowed={"Mer": [word]}, links={"Mer": [word]})
    again = House.from_toml(house.to_toml())
    assert again == house
    assert again.added == House().add(f"« {word} »").added == (word,)
    assert Referee(house=again).check_word(word, theme="Mer").ok


def test_an_invisible_character_leaves_a_theme_no_second_space():
    assert [*House().link("La \u200b mer", "sel").links] == ["La mer"]
