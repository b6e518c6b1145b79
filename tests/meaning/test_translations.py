import pytest

from demoniak_core._core.base.fold import fold
from demoniak_core._meaning.theme import read_theme
from demoniak_core._meaning.tokens import close_names
from demoniak_core._meaning.translations import Translations


def match(theme, word):
    return Translations(read_theme(theme)).match(fold(word))


def codes(findings):
    return [finding.code for finding in findings]


@pytest.mark.parametrize(
    ("theme", "word", "language"),
    [
        ("Doux", "soft", "en"),
        ("Hérisson", "hedgehog", "en"),
        ("Hérisson", "erizo", "es"),
        ("Hérisson", "Igel", "de"),
        ("Hérisson", "riccio", "it"),
        ("Hérisson", "ouriço", "pt"),
        ("Allemagne", "Deutschland", "de"),
        ("Noël", "Christmas", "en"),
        ("Pomme de terre", "potato", "en"),
        ("Cœur", "Herz", "de"),
        ("coeur", "heart", "en"),
        ("Foot", "Fussball", "de"),
    ],
)
def test_a_direct_translation_is_refused(theme, word, language):
    found = match(theme, word)
    assert found.certain
    assert language in found.languages
    assert found.french is None


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Chien", "dogs"),
        ("Chiens", "dog"),
        ("Souris", "mice"),
        ("Fraise", "strawberries"),
        ("Lumière", "luces"),
        ("Chanson", "canciones"),
        ("Chanson", "canções"),
        ("Blanc", "blancas"),
        ("Œuf", "uova"),
        ("Vache", "mucche"),
        ("Livre", "Bücher"),
        ("Livre", "Buecher"),
        ("Livre", "Bucher"),
        ("Enfant", "Kinder"),
        ("Rue", "Straßen"),
        ("Rue", "Strassen"),
        ("Nager", "swimming"),
    ],
)
def test_inflected_translations_count(theme, word):
    assert match(theme, word) is not None


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Ferme", "firm"),
        ("Bois", "drink"),
        ("Chien", "hammer"),
        ("Livre", "pound"),
        ("Échecs", "failure"),
        ("Pique-nique", "spade"),
        ("Poisson", "Fischer"),
        ("Chien", "cat"),
        ("Chien", "qen"),
        ("Berger", "Bari"),
    ],
)
def test_other_readings_and_other_words_are_no_translations(theme, word):
    assert match(theme, word) is None


def test_a_noun_and_an_adjective_of_one_meaning_share_their_translations():
    assert match("Froid", "kalt").certain
    assert match("Froid", "Kälte").certain


def test_each_meaningful_word_of_a_theme_is_translated():
    assert match("Fruits et légumes", "Obst").theme_word == "fruits"
    assert match("Fruits et légumes", "vegetables").theme_word == "légumes"
    assert match("Fruits et légumes", "and") is None


def test_a_word_of_several_languages_names_them_all():
    assert match("Lune", "luna").languages == ("es", "it")


def test_an_everyday_french_word_of_another_meaning_is_a_doubt(referee):
    verdict = referee.check_word("pain", theme="Douleur")
    assert verdict.ok
    assert "translation" in codes(verdict.doubts)
    assert match("Douleur", "pain").french == "pain"


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        ("Cinéma", "film"),
        ("Cinéma", "films"),
        ("Haut-parleur", "mégaphone"),
        ("Voiture", "automobile"),
        ("Décomposition", "putréfaction"),
        ("Expulsion", "éviction"),
        ("Couloir", "corridor"),
    ],
)
def test_a_french_word_in_its_french_sense_is_no_translation(theme, word):
    assert match(theme, word) is None


@pytest.mark.parametrize(("theme", "word"), [("Phrase", "sentence"), ("Voiture", "car")])
def test_a_false_friend_is_a_doubt(theme, word):
    assert not match(theme, word).certain


@pytest.mark.parametrize(
    ("theme", "word"),
    [("Café", "bar"), ("Ventre", "abdomen"), ("Univers", "cosmos"), ("Allumette", "matches")],
)
def test_honest_french_is_never_refused(referee, theme, word):
    assert "translation" not in codes(referee.check_word(word, theme=theme).faults)


def test_a_foreign_word_is_both_unknown_and_a_translation(referee):
    verdict = referee.check_word("Schmetterling", theme="Papillon")
    assert sorted(codes(verdict.faults)) == ["translation", "unknown_word"]


def test_the_theme_and_its_plural_are_left_to_same_root():
    assert match("Sport", "sport") is None
    assert match("Sport", "sports") is None


@pytest.mark.parametrize("theme", ["Douleur", "Mer et montagne", "Chien"])
def test_the_keys_are_those_of_the_members(theme):
    translations = Translations(read_theme(theme))
    members = translations.members()
    assert {member.certain for member in members} == {True, False}
    assert translations.keys() == {fold(m.spelling): m.certain for m in members}
    assert all(translations.match(fold(member.spelling)) == member for member in members)


def test_an_unknown_theme_forbids_nothing():
    assert Translations(read_theme("Zgloubitch")).members() == ()


def test_a_form_is_looked_up_before_its_lemma():
    assert close_names("sorcières", "sorcier") == ("sorcières", "sorcière", "sorcier")
    assert close_names("œufs", "œuf") == ("oeufs", "oeuf")
    assert close_names("cours", "cours") == ("cours",)
