import pytest

from lexicons.curated_associations import Association, associations, read_folder
from lexicons.curated_knowledge import ListError


def test_the_shipped_lists_are_well_formed():
    assert len(associations()) > 500


def test_a_line_has_hints_then_other_words(tmp_path):
    text = "# note\nl'eau: mer, pluie; verre\n\nannées 70 [found]: disco,\n"
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert read_folder(tmp_path) == (
        Association("l’eau", "", ("mer", "pluie"), ("verre",)),
        Association("années 70", "found", ("disco",), ()),
    )


def test_every_bad_line_is_named(tmp_path):
    text = "eau mer\neau: mer\neau [kinds]: mer\neau:\neau: a; b; c\n"
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    with pytest.raises(ListError) as error:
        read_folder(tmp_path)
    assert [line.split(":")[1] for line in str(error.value).splitlines()] == ["1", "3", "4", "5"]
