import pickle
import random
from pathlib import Path

import pytest

from demoniak_core import Grid, Lexicon, Move, Referee
from demoniak_core._core.base.fold import fold
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._errors import InvalidPack
from demoniak_core._lexicon.compiled import KIND, encode_compiled, open_compiled
from demoniak_core._lexicon.pack import Pack, encode_pack

SPELLINGS = ["zèbre", "côté", "ONU", "cote", "as", "pomme de terre", "côte", "cœur", "ab"]
DATA = encode_compiled((fold(spelling), spelling) for spelling in SPELLINGS)
SECTIONS = {name: bytes(Pack(DATA, KIND).section(name)) for name in ("words", "spellings")}


@pytest.fixture
def saved(tmp_path):
    def saved(data):
        (tmp_path / "club.pack").write_bytes(data)
        return tmp_path / "club.pack"

    return saved


def with_new_checksums(about=None, **sections):
    return encode_pack(KIND, SECTIONS | sections, about or {"version": 1})


def test_every_key_finds_its_spellings_in_the_list_order(saved):
    automaton, spellings_of = pickle.loads(pickle.dumps(open_compiled(saved(DATA))))
    assert list(automaton) == sorted(set(map(fold, SPELLINGS)))
    for key in [*automaton, "AA", "COT", "COTES", "ZZ"]:
        assert spellings_of(key) == tuple(word for word in SPELLINGS if fold(word) == key)


def test_a_list_larger_than_a_checking_block(saved):
    chance = random.Random(1)
    words = {"".join(chance.choices("abcdéfghijk", k=9)) for _ in range(20_000)}
    automaton, spellings_of = open_compiled(saved(encode_compiled((fold(w), w) for w in words)))
    assert len(automaton) == len(words)
    assert all(spellings_of(fold(word)) == (word,) for word in sorted(words)[::50])


def test_an_empty_list_compiles(saved):
    assert len(Lexicon.from_file(saved(encode_compiled([])))) == 0


def test_every_entry_is_a_common_word_even_in_a_short_cross_word(saved):
    referee = Referee(Lexicon.from_file(saved(DATA)))
    assert [entry.kind for entry in referee.lexicon.lookup("onu")] == ["common"]
    grid = referee.play(Grid(), Move("as", 0, 0, "down"))
    assert referee.check(referee.read_grid("ON"), Move("coeur", -3, 2, "down")).ok
    assert not referee.check(grid, Move("coeur", 0, 1, "down")).ok


def test_the_sample_of_format_1_opens():
    lexicon = Lexicon.from_file(Path(__file__).parents[1] / "samples" / "word-list-1.pack")
    assert list(lexicon) == ["CHAT", "COTE", "ONU", "POMMEDETERRE"]
    assert [entry.spelling for entry in lexicon.lookup("cote")] == ["côté", "côte"]


def test_every_truncation_is_refused(saved):
    for size in range(4, len(DATA), 7):
        with pytest.raises(InvalidPack):
            Lexicon.from_file(saved(DATA[:size]))


@pytest.mark.parametrize(
    "spellings",
    [
        b"",
        SECTIONS["spellings"][:-1],
        SECTIONS["spellings"] + b"zut\n",
        SECTIONS["spellings"] + b"\n",
        SECTIONS["spellings"].replace(b"ONU\n", b""),
        SECTIONS["spellings"].replace(b"ONU", b"ON\xff"),
        SECTIONS["spellings"].replace(b"ONU", b"ONU\x1b[2J"),
        SECTIONS["spellings"].replace(b"ab\nas", b"as\nab"),
        b"a" * 200_000 + b"\n",
    ],
    ids=range(9),
)
def test_spellings_that_disagree_with_the_keys_are_refused(saved, spellings):
    with pytest.raises(InvalidPack, match=r"club.pack: damaged"):
        open_compiled(saved(with_new_checksums(spellings=spellings)))


def test_short_keys_must_be_marked_as_common(saved):
    unmarked = Automaton.build(map(fold, SPELLINGS)).tobytes()
    with pytest.raises(InvalidPack, match="damaged"):
        open_compiled(saved(with_new_checksums(words=unmarked)))


@pytest.mark.parametrize("section", SECTIONS)
def test_a_flipped_bit_under_new_checksums_is_refused_or_changes_no_key(saved, section):
    refused = 0
    for bit in range(0, 8 * len(SECTIONS[section]), 3):
        damaged = bytearray(SECTIONS[section])
        damaged[bit // 8] ^= 1 << bit % 8
        try:
            automaton, spellings_of = open_compiled(saved(with_new_checksums(**{section: damaged})))
        except InvalidPack:
            refused += 1
            continue
        assert list(automaton) == sorted(set(map(fold, SPELLINGS)))
        assert all({*map(fold, spellings_of(key))} == {key} for key in automaton)
    assert refused


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (with_new_checksums({"version": 2}), "newer than this release"),
        (with_new_checksums({"version": "1"}), "damaged"),
        (encode_pack("keys", SECTIONS, {}), "not of the kind"),
        (encode_pack(KIND, {}, {"version": 1}), "damaged"),
        (b"\x88" + DATA[1:], "not a compiled lexicon"),
    ],
    ids=range(5),
)
def test_foreign_and_newer_files_are_named_as_such(saved, data, cause):
    with pytest.raises(InvalidPack, match=cause):
        Lexicon.from_file(saved(data))


def test_the_file_may_be_rewritten_while_the_lexicon_is_in_use(saved):
    lexicon = Lexicon.from_file(saved(DATA))
    saved(b"")
    assert lexicon.lookup("zebre")[0].spelling == "zèbre"


def test_an_excerpt_is_checked_and_stays_inside_its_section():
    data = encode_pack("letters", {"first": b"abcdef", "second": b"ghi"}, {})
    pack = Pack(data, "letters")
    assert (pack.excerpt("first", 1, 3), pack.excerpt("second", 0, 2)) == (b"bc", b"gh")
    assert pack.excerpt("first", 4, 200) == b"ef"
    with pytest.raises(InvalidPack):
        Pack(data.replace(b"abcdef", b"abcdeF"), "letters").excerpt("first", 0, 1)
