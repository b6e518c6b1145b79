"""Kinds, phrases and themes about letters."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import DoubtCode, Grid, InvalidWord
from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning.wording import wording_key


def obvious(referee, theme, words):
    return [word for word in words.split(", ") if referee.link(theme, word).obvious]


def hints(referee, theme, limit=20):
    return [move.word for move in referee.hints(Grid(), theme=theme, limit=limit)]


@pytest.mark.parametrize(
    ("theme", "word", "sentence"),
    [
        ("Véhicules", "paquebot", "un paquebot est un véhicule"),
        ("Desserts", "crêpe", "« crêpe » est un dessert"),
        ("Moyens de transport", "paquebots", "un paquebot est un véhicule"),
        ("Professions", "magistrat", "« magistrat » est un métier"),
        ("Parties du corps", "rate", "la rate est une partie du corps"),
        ("Prénoms masculins", "Jules", "« Jules » est un prénom de garçon"),
    ],
)
def test_a_verdict_says_what_a_thing_is(referee, theme, word, sentence):
    assert referee.check_word(word, theme=theme).message().endswith(sentence)


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Chaussures", "gerbe"),
        ("Desserts", "miroir"),
        ("Instruments de musique", "bistouri"),
        ("Animaux de la ferme", "mouette"),
        ("Articulations", "boulon"),
        ("Fruits à pépins", "frite"),
        ("Rois", "Pompadour"),
    ],
)
def test_a_homonym_puts_no_word_in_a_kind(referee, theme, word):
    assert not re.search(" (est|être) une? ", referee.check_word(word, theme=theme).message())


@pytest.mark.parametrize(
    "wordings",
    [
        ("Animaux qui vivent en Afrique", "animal d’Afrique", "ANIMAUX D'AFRIQUE"),
        ("Choses qui volent", "Ce qui vole", "objets qui peuvent voler"),
        ("Lieux célèbres", "lieu très connu"),
    ],
)
def test_wordings_have_one_key(wordings):
    assert len(set(map(wording_key, wordings))) == 1


@pytest.mark.parametrize(
    ("theme", "whole", "part"),
    [
        ("Lieux célèbres", "Tour Eiffel, Colisée, Taj Mahal", "acteur, gloire"),
        ("Éléments du tableau périodique", "oxygène, fer, zinc", "Picasso, chevalet"),
        ("Fruits à noyau", "cerise, mirabelle", "atome, banane"),
        ("Ustensiles de jardinage", "râteau, arrosoir", "casserole, louche"),
        ("Types de bateaux", "voilier, péniche", "individu, genre"),
        ("Plats sans viande", "ratatouille, omelette", "steak, bourguignon"),
        ("Sports sans ballon", "judo, natation", "football, baudruche"),
        ("Oiseaux qui ne volent pas", "autruche, manchot", "aigle, avion"),
        ("Prénoms masculins", "Jules, Gaston", "Chloé, Emma"),
        ("Choses qui fondent", "neige, beurre", "fondation, cahier"),
        ("Lieux de culte", "mosquée, temple", "gare, piscine"),
        ("Pays d’Asie", "Laos, Népal", "Pérou, riz"),
        ("Boissons sans alcool", "limonade, tisane", "whisky, bière, cidre, kirsch"),
        ("Pierres précieuses", "rubis, opale", "galet, caillou"),
        ("Arbres qui perdent leurs feuilles", "hêtre, platane", "sapin, cyprès"),
        ("Animaux qui mangent de la viande", "lion, loup", "vache, mouton"),
        ("Moyens de transport sans moteur", "vélo, planeur", "camion, piston"),
        ("Bêtes de la ferme", "cochon, poule", "girafe, requin"),
        ("Ce qu’on mange à Pâques", "chocolat, gigot", "cloche, dimanche"),
        ("Ce qu’on mange à Noël", "bûche, dinde, huître", "guirlande, traîneau"),
        ("Ce qu’on porte en hiver", "bonnet, écharpe", "neige, verglas"),
        ("Ce qu’on fait à la plage", "baignade, bronzage", "mouette, tricot"),
        ("Parties du corps qui vont par deux", "oreille, poumon", "chaussette, gant"),
        ("Légumes verts et fruits rouges", "épinard, groseille", "banane, rubis"),
    ],
)
def test_only_a_word_that_fits_the_whole_is_obvious(referee, theme, whole, part):
    assert obvious(referee, theme, f"{whole}, {part}") == whole.split(", ")
    assert referee.theme(theme).understood
    assert set(hints(referee, theme, 100)).isdisjoint(part.split(", "))


@pytest.mark.parametrize(
    ("theme", "wrong"),
    [
        ("Nourriture pour lapin", "terrine, pâté"),
        ("Aliments pour oiseaux", "dinde, kiwi"),
        ("Aliments du cochon", "jambon, boudin"),
        ("Sous la table", "assiette, carafe"),
        ("Animaux à bois", "renard, hibou"),
        ("Outils en bois", "scie, ponceuse"),
        ("Chapeaux d’été", "melon, voile"),
        ("Ce qu’on entend en forêt", "champignon, fougère"),
        ("Ce qui prend du temps", "horloge, sablier"),
        ("Animaux qui tirent une charrette", "mouette, pigeon"),
        ("Objets de grand-mère", "cousin, ride"),
        ("Montagnes de France", "Courchevel, Megève"),
    ],
)
def test_hints_heed_a_preposition_and_a_word_s_main_sense(referee, theme, wrong):
    assert set(hints(referee, theme, 100)).isdisjoint(wrong.split(", "))


@pytest.mark.parametrize(
    ("theme", "hint"),
    [
        ("Sous le lit", "poussière"),
        ("Dans un lit", "oreiller"),
        ("Animaux des bois", "renard"),
        ("Outils pour le bois", "rabot"),
        ("Meubles en bois", "armoire"),
    ],
)
def test_a_preposition_that_the_lists_mean_keeps_its_hints(referee, theme, hint):
    assert hint in hints(referee, theme)


@pytest.mark.parametrize("theme", ["Pas de danse", "Les pas de danse", "Un pas de danse"])
def test_a_step_is_no_negation(referee, theme):
    assert obvious(referee, theme, "valse, pirouette") == ["valse", "pirouette"]


@pytest.mark.parametrize(
    ("theme", "names"),
    [
        ("Cinéma", "Nicole Kidman, Kidman, Streep"),
        ("Compositeurs", "Francis Poulenc, Poulenc"),
        ("Peintres impressionnistes", "Monet, Claude Monet"),
        ("Footballeurs français", "Zidane, Zinédine Zidane"),
    ],
)
def test_a_person_counts_under_each_of_their_names(referee, theme, names):
    assert obvious(referee, theme, names) == names.split(", ")


def test_a_common_word_borrows_no_link_from_a_surname(referee):
    assert obvious(referee, "Cinéma", "Carole Bouquet, bouquet") == ["Carole Bouquet"]


def test_what_a_theme_denies_is_not_obvious(referee):
    assert obvious(referee, "Sans viande", "steak, jambon, boucher, tournevis") == []


def test_the_doubt_names_the_part_that_a_word_fits(referee):
    verdict = referee.check_word("atome", theme="Fruits à noyau")
    assert verdict.doubt_codes == (DoubtCode.THEME_LINK,)
    assert "va avec « noyau », mais" in verdict.message()


@pytest.mark.parametrize("theme", ["Oiseaux du Zgloubistan", "Métiers sans zgloub"])
def test_a_theme_not_understood_says_so_and_has_no_hint(referee, theme):
    read = referee.theme(theme)
    assert not read.understood
    assert "pas compris en entier" in read.reading()
    assert "not understood as a whole" in repr(read)
    assert hints(referee, theme) == []
    assert obvious(referee, theme, "moineau, boulanger") == []


@pytest.mark.parametrize(
    ("theme", "pattern"),
    [
        ("Mots en -ette", ".*ETTE"),
        ("Mots qui finissent par « eau »", ".*EAU"),
        ("Commence par B", "B.*"),
        ("Mots en pré-", "PRE.*"),
        ("Mots commençant par une voyelle", "[AEIOUY].*"),
        ("Mots qui ne commencent pas par C", "[^C].*"),
        ("Mots avec un Z", ".*Z.*"),
        ("Mots contenant OU", ".*OU.*"),
        ("Mots sans E", "[^E]*"),
        ("Mots de 5 lettres", ".{5}"),
        ("Mots de plus de dix lettres", ".{11,}"),
        ("Mots avec une double consonne", r".*([^AEIOUY])\1.*"),
        ("Mots de six lettres qui commencent par M", "M.{5}"),
    ],
)
def test_a_theme_about_letters_is_decided_exactly(referee, theme, pattern):
    for word in everyday_words()[::3]:
        assert referee.link(theme, word).obvious == bool(re.fullmatch(pattern, fold(word))), word
    found = hints(referee, theme)
    assert len(found) == 20
    assert all(re.fullmatch(pattern, fold(word)) for word in found)
    assert referee.theme(theme).suggestions == ()


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Mots en -ette", "chouette"),
        ("Mots qui commencent par M", "motard"),
        ("Mots de 7 lettres", "lettres"),
        ("Commence par C", "commencement"),
        ("Rime avec chat", "achat"),
        ("Mots qui finissent par eau", "ruisseau"),
    ],
)
def test_a_theme_about_letters_forbids_no_root(referee, theme, word):
    verdict = referee.check_word(word, theme=theme)
    assert (verdict.ok, verdict.doubt_codes) == (True, ())


@pytest.mark.parametrize(
    ("theme", "rhyming", "others"),
    [
        ("Rime avec bateau", "vélo, chaud, sirop", "bateleur, beauté"),
        ("Mots qui riment avec ville", "fil, crocodile", "fille, outil"),
        ("Rimes en -on", "ballon, rond", "bonne, banc"),
    ],
)
def test_a_rhyme_goes_by_ear(referee, theme, rhyming, others):
    assert obvious(referee, theme, f"{rhyming}, {others}") == rhyming.split(", ")


def test_letters_narrow_a_kind(referee):
    theme = "Animaux qui commencent par C"
    assert obvious(referee, theme, "chèvre, cage, lion") == ["chèvre"]
    assert "qui commence par C" in referee.check_word("lion", theme=theme).message()
    assert all(word[0] in "cC" for word in hints(referee, theme))


@pytest.mark.parametrize("theme", ["Objets en bois", "Sans abri", "Lettres d’amour", "Avec l’eau"])
def test_other_themes_are_not_about_letters(referee, theme):
    assert "un mot qui" not in referee.theme(theme).reading()


PIECES = (
    "mots choses qui ne pas sans et ou , de en - avec rime commence par finit 3 lettres B ette"
    " fruits animaux rouges célèbres types volent dans la mer Paris zgloub ce on se très"
)


@settings(derandomize=True, max_examples=250, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=7).map(" ".join))
def test_any_phrase_is_read_and_its_hints_stand(referee, theme):
    try:
        read = referee.theme(theme)
    except InvalidWord:
        return
    assert read.reading("en").startswith("The theme asks for")
    for word in hints(referee, theme, 2):
        assert "Lien : " in referee.check_word(word, theme=theme).message()
    assert referee.check_word("cerise", theme=theme).message()


@pytest.mark.parametrize(
    ("theme", "near", "far"),
    [
        ("Une balade en forêt", "sentier", "vitrine"),
        ("Repas de famille", "oncle", "généalogie"),
        ("Les vacances à la neige", "luge", "maillot de bain"),
        ("Chair de poule", "frisson", "coq"),
        ("Au fond du jardin", "brouette", "abysse"),
    ],
)
def test_a_phrase_leans_on_its_words_only_if_they_keep_their_sense(referee, theme, near, far):
    assert [referee.link(theme, word).obvious for word in (near, far)] == [True, False]


@pytest.mark.parametrize(
    ("theme", "hint", "wrong"),
    [
        ("Objets pour dormir", "oreiller", "bébé"),
        ("Objets pour se coiffer", "peigne", "cheveu"),
        ("Organes du corps humain", "poumon", "orgue"),
        ("Légumes rouges", "tomate", "haricot"),
        ("Nuit blanche", "insomnie", "quotidien"),
    ],
)
def test_hints_suit_the_whole_phrase(referee, theme, hint, wrong):
    given = {move.word for move in referee.hints(Grid(), theme=theme, limit=20)}
    assert (hint in given, wrong in given) == (True, False)


@pytest.mark.parametrize("word", ["compote de pommes", "extracteur de jus", "poire Belle-Hélène"])
def test_what_is_only_near_a_listed_kind_gets_the_doubt(referee, word):
    assert not referee.link("Fruits à noyau", word).obvious
