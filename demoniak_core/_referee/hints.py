"""Picks good moves among the words that a theme calls to mind."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from demoniak_core._codes import DoubtCode
from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._core.grid.move import Move
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.records import forms, is_offensive
from demoniak_core._meaning.links import OBVIOUS, Links
from demoniak_core._referee.verdict import Verdict

# Words are tried in groups, nearest to the theme first. Within a group the score decides; were
# there one group only, long and far-fetched words would win.
_GROUP_ENDS = (10, 20, 30, 60, 120)
_FORMS_OF_A_NOUN = 6  # a verb has many more, and is hinted as its infinitive alone


class _Candidate(NamedTuple):
    spelling: str
    rank: int  # its lemma's


class _Group(NamedTuple):
    keys: Automaton
    candidates: dict[str, _Candidate]


def pick_hints(
    links: Links,
    limit: int,
    *,
    has_hand: bool,
    search: Callable[[Automaton], Iterable[Move]],
    check: Callable[[Move], Verdict],
) -> list[Move]:
    """Up to `limit` moves, each of another lemma: taught words first, then by score.

    `search` gives the moves of some keys, best first; the lexicon may lack some of those keys.
    """
    chosen: dict[int, tuple[int, Move]] = {}
    for keys, candidates in _groups(links, has_hand):
        if len(chosen) == limit:
            break
        dropped = set()
        for found in search(keys):
            spelling, rank = candidates[found.key]
            if rank in chosen or found.key in dropped:
                continue
            move = Move(spelling, found.row, found.col, found.direction)
            verdict = check(move)
            codes = verdict.doubt_codes
            if verdict.ok and not codes:
                chosen[rank] = (verdict.score, move)
                if len(chosen) == limit:
                    break
            elif codes != (DoubtCode.INFLECTION,):  # which another place may avoid
                dropped.add(found.key)
    taught = links.taught_count()
    ranks = sorted(chosen, key=lambda rank: (rank >= taught, -chosen[rank][0], rank))
    return [chosen[rank][1] for rank in ranks]


def _groups(links: Links, has_hand: bool) -> Iterator[_Group]:
    """A hand spells few words, so it is also tried on those that are less sure."""
    taught, sure = links.taught_count(), len(links.hint_words())
    ends = [0, taught, *(end for end in _GROUP_ENDS if taught < end < sure), sure]
    if has_hand:
        ends.append(len(links.related()))
    return (_group(links, start, end, has_hand) for start, end in pairwise(ends) if start < end)


@lru_cache(maxsize=1024)
def _group(links: Links, start: int, end: int, has_hand: bool) -> _Group:
    words = links.related()[start:end]
    ranked = [(rank, lemma) for rank, (lemma, merit) in enumerate(words, start) if merit >= OBVIOUS]
    candidates = {fold(lemma): _Candidate(lemma, rank) for rank, lemma in reversed(ranked)}
    for rank, lemma in ranked if has_hand else ():
        others = forms(lemma)
        for spelling in others if len(others) <= _FORMS_OF_A_NOUN else ():
            key = fold_or_none(spelling)
            if key and not is_offensive(key):
                candidates.setdefault(key, _Candidate(spelling, rank))
    return _Group(Automaton.build(candidates), candidates)
