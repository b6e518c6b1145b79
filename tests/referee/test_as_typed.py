"""Words as people type them: articles, punctuation, short forms; and what they are shown."""

import pickle

import pytest

from demoniak_core import Grid, InvalidWord, Lexicon, LineKind, Move, Referee
from tests.referee.helpers import laid


def kinds(verdict):
    return [line.kind for line in verdict.lines()]


@pytest.mark.parametrize(
    ("typed", "theme"),
    [
        ("le chat", "Chat"),
        ("la montagne", "Montagne"),
        ("l'oiseau", "Oiseaux"),
        ("La Fontaine", "Fontaine"),
        ("des astres", "Astre"),
        ("lac Zidane", "Lac"),
    ],
)
def test_an_article_or_a_name_does_not_hide_the_theme(referee, typed, theme):
    move = Move(typed, 0, 0, "right")
    assert "same_root" in referee.check_word(typed, theme=theme).fault_codes
    assert not referee.check(Grid(), move, theme=theme, allow={"unknown_word"})
    assert not referee.check_many(Grid(), [move], theme=theme).ok[0]
    assert referee.placements(Grid(), typed, theme=theme) == []


@pytest.mark.parametrize(
    ("typed", "bare"),
    [
        ("La Fée Clochette", "Fée Clochette"),
        ("La Maison-Blanche", "Maison-Blanche"),
        ("la Garonne", "Garonne"),
        ("l’Italie", "Italie"),
    ],
)
def test_a_name_with_an_article_stands_in_doubt(referee, typed, bare):
    move = Move(typed, 0, 0, "down")
    verdict = referee.check(Grid(), move)
    assert (verdict.ok, verdict.doubt_codes, verdict.suggestions[0]) == (True, ("article",), bare)
    assert referee.check_many(Grid(), [move]).score[0] == verdict.score == len(move.key) - 3
    assert move in referee.placements(Grid(), typed)


@pytest.mark.parametrize("typed", ["Forêt de Zidane", "Mozart d’Orléans", "capitaine Mozart"])
def test_a_name_may_hold_particles_and_a_leading_noun(referee, typed):
    verdict = referee.check_word(typed)
    assert (verdict.ok, verdict.doubt_codes) == (True, ("unlisted_name",))
    assert verdict.spelling.lower() == typed.lower()


@pytest.mark.parametrize("typed", ["Mozart de", "table de Mozart", "forêt de table", "lac pont"])
def test_particles_and_leading_nouns_make_no_name_by_themselves(referee, typed):
    assert referee.check_word(typed).fault_codes == ("unknown_word",)


@pytest.mark.parametrize("typed", ["AC/DC", "Mamma Mia!", "Le Bon, la Brute et le Truand"])
def test_punctuation_takes_no_tile(referee, typed):
    verdict = referee.check_word(typed)
    assert (verdict.ok, verdict.doubts) == (True, ())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Tom & Jerry", "Tom et Jerry"), ("St-Malo", "Saint-Malo"), ("St Valentin", "Saint-Valentin")],
)
def test_a_short_form_is_suggested_in_full(referee, typed, meant):
    assert referee.check_word(typed).suggestions[0] == meant


def test_a_number_is_spelt_out_if_the_name_is_listed(referee):
    with pytest.raises(InvalidWord, match=r"no tile bears a digit\. Lay 'Louis XIV'") as raised:
        referee.check_word("Louis 14")
    assert raised.value.suggestions[0] == "Louis XIV"
    with pytest.raises(InvalidWord, match=r"no tile bears a digit$"):
        referee.check_word("table 14")


@pytest.mark.parametrize(
    ("typed", "headline"),
    [
        ("téléphone", "téléphone :"),
        ("chatte", "chatte :"),
        ("élève", "élève :"),
        ("en tête", "en-tête :"),
        ("CHATTE", "chatte :"),
        ("ELIRE", "élire :"),
    ],
)
def test_the_headline_has_what_was_typed_or_else_the_everyday_spellings(referee, typed, headline):
    assert referee.check_word(typed).lines()[0].text.startswith(headline)


def test_a_verdict_says_what_the_word_is(referee):
    (gloss,) = referee.check_word("yeux").glosses
    assert gloss.message() == "nom commun, forme de « œil »"
    assert gloss.message("en") == "common noun, a form of 'œil'"
    assert gloss.url == "https://fr.wiktionary.org/wiki/%C5%93il"
    verdict = referee.check_word("Milou")
    assert "chien" in verdict.glosses[0].tags
    assert kinds(verdict) == [LineKind.HEADLINE, LineKind.GLOSS, LineKind.PAGE]
    own = Referee(Lexicon.from_words(["trululu"])).check_word("TRULULU")
    assert (own.spelling, own.glosses[0].message()) == ("trululu", "mot commun")


def test_a_translation_gets_one_line(referee):
    verdict = referee.check_word("sea", theme="Mer")
    assert (kinds(verdict), verdict.suggestions) == ([LineKind.HEADLINE, LineKind.FAULT], ())
    assert "traduction" in verdict.lines()[1].text


def test_sentences_about_the_grid_give_no_coordinates(referee):
    grid = laid(referee, ("taxi", 10, 10, "right"))
    places = [(10, 10, "right"), (10, 8, "right"), (10, 14, "right"), (11, 10, "right")]
    moves = [Move(word, *place) for word in ("taxi", "mardi") for place in places]
    faults = [fault for move in moves for fault in referee.check(grid, move).faults]
    assert {"already_played", "tile_conflict", "touching_end"} <= {fault.code for fault in faults}
    for fault in faults:
        assert fault.squares
        assert not any(map(str.isdigit, fault.message("fr") + fault.message("en")))


@pytest.mark.parametrize("word", ["piques", "dévelopement", "la Seine", "soft", "velours", "rat"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_json_holds_the_verdicts_own_parts(referee, word, lang):
    grid = laid(referee, ("pique", 0, 0, "right"))
    verdict = referee.check(grid, Move(word, 0, 0, "right"), theme="Doux", allow={"translation"})
    written = verdict.to_dict(lang)
    for part in ("faults", "overruled", "doubts", "glosses"):
        assert written[part] == [each.to_dict(lang) for each in getattr(verdict, part)]
    assert written["suggestions"] == [*verdict.suggestions]
    assert written["words"] == [move.to_dict() for move in verdict.words]
    assert written["new_tiles"] == [[*square, face] for square, face in verdict.new_tiles]
    travelled = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(verdict))))
    travelled.to_dict(lang)["faults"].clear()
    assert travelled.to_dict(lang) == written


@pytest.mark.parametrize(
    ("typed", "spelling", "listed"),
    [
        ("prend la fuite", "prend la fuite", "prendre la fuite"),
        ("tombé dans les pommes", "tombé dans les pommes", "tomber dans les pommes"),
        ("POSERENT UN LAPIN", "posèrent un lapin", "poser un lapin"),
        ("se met a table", "se met à table", "se mettre à table"),
        ("brosser les dents", "brosser les dents", "se brosser les dents"),
        ("occupe de ses affaires", "occupe de ses affaires", "s’occuper de ses affaires"),
        ("s'en va", "s’en va", "s’en aller"),
        ("en a marre", "en a marre", "en avoir marre"),
        ("championnes du monde", "championnes du monde", "champion du monde"),
        ("chatte persane", "chatte persane", "chat persan"),
        ("êtres humains", "êtres humains", "être humain"),
        ("jus de pommes", "jus de pommes", "jus de pomme"),
        ("camion de pompier", "camion de pompier", "camion de pompiers"),
    ],
)
def test_an_inflected_expression_is_judged_as_the_listed_one(referee, typed, spelling, listed):
    verdict = referee.check_word(typed)
    assert (verdict.ok, verdict.doubts, verdict.spelling) == (True, (), spelling)
    assert [gloss.entry.lemma for gloss in verdict.glosses] == [listed]
    grid = laid(referee, ("pique", 0, 4, "right"))
    moves = referee.placements(grid, typed)
    assert referee.check_many(grid, moves).ok.tolist() == [True] * len(moves) != []
    for theme in ("Sport", "Chat", "Pomme", "Repas"):
        mine, base = (referee.check_word(word, theme=theme) for word in (typed, listed))
        assert (mine.fault_codes, mine.doubt_codes) == (base.fault_codes, base.doubt_codes)
    assert not Referee(referee.lexicon.with_words(remove=[listed])).check_word(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("prendre la fuites", "pommes de terres", "petits ami", "chatte persan", "bonne marché"),
        *("peut d'achat", "portent-clé", "toutes de suite", "se lave", "la chatte persane"),
        *("chemin de fers", "sac à mains", "jus des pommes"),
    ],
)
def test_an_expression_is_not_inflected_anyhow(referee, typed):
    assert referee.check_word(typed).fault_codes == ("unknown_word",)
