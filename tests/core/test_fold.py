import sys
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from unidecode import unidecode

from demoniak_core import Lexicon
from demoniak_core._core.base.fold import fold, fold_character, fold_or_none
from lexicons import fold_table


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("COEUR", ["cœur", "coeur", "CŒUR"]),
        ("CURRICULUMVITAE", ["curriculum vitæ"]),
        ("FIN", ["ﬁn", "ｆｉｎ"]),
        ("SOUFFLE", ["souﬄé"]),
        ("ETE", ["été", "e\u0301te\u0301", "ÉTÉ"]),
        ("AUJOURDHUI", ["aujourd'hui", "aujourd’hui", "aujourdʼhui"]),
        ("MAISON", ["mai\u00adson", "mai\u200bson", "\u00a0maison\u202f", "\ufeffmaison\r\n"]),
        ("ARCENCIEL", [f"arc{dash}en{dash}ciel" for dash in "-‐‑‒–—―−⁃﹣－⸗⸺"]),
        ("ONU", ["O.N.U."]),
        ("ACDC", ["AC/DC", "« AC/DC »", "AC, DC !", "(AC) DC ?", "AC : DC…"]),
    ],
)
def test_typed_words_fold_to_their_tiles(key, typed):
    lexicon = Lexicon.from_words([key])
    assert {fold(word) for word in typed} == {key}
    assert all(word in lexicon for word in typed)
    assert lexicon.contains_many(typed).all()
    assert lexicon.contains_many(np.array(typed)).all()


def test_the_table_is_what_its_recipe_writes():
    assert fold_table.HEADER.read_text(encoding="ascii") == fold_table.header()


def test_every_code_point_folds_as_the_recipe_says():
    for character in map(chr, [*range(0x3100), *range(0x3100, sys.maxunicode, 7)]):
        assert fold_character(character) == fold_table.tiles_of(character), hex(ord(character))


def test_letters_fold_as_unidecode_reads_them():
    lettered = {char: tiles for char in map(chr, range(0x10000)) if (tiles := fold_character(char))}
    assert set(filter(str.isalpha, map(chr, range(0xC0, 0x180)))) <= lettered.keys()
    assert lettered == {char: unidecode(char).upper().strip("'") for char in lettered}


def test_no_other_script_becomes_tiles():
    lettered = [char for char in map(chr, range(0x10000)) if fold_character(char)]
    assert {"ß", "ł", "Ǆ"} <= set(lettered)
    assert all("LATIN" in unicodedata.name(char) for char in lettered)


TEXTS = st.lists(st.text("aeoEOéœŒ-’ \u0301\0*1а𝐚", max_size=4), max_size=20)


@settings(derandomize=True, deadline=None, database=None)
@given(TEXTS)
def test_lookups_agree_with_folding_then_a_set(texts):
    keys = {"OE", "AE", "EE", "OEE", "AOE", "EA"}
    lexicon = Lexicon.from_words(keys)
    expected = [fold_or_none(text) in keys for text in texts]
    assert [text in lexicon for text in texts] == expected
    assert lexicon.contains_many(texts).tolist() == expected
    array = np.array(texts, dtype=str)
    assert lexicon.contains_many(array).tolist() == [text in lexicon for text in array.tolist()]
