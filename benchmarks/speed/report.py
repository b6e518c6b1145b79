"""Turns the measured costs into tables and a chart."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.sax.saxutils import escape


class Ratio(NamedTuple):
    work: str
    beside: str
    ours: str
    theirs: str
    target: float | None


RATIOS = [
    Ratio("`word in lexicon`", "marisa-trie", "in/lexicon", "in/marisa-trie", 6),
    Ratio("`word in lexicon`", "DAWG2", "in/lexicon", "in/DAWG2", 1.1),
    Ratio("`word in lexicon`", "frozenset", "in/lexicon", "in/frozenset", 2.5),
    Ratio("ten words repeated", "frozenset", "repeated/lexicon", "repeated/frozenset", None),
    Ratio(
        "accented words", "Unidecode + marisa-trie", "accented/lexicon", "accented/marisa-trie", 20
    ),
    Ratio("`contains_many`", "a loop over marisa-trie", "batch/lexicon", "batch/marisa-trie", 14),
    Ratio("`words(prefix=)`, 1 letter", "DAWG2", "initial/lexicon", "initial/DAWG2", 3),
    Ratio("the same, 2 to 6 letters", "DAWG2", "prefix/lexicon", "prefix/DAWG2", 3),
    Ratio("the same, 7 to 12 letters", "DAWG2", "stem/lexicon", "stem/DAWG2", 3),
    Ratio("`has_prefix`", "DAWG2", "has_prefix/lexicon", "has_prefix/DAWG2", 1.1),
    Ratio("`words(pattern=)`", "a regex over the keys", "pattern/lexicon", "pattern/regex", 100),
    Ratio("the same with `*`", "a regex over the keys", "runs/lexicon", "runs/regex", None),
    Ratio("`words(letters=)`", "a scan with letter counts", "letters/lexicon", "letters/scan", 200),
    Ratio("`check(grid, move).ok`", "plain Python", "check/core", "check/plain", 25),
    Ratio("building the `Move` too", "plain Python", "check/new move", "check/plain", 10),
    Ratio("with `allow`", "plain Python", "check/allow", "check/plain", 12),
    Ratio("`.fault_codes`", "plain Python", "check/fault_codes", "check/plain", 10),
    Ratio("`.ok`, with a theme", "plain Python, no theme", "check/theme", "check/plain", 3),
    Ratio("`check_many` on a list", "plain Python", "check_many", "check/plain", 30),
    Ratio("`moves`, each move found", "one plain Python check", "moves", "check/plain", 12),
    Ratio("`moves(limit=1)`, seven tiles", "listing them all", "seven/best", "seven/all", 4),
    Ratio("the same, the whole pool", "listing them all", "pool/best", "pool/all", 30),
    Ratio("`check`, two threads, no GIL", "one thread", "check/2 threads", "check/1 thread", 1.7),
    Ratio(
        "`check_many`, two threads",
        "one thread",
        "check_many/2 threads",
        "check_many/1 thread",
        1.8,
    ),
    Ratio("`moves`, two threads", "one thread", "moves/2 threads", "moves/1 thread", 1.8),
    Ratio("`moves`, two processes", "one thread", "moves/2 processes", "moves/1 thread", None),
    Ratio("the scribe's solver", "a plain Python scan", "scribe/solver", "scribe/plain", 50),
    Ratio(
        "`demoniak check`, whole process", "`import numpy`", "process/demoniak", "process/numpy", 1
    ),
    Ratio("memory added", "frozenset", "memory/lexicon", "memory/frozenset", 20),
]

# These cost more than their unit, so the target is a most.
BUDGETS = [
    Ratio("`check_word(word, theme=).ok`", "lookups", "word/ok", "word/marisa-trie", 1),
    Ratio("the same, its doubts' codes", "lookups", "word/doubts", "word/marisa-trie", 15),
    Ratio("`check(grid, move).faults`", "plain checks", "check/faults", "check/plain", 4),
    Ratio("`.to_dict()`, with a theme", "plain checks", "check/to_dict", "check/plain", 3),
    Ratio("the same, from empty caches", "plain checks", "check/first to_dict", "check/plain", 3),
    Ratio("`play`", "plain checks", "play", "check/plain", 0.8),
    Ratio("the best move of seven tiles", "plain checks", "seven/best", "seven/plain", 8.5),
    Ratio("`play`, on 20,000 tiles", "times that on 2,000", "play/20000", "play/2000", 3),
    Ratio("`moves(theme=, min_link=0.5)`", "times `moves`", "seven/linked", "seven/all", 2),
]

COSTS = [
    ("`word in lexicon`", "in/lexicon", None, "in/lexicon x10"),
    ("`check(grid, move).ok`", "check/core", "check/grid x10", "check/lexicon x10"),
    ("`moves`, each move found", "moves", "moves/grid x10", "moves/lexicon x10"),
    ("first `check` on a grid read from JSON", "check/first", None, None),
    ("a new theme's first `check_word`", "theme/check_word", None, None),
    ("a new theme's first `check`", "theme/check", None, None),
    ("a new theme's first `check`, with its doubts", "theme/doubts", None, None),
    ("`hints`, a new theme", "hints/new theme", None, None),
    ("`hints(level=)`, the whole pool, a theme already seen", "hints/level", None, None),
    ("`hints`, a theme already seen", "hints/theme seen", None, None),
]


def _cost(costs: dict[str, float], name: str | None) -> str:
    if name not in costs:
        return ""
    if name.startswith("memory"):
        return f"{costs[name] / 1e6:.1f} MB"
    scale, unit = next(
        u for u in ((1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns")) if costs[name] * u[0] >= 1
    )
    return f"{costs[name] * scale:.3g} {unit}"


def _measured(costs: dict[str, float], ratios: list[Ratio] = RATIOS) -> list[tuple[Ratio, float]]:
    return [
        (ratio, costs[ratio.theirs] / costs[ratio.ours])
        for ratio in ratios
        if ratio.ours in costs and ratio.theirs in costs
    ]


def _times(factor: float) -> str:
    return (
        f"{factor:,.0f}×" if factor >= 10 else f"{factor:.2g}×" if factor < 1 else f"{factor:.2f}×"
    )


def _rows(costs: dict[str, float]) -> Iterator[tuple[str, str]]:
    """The rows of docs/speed.md, each after the pattern of the row that it replaces."""
    for ratio, factor in _measured(costs):
        ours, theirs = _cost(costs, ratio.ours), _cost(costs, ratio.theirs)
        yield (
            rf"\| {re.escape(ratio.work)} \|[^|]*\| {re.escape(ratio.beside)} \|.*",
            f"| {ratio.work} | {ours} | {ratio.beside} | {theirs} | {_times(factor)} |",
        )
    for ratio, factor in _measured(costs, BUDGETS):
        yield (
            rf"\| {re.escape(ratio.work)}( \|[^|]*){{2}} \|",
            f"| {ratio.work} | {_cost(costs, ratio.ours)} | {1 / factor:.2g} {ratio.beside} |",
        )
    for work, *names in COSTS:
        if names[0] in costs:
            yield (
                rf"\| {re.escape(work)}( \|[^|]*){{3}} \|",
                f"| {work} | {' | '.join(_cost(costs, name) for name in names)} |",
            )


def summary(costs: dict[str, float]) -> str:
    """Every row, then the targets that were missed."""
    missed = [
        f"missed: {ratio.work}, {factor:.2f} times {ratio.beside} for {ratio.target}"
        for ratio, factor in _measured(costs)
        if ratio.target and factor < ratio.target
    ] + [
        f"missed: {ratio.work}, {1 / factor:.2f} {ratio.beside} for {ratio.target} at most"
        for ratio, factor in _measured(costs, BUDGETS)
        if ratio.target and 1 / factor > ratio.target
    ]
    return "\n".join([*(row for _, row in _rows(costs)), *missed])


def refreshed(page: str, costs: dict[str, float]) -> str:
    """The page with the figures of this run. Rows that it did not measure stay."""
    lines = page.split("\n")
    for pattern, row in _rows(costs):
        places = [at for at, line in enumerate(lines) if re.fullmatch(pattern, line)]
        if len(places) != 1:
            raise LookupError(f"the page should have one row like {row}")
        lines[places[0]] = row
    return "\n".join(lines)


def chart(costs: dict[str, float]) -> str:
    """One bar for each ratio, on a logarithmic scale."""
    rows = _measured(costs)
    label_width, decade, pitch, top = 400, 130, 24, 44
    bottom = top + pitch * len(rows)

    def x(factor: float) -> float:
        return label_width + decade * (math.log10(factor) + 0.7)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 940 {bottom + 28}"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="12" y="24" font-weight="bold">Times faster, or smaller, than each baseline'
        " (logarithmic scale)</text>",
    ]
    for factor in (1, 10, 100, 1000):
        parts += [
            f'<path d="M{x(factor):.0f} {top - 6}V{bottom}" stroke="#ccc"/>',
            f'<text x="{x(factor):.0f}" y="{bottom + 16}" text-anchor="middle">{factor}×</text>',
        ]
    for index, (ratio, factor) in enumerate(rows):
        y = top + index * pitch
        left, right = sorted((x(1), x(factor)))
        label = escape(f"{ratio.work} / {ratio.beside}".replace("`", ""))
        colour = "#2a7ab0" if factor >= 1 else "#c0563a"
        parts += [
            f'<text x="{label_width}" y="{y + 13}" text-anchor="end">{label}</text>',
            f'<path d="M{left:.0f} {y}H{right:.0f}v17H{left:.0f}z" fill="{colour}"/>',
            f'<text x="{right + 6:.0f}" y="{y + 13}">{_times(factor)}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
