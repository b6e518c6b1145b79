"""Judges words and moves, and finds them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.fold import fold
from demoniak_core._core.hand import hand_faces
from demoniak_core._core.judge import Judge
from demoniak_core._core.move import Move
from demoniak_core._core.movelist import MoveList
from demoniak_core._core.search import Search
from demoniak_core._errors import checked_limit
from demoniak_core._grid.faces import runs
from demoniak_core._grid.grid import Grid
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._meaning.links import Link
from demoniak_core._referee.case import Case, link_between, read_allowed
from demoniak_core._referee.extensions import inflection_pairs
from demoniak_core._referee.findings import FaultCode
from demoniak_core._referee.names import name_parts
from demoniak_core._referee.readings import readings
from demoniak_core._referee.rules import Rules
from demoniak_core._referee.themes import family_of, forbidden_by
from demoniak_core._referee.verdict import Batch, IllegalMove, Verdict, verdict_on


class Referee(Judge):
    """Applies the rules with a lexicon, the shipped one by default. Threads may share it.

    Roots, translations and inflections are those of French, whatever the lexicon. In every method,
    leaving out `theme` or `hand` skips their rules, and `allow` holds the codes of the faults that
    the table overrules.
    """

    __slots__ = ("_lexicon", "_rules")

    def __init__(self, lexicon: Lexicon | None = None, *, rules: Rules | None = None) -> None:
        self._lexicon = Lexicon.french() if lexicon is None else lexicon
        self._rules = Rules() if rules is None else rules
        if not isinstance(self._lexicon, Lexicon):
            raise TypeError(f"expected a Lexicon, not {type(lexicon).__name__}")
        short_names = self._rules.names_in_short_cross_words
        super().__init__(self._lexicon._automaton, inflection_pairs(), short_names, Verdict)

    @property
    def lexicon(self) -> Lexicon:
        return self._lexicon

    @property
    def rules(self) -> Rules:
        return self._rules

    def check_word(
        self,
        word: str,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> Verdict:
        """Judge a word by itself, as if all its tiles were laid on an empty grid."""
        if not isinstance(word, str):
            raise TypeError(f"a word is a str, not {type(word).__name__}")
        return verdict_on(Case(self._lexicon, self._rules, Grid(), word, theme, hand, allow))

    if TYPE_CHECKING:  # compiled in Judge, where a call costs no Python frame

        def check(
            self,
            grid: Grid,
            move: Move,
            *,
            theme: str | None = None,
            hand: str | None = None,
            allow: Iterable[str] = (),
        ) -> Verdict:
            """Judge a move, and change nothing."""

    def play(
        self,
        grid: Grid,
        move: Move,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> Grid:
        """A new grid with the move laid. Raises IllegalMove, with its verdict, if it is refused."""
        verdict = self.check(grid, move, theme=theme, hand=hand, allow=allow)
        if not verdict.ok:
            raise IllegalMove(verdict)
        return self._surveyed(grid._lay(move, verdict.words))

    def read_grid(self, picture: str) -> Grid:
        """A grid from its picture. Every valid reading of its runs counts as played."""
        from demoniak_core._grid.picture import parse_picture

        tiles = parse_picture(picture)
        words: list[Move] = []
        for run, direction in runs(tiles):
            faces = "".join(tiles[square] for square in run)
            # A short run that is only a name must have been a main word.
            for names in (self._rules.names_in_short_cross_words, True):
                if found := [*readings(self._lexicon, faces, run, direction, short_names=names)]:
                    words += found
                    break
        return self._surveyed(Grid._from_parts(tiles, words))

    def check_many(
        self,
        grid: Grid,
        moves: Iterable[Move],
        *,
        theme: str | None = None,
        hand: str | None = None,
    ) -> Batch:
        """Judge many moves on one grid, without the GIL. `check` gives the reasons for one."""
        import numpy as np

        listed = moves if isinstance(moves, MoveList) else tuple(moves)
        ok, scores = np.empty(len(listed), np.uint8), np.empty(len(listed), np.int32)
        self._check_all(grid, listed, _forbidden(theme), hand, ok, scores)
        return Batch(ok.view(np.bool_), scores)

    def placements(
        self,
        grid: Grid,
        word: str,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> Sequence[Move]:
        """Every legal move of one word, best first."""
        allowed = read_allowed(allow)
        key = fold(word)
        if allowed or theme is not None:
            stands = self.check_word(word, theme=theme, allow=allowed).ok
        else:
            stands = key in self._lexicon or self._is_full_name(word)
        survey = self._survey(
            grid, FaultCode.BAD_CROSS_WORD in allowed, FaultCode.INFLECTION in allowed
        )
        words = Automaton.build([key] if stands else [])
        return list(Search(survey, words, None, hand, str(word)).best(None))

    def moves(
        self, grid: Grid, *, hand: str, theme: str | None = None, limit: int | None = None
    ) -> Sequence[Move]:
        """Every legal move from these tiles, best first, or the `limit` best.

        The sequence is compact: it builds a `Move` when it is read, and `check_many` takes it as
        it is.
        """
        most = None if limit is None else checked_limit(limit)
        return self._search(grid, hand, theme).best(most)

    def iter_moves(self, grid: Grid, *, hand: str, theme: str | None = None) -> Iterator[Move]:
        """The same moves in no set order, found as they are read, in little memory."""
        return chain.from_iterable(self._search(grid, hand, theme))

    def hints(
        self, grid: Grid, *, theme: str, hand: str | None = None, limit: int = 10
    ) -> list[Move]:
        """Legal moves of different everyday words that fit the theme, best first."""
        from demoniak_core._referee.hints import choose_hints

        survey, forbidden = self._survey(grid), forbidden_by(theme)
        faces = None if hand is None else hand_faces(hand)

        def search(keys: list[str]) -> MoveList:
            words = Automaton.build(key for key in keys if key in self._lexicon)
            return Search(survey, words, forbidden, faces, self._lexicon._spell).best(None)

        return choose_hints(
            theme,
            checked_limit(limit),
            has_hand=hand is not None,
            search=search,
            check=lambda move: self.check(grid, move, theme=theme, hand=hand),
        )

    def link(self, theme: str, word: str) -> Link:
        """How closely a word is linked to a theme: its `strength`, and whether it is `obvious`."""
        return link_between(self._lexicon, theme, word)

    def family(self, theme: str) -> list[str]:
        """The lemmas that are refused as `same_root`, the nearest to the theme first."""
        return [match.chain[0] for match in family_of(theme).members() if match.certain]

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._lexicon, self._rules)

    def _search(self, grid: Grid, hand: str, theme: str | None) -> Search:
        if hand is None:
            raise TypeError("a search needs a hand")
        lexicon = self._lexicon
        survey = self._survey(grid)
        return Search(survey, lexicon._automaton, _forbidden(theme), hand, lexicon._spell)

    def _surveyed(self, grid: Grid) -> Grid:
        """Making a grid costs its size anyway; done now, no check on it pays for its size."""
        self._survey(grid)
        return grid

    # What the compiled Judge asks for.

    _forbidden_by = staticmethod(forbidden_by)

    def _is_full_name(self, word: str) -> bool:
        return bool(name_parts(self._lexicon, word))

    def _overrule(
        self, grid: Grid, move: Move, theme: str | None, hand: str | None, allow: Iterable[str]
    ) -> Verdict:
        return verdict_on(Case(self._lexicon, self._rules, grid, move, theme, hand, allow))


def _forbidden(theme: str | None) -> Automaton | None:
    return None if theme is None else forbidden_by(theme)


def _restore(lexicon: Lexicon, rules: Rules) -> Referee:
    return Referee(lexicon, rules=rules)
