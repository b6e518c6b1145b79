"""How the commands read users' word lists, and what they say of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from demoniak_core._cli.common import output

if TYPE_CHECKING:
    from demoniak_core.sources import ListReport

Result = TypeVar("Result")


class ListSettings(NamedTuple):
    """`--column` and `--strict`, which go for every list that a command reads, and `--forms`."""

    column: str | None
    strict: bool
    forms: bool = False

    def apply(self, read: Callable[..., Result]) -> Result:
        """Call a reader with them. A list without columns may come beside one that has some."""
        if self.column is not None:
            from demoniak_core.sources import NoColumns

            try:
                return read(column=self.column, strict=self.strict, forms=self.forms)
            except NoColumns as error:
                output.warn(error.message(output.language()))
        return read(column=None, strict=self.strict, forms=self.forms)


def show_report(report: "ListReport") -> None:
    """Say what reading a list skipped and, if it is refused, its first bad lines."""
    for notice in report.notices(output.language()):
        output.warn(notice)
    if report.ok:
        return
    for error in report.errors:
        output.fail(error.message(output.language()))
    if others := report.bad_lines - len(report.errors):
        lines = output.count(
            others, "autre ligne fautive|autres lignes fautives", "more bad line|more bad lines"
        )
        output.warn(f"… {lines}")
