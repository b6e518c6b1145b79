"""Whether the words that a table plays stand: names, titles, brands and recent words."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy.report import Row, read_cases, share
from demoniak_core import InvalidWord, Referee, Verdict
from demoniak_core._core.base.fold import fold_or_none

_NAME_KINDS = ("person", "place", "fiction", "brand")
_NONSENSE_PAIRS = 1_000

Case = dict[str, str]


def measure(folder: Path) -> list[Row]:
    referee = Referee()
    plays, names = (read_cases(folder / name) for name in ("plays.tsv", "names.tsv"))
    verdicts = [referee.check_word(play["word"], theme=play["theme"]) for play in plays]
    judged = list(zip(plays, verdicts, strict=True))
    proper = [name["word"] for name in names if name["kind"] in _NAME_KINDS]
    return [
        _refused_answers(referee, folder / "party-cards.tsv", "People's party cards", 0.035),
        _refused_answers(referee, folder / "categories.tsv", "People's petit bac answers", 0.15),
        _refused_plays(judged),
        _refused_names(referee, names),
        _bare_tiles(referee, [name for name in proper if " " in name]),
        _nonsense(referee, [name for name in proper if name.isalpha()]),
        _needless_doubts(judged),
    ]


def _at_most(
    question: str, errors: Sequence[str], total: int, target: float, note: str = ""
) -> Row:
    rate = share(len(errors), total)
    result = f"{rate:.1%} of {total:,}{note}"
    return Row(question, result, "", f"≤ {target * 100:g}%", rate <= target, errors)


def _by_kind(kinds: Sequence[str]) -> str:
    counts = ", ".join(f"{kind} {count}" for kind, count in Counter(kinds).most_common())
    return f" ({counts})" if kinds else ""


def _refused_answers(referee: Referee, path: Path, what: str, target: float) -> Row:
    """Each answer as it was typed, under its theme if it has one. An error counts as a refusal."""
    cases = read_cases(path)
    refused = [(case["word"], cause) for case in cases if (cause := _refusal(referee, case))]
    errors = [f"{word}: {cause}" for word, cause in refused]
    causes = _by_kind([cause for _, cause in refused])
    return _at_most(f"{what} refused", errors, len(cases), target, causes)


def _refusal(referee: Referee, case: Case) -> str | None:
    try:
        verdict = referee.check_word(case["word"], theme=case.get("theme"))
    except InvalidWord:
        return "error"
    return None if verdict.ok else verdict.faults[0].code


def _refused_plays(judged: Sequence[tuple[Case, Verdict]]) -> Row:
    refused = [(play, verdict) for play, verdict in judged if not verdict.ok]
    errors = [f"{p['theme']} / {p['word']}: {v.faults[0].code}" for p, v in refused]
    causes = _by_kind([verdict.faults[0].code for _, verdict in refused])
    return _at_most("Plays refused", errors, len(judged), 0.01, causes)


def _refused_names(referee: Referee, names: Sequence[Case]) -> Row:
    refused = [name for name in names if not referee.check_word(name["word"]).ok]
    errors, kinds = [name["word"] for name in refused], [name["kind"] for name in refused]
    question = "Well-known names and modern words refused"
    return _at_most(question, errors, len(names), 0.04, _by_kind(kinds))


def _bare_tiles(referee: Referee, names: Sequence[str]) -> Row:
    errors = [name for name in names if not referee.check_word(fold_or_none(name) or "").ok]
    rate = 1 - share(len(errors), len(names))
    question = "Names of several words that stand as bare tiles"
    return Row(question, f"{rate:.1%} of {len(names)}", "", "≥ 90%", rate >= 0.9, errors)


def _nonsense(referee: Referee, names: Sequence[str]) -> Row:
    """Two well-known names drawn at random, such as Zidane Tokyo."""
    chance = random.Random(0)
    count = _NONSENSE_PAIRS if len(names) > 1 else 0
    pairs = [" ".join(chance.sample(names, 2)) for _ in range(count)]
    verdicts = zip(pairs, map(referee.check_word, pairs), strict=True)
    errors = [pair for pair, verdict in verdicts if verdict.ok and not verdict.doubts]
    return _at_most("Nonsense pairs of names that pass unremarked", errors, len(pairs), 0.04)


def _needless_doubts(judged: Sequence[tuple[Case, Verdict]]) -> Row:
    errors = [
        f"{play['theme']} / {play['word']}: {', '.join(codes)}"
        for play, verdict in judged
        if verdict.ok and (codes := [d.code for d in verdict.doubts if d.code != "theme_link"])
    ]
    return _at_most("Plays with a needless doubt, the link aside", errors, len(judged), 0.015)
