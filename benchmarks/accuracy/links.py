"""`Referee.link` on related and unrelated words, and `Referee.hints` against their labels."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy.report import Row, read_cases, share
from benchmarks.accuracy.thirds import split
from demoniak_core import Grid, Referee

_HINT_LABELS = Path(__file__).with_name("hint-labels.tsv")
_GRADES = ("good", "weak", "wrong", "unfit")
_MOST_UNRELATED = 0.015
_MOST_SHUFFLED = 0.04


class Pair(NamedTuple):
    theme: str
    word: str
    related: bool
    strength: float
    obvious: bool
    theme_kind: str = ""


def measure(folder: Path) -> list[Row]:
    referee = Referee()
    players = _judged(referee, read_cases(folder / "theme-links.tsv"))
    plays = _judged(referee, read_cases(folder / "plays.tsv"))
    rows = [
        _row(f"Players' links ({name}", part, 0.72)
        for name, part in split(players, lambda pair: pair.theme).items()
    ]
    rows.append(_row("Model-written plays (all themes", plays, 0.78))
    for kind in ("name", "phrase"):
        part = [pair for pair in plays if pair.theme_kind == kind and pair.related]
        found = _obvious(part)
        question = f"Model-written plays (the theme is a {kind}, {len(part)} pairs)"
        rows.append(Row(question, f"obvious: {found:.1%}", "", "≥ 70%", found >= 0.7))
    return [*rows, _shuffled(referee, plays), _hints(referee)]


def area_under_curve(related: Sequence[float], unrelated: Sequence[float]) -> float:
    """The chance that a related word scores above an unrelated one, a tie counting half."""
    ranked = sorted(unrelated)
    twice_beaten = sum(bisect_left(ranked, x) + bisect_right(ranked, x) for x in related)
    return share(twice_beaten, 2 * len(related) * len(unrelated))


def _judged(referee: Referee, cases: Iterable[dict[str, str]]) -> list[Pair]:
    return [
        Pair(
            case["theme"],
            case["word"],
            case["label"] == "related",
            *referee.link(case["theme"], case["word"]),
            case.get("theme_kind", ""),
        )
        for case in cases
    ]


def _obvious(pairs: Sequence[Pair]) -> float:
    return share(sum(pair.obvious for pair in pairs), len(pairs))


def _row(opening: str, pairs: list[Pair], target: float) -> Row:
    sides = [[pair for pair in pairs if pair.related is wanted] for wanted in (True, False)]
    area = area_under_curve(*([pair.strength for pair in side] for side in sides))
    found, wrong = map(_obvious, sides)
    baseline = area_under_curve(*([_letters_in_common(pair) for pair in side] for side in sides))
    return Row(
        f"{opening}, {len(pairs)} pairs)",
        f"AUC {area:.3f}; obvious: {found:.1%} of related words, {wrong:.2%} of unrelated",
        f"letters in common: AUC {baseline:.2f}",
        f"≥ {target:.0%}, ≤ {_MOST_UNRELATED:.1%}",
        found >= target and wrong <= _MOST_UNRELATED,
        [
            f"{pair.theme} / {pair.word}: {'missed' if pair.related else 'called obvious'}"
            f" ({pair.strength:.2f})"
            for pair in pairs
            if pair.related != pair.obvious
        ],
    )


def _shuffled(referee: Referee, plays: list[Pair]) -> Row:
    """Each play is tried on every other theme, so that no draw is lucky."""
    related = [pair for pair in plays if pair.related]
    themes = dict.fromkeys(pair.theme for pair in related)
    links = [
        referee.link(theme, pair.word).obvious
        for theme in themes
        for pair in related
        if pair.theme != theme
    ]
    wrong = share(sum(links), len(links))
    return Row(
        f"Model-written plays (on the other themes, {len(links)} pairs)",
        f"obvious: {wrong:.2%}",
        "",
        f"≤ {_MOST_SHUFFLED:.0%}",
        wrong <= _MOST_SHUFFLED,
    )


def _hints(referee: Referee) -> Row:
    """A hint that has no label counts as wrong, so that the labels must follow the packs."""
    counts: Counter[str] = Counter()
    errors = []
    cases = read_cases(_HINT_LABELS)
    for case in cases:
        grades = {word: grade for grade in _GRADES for word in case.get(grade, "").split(", ")}
        for move in referee.hints(Grid(), theme=case["theme"]):
            grade = grades.get(move.word, "unlabelled")
            counts[grade] += 1
            if grade != "good":
                errors.append(f"{case['theme']} / {move.word}: {grade}")
    good = share(counts["good"], counts.total())
    wrong = share(counts["wrong"] + counts["unlabelled"], counts.total())
    return Row(
        f"Hints ({len(cases)} themes, {counts.total()} hints, model-labelled)",
        f"{good:.1%} good, {wrong:.1%} wrong, {counts['unfit']} unfit for children",
        "",
        "≥ 85%, ≤ 3%, none",
        good >= 0.85 and wrong <= 0.03 and not counts["unfit"],
        errors,
    )


def _letters_in_common(pair: Pair) -> float:
    return SequenceMatcher(None, pair.theme, pair.word).ratio()
