"""Picks good moves among the words that a theme calls to mind."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from demoniak_core._core.fold import fold_or_none
from demoniak_core._core.move import Move
from demoniak_core._core.movelist import MoveList
from demoniak_core._lexicon.records import forms, is_offensive
from demoniak_core._referee.findings import DoubtCode
from demoniak_core._referee.themes import links_of
from demoniak_core._referee.verdict import Verdict

# Words are tried in groups, nearest to the theme first. Within a group the score decides; were
# there one group only, long and far-fetched words would win.
_GROUP = 10
_GROUP_WITH_A_HAND = 100  # few of them can be spelt
_FORMS_OF_A_NOUN = 6  # a verb has many more, and is hinted as its infinitive alone


class _Candidate(NamedTuple):
    spelling: str
    lemma: str
    rank: int


def choose_hints(
    theme: str,
    limit: int,
    *,
    has_hand: bool,
    search: Callable[[list[str]], MoveList],
    check: Callable[[Move], Verdict],
) -> list[Move]:
    """Up to `limit` moves, each of another lemma, the highest score first."""
    chosen: dict[str, tuple[int, int, Move]] = {}
    for group in _groups(theme, has_hand):
        if len(chosen) == limit:
            break
        doubtful = set()
        for found in search(list(group)):
            candidate = group[found.key]
            if candidate.lemma in chosen or found.key in doubtful:
                continue
            move = Move(candidate.spelling, found.row, found.col, found.direction)
            verdict = check(move)
            codes = {doubt.code for doubt in verdict.doubts} - {DoubtCode.THEME_LINK}
            if not codes:
                chosen[candidate.lemma] = (-verdict.score, candidate.rank, move)
                if len(chosen) == limit:
                    break
            elif codes != {DoubtCode.INFLECTION}:
                doubtful.add(found.key)
    return [move for *_, move in sorted(chosen.values(), key=lambda hint: hint[:2])]


def _groups(theme: str, has_hand: bool) -> Iterator[dict[str, _Candidate]]:
    related = _related(theme)
    size = _GROUP_WITH_A_HAND if has_hand else _GROUP
    for start in range(0, len(related), size):
        group: dict[str, _Candidate] = {}
        for rank, lemma in enumerate(related[start : start + size], start):
            others = forms(lemma) if has_hand else ()
            for spelling in (lemma, *(others if len(others) <= _FORMS_OF_A_NOUN else ())):
                key = fold_or_none(spelling)
                if key and not is_offensive(key):
                    group.setdefault(key, _Candidate(spelling, lemma, rank))
        yield group


@lru_cache(maxsize=512)
def _related(theme: str) -> tuple[str, ...]:
    return tuple(spelling for spelling, _ in links_of(theme).related())
