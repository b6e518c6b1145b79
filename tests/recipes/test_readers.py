"""The readers, on a few rows in each source's format."""

import gzip
from inspect import unwrap

import msgpack
import pytest

from lexicons import sources
from lexicons.readers import lexique, wordfreq, wordnet
from lexicons.readers.spacy_vectors import string_id
from lexicons.readers.wikdict import Article, Sense, parse_article


def test_wordnet_rows_of_another_language_are_left_out():
    rows = ["1-n\tspa:lemma\tpastor", "1-n\tals:lemma\tbari", "1-n\tlemma\tovejero"]
    assert wordnet.parse_lemmas("\n".join(rows), "spa") == {"1-n": ["pastor", "ovejero"]}


@pytest.mark.parametrize(
    ("cells", "read"),
    [
        (("FAUX", "FAUX"), ("faux", "faux")),
        (("vraie", "VRAI"), ("vraie", "vrai")),
        (("molle", "mou,mol"), ("molle", "mou")),
    ],
)
def test_lexique_spellings(monkeypatch, cells, read):
    line = "\t".join([cells[0], "", cells[1], "ADJ", "", "", *["1,5"] * 29])
    monkeypatch.setattr(sources, "read", lambda *_: f"heading\r\n{line}\r\n".encode("latin-1"))
    (row,) = unwrap(lexique.rows)()
    assert (row.spelling, row.lemma, row.frequency) == (*read, 1.5)


def test_spacy_names_its_labels_by_number_and_other_words_by_hash():
    ids = [string_id(word) for word in ("agent", "root", "SPACE", "_", "coffee")]
    assert ids == [401, 449, 103, 456, 3197928453018144401]


def test_wordfreq_counts_a_ligature_with_its_plain_spelling(monkeypatch):
    bands = [{}, *[[]] * 400, ["cœur", "coeur", "œil"]]
    monkeypatch.setattr(sources, "read", lambda *_: gzip.compress(msgpack.packb(bands)))
    assert unwrap(wordfreq.zipf)() == {"coeur": 5.3, "oeil": 5.0}


def test_a_noun_that_is_tagged_by_its_gender_alone():
    assert parse_article("mairie <fem>\nRathaus\n").part_of_speech == "noun"


def test_an_article_of_one_sense():
    assert parse_article(
        "pomme de pin /pɔm də pɛ̃/ <n, fem>\npiña, cono\nFruit du pin\n"
    ) == Article("pomme de pin", "noun", (Sense(("piña", "cono"), ("Fruit du pin",)),))


def test_numbered_senses_with_no_gloss_or_several():
    text = "clair /klɛʁ/ <adj>\n1. hell\n2. klar, deutlich 2.\nLimpide\n 3.\nÉvident\n"
    assert parse_article(text).senses == (
        Sense(("hell",), ()),
        Sense(("klar", "deutlich"), ("Limpide", "Évident")),
    )


def test_a_headword_with_no_part_of_speech():
    assert parse_article("onze /ɔ̃z/\nelf\n")[:2] == ("onze", "other")
