import pytest

from demoniak_core import Grid, InvalidWord, Lexicon, Move, Referee
from tests.referee.helpers import codes, laid


def test_the_theme_doux(referee):
    verdict = referee.check_word("douceurs", theme="Doux")
    assert (verdict.ok, verdict.score, codes(verdict.faults)) == (False, 0, ["same_root"])
    assert "douceurs → douceur → doux" in verdict.faults[0].message()
    verdict = referee.check_word("soft", theme="Doux")
    assert codes(verdict.faults) == ["translation"]
    assert "soft : anglais pour doux" in verdict.faults[0].message()
    assert referee.check_word("velours", theme="Doux").score == 4


@pytest.mark.parametrize(
    "word",
    [
        *("football", "fairplay", "Olympique", "coupe", "Zinedine Zidane"),
        *("média", "dopage", "simulateurs", "mercantile"),
    ],
)
def test_the_printed_examples_for_sport_stand(referee, word):
    move = Move(word, 0, 0, "right")
    assert referee.check_word(word, theme="Sport").ok
    assert referee.check(Grid(), move, theme="Sport").ok
    assert referee.check_many(Grid(), [move], theme="Sport").score[0] == len(move.key) - 3
    assert move in referee.placements(Grid(), word, theme="Sport")


@pytest.mark.parametrize(
    ("word", "stands"),
    [
        ("pomme de terre", True),
        ("arc-en-ciel", True),
        ("chat-table", False),
        ("l'avion", False),
        ("Pierre Curie", True),
        ("Jean-Paul Sartre", True),
        ("pierre Zidane", False),
        ("zinedine zidane", True),
        ("Zidane ballon", False),
        ("a", False),
    ],
)
def test_words_typed_together(referee, word, stands):
    move = Move(word, 0, 0, "up")
    assert referee.check_word(word).ok is stands
    assert referee.check(Grid(), move).ok is stands
    assert referee.check_many(Grid(), [move]).ok.tolist() == [stands]


def test_the_answer_shows_the_true_spellings(referee):
    assert referee.check_word("lai-de").spellings == ("laide",)
    assert referee.check_word("ELIRE").spellings == ("élire",)
    assert {"élève", "élevé"} <= set(referee.check_word("éléve").spellings)
    assert referee.check_word("CŒUR").score == 2


def test_a_foreign_word_is_unknown_and_a_translation(referee):
    verdict = referee.check_word("perros", theme="Chien")
    assert codes(verdict.faults) == ["unknown_word", "translation"]
    assert verdict.faults[1].languages == ("es",)


def test_doubts_leave_the_word_valid(referee):
    for word, theme, doubt in [
        ("mercantile", "Sport", "theme_link"),
        ("pain", "Douleur", "translation"),
        ("charette", None, "spelling"),
    ]:
        verdict = referee.check_word(word, theme=theme)
        assert verdict.ok
        assert doubt in codes(verdict.doubts)
    assert referee.check_word("football", theme="Sport").doubts == ()


def test_suggestions_are_worked_out_only_when_read(referee, monkeypatch):
    asked = []
    suggest = Lexicon.suggest
    monkeypatch.setattr(Lexicon, "suggest", lambda *args: asked.append(args) or suggest(*args))
    verdict = referee.check_word("dévelloppement")
    assert "accepter un nom" in verdict.faults[0].message()
    assert not asked
    assert verdict.suggestions[0] == "développement"
    assert len(asked) == 1


def test_an_own_lexicon_keeps_french_roots_translations_and_inflections():
    referee = Referee(Lexicon.from_words(["douceur", "soft", "chat", "chats"]))
    assert codes(referee.check_word("douceur", theme="Doux").faults) == ["same_root"]
    assert codes(referee.check_word("soft", theme="Doux").faults) == ["translation"]
    assert codes(referee.check_word("velours", theme="Doux").faults) == ["unknown_word"]
    grid = laid(referee, ("chat", 0, 0, "right"))
    assert codes(referee.check(grid, Move("chats", 0, 0, "right")).faults) == ["inflection"]


@pytest.mark.parametrize("theme", ["Doux", "Fruits et légumes", "Mer", "Cheval", "Zorglub"])
def test_the_core_refuses_for_a_theme_what_the_evidence_does(referee, theme):
    initials = tuple({word[:3].upper() for word in (theme, "mar", "leg", "cav", "ado", "sof")})
    keys = [key for key in referee.lexicon if key.startswith(initials)][::3]
    batch = referee.check_many(Grid(), [Move(key, 0, 0, "right") for key in keys], theme=theme)
    assert batch.ok.tolist() == [referee.check_word(key, theme=theme).ok for key in keys]


def test_family_and_link(referee):
    assert {"doux", "douceur", "adoucir"} <= set(referee.family("Doux"))
    assert "doute" not in referee.family("Doux")
    near, far = referee.link("Sport", "football"), referee.link("Sport", "nénuphar")
    assert (near.obvious, far.obvious) == (True, False)
    assert 0 <= far.strength < near.strength <= 1


@pytest.mark.parametrize(
    ("word", "character", "position"),
    [
        ("r2d2", "2", 1),
        ("prix€", "€", 4),
        ("a\0b", "\0", 1),
        ("mаison", "а", 1),
        ("中", "中", 0),
        ("ab\udc80", "\udc80", 2),
        ("", None, None),
        (" - ", None, None),
        ("a" * 65, None, None),
    ],
)
def test_text_that_is_no_word_raises_with_its_cause(referee, word, character, position):
    assert word not in referee.lexicon
    for judge in (
        referee.check_word,
        lambda word: Move(word, 0, 0, "right"),
        lambda word: referee.placements(Grid(), word),
        lambda word: referee.link("Sport", word),
        referee.lexicon.suggest,
    ):
        with pytest.raises(InvalidWord) as error:
            judge(word)
        assert (error.value.character, error.value.position) == (character, position)
        assert error.value.message().isprintable()


@pytest.mark.parametrize("theme", ["", "?!", "Dоux", "a\0"])
def test_text_that_is_no_theme_raises_at_once(referee, theme):
    with pytest.raises(InvalidWord):
        referee.check_word("mer", theme=theme)
    with pytest.raises(InvalidWord):
        referee.check(Grid(), Move("mer", 0, 0, "right"), theme=theme)
