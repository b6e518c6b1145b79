"""The best-scoring words that a player could still lay for their theme.

They come from the theme's well-known words: the whole pool also spells « mérous géants du
Pacifique », which is no help to anyone.
"""

from collections.abc import Iterator
from functools import lru_cache

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.records import forms, is_offensive
from demoniak_core._meaning.links import OBVIOUS, Links
from demoniak_core._referee.referee import Referee, links_of
from demoniak_core.game._plans import Plan, Planner
from demoniak_core.game._state import State
from demoniak_core.game._variants.constraints import is_ruled_out

_FORMS_OF_A_NOUN = 6  # a verb has many more, and is hinted as its infinitive alone


def hints_for(referee: Referee, state: State, seat: int, limit: int) -> list[Plan]:
    planner, theme = Planner(referee, state, seat), state.themes[seat] or ""
    found: dict[int, Plan] = {}
    best: list[int] = []
    for word, key, lemma in _words(links_of(referee, theme)):
        if len(best) == limit and all(found[each].points > planner.ceiling(key) for each in best):
            break
        if key in state.barred(seat) or is_ruled_out(state, seat, key):
            continue
        if not _is_sure(referee, word, theme):
            continue
        for plan in _open_plans(planner, state, word):
            if lemma in found and found[lemma].points > plan.points:
                break
            if not referee.check(state.grid, plan.move, theme=theme).doubt_codes:
                found[lemma] = plan
                best = sorted(found, key=lambda each: (-found[each].points, each))[:limit]
                break
    return [found[lemma] for lemma in best]


def _is_sure(referee: Referee, word: str, theme: str) -> bool:
    verdict = referee.check_word(word, theme=theme)
    return verdict.ok and not verdict.doubt_codes


def _open_plans(planner: Planner, state: State, word: str) -> Iterator[Plan]:
    """After the bell, only the tiles in hand will do."""
    for plan in planner.plans(planner.placements(word)):
        if not plan.breaks_card and not (plan.take and state.ringer is not None):
            yield plan


@lru_cache(maxsize=64)
def _words(links: Links) -> list[tuple[str, str, int]]:
    """Each spelling, its key, and its lemma's rank by nearness to the theme; the longest first."""
    words: dict[str, tuple[str, str, int]] = {}
    for rank, (lemma, merit) in enumerate(links.related()):
        if merit < OBVIOUS:
            break
        others = forms(lemma)
        for word in (lemma, *(others if len(others) <= _FORMS_OF_A_NOUN else ())):
            if (key := fold_or_none(word)) and not is_offensive(key):
                words.setdefault(key, (word, key, rank))
    return sorted(words.values(), key=lambda entry: -len(entry[1]))
