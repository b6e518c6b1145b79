"""What is said of a word list: notices of what was skipped, and its bad lines."""

from collections.abc import Iterable
from typing import NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._errors import InvalidFile, InvalidWord
from demoniak_core._files import FilePath
from demoniak_core._text import Text, excerpt

MAX_ERRORS_SHOWN = 15
LINES_PER_BAD_LINE = 20

_EXAMPLES = 5


class WordListWarning(UserWarning):
    """Part of a word list was not read as words: a title, a header, a column, a few bad lines."""

    @property
    def text(self) -> Text:
        return Text(*self.args)

    def __str__(self) -> str:
        return self.text.en


class Unreadable(NamedTuple):
    """A line that gives no word, and why."""

    text: str
    cause: Text


# Each format yields these: a number from 1, and the word as typed.
Lines = Iterable[tuple[int, str | Unreadable]]


class Report:
    """Numbers are those of lines, or of entries where `counts_entries` says so, as in JSON."""

    def __init__(self, path: FilePath) -> None:
        self.path = path
        self.counts_entries = False
        self.notices: list[Text] = []
        self.bad_count = 0
        self._first_bad: list[tuple[int, str | Unreadable]] = []

    def error(self, fr: str, en: str, number: int | None = None) -> InvalidFile:
        if self.counts_entries and number is not None:
            return InvalidFile(f"entrée {number} : {fr}", f"entry {number}: {en}", path=self.path)
        return InvalidFile(fr, en, path=self.path, line=number)

    def notice(self, fr: str, en: str, number: int | None = None) -> None:
        located = self.error(fr, en, number)
        self.notices.append(Text(located.message("fr"), located.message("en")))

    def add_bad(self, number: int, line: str | Unreadable) -> None:
        self.bad_count += 1
        if len(self._first_bad) < MAX_ERRORS_SHOWN:
            self._first_bad.append((number, line))

    def first_errors(self) -> list[InvalidFile]:
        return [self.error(*_cause(line), number) for number, line in self._first_bad]

    def refusal(self, total: int, strict: bool) -> InvalidFile:
        """The first bad line's error, with the count of them all."""
        number, line = self._first_bad[0]
        fr, en = _cause(line)
        if self.bad_count > 1:
            fr += f" (lignes fautives : {self.bad_count} sur {total}"
            en += f" (bad lines: {self.bad_count} of {total}"
            fr += ")" if strict else f", plus d’une sur {LINES_PER_BAD_LINE})"
            en += ")" if strict else f", more than one in {LINES_PER_BAD_LINE})"
        return self.error(fr, en, number)

    def excuse_bad_lines(self, total: int) -> None:
        shown = [
            (number, excerpt(line if isinstance(line, str) else line.text, 30))
            for number, line in self._first_bad[:_EXAMPLES]
        ]
        more = ", …" if self.bad_count > len(shown) else ""
        unit = Text("entrée", "entry") if self.counts_entries else Text("ligne", "line")
        fr = ", ".join(f"« {text} » ({unit.fr} {number})" for number, text in shown)
        en = ", ".join(f"'{text}' ({unit.en} {number})" for number, text in shown)
        what = Text("ligne fautive ignorée", "bad line skipped")
        if self.bad_count > 1:
            what = Text("lignes fautives ignorées", "bad lines skipped")
        self.notice(
            f"{self.bad_count} {what.fr} sur {total} : {fr}{more}",
            f"{self.bad_count} {what.en} of {total}: {en}{more}",
        )


def _cause(line: str | Unreadable) -> Text:
    if isinstance(line, Unreadable):
        return line.cause
    try:
        fold(line)
    except InvalidWord as error:
        return Text(error.message("fr"), error.message("en"))
    raise AssertionError(f"{line!r} is a word")
