"""The moves that come to a bot's mind in a round, in the order in which it would play them.

They follow from the round's theme, card and grid, and not from anything done since it began.
"""

import functools
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from demoniak_core._codes import DoubtCode
from demoniak_core._core.base.fold import fold
from demoniak_core._core.grid.hand import score
from demoniak_core._core.grid.move import Move
from demoniak_core._gameplay.chance import Chance
from demoniak_core._grid.grid import Grid
from demoniak_core._lexicon.records import lemma_frequency
from demoniak_core._meaning.links import Links
from demoniak_core._referee.hints import spells_offence
from demoniak_core._referee.referee import Referee, links_of
from demoniak_core.game._judging import is_backwards
from demoniak_core.game._plans import Plan, Planner
from demoniak_core.game._pool import hand_back
from demoniak_core.game._setup import Variant
from demoniak_core.game._state import State
from demoniak_core.game._variants.constraints import condition_for, is_ruled_out

_RANK_BLUR = 25
_BATCH = 40
_WORDS_WEIGHED = 2
_PLACES_NOTICED = 6
# What keeps a poll short when no word fits: the tries are shared out between the seats.
_TRIES_A_TABLE = 64
_FEWEST_TRIES = 12
_COST_OF_A_CARD = 2


class BotWords(NamedTuple):
    """`rarest` is a Zipf frequency."""

    rarest: float
    longest: int


class Idea(NamedTuple):
    """A move, the `faces` that it lays, and its `merit` in the bot's eyes."""

    move: Move
    faces: str
    merit: int


class Ideas:
    """One bot's moves for one round, found as they are read."""

    def __init__(
        self, referee: Referee, state: State, seat: int, vocabulary: BotWords, chance: Chance
    ) -> None:
        self._referee, self._chance = referee, chance
        self._theme = state.themes[seat] or ""
        self._is_speed = Variant.SPEED in state.setup.variants
        self._has_condition = condition_for(state, seat) is not None
        # A card is enough to think about.
        self._words_weighed = 1 if self._has_condition else _WORDS_WEIGHED
        self._planner = Planner(referee, hand_back(state, state.seats), seat)
        known = _known(links_of(referee, self._theme), vocabulary)
        lexicon, is_free = referee.lexicon, not self._has_condition
        self._words = (
            word
            for word, key in known
            if key in lexicon and (is_free or not is_ruled_out(state, seat, key))
        )
        self._in_mind = list(islice(self._words, _RANK_BLUR))
        self._tries_left = max(_FEWEST_TRIES, _TRIES_A_TABLE // len(state.hands))
        self._weighed: list[Idea] = []
        self._found: list[Idea] = []

    def __iter__(self) -> Iterator[Idea]:
        for index in count():
            while index == len(self._found):
                if not self._weighed and not self._weigh_words():
                    return
                idea = self._weighed.pop(0)
                is_sure = _is_beyond_doubt(self._referee, idea.move.word, self._theme)
                placed = self._referee.check(self._planner.grid, idea.move)
                if is_sure and not spells_offence(placed):
                    self._found.append(idea)
            yield self._found[index]

    def _weigh_words(self) -> bool:
        """A few more of the words nearest to the theme, best first. False when none is left."""
        weighed, in_mind = self._weighed, self._in_mind
        while len(weighed) < self._words_weighed and in_mind and self._tries_left > 0:
            self._tries_left -= 1
            if idea := self._place(in_mind.pop(self._chance.below(len(in_mind)))):
                weighed.append(idea)
            in_mind += islice(self._words, 1)
        weighed.sort(key=lambda idea: -idea.merit)
        return bool(weighed)

    def _place(self, word: str) -> Idea | None:
        """The best of a few of its places. Only a card can make them score differently."""
        planner = self._planner
        if not (moves := planner.placements(word)):
            return None
        noticed = dict.fromkeys([self._chance.choice(moves) for _ in range(_PLACES_NOTICED)])
        forwards_first = sorted(noticed, key=is_backwards)
        move, bonus = forwards_first[0], 0
        if self._has_condition:
            if (plan := self._best_under_the_card(forwards_first)) is None:
                self._tries_left -= _COST_OF_A_CARD
                return None
            move, bonus = plan.move, plan.points - score(len(plan.move.key), 0)
        faces = planner.faces(move)
        return Idea(move, faces, -len(faces) if self._is_speed else len(move.key) + bonus)

    def _best_under_the_card(self, moves: list[Move]) -> Plan | None:
        best = None
        for plan in map(self._planner.plan, moves):
            if plan and not plan.breaks_card and (best is None or plan.points > best.points):
                best = plan
                if self._is_speed or plan.points == self._planner.ceiling(len(plan.move.key)):
                    break
        return best


@functools.cache
def open_the_dictionaries() -> None:
    """A first idea maps and checks several files, which takes longer than a poll may."""
    referee = Referee()
    for word, _ in links_of(referee, "Jardin").related()[:_RANK_BLUR]:
        lemma_frequency(word)
        referee.placements(Grid(), word)
        _is_beyond_doubt(referee, word, "Jardin")


def _is_beyond_doubt(referee: Referee, word: str, theme: str) -> bool:
    verdict = referee.check_word(word, theme=theme)
    return verdict.ok and set(verdict.doubt_codes) <= {DoubtCode.THEME_LINK}


def _known(links: Links, vocabulary: BotWords) -> Iterator[tuple[str, str]]:
    """Spellings and keys, the nearest to the theme first. Most rounds read only the first few."""
    starts = range(0, len(links.related()), _BATCH)
    return chain.from_iterable(_known_from(links, vocabulary, start) for start in starts)


@functools.lru_cache(maxsize=4096)
def _known_from(links: Links, vocabulary: BotWords, start: int) -> list[tuple[str, str]]:
    return [
        (word, key)
        for word, _ in links.related()[start : start + _BATCH]
        if len(key := fold(word)) <= vocabulary.longest
        and (not vocabulary.rarest or lemma_frequency(word) >= vocabulary.rarest)
    ]
