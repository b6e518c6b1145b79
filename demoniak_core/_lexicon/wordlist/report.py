"""What is said of a word list: notices of what was skipped, and its bad lines."""

from collections.abc import Iterable
from typing import NamedTuple

from demoniak_core._errors import InvalidFile
from demoniak_core._files.sheets import Row
from demoniak_core._text import Text, excerpt

LINES_PER_BAD_LINE = 20

_MAX_SHOWN = 15
_EXAMPLES = 5


class Unreadable(NamedTuple):
    """A line that gives no word, and why."""

    text: str
    cause: Text


# Each format yields these: a number from 1, and a word as typed.
Lines = Iterable[tuple[int, str | Unreadable]]


class Report:
    """Numbers are those of lines, or of entries where `counts_entries` says so, as in JSON.

    `path` follows the sheet being read. `errors` are those of the first bad lines.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.counts_entries = False
        self.notices: list[Text] = []
        self.errors: list[InvalidFile] = []
        self.bad_count = 0
        self._examples: list[tuple[int, str]] = []

    def error(self, fr: str, en: str, number: int | None = None) -> InvalidFile:
        if self.counts_entries and number is not None:
            return InvalidFile(f"entrée {number} : {fr}", f"entry {number}: {en}", path=self.path)
        return InvalidFile(fr, en, path=self.path, line=number)

    def notice(self, fr: str, en: str, number: int | None = None) -> None:
        located = self.error(fr, en, number)
        self.notices.append(Text(located.message("fr"), located.message("en")))

    def skip(self, row: Row, what: Text) -> None:
        shown = excerpt(" ; ".join(row.filled), 60)
        self.notice(f"{what.fr} : « {shown} »", f"{what.en}: '{shown}'", row.line)

    def add_bad(self, number: int, line: Unreadable) -> None:
        self.bad_count += 1
        if len(self.errors) < _MAX_SHOWN:
            self.errors.append(self.error(*line.cause, number))
            self._examples.append((number, excerpt(line.text, 30)))

    def conclude(self, total: int, *, strict: bool) -> InvalidFile | None:
        """The list's refusal, if it has too many bad lines; or else a notice of them."""
        bad = self.bad_count
        if bad * LINES_PER_BAD_LINE > total or (strict and bad):
            first = self.errors[0]
            fr, en = first._cause
            if bad > 1:
                fr += f" (lignes fautives : {bad} sur {total}"
                en += f" (bad lines: {bad} of {total}"
                fr += ")" if strict else f", plus d’une sur {LINES_PER_BAD_LINE})"
                en += ")" if strict else f", more than one in {LINES_PER_BAD_LINE})"
            return InvalidFile(fr, en, path=first.path, line=first.line)
        if bad:
            shown, more = self._examples[:_EXAMPLES], ", …" * (bad > _EXAMPLES)
            unit = Text("entrée", "entry") if self.counts_entries else Text("ligne", "line")
            fr = ", ".join(f"« {text} » ({unit.fr} {number})" for number, text in shown)
            en = ", ".join(f"'{text}' ({unit.en} {number})" for number, text in shown)
            s = "s" * (bad > 1)
            self.notice(
                f"{bad} ligne{s} fautive{s} ignorée{s} sur {total} : {fr}{more}",
                f"{bad} bad line{s} skipped of {total}: {en}{more}",
            )
        elif not total:
            self.notice("cette liste ne contient aucun mot", "this list holds no word")
        return None
