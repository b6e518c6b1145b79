"""What the shipped word list holds, and what it must not."""

import pytest

from demoniak_core import Kind, Lexicon
from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon import records
from lexicons import curated

FRENCH = Lexicon.french()


def first(word):
    return FRENCH.lookup(word)[0]


def test_the_list_is_a_full_one():
    assert len(FRENCH) >= 440_000


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (Kind.COMMON, "oignon, ognon, nénufar, weekend, millepatte, gentilshommes, allassions"),
        (Kind.COMMON, "kilomètre, kilohertz, lux, arcs-en-ciel, aujourd’hui, d’abord, wesh"),
        (Kind.PROPER, "Zidane, Obélix, Gandalf, Marseille, Pas-de-Calais, Heathrow, New York"),
        (Kind.COMMON, "surutilisées, sous-utiliser, thaumatrope"),
        (Kind.PROPER, "Bilbo le Hobbit, Ingmar Bergman, Latécoère"),
        (Kind.EXPRESSION, "laine de roche"),
        (Kind.ACRONYM, "ONU, SNCF, PSG, TGV, BD"),
        (Kind.EXPRESSION, "pomme de terre, pommes de terre, trous noirs, tout à fait, sacs à dos"),
    ],
)
def test_words_have_their_true_spelling_and_kind(kind, words):
    for word in words.split(", "):
        assert (word, kind) in [(entry.spelling, entry.kind) for entry in FRENCH.lookup(word)]


@pytest.mark.parametrize(
    "words",
    [
        "km, kg, cm, mm, kHz, kWh, USD, NaCl",
        "II, XIII, XIV, XIXe, XXe, VIII",
        "etc, env, Mme, Mlle, Dr, janv, cf, tjrs, bcp",
        "anti, multi, semi, anglo, qu, jusqu, lorsqu, ae, oe",
        "l’avion, qu’il, j’ai, c’est, s’entendre, d’eau, le nuage, la Seine, se laver, chat-table",
        "dilemne, malgrés, connection, suffisament, permanant",
    ],
    ids=["symbols", "numerals", "abbreviations", "fragments", "elisions", "misspellings"],
)
def test_what_is_no_word(words):
    assert [word for word in words.split(", ") if word in FRENCH] == []


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("yeux", "œil"),
        ("cieux", "ciel"),
        ("aulx", "ail"),
        ("messieurs", "monsieur"),
        ("mesdames", "madame"),
        ("chevaux", "cheval"),
        ("grands-pères", "grand-père"),
        ("timbres-poste", "timbre-poste"),
        ("sourdes-muettes", "sourd-muet"),
        ("pommes de terre", "pomme de terre"),
        ("actrice", "acteur"),
        ("plaines", "plaine"),
        ("douces", "doux"),
        ("irons", "aller"),
        ("sucrées", "sucré"),
    ],
)
def test_forms_and_lemmas_find_each_other(form, lemma):
    assert (form, lemma) in [(entry.spelling, entry.lemma) for entry in FRENCH.lookup(form)]
    assert form in records.forms(lemma)


@pytest.mark.parametrize(
    ("tiles", "spelling"),
    [
        ("charlesdegaulle", "Charles de Gaulle"),
        ("louisxiv", "Louis XIV"),
        ("leroilion", "Le Roi lion"),
        ("roilion", "Roi lion"),
        ("vangogh", "Van Gogh"),
        ("salameche", "Salamèche"),
        ("kiffions", "kiffions"),
    ],
)
def test_a_listed_name_stands_as_bare_tiles(tiles, spelling):
    assert first(tiles).spelling == spelling


def test_every_curated_form_is_a_word_unless_it_is_left_out_by_name():
    records = (*curated.names(), *curated.words())
    missing = {form for record in records for form in record.forms if form not in FRENCH}
    assert missing <= set(curated.items("spelling/not_words"))


@pytest.mark.parametrize("word", ["signal", "orange", "puma", "total", "lune", "cars", "faux"])
def test_a_name_or_a_rare_verb_does_not_come_before_the_everyday_word(word):
    assert (first(word).kind, first(word).part_of_speech != "verb") == (Kind.COMMON, True)


def test_homographs_come_commonest_first():
    assert [first(word).lemma for word in ("bois", "avions", "est", "porte", "paris")] == [
        "bois",
        "avoir",
        "être",
        "porte",
        "Paris",
    ]
    assert records.lemma_frequency("boucher", "noun") < records.lemma_frequency("boucher")
    assert records.lemma_frequency("boire") > records.lemma_frequency("siroter") > 0


@pytest.mark.parametrize("text", ["", "chat", "ZZZZQ", "É", "\t", "CHAT\tc"])
def test_only_keys_have_entries(text):
    assert records.entries(text) == ()


@pytest.mark.parametrize("text", ["", "123", "chats", "chat\t", "中"])
def test_only_lemmas_have_forms(text):
    assert (records.forms(text), records.lemma_frequency(text)) == ((), 0)


def test_records_agree_with_the_keys():
    for key in list(FRENCH)[::97]:
        assert records.entries(key)
        for entry in records.entries(key):
            assert fold(entry.spelling) == key
            assert entry.spelling in records.forms(entry.lemma)


def test_short_keys_are_marked_when_they_are_common_words():
    for key in (*FRENCH.words(length=2), *FRENCH.words(length=3)):
        is_common = any(entry.kind is Kind.COMMON for entry in records.entries(key))
        assert FRENCH._automaton.is_marked(key) == is_common, key


def test_the_ranking_holds_every_key_of_its_length_once():
    assert sorted(records.ranked_keys(10)) == list(FRENCH.words(length=10))
    assert "MAINTENANT" in records.ranked_keys(10)[:10]


def test_everyday_words_are_inoffensive_base_forms():
    words = records.everyday_words(5)
    assert {"table", "cœur", "rouge", "boire"} <= set(words)
    assert {"chats", "Paris", "merde", "dans", "ahane"}.isdisjoint(words)
    assert set(records.everyday_words(5, 5.0)) < set(words)


def test_offensive_words_are_flagged_in_every_form_and_their_look_alikes_are_not():
    crude = "merde, emmerdions, salopes, connasse, bougnoule, pédés, enculé, fils de pute, chatte"
    harmless = "chat, violons, violet, salopette, pique-nique, bordelais, culotte, lesbienne, bande"
    assert [word for word in crude.split(", ") if not records.is_offensive(fold(word))] == []
    assert [word for word in harmless.split(", ") if records.is_offensive(fold(word))] == []
