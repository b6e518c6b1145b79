"""Cuts a word list's lines into cells, as a spreadsheet or a person separated them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from demoniak_core._text import Text

SAMPLE_LINES = 500

_SEPARATORS = "\t;|,"
_COMMENT_MARKS = ("#", "//", '"#', "```")
_BLANKS = " \t\v\f\u00a0\u202f\u200b\ufeff"
# Word processors end lines with these too. Read as spaces, they would weld two words into one.
_SOFT_BREAKS = "\v\f\x85\u2028\u2029"
_MAX_LINES_IN_A_CELL = 50
_MAX_LINE_LENGTH = 100_000
_LONG_LINE = Text(
    f"ligne trop longue : {_MAX_LINE_LENGTH} caractères au plus",
    f"line too long: {_MAX_LINE_LENGTH} characters at most",
)
_UNCLOSED_QUOTE = Text("guillemet mal placé ou jamais refermé", "a misplaced or unclosed quote")
# What Excel reads on the first line to learn the separator.
_SEPARATOR_HINT = r'"?sep=(.)"?'
_QUOTED_CELL = r' *"((?:[^"]++|"")*+)" *'
# A rank before the word, or numbers after it, set apart by spaces alone.
_NUMBERED = r"(?:\d+[.)]? +)?(\D+?)(?: +[-+(]?\d[\d.,%)]*+)*+"


class Row(NamedTuple):
    """A line that holds something. `fault` says why it could not be cut."""

    line: int
    cells: list[str]
    fault: Text | None = None

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def end_soft_lines(text: str) -> str:
    """End every line with `\\n`. A page break beside a line ending adds no line."""
    if not any(mark in text for mark in _SOFT_BREAKS):
        return text
    return re.sub(f"(?<=[^\n])[{_SOFT_BREAKS}](?=[^\n])", "\n", text)


class Sheet:
    """The rows of a text, without its comments and blank lines."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        hint = re.fullmatch(_SEPARATOR_HINT, self._lines[0].strip(" "), re.IGNORECASE)
        if hint:
            self._lines[0] = ""
        stripped = (line.strip(_BLANKS) for line in self._lines)
        content = (line for line in stripped if line and not line.startswith(_COMMENT_MARKS))
        sample = [_without_comment(line)[:1000] for line in islice(content, SAMPLE_LINES)]
        self.separator = hint[1] if hint else _commonest_separator(sample)
        if not hint and _is_aligned_with_spaces(sample, self.separator):
            self._lines = [re.sub("  +", "\t", line.strip(" ")) for line in self._lines]
            sample = []
        ending = re.escape(self.separator)
        self._cell = rf'(?:{_QUOTED_CELL}|(?! *")([^{ending}\n]*))(?:({ending})|\Z)'
        self._is_numbered = _is_mostly_numbered(sample, self.separator)

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Row]:
        resume = 0
        for index, line in enumerate(self._lines):
            if line.isalpha() and index >= resume:
                yield Row(index + 1, [line])
            elif index >= resume and not self._is_comment(line):
                row, resume = self._read_row(index)
                if any(row.cells) and not _is_table_rule(row):
                    yield row

    def _is_comment(self, line: str) -> bool:
        line = line.lstrip(_BLANKS)
        # "#;mot;points" is the header of a table whose first column is a rank.
        return line.startswith(_COMMENT_MARKS) and not re.match(
            rf'(?i)"?#"?{re.escape(self.separator)}.*\b(mot|word)s?\b', line
        )

    def _read_row(self, index: int) -> tuple[Row, int]:
        """The row that starts on a line, and the index of the line after it."""
        line = self._lines[index]
        if len(line) > _MAX_LINE_LENGTH:
            return Row(index + 1, [line], _LONG_LINE), index + 1
        if '"' not in line or '"' not in _without_comment(line):
            cells, end = self._split(_without_comment(line)), index + 1
        elif quoted := self._split_quoted(index):
            cells, end = quoted
        else:
            return Row(index + 1, [line], _UNCLOSED_QUOTE), index + 1
        return Row(index + 1, [cell.strip(_BLANKS) for cell in cells]), end

    def _split(self, line: str) -> list[str]:
        if self._is_numbered and (numbered := re.fullmatch(_NUMBERED, line.strip(_BLANKS)[:2000])):
            return [numbered[1]]
        return line.split(self.separator)

    def _split_quoted(self, index: int) -> tuple[list[str], int] | None:
        """Cells as CSV quotes them. Not the csv module, which refuses spaces around quotes."""
        cell = re.compile(self._cell)
        for end in range(index + 1, min(index + _MAX_LINES_IN_A_CELL, len(self._lines)) + 1):
            if '"' not in self._lines[end - 1]:
                continue
            text, cells, position = "\n".join(self._lines[index:end]).rstrip(_BLANKS), [], 0
            while found := cell.match(text, position):
                cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
                position = found.end()
                if not found[3]:
                    return cells, end
        return None


def _is_table_rule(row: Row) -> bool:
    """The line that Markdown draws under a header."""
    return (
        len(row.cells) > 2
        and row.cells[1].endswith(("--", "-:"))
        and not "".join(row.cells).strip("-:")
    )


def _without_comment(line: str) -> str:
    comment = re.search(r"\s#(?:\s|$|[^\W\d])", line) if "#" in line else None
    return line[: comment.start()] if comment else line


def _commonest_separator(lines: list[str]) -> str:
    unquoted = [re.sub('"[^"]*"', "", line) for line in lines]
    return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in unquoted))


def _is_aligned_with_spaces(lines: list[str], separator: str) -> bool:
    if len(lines) < 2 or any(separator in line for line in lines):
        return False
    return all("  " in line for line in lines) and any("   " in line for line in lines)


def _is_mostly_numbered(lines: list[str], separator: str) -> bool:
    """Whether most lines are like "chat 120" or "1. chat": a stray number is a bad line."""
    if any(separator in re.sub(r"\d,\d", "", line) for line in lines):
        return False
    with_digits = [line for line in lines if re.search(r"\d", line)]
    numbered = sum(bool(re.fullmatch(_NUMBERED, line)) for line in with_digits)
    return numbered >= 2 and 4 * numbered >= 3 * len(lines)
