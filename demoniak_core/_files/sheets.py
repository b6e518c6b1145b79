"""Cuts lines into cells, as spreadsheets save them: for word lists, decks and pictures alike."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from demoniak_core._errors import InvalidFile
from demoniak_core._files.system import FilePath
from demoniak_core._limits import MAX_DOCUMENT_BYTES
from demoniak_core._text import Text

SEPARATORS = "\t;|,"
BLANKS = " \t\v\f\u00a0\u202f\u200b\ufeff"

_UNCLOSED_QUOTE = Text("guillemet mal placé ou jamais refermé", "a misplaced or unclosed quote")


class Row(NamedTuple):
    """A line's cells, without their margins. `fault` says why the line could not be cut."""

    line: int
    cells: list[str]
    fault: Text | None = None

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(
    text: str, *, error: type[InvalidFile] = InvalidFile, path: FilePath | None = None
) -> list[Row]:
    """The rows of a small table, one a line, whichever its separator."""
    lines = content_lines(text)
    separator = declared_separator(text) or commonest_separator([line for _, line in lines])
    return list(split_lines(lines, separator, error=error, path=path))


def content_lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines that are not blank, `#` comments, Markdown fences or Excel's `sep=`."""
    skipped = 1 if declared_separator(text) else 0
    return [
        (number, line)
        for number, line in enumerate(text.split("\n")[skipped:], 1 + skipped)
        if re.search(r'[^\s;,|"]', line) and not re.match(r'[\s"]*(#|```)', line)
    ]


def split_lines(
    lines: Iterable[tuple[int, str]],
    separator: str,
    *,
    error: type[InvalidFile] = InvalidFile,
    path: FilePath | None = None,
) -> Iterator[Row]:
    """A row for each numbered line. Raises `error` at one that cannot be cut."""
    for number, line in lines:
        row, _ = cut_row([line], separator, number)
        if row.fault or "\0" in line:
            cause = row.fault or Text("caractère nul", "a NUL character")
            raise error(*cause, path=path, line=number)
        yield row


def cut_row(
    lines: Sequence[str], separator: str, number: int, *, longest: int = MAX_DOCUMENT_BYTES
) -> tuple[Row, int]:
    """The row that starts on the first line, and how many lines its quoted cells make it take."""
    first, taken = lines[0], 1
    if len(first) > longest:
        return Row(number, [first], _too_long(longest)), taken
    if '"' not in first:
        cells = first.split(separator)
    elif quoted := _read_quoted(lines, separator):
        cells, taken = quoted
    else:
        return Row(number, [first], _UNCLOSED_QUOTE), taken
    return Row(number, [cell.strip(BLANKS) for cell in cells]), taken


def declared_separator(text: str) -> str | None:
    """The one that a first line such as `sep=;` gives to Excel."""
    declared = re.match(r'(?i) *"?sep=([^"\w\n \0])"? *(?:\n|\Z)', text)
    return declared[1] if declared else None


def commonest_separator(lines: Iterable[str]) -> str:
    unquoted = [re.sub('"[^"]*"', "", line) for line in lines]
    return max(SEPARATORS, key=lambda separator: sum(separator in line for line in unquoted))


def _too_long(longest: int) -> Text:
    return Text(
        f"ligne trop longue : {longest} caractères au plus",
        f"line too long: {longest} characters at most",
    )


def _read_quoted(lines: Sequence[str], separator: str) -> tuple[list[str], int] | None:
    # People leave spaces after a closing quote, which strict CSV forbids.
    margin = re.compile(rf'" +(?={re.escape(separator)})|"\s+\Z')
    trimmed = (margin.sub('"', line) + "\n" for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        if lines[0].count('"') % 2:
            return None
    # Quotes that pair up but do not enclose their cell: `"Titanic" et autres films`.
    try:
        return next(csv.reader(lines[:1], delimiter=separator, skipinitialspace=True)), 1
    except csv.Error:
        return None
