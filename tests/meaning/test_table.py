from demoniak_core._lexicon.pack import Pack, encode_pack
from demoniak_core._meaning.table import Table, close_names, encode_table


def table_of(rows):
    sections = encode_table("rows", rows)
    return Table(Pack(encode_pack("test", sections, {}), "test"), "rows"), sections


def test_every_row_is_found_across_sections():
    rows = {f"é{number}": f"value {number} " * 100 for number in range(400)}
    table, sections = table_of(rows)
    assert len(sections) > 3
    assert {name: table.get(name) for name in rows} == rows


def test_only_a_whole_name_matches():
    table, _ = table_of({"chat": "cat", "chaton": "", "rat": "chien"})
    assert table.get("chaton") == ""
    for name in ("", "a", "cha", "hat", "chien", "zèbre"):
        assert table.get(name) is None


def test_an_empty_table_holds_nothing():
    assert table_of({})[0].get("chat") is None


def test_a_form_is_looked_up_before_its_lemma():
    assert close_names("sorcières", "sorcier") == ("sorcières", "sorcière", "sorcier")
    assert close_names("œufs", "œuf") == ("oeufs", "oeuf")
    assert close_names("cours", "cours") == ("cours",)
