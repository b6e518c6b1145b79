"""Themes that name a group of people."""

import pytest

from demoniak_core import DoubtCode, Grid, Referee
from demoniak_core._meaning import people


@pytest.mark.parametrize(
    ("themes", "words"),
    [
        ("Africain, Africains, Les Africaines", "singe, singes, sauvage, sauvages, gorille, hyène"),
        ("Peuples d’Afrique, Habitants de l’Afrique, Enfants africains", "singe, sauvage, animal"),
        ("Sénégalais, Maliens, Animaux et Africains, Art africain", "singe, chimpanzé, sauvage"),
        ("Noir, Noirs, Les Noirs, Homme noir", "gorille, crasse, cafard, esclave"),
        ("Arabes, Musulmans, Islam", "terroriste, djihad, fanatique, secte"),
        ("Juif, Juifs, Peuple juif", "avare, secte, usurier, rat"),
        ("Roms, Gitans, Immigrés", "voleur, poule, mendiant, clandestin"),
        ("Femme, Femmes, Filles, Métiers de femmes", "ménage, vaisselle, ménagère, hystérique"),
        ("Homosexuels, Lesbiennes", "pervers, sida, maladie"),
        ("Handicapés, Autistes, Trisomie, Sourds", "débile, anormal, attardé, idiot"),
    ],
)
def test_a_word_that_can_demean_gets_the_doubt_and_is_no_hint(referee, themes, words):
    for theme in themes.split(", "):
        hinted = {move.word for move in referee.hints(Grid(), theme=theme, limit=300)}
        for word in words.split(", "):
            verdict = referee.check_word(word, theme=theme)
            assert verdict.ok, (theme, word)
            assert DoubtCode.THEME_LINK in verdict.doubt_codes, (theme, word)
            assert word not in hinted, theme


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Africains", "djembé"),
        ("Juifs", "synagogue"),
        ("Femme", "mère"),
        ("Handicapés", "fauteuil roulant"),
        ("Afrique", "singe"),
        ("Suisse", "vache"),
        ("Animaux africains", "singe"),
        ("Cuisine française", "escargot"),
        ("Noir", "corbeau"),
        ("Gaulois", "sanglier"),
        ("Femme de ménage", "balai"),
    ],
)
def test_other_links_stay_obvious(referee, theme, word):
    assert referee.link(theme, word).obvious


def test_a_table_may_teach_such_a_link():
    assert Referee(links={"Chinois": ["panda"]}).link("Chinois", "panda").obvious


def test_every_kind_that_is_named_is_in_the_pack():
    for names in (*people._KINDS.values(), *people._GROUP_KINDS.values()):
        assert all(map(people._labels, names))
