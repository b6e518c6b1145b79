import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core._errors import InvalidWord
from demoniak_core._limits import MAX_TYPED_LENGTH
from demoniak_core._meaning.roots import Family
from demoniak_core._meaning.theme import read_theme


def lemmas(text):
    return [word.lemma for word in read_theme(text).words]


@pytest.mark.parametrize(
    ("text", "lemma", "part_of_speech"),
    [
        ("Ferme", "ferme", "noun"),
        ("Bois", "bois", "noun"),
        ("Été", "été", "noun"),
        ("ETE", "été", "noun"),
        ("Livre", "livre", "noun"),
        ("Pêche", "pêche", "noun"),
        ("Péché", "péché", "noun"),
        ("Marche", "marche", "noun"),
        ("Marché", "marché", "noun"),
        ("Foret", "forêt", "noun"),
        ("Mais", "maïs", "noun"),
        ("Avions", "avion", "noun"),
        ("Animaux", "animal", "noun"),
        ("Souris", "souris", "noun"),
        ("Tendre", "tendre", "adjective"),
        ("Paris", "Paris", "noun"),
        ("Pierre", "pierre", "noun"),
        ("Quatre", "quatre", "other"),
        ("Nager", "nager", "verb"),
        ("Ce qui ferme", "fermer", "verb"),
    ],
)
def test_a_theme_is_taken_in_its_main_reading(text, lemma, part_of_speech):
    (word,) = read_theme(text).words
    assert (word.lemma, word.part_of_speech) == (lemma, part_of_speech)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Chiens et chats de la rue", ["chien", "chat", "rue"]),
        ("Pomme de terre", ["pomme de terre", "pomme", "terre"]),
        ("Un arc-en-ciel", ["arc-en-ciel", "arc", "ciel"]),
        ("L’aide", ["aide"]),
        ("Aujourd'hui", ["aujourd’hui"]),
        ("Son chapeau", ["chapeau"]),
        ("Le son", ["son"]),
        ("Or ou argent", ["or", "argent"]),
        ("Années 80", ["année"]),
        ("<b>Mer</b>", ["mer"]),
        ("\x1b[31mMer\x1b[0m", ["mer"]),
        ("O.N.U.", ["ONU"]),
        ("Chat, chat", ["chat"]),
        ("Zzyzx", ["Zzyzx"]),
        ("Van Gogh", ["Van Gogh", "Gogh"]),
        ("charlesdegaulle", ["Charles de Gaulle", "Charles", "Gaulle"]),
        ("Louis 14", ["Louis XIV", "Louis"]),
        ("le petit prince", ["Le Petit Prince", "petit", "prince"]),
        ("Le Monde", ["Le Monde", "monde"]),
        ("Le monde", ["monde"]),
        ("Grand-mère", ["grand-mère", "mère"]),
    ],
)
def test_meaningful_words(text, expected):
    assert lemmas(text) == expected


@pytest.mark.parametrize(("text", "key"), [("R&B", "RB"), ("Le", "LE"), ("x", "X")])
def test_a_theme_without_a_meaningful_word_keeps_its_letters(text, key):
    assert [word.key for word in read_theme(text).words] == [key]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("CŒUR", "cœur"),
        ("coeur", "cœur"),
        (unicodedata.normalize("NFD", "Péché"), "péché"),
        ("mai\u00adson", "maison"),
        ("\u00a0mai\u200bson\u00a0", "maison"),
    ],
)
def test_a_theme_folds_as_words_do(text, lemma):
    assert lemmas(text) == [lemma]


@pytest.mark.parametrize(
    ("text", "character", "position"),
    [("d0ux", "0", 1), ("Mer\0", "\0", 3), ("Thé 茶", "茶", 4), ("a\ud800", "\ud800", 1)],
)
def test_a_bad_character_is_named(text, character, position):
    with pytest.raises(InvalidWord) as caught:
        read_theme(text)
    assert (caught.value.character, caught.value.position) == (character, position)


@pytest.mark.parametrize("text", ["", "  ", "?!", "a" * (MAX_TYPED_LENGTH + 1)])
def test_text_that_is_no_theme(text):
    with pytest.raises(InvalidWord):
        read_theme(text)


def test_a_long_theme_is_told_its_own_limit():
    with pytest.raises(InvalidWord, match=f"too long: {MAX_TYPED_LENGTH} characters at most"):
        read_theme("mer " * MAX_TYPED_LENGTH)


@pytest.mark.parametrize(
    ("text", "words", "numbers"),
    [
        ("1789", [], ("1789",)),
        ("En 1492", [], ("1492",)),
        ("14-18", [], ("14", "18")),
        ("Les années 80", ["année"], ("80",)),
        ("Le 20ème siècle", ["siècle"], ("20",)),
        ("1er mars", ["mars"], ("1",)),
        ("3 ères", ["ère"], ("3",)),
    ],
)
def test_a_theme_keeps_its_numbers(text, words, numbers):
    assert (lemmas(text), read_theme(text).numbers) == (words, numbers)


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("Chevaux", True),
        ("Chevaus", False),
        ("Les chevaus", False),
        ("Chevaus gris", True),
        ("1515", True),
        ("z" * 200, False),
    ],
)
def test_whether_a_theme_is_known(text, known):
    assert read_theme(text).known is known


def test_a_theme_is_text():
    with pytest.raises(TypeError, match="not bytes"):
        read_theme(b"Mer")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(max_codepoint=0x2100), max_size=20) | st.text("ab é'-.", max_size=200))
def test_any_text_is_refused_or_forbids_its_own_words(text):
    try:
        theme = read_theme(text)
    except InvalidWord:
        return
    family = Family(theme)
    assert theme.words or theme.numbers or theme.is_about_letters
    assert all(family.match(word.key).certain for word in theme.words)


def test_a_word_longer_than_any_in_the_lexicon():
    family = Family(read_theme("z" * 200))
    assert family.match("Z" * 200).certain
