"""Picks good moves among the words that a theme calls to mind."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from demoniak_core._codes import DoubtCode
from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._core.grid.move import Move
from demoniak_core._core.search.search import close_keys
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.records import entries, forms, is_offensive
from demoniak_core._meaning.levels import WordLevel, keys_of
from demoniak_core._meaning.links import OBVIOUS, Links
from demoniak_core._meaning.tokens import close_names, plain
from demoniak_core._referee.verdict import Verdict

# Without a level, words are tried in groups, nearest to the theme first. Within a group the score
# decides; were there one group only, long and far-fetched words would win.
_GROUP_ENDS = (10, 20, 30, 60, 120)
_FORMS_OF_A_NOUN = 6  # a verb has many more, and is hinted as its infinitive alone


class _Word(NamedTuple):
    remoteness: float  # from the theme; it breaks ties
    spelling: str
    lemma: str


class _Group(NamedTuple):
    keys: Automaton
    word_of: Callable[[str], _Word]


class _Hint(NamedTuple):
    score: int
    word: _Word
    move: Move

    def rank(self) -> tuple[int, _Word]:
        return -self.score, self.word


class Hinter(NamedTuple):
    """`search` gives the best move of each of some keys, best first; `place`, all a word's."""

    search: Callable[[Automaton], Iterable[Move]]
    place: Callable[[str], Iterable[Move]]
    check: Callable[[Move], Verdict]

    def best_of_level(self, links: Links, level: WordLevel, limit: int) -> list[Move]:
        group = _Group(linked_keys(links, level, OBVIOUS), partial(word_of, links))
        return [hint.move for hint in self._best(group, limit, set())]

    def nearest(self, links: Links, limit: int, *, has_tiles: bool) -> list[Move]:
        """Taught words first, then by score."""
        hints: list[_Hint] = []
        for group in _groups(links, has_tiles):
            hints += self._best(group, limit - len(hints), {hint.word.lemma for hint in hints})
            if len(hints) == limit:
                break
        taught = links.taught_count()
        hints.sort(key=lambda hint: (hint.word.remoteness >= taught, hint.rank()))
        return [hint.move for hint in hints]

    def _best(self, group: _Group, limit: int, given: set[str]) -> list[_Hint]:
        """One hint a lemma, and none for those that were `given`."""
        best: dict[str, _Hint] = {}
        least = 0
        for found in self.search(group.keys) if limit else ():
            if least and self.check(found).score < least:
                break
            word = group.word_of(found.key)
            if word.lemma not in given and (hint := self._doubtless(word, found)):
                best[word.lemma] = min(best.get(word.lemma, hint), hint, key=_Hint.rank)
                if len(best) >= limit:
                    least = sorted(each.score for each in best.values())[-limit]
        return sorted(best.values(), key=_Hint.rank)[:limit]

    def _doubtless(self, word: _Word, found: Move) -> _Hint | None:
        verdict = self.check(Move(word.spelling, found.row, found.col, found.direction))
        if not is_sure(verdict):
            return None
        places = [verdict] if is_clean(verdict) else map(self.check, self.place(word.spelling))
        clean = (_Hint(v.score, word, v.move) for v in places if v.move and is_clean(v))
        return next(clean, None)


def is_sure(verdict: Verdict) -> bool:
    """Whether the word stands with no doubt, but for one that another place may avoid."""
    return verdict.ok and verdict.doubt_codes in ((), (DoubtCode.INFLECTION,))


def is_clean(verdict: Verdict) -> bool:
    return not verdict.doubt_codes and not spells_offence(verdict)


def spells_offence(verdict: Verdict) -> bool:
    """Whether a move forms a word that hints and bots avoid, if only as a cross word."""
    return any(is_offensive(word.key) for word in verdict.words)


@lru_cache(maxsize=256)
def linked_keys(links: Links, level: WordLevel, min_link: float) -> Automaton:
    """The keys of a level whose link has that strength, and those that the table taught."""
    linked = close_keys(keys_of(level), links.closeness, min_link)
    return Automaton.build([*linked, *(key for key in _taught(links) if not is_offensive(key))])


def _taught(links: Links) -> dict[str, str]:
    count = links.taught_count()
    return {fold(word): word for word, _ in links.related()[:count]} if count else {}


@lru_cache(maxsize=4096)
def word_of(links: Links, key: str) -> _Word:
    """In the reading that has the link: côtes for Squelette, though côtés is commoner."""
    remoteness = -links.closeness.of(key)
    if links.is_taught and (taught := _taught(links).get(key)):
        return _Word(remoteness, taught, taught)
    readings = entries(key)
    if len(readings) > 1 and (reason := links.reason(key)):
        linked = [e for e in readings if plain(reason.path[0]) in close_names(e.spelling, e.lemma)]
        readings = (*linked,) or readings
    # The commonest reading may be a verb's, as in « il marche ».
    entry = min(readings, key=lambda e: e.part_of_speech == "verb" and e.spelling != e.lemma)
    return _Word(remoteness, entry.spelling, entry.lemma)


def _groups(links: Links, has_tiles: bool) -> Iterator[_Group]:
    """A hand spells few words, so it is also tried on those that are less sure."""
    taught, sure = links.taught_count(), len(links.hint_words())
    ends = [0, taught, *(end for end in _GROUP_ENDS if taught < end < sure), sure]
    if has_tiles:
        ends.append(len(links.related()))
    return (_group(links, start, end, has_tiles) for start, end in pairwise(ends) if start < end)


@lru_cache(maxsize=1024)
def _group(links: Links, start: int, end: int, has_tiles: bool) -> _Group:
    related = enumerate(links.related()[start:end], start)
    ranked = [(rank, lemma) for rank, (lemma, merit) in related if merit >= OBVIOUS]
    words = {fold(lemma): _Word(rank, lemma, lemma) for rank, lemma in reversed(ranked)}
    for rank, lemma in ranked if has_tiles else ():
        others = forms(lemma)
        for spelling in others if len(others) <= _FORMS_OF_A_NOUN else ():
            key = fold_or_none(spelling)
            if key and keys_of(WordLevel.EXPERT).has_key(key):
                words.setdefault(key, _Word(rank, spelling, lemma))
    return _Group(Automaton.build(words), words.__getitem__)
