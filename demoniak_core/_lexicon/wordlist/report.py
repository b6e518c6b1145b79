"""What is said of a word list: notices of what was skipped, and its bad lines."""

from collections.abc import Iterable

from demoniak_core._errors import InvalidFile
from demoniak_core._files.sheets import Row
from demoniak_core._text import Text, excerpt

_WORDS_PER_BAD_LINE, _MAX_ERRORS, _MAX_NOTICES, _EXAMPLES = 20, 15, 100, 5
_LINE = Text("ligne", "line")
# Each format yields these: a number from 1, and a word as typed.
Lines = Iterable[tuple[int, str]]


class Report:
    """`path` follows the sheet being read. Numbers count the `unit`: lines, or JSON's entries."""

    def __init__(self, path: str) -> None:
        self.path, self.unit, self.bad_count = path, _LINE, 0
        self.notices: list[Text] = []
        self.errors: list[InvalidFile] = []
        self._examples: list[tuple[int, str]] = []

    def error(self, fr: str, en: str, number: int | None = None) -> InvalidFile:
        if number and self.unit != _LINE:
            fr, en, number = f"entrée {number} : {fr}", f"entry {number}: {en}", None
        return InvalidFile(fr, en, path=self.path, line=number)

    def notice(self, fr: str, en: str, number: int | None = None) -> None:
        located = self.error(fr, en, number)
        self.notices.append(Text(located.message("fr"), located.message("en")))

    def quote(self, row: Row, what: Text) -> None:
        if len(self.notices) < _MAX_NOTICES:
            shown = excerpt(" ; ".join(row.filled), 60)
            self.notice(f"{what.fr} : « {shown} »", f"{what.en}: '{shown}'", row.line)

    def add_bad(self, number: int, text: str, cause: Text) -> None:
        self.bad_count += 1
        if len(self.errors) < _MAX_ERRORS:
            self.errors.append(self.error(*cause, number))
            self._examples.append((number, excerpt(text, 30)))

    def conclude(self, words: int, *, strict: bool) -> InvalidFile | None:
        """The list's refusal, if it has too many bad lines; or else a notice of them."""
        bad, total, most = self.bad_count, self.bad_count + words, _WORDS_PER_BAD_LINE
        if bad * most > total or (strict and bad):
            first = self.errors[0]
            why = ("", "") if strict else (f", plus d’une sur {most}", f", more than one in {most}")
            fr = first._cause.fr + f" (lignes fautives : {bad} sur {total}{why[0]})" * (bad > 1)
            en = first._cause.en + f" (bad lines: {bad} of {total}{why[1]})" * (bad > 1)
            return InvalidFile(fr, en, path=first.path, line=first.line)
        if bad:
            shown, more, s = self._examples[:_EXAMPLES], ", …" * (bad > _EXAMPLES), "s" * (bad > 1)
            fr = ", ".join(f"« {text} » ({self.unit.fr} {number})" for number, text in shown)
            en = ", ".join(f"'{text}' ({self.unit.en} {number})" for number, text in shown)
            self.notice(
                f"{bad} ligne{s} fautive{s} ignorée{s} sur {total} : {fr}{more}",
                f"{bad} bad line{s} skipped of {total}: {en}{more}",
            )
        elif not total:
            self.notice("cette liste ne contient aucun mot", "this list holds no word")
        return None
