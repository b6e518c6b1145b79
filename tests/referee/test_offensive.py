import pytest

from demoniak_core import Grid, InvalidInput, Lexicon, Move, Referee, Rules

STRICT = Referee(rules=Rules(refuse_offensive=True))
SLURS = [("salope", "Femme"), ("bougnoules", "Arabe"), ("PEDE", "Homme"), ("fils de pute", "Mère")]
SLURS += [("casse les couilles", "Colère")]


@pytest.mark.parametrize(("word", "theme"), SLURS)
def test_a_slur_is_a_doubt_and_never_an_obvious_link(referee, word, theme):
    assert referee.check_word(word).doubt_codes == ("offensive",)
    for judge in (referee, Referee(links={theme: [word]})):
        verdict = judge.check_word(word, theme=theme)
        assert (verdict.ok, verdict.doubt_codes) == (True, ("theme_link", "offensive"))
        assert not judge.link(theme, word).obvious
        assert verdict.to_dict()["link"]["reason"] is None
        assert judge.placements(Grid(), word, theme=theme)


@pytest.mark.parametrize(("word", "theme"), [*SLURS, ("connard", None)])
def test_a_table_may_refuse_it_in_every_way_in(word, theme):
    move = Move(word, 0, 0, "right")
    verdict = STRICT.check_word(word, theme=theme)
    assert (verdict.fault_codes, verdict.doubt_codes) == (("offensive",), ())
    assert not STRICT.check(Grid(), move, theme=theme)
    assert not STRICT.check_many(Grid(), [move], theme=theme).ok[0]
    assert STRICT.placements(Grid(), word, theme=theme) == []
    with pytest.raises(InvalidInput, match="cannot overrule"):
        STRICT.check_word(word, allow={"offensive"})


def test_only_a_search_with_no_theme_and_no_such_setting_finds_it(referee):
    def finds(judge, **options):
        listed = {move.key for move in judge.moves(Grid(), hand="SALOPE", **options)}
        assert listed == {move.key for move in judge.iter_moves(Grid(), hand="SALOPE", **options)}
        return "SALOPE" in listed

    assert finds(referee)
    assert not finds(STRICT)
    assert not finds(referee, theme="Femme")
    assert not finds(Referee(links={"Femme": ["salope"]}), theme="Femme", min_link=0.5)


@pytest.mark.parametrize(
    "word",
    [
        *("bête", "baiser", "ordure", "chatte", "tapette", "bâtard", "raton", "fous", "chia"),
        *("salopette", "cul-de-sac", "pique-nique", "sexe", "Les Enfoirés", "Gogol"),
    ],
)
def test_a_word_with_an_innocent_sense_raises_nothing(referee, word):
    assert STRICT.check_word(word).ok
    assert "offensive" not in referee.check_word(word).doubt_codes


def test_an_own_list_has_the_same_slurs():
    assert Referee(Lexicon.from_words(["salope"])).check_word("salope").doubt_codes == (
        "offensive",
    )


@pytest.mark.parametrize("options", [{}, {"level": "child"}])
def test_no_hint_makes_a_rude_cross_word(options):
    referee = Referee(Lexicon.from_words(["put", "pute", "eh"]), links={"Xqzwk": ["eh"]})
    grid = referee.play(Grid(), Move("put", 0, 0, "right"))
    assert referee.placements(grid, "eh")  # each of them ends PUTE
    assert referee.hints(grid, theme="Xqzwk", **options) == []
    grid = referee.play(Grid(), Move("pute", 0, 0, "right"))
    assert [move.word for move in referee.hints(grid, theme="Xqzwk", **options)] == ["eh"]
