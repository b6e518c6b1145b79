"""Turns a file into rows of cells: plain text, a spreadsheet's export or a workbook."""

import csv
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from demoniak_core._errors import InvalidFile
from demoniak_core._files.decoding import decode
from demoniak_core._files.reading import unpacked
from demoniak_core._text import Text

SEPARATORS = "\t;|,"
SAMPLE_ROWS = 500
UNCLOSED_QUOTE = Text("guillemet mal placé ou jamais refermé", "a misplaced or unclosed quote")

_BLANKS = " \t\n\u00a0\u202f\u200b\ufeff"
_MAX_LINES_IN_A_ROW = 50
# Comments, Markdown's fences and rules, and the line that tells Excel the separator.
_NO_CONTENT = re.compile(
    r'\s*+"?(#+(\s|$)|//|```|sep=.?"?\s*$|[-: ]*+[\t;|,][ :]*+--[-:\t;|, ]*+$)'
)
# Commas in brackets or in a definition are punctuation.
_PROSE = r"\([^()]*\)|(?::\s| [-–—=] )[^\t;|]*"


class Row(NamedTuple):
    """A line's cells, without their margins."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """Rows that are not empty; a text's can be read only once. `path` names it in messages."""

    path: str
    rows: Iterable[Row]
    separator: str = "\t"


def open_content(data: bytes, path: str, limit: int) -> str | list[Sheet]:
    """A workbook's sheets, or any other file's text. `limit` holds for its unpacked size."""
    data = unpacked(data, path=path, limit=limit)
    if not data.startswith(b"PK\x03\x04"):
        # Word processors end lines with these too. Read as spaces, they would weld two words.
        return re.sub("[\v\f\x85\u2028\u2029](?<=[^\n].)(?=[^\n])", "\n", decode(data, path=path))
    if sys.platform == "emscripten":
        raise InvalidFile(
            "les classeurs ne s’ouvrent pas dans le navigateur ; enregistrez celui-ci en CSV",
            "workbooks do not open in the browser; save this one as CSV",
            path=path,
        )
    from demoniak_core._files.workbooks import read_workbook

    named = read_workbook(data, path, limit)
    return [
        Sheet(f"{path} [{name}]" if len(named) > 1 else path, [*_rows(enumerate(rows, 1))])
        for name, rows in named.items()
    ]


def sheets_of(content: str | list[Sheet], path: str) -> list[Sheet]:
    """A text makes one sheet, cut at the separator that most of its first lines have."""
    if not isinstance(content, str):
        return content
    lines = [re.sub('"[^"]*"', '"', line) for line in first_lines(content)]
    bare = [re.sub(_PROSE, "", line) for line in lines]
    counts = {separator: sum(separator in line for line in bare) for separator in SEPARATORS}
    separator = max(counts, key=counts.__getitem__)
    if declared := re.match(r'(?i) *"?sep=([^"\w\n \0])"? *\n', content):
        separator = declared[1]
    elif lines and all(line.startswith('" "') for line in lines):
        separator = " "
    elif counts[separator] < len(lines) > 1 and _are_aligned(lines):
        content, separator = re.sub(r"(?<=\S)  +", "\t", content), "\t"
    return [Sheet(path, _rows(_cut_lines(content, separator, path)), separator)]


def first_lines(text: str) -> list[str]:
    """The start of each of the first lines that hold something."""
    lines = (line[0][:1000].strip(_BLANKS) for line in re.finditer(".+", text))
    return list(islice((x for x in lines if x and not _NO_CONTENT.match(x)), SAMPLE_ROWS))


def cut_line(line: str, separator: str) -> list[str] | None:
    """Its cells, or None if its quotes do not pair up."""
    if '"' not in line:
        return line.split(separator)
    # People leave spaces after a closing quote, which strict CSV forbids.
    line = re.sub(rf'" +(?={re.escape(separator)})|"\s+\Z', '"', line)
    # `"Titanic" et autres films` is harmless, unlike a quote that swallows the next lines.
    strict = "\n" in line or line.count('"') % 2 == 1
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=strict))
    except csv.Error:
        return None


def _are_aligned(lines: list[str]) -> bool:
    return all("  " in line for line in lines) and any("   " in line for line in lines)


def _cut_lines(text: str, separator: str, path: str) -> Iterator[tuple[int, list[str]]]:
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if _NO_CONTENT.match(line):
            continue
        if (cells := cut_line(line, separator)) is None:
            for _, following in islice(lines, _MAX_LINES_IN_A_ROW):
                line += "\n" + following
                if line.count('"') % 2 == 0:
                    break
            if (cells := cut_line(line, separator)) is None:
                raise InvalidFile(*UNCLOSED_QUOTE, path=path, line=number)
        yield number, cells


def _rows(lines: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    for number, cells in lines:
        if any(cells := [cell.strip(_BLANKS) for cell in cells]):
            yield Row(number, cells)
