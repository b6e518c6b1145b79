"""Coverage, misspellings, suggestions and inflections.

Hunspell is the baseline where it is installed with a French dictionary (DICPATH names its folder).
"""

import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from benchmarks.accuracy.report import Row, read_cases, share
from demoniak_core import Entry, Lexicon, Referee
from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._referee.extensions import inflection_pairs

Case = dict[str, str]


def measure(folder: Path) -> list[Row]:
    referee = Referee()
    cases = read_cases(folder / "misspellings.tsv")
    coverage = _coverage(referee.lexicon, read_cases(folder / "frequent-words.tsv"))
    return [coverage, *_misspellings(referee, cases), _inflections(referee.lexicon)]


def _coverage(lexicon: Lexicon, words: Sequence[Case]) -> Row:
    missing = [word for word in words if word["word"] not in lexicon]
    covered = 1 - share(*(sum(int(word["count"]) for word in part) for part in (missing, words)))
    errors = [f"{word['word']} ({word['count']})" for word in missing]
    return Row(
        "Frequent words known, by count", f"{covered:.2%}", "", "≥ 99.3%", covered >= 0.993, errors
    )


def _misspellings(referee: Referee, cases: Sequence[Case]) -> list[Row]:
    typed = [case["wrong"] for case in cases]
    passed = [word for word in typed if _passes(referee, word)]
    start = time.perf_counter()
    ours = [referee.lexicon.suggest(word, limit=5) for word in typed]
    our_time = (time.perf_counter() - start) / max(len(cases), 1)
    first, in_five = _scores(cases, ours)
    errors = [
        f"{case['wrong']} for {case['right']}: {', '.join(suggestions)}"
        for case, suggestions in zip(cases, ours, strict=True)
        if not _is_among(case, suggestions[:1])
    ]
    accepted = ranking = speed = "no French Hunspell here"
    is_fast = None
    if peer := _ask_hunspell(typed):
        theirs, their_time = peer
        accepted = f"Hunspell: {share(theirs.count(None), len(cases)):.1%}"
        ranking = "Hunspell: {:.1%}, {:.1%}".format(*_scores(cases, [s or [] for s in theirs]))
        speed = f"Hunspell: {their_time * 1e3:.0f} ms, {their_time / our_time:.0f} times as long"
        is_fast = their_time >= 100 * our_time
    unflagged = share(len(passed), len(cases))
    return [
        Row(
            "Real misspellings that pass unremarked",
            f"{unflagged:.1%} of {len(cases)}",
            accepted,
            "≤ 5.5%",
            unflagged <= 0.055,
            passed,
        ),
        Row(
            "Right word first, and in five",
            f"{first:.1%}, {in_five:.1%}",
            ranking,
            "≥ 85%, ≥ 96%",
            first >= 0.85 and in_five >= 0.96,
            errors,
        ),
        Row("Time a suggestion", f"{our_time * 1e3:.2f} ms", speed, "100 times", is_fast),
    ]


def _inflections(lexicon: Lexicon) -> Row:
    """Every pair in which one key contains another, looked up as the placement check does."""
    listed = inflection_pairs()
    nouns = {key for key in lexicon if any(map(_is_singular_noun, lexicon.lookup(key)))}
    keys = set(lexicon)
    outcomes: Counter[str] = Counter()
    plurals, missed = 0, []
    for key in lexicon:
        for start, end in combinations(range(len(key) + 1), 2):
            short = key[start:end]
            if short not in keys or short == key:
                continue
            pair = f"{key[:start]}[{short}]{key[end:]}"
            is_listed = listed.has_key(pair)
            outcomes["fault" if listed.is_marked(pair) else "doubt" if is_listed else "free"] += 1
            if key == short + "S" and start == 0 and short in nouns:
                plurals += 1
                missed += [] if is_listed else [pair]
    result = (
        f"{outcomes.total():,} pairs: {outcomes['fault']:,} faults, {outcomes['doubt']:,} doubts;"
        f" {1 - share(len(missed), plurals):.1%} of those that add S to a noun are one or the other"
    )
    return Row("Inflections, over all extensions", result, errors=missed)


def _is_singular_noun(entry: Entry) -> bool:
    return entry.part_of_speech == "noun" and entry.spelling == entry.lemma and not entry.is_name


def _passes(referee: Referee, word: str) -> bool:
    verdict = referee.check_word(word)
    return verdict.ok and not verdict.doubts


def _is_among(case: Case, suggestions: Sequence[str]) -> bool:
    """Only the tiles matter, so a suggestion is right when it has the right word's."""
    return fold_or_none(case["right"]) in map(fold_or_none, suggestions)


def _scores(cases: Sequence[Case], answers: Sequence[Sequence[str]]) -> tuple[float, float]:
    pairs = list(zip(cases, answers, strict=True))
    first, in_five = (sum(_is_among(case, answer[:n]) for case, answer in pairs) for n in (1, 5))
    return share(first, len(pairs)), share(in_five, len(pairs))


def _ask_hunspell(words: Sequence[str]) -> tuple[list[list[str] | None], float] | None:
    """Its suggestions (None for a word that it accepts) and its time a word, loading aside."""
    if not words or shutil.which("hunspell") is None:
        return None
    try:
        _, loading = _run_hunspell([])
        output, seconds = _run_hunspell(words)
    except subprocess.CalledProcessError:  # no French dictionary
        return None
    answers: list[list[str] | None] = []
    for block in output.partition("\n")[2].split("\n\n")[: len(words)]:
        faults = [line for line in block.splitlines() if line.startswith(("&", "#"))]
        answers.append(faults[0].partition(": ")[2].split(", ") if faults else None)
    return answers, (seconds - loading) / len(words)


def _run_hunspell(words: Sequence[str]) -> tuple[str, float]:
    start = time.perf_counter()
    done = subprocess.run(
        ["hunspell", "-a", "-d", "fr", "-i", "UTF-8"],
        input="".join(f"^{word}\n" for word in words),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return done.stdout, time.perf_counter() - start
