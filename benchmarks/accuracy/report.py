"""The rows of the accuracy table, how cases are read, and how the table is printed."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    """One line of the table. All but `met` and `errors` are printed as they are."""

    question: str  # "Same root, faults"
    result: str  # "precision 0.990, recall 0.910"
    baseline: str = ""  # "same first four letters: 0.73, 0.55"
    target: str = ""  # "≥ 0.985, ≥ 0.88"
    met: bool | None = None  # None where there is no target
    errors: Sequence[str] = ()  # one line each, shown by --errors


def read_cases(path: Path) -> list[dict[str, str]]:
    """The rows of a tab-separated file, by the names in its first line that is no comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    names, *rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return [dict(zip(names, row, strict=False)) for row in rows]


def share(part: int, whole: int) -> float:
    """NaN when there is nothing to count, so that no target is met by an empty set."""
    return part / whole if whole else float("nan")


def format_table(rows: Iterable[Row]) -> str:
    """A Markdown table."""
    verdicts = {True: "yes", False: "**no**", None: ""}
    lines = ["| Question | Result | Baseline | Target | Met |", "|---|---|---|---|---|"]
    lines += [
        f"| {row.question} | {row.result} | {row.baseline} | {row.target} | {verdicts[row.met]} |"
        for row in rows
    ]
    return "\n".join(lines)


def format_errors(rows: Iterable[Row]) -> str:
    return "\n\n".join(
        "\n  ".join([f"{row.question}: {len(row.errors)}", *row.errors])
        for row in rows
        if row.errors
    )
