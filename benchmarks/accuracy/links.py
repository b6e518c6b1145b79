"""`Referee.link` on related and unrelated words."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy.report import Row, read_cases, share
from benchmarks.accuracy.thirds import split
from demoniak_core import Referee
from demoniak_core._core.fold import fold
from lexicons import curated_lists


class Pair(NamedTuple):
    theme: str
    word: str
    related: bool
    strength: float
    obvious: bool


def measure(folder: Path) -> list[Row]:
    referee = Referee()
    pairs = [
        Pair(
            case["theme"],
            case["word"],
            case["label"] == "related",
            *referee.link(case["theme"], case["word"]),
        )
        for case in read_cases(folder / "theme-links.tsv")
    ]
    parts = split(pairs, lambda pair: pair.theme)
    curated = {fold(line.partition(":")[0]) for line in curated_lists.lines("theme-fields.txt")}
    uncurated = [pair for pair in pairs if fold(pair.theme) not in curated]
    # Too few to hold to a target: this row shows what the curated fields are worth.
    without_field = _row("themes with no curated field", uncurated)._replace(target="", met=None)
    return [*(_row(name, part) for name, part in parts.items()), without_field]


def area_under_curve(related: Sequence[float], unrelated: Sequence[float]) -> float:
    """The chance that a related word scores above an unrelated one, a tie counting half."""
    ranked = sorted(unrelated)
    twice_beaten = sum(bisect_left(ranked, x) + bisect_right(ranked, x) for x in related)
    return share(twice_beaten, 2 * len(related) * len(unrelated))


def _row(name: str, pairs: list[Pair]) -> Row:
    sides = [[pair for pair in pairs if pair.related is wanted] for wanted in (True, False)]
    area = area_under_curve(*([pair.strength for pair in side] for side in sides))
    found, wrong = (share(sum(pair.obvious for pair in side), len(side)) for side in sides)
    baseline = area_under_curve(*([_letters_in_common(pair) for pair in side] for side in sides))
    return Row(
        f"Theme link ({name}, {len(pairs)} pairs)",
        f"AUC {area:.3f}; obvious: {found:.1%} of related words, {wrong:.2%} of unrelated",
        f"letters in common: AUC {baseline:.2f}",
        "≥ 0.91; ≥ 50%, ≤ 1.5%",
        area >= 0.91 and found >= 0.5 and wrong <= 0.015,
        [
            f"{pair.theme} / {pair.word}: {'missed' if pair.related else 'called obvious'}"
            f" ({pair.strength:.2f})"
            for pair in pairs
            if pair.related != pair.obvious
        ],
    )


def _letters_in_common(pair: Pair) -> float:
    return SequenceMatcher(None, pair.theme, pair.word).ratio()
