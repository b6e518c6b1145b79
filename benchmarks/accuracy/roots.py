"""The `same_root` fault and doubt on labelled pairs, and all that `family` lists."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy.report import Row, read_cases, share
from demoniak_core import Referee
from demoniak_core._core.base.fold import fold

FAMILY_LABELS = Path(__file__).with_name("family-labels.tsv")
LARGE_FAMILY_LABELS = Path(__file__).with_name("large-family-labels.tsv")


class Pair(NamedTuple):
    theme: str
    word: str
    same: bool
    fault: bool
    doubt: bool


def measure(folder: Path) -> list[Row]:
    referee = Referee()
    pairs = [_judge(referee, case) for case in read_cases(folder / "same-root.tsv")]
    return [
        _members(referee, read_cases(folder / "families.tsv")),
        _faults(pairs),
        _faults_or_doubts(pairs),
        _families(referee),
        _large_families(referee),
    ]


def _members(referee: Referee, cases: list[dict[str, str]]) -> Row:
    """A word that the lexicon lacks is refused whatever its root, so it is counted apart."""
    pairs = [_judge(referee, case | {"label": "same"}) for case in cases]
    known = [pair for pair in pairs if pair.word in referee.lexicon]
    faults = _rates(known, lambda pair: pair.fault)[1]
    found = _rates(known, lambda pair: pair.fault or pair.doubt)[1]
    baseline = _rates(known, lambda pair: fold(pair.theme)[:4] in fold(pair.word))[1]
    return Row(
        "People's word families: members with a fault or a doubt",
        f"{found:.1%} of {len(known)}, {faults:.1%} as faults; {len(pairs) - len(known)} unknown",
        f"holds the theme's first four letters: {baseline:.0%}",
        "≥ 99%",
        found >= 0.99,
        _errors(known, lambda pair: pair.fault or pair.doubt),
    )


def _judge(referee: Referee, case: dict[str, str]) -> Pair:
    verdict = referee.check_word(case["word"], theme=case["theme"])
    return Pair(
        case["theme"],
        case["word"],
        same=case["label"] == "same",
        fault=any(fault.code == "same_root" for fault in verdict.faults),
        doubt=any(doubt.code == "same_root" for doubt in verdict.doubts),
    )


def _rates(pairs: list[Pair], flags: Callable[[Pair], bool]) -> tuple[float, float, float]:
    """Precision, recall, and the share of the other pairs that are flagged."""
    same = sum(pair.same for pair in pairs)
    right = sum(pair.same and flags(pair) for pair in pairs)
    wrong = sum(not pair.same and flags(pair) for pair in pairs)
    return share(right, right + wrong), share(right, same), share(wrong, len(pairs) - same)


def _errors(pairs: list[Pair], flags: Callable[[Pair], bool]) -> list[str]:
    return [
        f"{pair.theme} / {pair.word}: {'missed' if pair.same else 'wrongly flagged'}"
        for pair in pairs
        if pair.same != flags(pair)
    ]


def _faults(pairs: list[Pair]) -> Row:
    precision, recall, _ = _rates(pairs, lambda pair: pair.fault)
    baseline = _rates(pairs, lambda pair: fold(pair.theme)[:4] == fold(pair.word)[:4])
    return Row(
        f"Same root, faults ({len(pairs):,} pairs)",
        f"precision {precision:.3f}, recall {recall:.3f}",
        f"same first four letters: {baseline[0]:.2f}, {baseline[1]:.2f}",
        "≥ 0.985, ≥ 0.88",
        precision >= 0.985 and recall >= 0.88,
        _errors(pairs, lambda pair: pair.fault),
    )


def _faults_or_doubts(pairs: list[Pair]) -> Row:
    _, found, flagged = _rates(pairs, lambda pair: pair.fault or pair.doubt)
    baseline = _rates(pairs, lambda pair: fold(pair.theme)[:4] in fold(pair.word))
    return Row(
        "Same root, fault or doubt",
        f"finds {found:.3f}, flags {flagged:.3f} of the others",
        f"holds the theme's first four letters: {baseline[1]:.2f}, {baseline[2]:.2f}",
        "≥ 0.95, ≤ 0.07",
        found >= 0.95 and flagged <= 0.07,
        _errors(pairs, lambda pair: pair.fault or pair.doubt),
    )


def _families(referee: Referee) -> Row:
    """A listed lemma that has no label counts as wrong.

    Most lemmas are expressions that hold the theme's word, and are easy to get right. So the
    target must also hold without them.
    """
    themes = read_cases(FAMILY_LABELS)
    listed, errors = [], []
    for labels in themes:
        right, wrong = (labels.get(column, "").split(", ") for column in ("right", "wrong"))
        for lemma in referee.family(labels["theme"]):
            listed.append((lemma, lemma in right))
            if lemma not in right:
                reason = "wrong" if lemma in wrong else "no label"
                errors.append(f"{labels['theme']} / {lemma}: {reason}")
    plain = [is_right for lemma, is_right in listed if " " not in lemma]
    of_all, of_plain = share(len(listed) - len(errors), len(listed)), share(sum(plain), len(plain))
    return Row(
        f"All that `family` lists ({len(themes)} random themes, model-labelled)",
        f"{of_plain:.1%} of {len(plain)} words right, hyphenated ones included;"
        f" {of_all:.1%} of {len(listed):,} with the expressions",
        target="≥ 95%",
        met=of_all >= 0.95 and of_plain >= 0.95,
        errors=errors,
    )


def _large_families(referee: Referee) -> Row:
    """Of a sample of refusals, those that still stand and that a player would not feel."""
    pairs = [_judge(referee, case) for case in read_cases(LARGE_FAMILY_LABELS)]
    refused = [pair for pair in pairs if pair.fault]
    errors = [f"{pair.theme} / {pair.word}" for pair in refused if not pair.same]
    wrong = share(len(errors), len(refused))
    return Row(
        "Wrong refusals among everyday members of large families (model-labelled)",
        f"{wrong:.1%} of {len(refused)}",
        target="≤ 2%",
        met=wrong <= 0.02,
        errors=errors,
    )
