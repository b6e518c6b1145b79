"""Turns a file into rows of cells: plain text, a spreadsheet's export or a workbook."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from demoniak_core._errors import InvalidFile
from demoniak_core._files.decoding import decode
from demoniak_core._files.reading import unpacked
from demoniak_core._text import Text

SEPARATORS = "\t;|,"
SAMPLE_ROWS = 500
_UNCLOSED_QUOTE = Text("guillemet mal placé ou jamais refermé", "a misplaced or unclosed quote")

_TOO_LONG = Text(
    "ligne trop longue ; mettez un mot par ligne", "line too long; put one word a line"
)
_BLANKS = " \t\n\u00a0\u202f\u200b\ufeff"
# Comments, Markdown's fences and rules, and the line that tells Excel the separator.
_NO_CONTENT = re.compile(
    r'(?m)^[ \t]*+(?:(?:#+ |//|```).*|#+|"?sep=.?"? *|[-: ]*+[\t;|,][ :]*+--[-:\t;|, ]*+)$'
)
# In quotes, in brackets or in a definition, a comma is punctuation.
_PROSE = r'"[^"]*"|\([^()]*\)|(?::\s| [-–—=] )[^\t;|]*'


class Row(NamedTuple):
    """A line's cells, without their margins."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


class Sheet(NamedTuple):
    """Rows that are not empty; a text's can be read only once. Only JSON knows its `header`."""

    path: str
    rows: Iterable[Row]
    separator: str = "\t"
    header: Row | None = None


def open_content(data: bytes, path: str, limit: int) -> str | list[Sheet]:
    """A workbook's sheets, or any other file's text. `limit` holds for its unpacked size."""
    data = unpacked(data, path=path, limit=limit)
    if not data.startswith(b"PK\x03\x04"):
        # Word processors end lines with these too. Read as spaces, they would weld two words.
        return re.sub("[\v\f\x85\u2028\u2029](?<=[^\n].)(?=[^\n])", "\n", decode(data, path=path))
    from demoniak_core._files.workbooks import read_workbook

    named = read_workbook(data, path, limit)
    return [
        Sheet(f"{path} [{name}]" if len(named) > 1 else path, [*rows_of(enumerate(rows, 1))])
        for name, rows in named.items()
    ]


def sheets_of(content: str | list[Sheet], path: str) -> list[Sheet]:
    """A text makes one sheet, cut at the separator that most of its first lines have."""
    if not isinstance(content, str):
        return content
    lines = [re.sub(_PROSE, '"', line) for line in first_lines(content)]
    separator = max(SEPARATORS, key=lambda sign: sum(sign in line for line in lines))
    if declared := re.match(r'(?i) *"?sep=([^"\w\n \0])"? *\n', content):
        separator = declared[1]
    elif lines[1:] and separator not in lines[0] and all("  " in line for line in lines):
        content, separator = re.sub(r"(?<=\S)  +", "\t", content), "\t"
    return [Sheet(path, rows_of(cut(_NO_CONTENT.sub("", content), separator, path)), separator)]


def first_lines(text: str) -> list[str]:
    """The start of each of the first lines that hold something."""
    lines = (line[0][:1000].strip(_BLANKS) for line in re.finditer(".+", text))
    return list(islice((x for x in lines if x and not _NO_CONTENT.match(x)), SAMPLE_ROWS))


def cut(text: str, separator: str, path: str | None = None) -> Iterator[tuple[int, list[str]]]:
    """The cells of each CSV record, with its first line."""
    if '"' in text:  # People type `"chat" ;`, `"chat" "rat"` and `"Titanic" au cinéma`.
        ends = "\n" + re.escape(separator)
        text = re.sub(rf'" ++(?![^{ends}])', '"', text)
        text = text.replace('" "', f'"{separator}"') if re.match(r'\s*+"[^"]++" "', text) else text
        text = re.sub(rf'(?<![^{ends}]) *+"([^"{ends}]++)"(?=[^"{ends}])', r"\1", text)
    lines, line = (each[0] for each in re.finditer(".*\n|.+", text)), 1
    records = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in records:
            yield line, cells
            line = records.line_num + 1
    except csv.Error:
        cause = _UNCLOSED_QUOTE if '"' in text else _TOO_LONG
        raise InvalidFile(*cause, path=path, line=line) from None


def rows_of(lines: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    """Without those that are blank or comments. `#ff0000,rouge` is a row."""
    for number, cells in lines:
        cells = [cell.strip(_BLANKS) for cell in cells]
        if any(cells) and (cells[0][:1] != "#" or (cells[0][1:2] != " " and any(cells[1:]))):
            yield Row(number, cells)
