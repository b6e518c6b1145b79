"""The `translation` fault and doubt, on labelled pairs."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy.report import Row, read_cases, share
from demoniak_core import Referee
from demoniak_core._core.base.fold import fold

_LANGUAGES = ("en", "es", "de", "it")


class Pair(NamedTuple):
    theme: str
    word: str
    language: str
    translates: bool
    fault: bool
    doubt: bool
    is_french: bool


def measure(folder: Path) -> list[Row]:
    referee = Referee()
    pairs = [_judge(referee, case) for case in read_cases(folder / "translations.tsv")]
    return [_found(pairs), _faults(pairs)]


def _judge(referee: Referee, case: dict[str, str]) -> Pair:
    verdict = referee.check_word(case["word"], theme=case["theme"])
    return Pair(
        case["theme"],
        case["word"],
        case["language"],
        translates=case["label"] == "translation",
        fault=any(fault.code == "translation" for fault in verdict.faults),
        doubt=any(doubt.code == "translation" for doubt in verdict.doubts),
        is_french=case["word"] in referee.lexicon,
    )


def _rate(pairs: list[Pair], flags: Callable[[Pair], bool]) -> float:
    return share(sum(map(flags, pairs)), len(pairs))


def _found(pairs: list[Pair]) -> Row:
    true = [pair for pair in pairs if pair.translates]
    rates = {
        language: _rate(
            [pair for pair in true if pair.language == language],
            lambda pair: pair.fault or pair.doubt,
        )
        for language in _LANGUAGES
    }
    cognates = _rate(true, lambda pair: fold(pair.theme)[:3] == fold(pair.word)[:3])
    return Row(
        f"Translations, fault or doubt ({len(true)} translations)",
        ", ".join(f"{language} {rate:.3f}" for language, rate in rates.items()),
        f"same first three letters: {cognates:.2f}",
        "≥ 0.96 in each",
        all(rate >= 0.96 for rate in rates.values()),
        [_describe(pair, "missed") for pair in true if not (pair.fault or pair.doubt)],
    )


def _faults(pairs: list[Pair]) -> Row:
    true = [pair for pair in pairs if pair.translates]
    others = [pair for pair in pairs if not pair.translates]
    found, refused = (_rate(part, lambda pair: pair.fault) for part in (true, others))
    baseline = [_rate(part, lambda pair: not pair.is_french) for part in (true, others)]
    return Row(
        f"Translations, faults ({len(others)} other words)",
        f"{found:.3f}, and {refused:.1%} of the other words",
        f"any word that is not French: {baseline[0]:.2f}, {baseline[1]:.0%}",
        "≥ 0.90, ≤ 2%",
        found >= 0.90 and refused <= 0.02,
        [_describe(pair, "only a doubt") for pair in true if pair.doubt]
        + [_describe(pair, "wrongly refused") for pair in others if pair.fault],
    )


def _describe(pair: Pair, error: str) -> str:
    return f"{pair.theme} / {pair.word} ({pair.language}): {error}"
