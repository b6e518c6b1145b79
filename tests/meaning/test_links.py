import subprocess
import sys
from itertools import pairwise

import pytest

from demoniak_core import Grid, Lexicon, Referee
from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import entries, everyday_words, is_offensive
from demoniak_core._meaning.far_fetched import is_far_fetched
from demoniak_core._meaning.links import Link, Links
from demoniak_core._meaning.phrases import phrase_key, tokens
from demoniak_core._meaning.theme import read_theme
from lexicons import curated


def related(theme):
    return Links(read_theme(theme)).related()


def hints(referee, theme, **options):
    return {move.word for move in referee.hints(Grid(), theme=theme, **options)}


@pytest.mark.parametrize(
    ("theme", "near", "far"),
    [
        ("Escrime", "épée", "confiture"),
        ("Orage", "tonnerre", "fourchette"),
        ("Orage", "averses", "fourchettes"),
        ("Violon", "archet", "tracteur"),
        ("Couture et tricot", "aiguilles", "volcan"),
        ("Animaux de la ferme", "cochon", "trombone"),
        ("Pomme de terre", "patate", "planète"),
        ("Fruits et légumes", "courgette", "tournevis"),
        ("Pologne", "Varsovie", "Chicago"),
        ("Compositeur", "Beethoven", "Zidane"),
        ("Footballeur", "Zidane", "Victor Hugo"),
        ("Rapace", "balbuzard", "mandoline"),
        ("Mollusque", "bigorneau", "clavecin"),
    ],
)
def test_a_near_word_is_obvious_and_a_far_one_is_not(referee, theme, near, far):
    assert referee.link(theme, near).obvious
    assert not referee.link(theme, far).obvious


@pytest.mark.parametrize(
    ("theme", "near", "far"),
    [
        ("Astérix", "Idéfix", "Zidane"),
        ("Idéfix", "Astérix", "Tintin"),
        ("Tennis", "Nadal", "Mozart"),
        ("Ce qui flotte", "bouée", "grammaire"),
        ("Objets qui coupent", "ciseaux", "oreiller"),
        ("Ce qu’on boit", "limonade", "tournevis"),
        ("Chez le dentiste", "plombage", "tracteur"),
        ("Années 70", "disco", "smartphone"),
        ("Les années soixante-dix", "disco", "smartphone"),
        ("Années 2010", "smartphone", "disco"),
        ("17e siècle", "Molière", "ordinateur"),
        ("Prénoms", "Géraldine", "géranium"),
        ("Cléopâtre", "pharaon", "Géraldine"),
    ],
)
def test_names_phrases_and_numbers_are_themes_too(referee, theme, near, far):
    assert referee.link(theme, near).obvious
    assert not referee.link(theme, far).obvious


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Les années 1980", "ANNEE 80"),
        ("années quatre-vingt-dix", "Années 90"),
        ("XIXème siècle", "le 19e siècle"),
        ("Animaux de la ferme", "animal de ferme"),
        ("Jeux vidéos", "jeu-video"),
        ("Les 3 Mousquetaires", "trois mousquetaires"),
        ("1001 nuits", "Les Mille et Une Nuits"),
    ],
)
def test_a_phrase_is_known_however_it_is_written(first, second):
    assert phrase_key(tokens(first)) == phrase_key(tokens(second))


def test_two_centuries_do_not_share_their_decades():
    assert len({phrase_key(tokens(f"années {year}")) for year in (1920, 2020, 1820)}) == 3


@pytest.mark.parametrize(
    ("theme", "common", "rare"),
    [
        ("Sport", "skiaient", "ridaient"),
        ("Viande", "boucher", "bouchaient"),
        ("Œuf", "pochés", "sage"),
        ("Football", "Zidane", "petit"),
    ],
)
def test_a_rare_reading_makes_no_link_obvious(referee, theme, common, rare):
    assert referee.link(theme, common).obvious
    assert not referee.link(theme, rare).obvious


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Été", "gercèrent"),
        ("Incendie", "feues"),
        ("Voiture", "permise"),
        ("Boulangerie", "croissante"),
    ],
)
def test_a_rare_form_borrows_no_link(referee, theme, word):
    assert not referee.link(theme, word).obvious


@pytest.mark.parametrize(
    ("theme", "lesser", "usual"),
    [
        ("Étang", "nénufar", "nénuphar"),
        ("Fleurs", "nénufars", "nénuphars"),
        ("Soupe", "cuiller", "cuillère"),
        ("Couverts", "cuillers", "cuillères"),
        ("Serrure", "clef", "clé"),
        ("Légumes", "ognon", "oignon"),
    ],
)
def test_two_spellings_of_a_word_get_the_same_link(referee, theme, lesser, usual):
    assert referee.link(theme, lesser) == referee.link(theme, usual)
    assert referee.link(theme, lesser).obvious


def test_a_name_does_not_hide_a_homely_word(referee):
    assert referee.link("Mandarine", "clémentine").obvious


def test_a_lesser_spelling_is_a_theme_too(referee):
    assert referee.link("Nénufar", "grenouille").obvious


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Fil", "rouge"),
        ("Principe", "actif"),
        ("Mer", "soleil"),
        ("Vin", "fête"),
        ("Ver", "solitaire"),
    ],
)
def test_expressions_and_scenes_are_links(referee, theme, word):
    assert referee.link(theme, word).obvious


def test_an_answer_counts_for_more_than_its_cue(referee):
    assert referee.link("Fil", "rouge").strength > referee.link("Rouge", "fil").strength


def test_the_other_half_of_an_expression_is_no_hint():
    assert "actif" not in dict(related("Principe"))


@pytest.mark.parametrize(
    ("theme", "arguable", "far"),
    [
        ("Volcan", "sauna", "parlement"),
        ("Mer", "tempête", "dentiste"),
        ("Noël", "clémentine", "tournevis"),
        ("Animaux de la ferme", "tracteur", "trombone"),
        ("Sans viande", "carotte", "steak"),
        ("Mots en -ette", "zgloubette", "chou"),
        ("Rime avec chat", "rat", "chien"),
    ],
)
def test_bots_tell_what_can_be_argued_from_what_cannot(theme, arguable, far):
    links = Links(read_theme(theme))
    assert [is_far_fetched(links, fold(word)) for word in (arguable, far)] == [False, True]


@pytest.mark.parametrize(("theme", "word"), [("Zgloubitch", "table"), ("Sport", "qwxzkj")])
def test_the_unknown_is_not_far_fetched(theme, word):
    assert not is_far_fetched(Links(read_theme(theme)), fold(word))


@pytest.mark.parametrize(
    ("theme", "word", "french", "english"),
    [
        ("Tintin", "Milou", "Milou → Tintin : personnage", "Milou → Tintin: personnage"),
        ("Piquer", "guêpes", "guêpe → piquer", "guêpe → piquer"),
        ("Sport", "sport", "sport : c’est le thème", "sport: this is the theme"),
    ],
)
def test_a_link_explains_itself(theme, word, french, english):
    reason = Links(read_theme(theme)).reason(fold(word))
    assert (reason.message("fr"), reason.message("en")) == (french, english)
    assert reason.to_dict("en")["message"] == english


def test_every_obvious_link_has_a_path_to_the_theme_and_no_other_link_has():
    links = Links(read_theme("Montagne"))
    shapes = set()
    for key in map(fold, everyday_words(min_zipf=2.5)):
        reason = links.reason(key)
        assert (reason is not None) == links.link(key).obvious
        if reason:
            assert reason.path[-1] == "montagne"
            shapes.add((reason.source, len(reason.path)))
    assert shapes >= {("association", 2), ("association", 3), ("definition", 2)}


def test_a_word_too_rare_for_a_vector_is_known_by_its_definition(referee):
    assert referee.link("Oiseau", "phragmite").strength > 0
    assert referee.link("Champignon", "hypholome").obvious
    assert not referee.link("Voiture", "hypholome").obvious


@pytest.mark.parametrize(("theme", "word"), [("Zgloubitch", "table"), ("Sport", "qwxzkj")])
def test_nothing_known_is_no_link(referee, theme, word):
    assert referee.link(theme, word) == Link(0.0, False)


def test_a_theme_is_linked_to_itself(referee):
    assert referee.link("Zgloubitch", "zgloubitch") == Link(1.0, True)


def test_a_plural_with_a_meaning_of_its_own_keeps_it(referee):
    assert referee.link("Échecs", "pion").obvious
    assert referee.link("Échec", "fiasco").obvious
    assert not referee.link("Échecs", "fiasco").obvious


@pytest.mark.parametrize(("theme", "word"), [("Agriculture", "maïs"), ("Casino", "dé")])
def test_a_word_is_not_hidden_by_a_far_commoner_homograph(referee, theme, word):
    assert referee.link(theme, word).obvious


@pytest.mark.parametrize(
    "theme", ["Sport", "Orage", "Tomate", "Animaux de la ferme", "Pomme de terre"]
)
def test_related_words_are_obvious_links_best_first(theme):
    links = Links(read_theme(theme))
    words = links.related()
    assert 30 <= len(words) <= 300
    assert len(dict(words)) == len(words)
    assert all(first[1] >= second[1] for first, second in pairwise(words))
    assert [spelling for spelling, _ in words if not links.link(fold(spelling)).obvious] == []


def test_a_curated_field_leads_and_is_followed_by_more():
    words = [spelling for spelling, _ in related("Pluie")]
    assert len(words) >= 25
    assert "parapluie" in words[:10]


@pytest.mark.parametrize("theme", ["Amour", "Femme", "Sexe", "Alcool", "Argent", "Mort"])
def test_related_words_suit_a_family_table(theme):
    words = {spelling for spelling, _ in related(theme)}
    assert words
    assert not any(is_offensive(fold(word)) for word in words)
    assert words.isdisjoint(curated.items("not_hints"))


@pytest.mark.parametrize(
    ("theme", "among", "never"),
    [
        ("Fleuves", {"Loire", "Seine"}, {"eau", "rive"}),
        ("Villes d’Espagne", {"Madrid", "Barcelone"}, {"Paris", "paella", "mairie"}),
        ("Fruits à noyau", {"cerise", "abricot"}, {"banane", "verger"}),
        ("Ce qui vole", {"avion", "oiseau"}, {"planer", "ciel"}),
        ("Dans une trousse", {"gomme", "stylo"}, {"écrire", "école"}),
        ("Objets en verre", {"bouteille", "bocal"}, {"boire", "fragile"}),
    ],
)
def test_a_phrase_gets_the_hints_that_its_shape_asks_for(referee, theme, among, never):
    found = hints(referee, theme, limit=20)
    assert among <= found
    assert found.isdisjoint(never)


def test_hints_run_out_rather_than_stray(referee):
    assert 7 <= len(hints(referee, "Jours de la semaine", limit=100)) <= 15


def test_the_whole_pool_does_not_bring_far_fetched_words(referee):
    nearest = {fold(word) for word in Links(read_theme("Cirque")).hint_words()[:20]}
    found = hints(referee, "Cirque", hand="ABCDEFGHIJKLMNOPQRSTUV*" * 5)
    assert len(found) == 10
    assert all(nearest & {fold(entry.lemma) for entry in entries(fold(word))} for word in found)


def test_hints_keep_to_the_referees_lexicon():
    referee = Referee(Lexicon.from_words(["clown", "table"]))
    assert hints(referee, "Cirque") == {"clown"}


def test_no_name_unfit_for_children_is_offered():
    adult = [record for record in curated.names() if record.adult]
    assert adult
    for theme in sorted({record.kind for record in adult})[:20]:
        assert dict(related(theme)).keys().isdisjoint(record.forms[0] for record in adult)


def test_an_unknown_theme_has_no_related_words():
    assert related("Zgloubitch") == ()


def test_a_theme_of_many_words_still_answers(referee):
    assert referee.link(" ".join(["mer", "plage", "bateau", "port"] * 40), "voilier").obvious


def test_a_link_needs_no_numpy():
    program = (
        "import sys; from demoniak_core import Referee;"
        "assert Referee().link('Sport', 'stade').obvious; assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
