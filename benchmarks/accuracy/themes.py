"""Links on what people answered, on themes of several words, and as the bots judge them."""

import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from benchmarks.accuracy.report import Row, read_cases, share
from benchmarks.accuracy.thirds import split
from demoniak_core import InvalidWord, Referee, fold
from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning.far_fetched import is_far_fetched
from demoniak_core._referee.referee import links_of
from demoniak_core.game import Decks

_PHRASES = Path(__file__).with_name("phrase-themes.tsv")
_ANSWERS = (("Categories", "categories.tsv", 0.84), ("First words", "first-words.tsv", 0.72))
_MOST_SHUFFLED = 0.035
_ARBITRARY_PAIRS = 3000

_Pair = tuple[str, str]  # a theme and a word


def measure(folder: Path) -> list[Row]:
    referee, rows = Referee(), []

    def is_obvious(theme: str, word: str) -> bool:
        return referee.link(theme, word).obvious

    def is_refused(theme: str, word: str) -> bool:
        return is_far_fetched(links_of(referee, theme), fold(word))

    answers = {}
    for title, file, target in _ANSWERS:
        cases = read_cases(folder / file)
        answers[title] = pairs = _standing(referee, ((c["theme"], c["word"]) for c in cases))
        for name, part in split(pairs, lambda pair: pair[0]).items():
            rows.append(_row(f"{title} ({name}", part, is_obvious, "obvious", least=target))
        shuffled = _standing(referee, _shuffled(pairs))
        question = f"{title} (on the other themes"
        rows.append(_row(question, shuffled, is_obvious, "obvious", most=_MOST_SHUFFLED))
    for name, cases in split(read_cases(_PHRASES), lambda case: case["theme"]).items():
        members = _standing(referee, _listed(cases, "members"))
        others = _standing(referee, _listed(cases, "head_only", "rest_only"))
        opening = f"Model-written phrases ({name}"
        rows.append(_row(f"{opening}, members", members, is_obvious, "obvious", least=0.93))
        rows.append(_row(f"{opening}, words of one part", others, is_obvious, "obvious", most=0.2))
    arbitrary = _standing(referee, _arbitrary())
    return [
        *rows,
        _row("Bots (arbitrary everyday words", arbitrary, is_refused, "refused", least=0.9),
        _row("Bots (first words", answers["First words"], is_refused, "refused", most=0.05),
    ]


def _standing(referee: Referee, pairs: Iterable[_Pair]) -> list[_Pair]:
    def stands(theme: str, word: str) -> bool:
        try:
            return referee.check_word(word, theme=theme).ok
        except InvalidWord:
            return False

    return [pair for pair in pairs if stands(*pair)]


def _shuffled(pairs: Sequence[_Pair]) -> list[_Pair]:
    """Each answer is tried on every other theme, so that no draw is lucky."""
    themes = dict.fromkeys(theme for theme, _ in pairs)
    return [(other, word) for other in themes for theme, word in pairs if theme != other]


def _listed(cases: Iterable[dict[str, str]], *columns: str) -> list[_Pair]:
    return [
        (c["theme"], word) for c in cases for column in columns for word in c[column].split(", ")
    ]


def _arbitrary() -> list[_Pair]:
    """The themes of the game's cards, each with everyday words drawn at random."""
    chance, words = random.Random(0), everyday_words()
    faces = (face for card in Decks().themes for face in card)
    themes = sorted({theme for face in faces for theme in (face.yellow, face.blue)})
    return sorted((chance.choice(themes), chance.choice(words)) for _ in range(_ARBITRARY_PAIRS))


def _row(
    opening: str,
    pairs: Sequence[_Pair],
    test: Callable[[str, str], bool],
    outcome: str,
    *,
    least: float = 0.0,
    most: float = 1.0,
) -> Row:
    results = [test(*pair) for pair in pairs]
    found = share(sum(results), len(results))
    wrong = (pair for pair, result in zip(pairs, results, strict=True) if result != bool(least))
    return Row(
        f"{opening}, {len(pairs)} pairs)",
        f"{outcome}: {found:.1%}",
        "",
        f"≥ {least:.0%}" if least else f"≤ {most:.1%}",
        least <= found <= most,
        [f"{theme} / {word}" for theme, word in wrong],
    )
