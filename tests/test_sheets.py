import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core._errors import InvalidDeck
from demoniak_core._files.sheets import SEPARATORS, cut_row, read_rows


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


@pytest.mark.parametrize(("line", "cause"), [('mer;"large', "unclosed quote"), ("a;\0", "NUL")])
def test_a_line_that_cannot_be_cut_is_named(line, cause):
    with pytest.raises(InvalidDeck, match=f"a.csv, line 3: .*{cause}"):
        read_rows(f"ciel;bleu\n\n{line}\n", error=InvalidDeck, path="a.csv")


CELLS = st.text('a;,|"\n', min_size=1, max_size=5).map(lambda cell: f"x{cell}x")


@settings(derandomize=True, deadline=None)
@given(st.lists(CELLS, min_size=1, max_size=4), st.sampled_from(SEPARATORS))
def test_what_a_csv_writer_wrote_reads_back(cells, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, lineterminator="\n").writerow(cells)
    lines = saved.getvalue().splitlines()
    assert cut_row([*lines, "next"], separator, 7) == ((7, cells, None), len(lines))
