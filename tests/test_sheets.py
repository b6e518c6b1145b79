import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import InvalidFile, Referee
from demoniak_core._files.sheets import SEPARATORS, sheets_of
from demoniak_core.game import Decks
from demoniak_core.sources import read_list
from tests.workbooks import xlsx, zipped


def read_rows(text):
    return list(sheets_of(text, "a.csv")[0].rows)


@pytest.mark.parametrize(
    "text",
    [
        "mer;le large\nciel;bleu",
        "mer\tle large\nciel\tbleu\n",
        ' "mer" , "le large" \nciel,bleu',
        "sep=:\nmer:le large\nciel:bleu",
        '# liens\n\nmer | "le" large\n||\nciel | bleu',
    ],
)
def test_the_same_table_however_it_is_saved(text):
    assert [row.cells for row in read_rows(text)] == [["mer", "le large"], ["ciel", "bleu"]]


def test_a_line_that_cannot_be_cut_is_named():
    with pytest.raises(InvalidFile, match=r"a.csv, line 3: .*unclosed quote"):
        read_rows('ciel;bleu\n\nmer;"large\nfeu;"rouge\n')


CELLS = st.text('a;,|"\n', min_size=1, max_size=5).map(lambda cell: f"x{cell}x")


@settings(derandomize=True, deadline=None)
@given(st.lists(CELLS, min_size=1, max_size=4), st.sampled_from(SEPARATORS))
def test_what_a_csv_writer_wrote_reads_back(cells, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, lineterminator="\n").writerow(cells)
    text = f"sep={separator}\n{saved.getvalue()}next"
    assert read_rows(text) == [(2, cells), (text.count("\n") + 1, ["next"])]


def test_a_workbook_opens_as_it_is(tmp_path):
    path = tmp_path / "classe"
    lesson = [["Classe de CE2"], [], ["Thème", "Mot", "Points"], ["Mer", "une vague", 3]]
    path.write_bytes(
        xlsx(
            Une=lesson,
            Deux=[["Thème", "Mot"], ["Logique", True]],
            Vide=[],
            Notes=[["À lire avant de jouer"], ["Fait par Léa"]],
        )
    )
    assert read_list(path).words == ["vague", "vrai"]
    assert Referee(links=path).house.links == {"Mer": ("vague",), "Logique": ("vrai",)}
    path.write_bytes(xlsx(Notes=[["à revoir"]], Tuiles=[["lettre", "nombre"], ["A", 2], ["B", 1]]))
    assert [tile.letter for tile in Decks(tiles=path).tiles] == ["A", "A", "B"]


def test_a_sheets_empty_cells_count_as_in_its_export():
    assert read_list("a", content=xlsx(Une=[["Mot", "Vu"], ["chat"], ["rat"]])).words == [
        "chat",
        "rat",
    ]
    with pytest.raises(InvalidFile, match=r"which column.*1 \(chat\), 2 \(revoir\)"):
        read_list("a", content=xlsx(Une=[["chat"], ["rat", "revoir"], ["or", "su"]]))


def test_an_error_names_the_sheet_and_its_row():
    report = read_list("a", content=xlsx(Une=[["chat"]], Deux=[[], [], ["rat"], ["4x4"]]))
    assert [(error.path, error.line) for error in report.errors] == [("a [Deux]", 4)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: xlsx(Une=[["chat"]])[:-30], "damaged workbook"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "another kind of archive"),
        (lambda: zipped({"a.xml": " " * (2**24 + 1)}), "too large: 16 MiB"),
        (lambda: xlsx('<row r="999999999"><c><v>1</v></c></row>'), "too large"),
        (lambda: xlsx('<row><c r="XFD1"><v>1</v></c></row>' * 100), "too large"),
        (lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 100, shared="a" * 10**6), "too large"),
    ],
)
def test_a_damaged_or_huge_workbook_is_refused(tmp_path, content, cause):
    (tmp_path / "a.xlsx").write_bytes(content())
    with pytest.raises(InvalidFile, match=cause):
        Referee(links=tmp_path / "a.xlsx")
