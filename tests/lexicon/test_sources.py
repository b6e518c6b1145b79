import pytest

from demoniak_core import InvalidFile, Lexicon
from demoniak_core.sources import NoColumns, compile_list, read_list, shipped_packs


def test_a_list_is_read_in_order_with_its_bad_lines():
    report = read_list("club", content=b"chien\nch4t\nchien\nos\n")
    assert (report.words, report.ok, report.bad_lines) == (["chien", "chien", "os"], False, 1)
    assert [(error.path, error.line) for error in report.errors] == [("club", 2)]
    with pytest.raises(NoColumns):
        read_list("club", content=b"chien\n", column="nom")


def test_a_list_is_compiled_only_if_it_is_ok_and_replaces_no_file(tmp_path):
    path, out, shares = tmp_path / "club.txt", tmp_path / "club.pack", []
    assert not compile_list(path, out, content=b"ch4t").ok
    assert not out.exists()
    path.write_text("chien\nos\nchien\n")
    assert compile_list(path, out, on_progress=shares.append).words == ["chien", "os"]
    assert (list(Lexicon.from_file(out)), shares[-1]) == (["CHIEN", "OS"], 1)
    with pytest.raises(InvalidFile):
        compile_list(path, out)


def test_the_packs_credits_are_a_copy():
    next(iter(shipped_packs().values())).clear()
    assert all(about["licence"] for about in shipped_packs().values())
