"""Judges words and moves, and finds them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

from demoniak_core._core.grid.hand import hand_faces
from demoniak_core._core.grid.move import Move
from demoniak_core._core.grid.movelist import MoveList
from demoniak_core._core.judge.judge import Judge
from demoniak_core._core.search.search import Search
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._direction import Direction
from demoniak_core._errors import InvalidInput, InvalidWord, checked_limit, member_of
from demoniak_core._grid.faces import runs
from demoniak_core._grid.grid import Grid, grid_of
from demoniak_core._lexicon.access import automaton_of, entries_of, speller_of
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._meaning.levels import WordLevel, keys_of
from demoniak_core._meaning.links import OBVIOUS, Link, Links
from demoniak_core._referee.glosses import Gloss, gloss_of
from demoniak_core._referee.house import ByTheme, House, amended_house
from demoniak_core._referee.rules import Rules
from demoniak_core._referee.theme import Theme, theme_of
from demoniak_core._referee.topics import Topic, topics_of
from demoniak_core._referee.verdict import Batch, IllegalMove, Verdict
from demoniak_core._referee.vocabulary import vocabulary_of
from demoniak_core._text import plain_str


class Referee(Judge[Grid, Verdict]):
    """Applies the rules with a lexicon, the shipped one by default. Threads may share it.

    Roots, translations and inflections are those of French, whatever the lexicon. In every method,
    leaving out `theme` or `hand` skips their rules, and `allow` holds the codes of the faults that
    the table overrules. `links` teaches it the words that go with some themes, as a mapping or
    the path of a file. `lexicon`, `rules` and `links` amend the `house`, if one is given.
    """

    __slots__ = ("_house", "_lexicon", "_topics")

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        *,
        rules: Rules | None = None,
        links: ByTheme | None = None,
        house: House | None = None,
    ) -> None:
        self._house = house = amended_house(house, lexicon, links, rules)
        self._lexicon, self._topics = house.lexicon, topics_of(house)
        vocabulary, strict = vocabulary_of(self._lexicon, self.rules), self.rules.refuse_offensive
        super().__init__(vocabulary, self._topics, Verdict, refuse_offensive=strict)

    @property
    def house(self) -> House:
        """The table's own words, links, rulings and settings."""
        return self._house

    @property
    def lexicon(self) -> Lexicon:
        """The words that it knows."""
        return self._lexicon

    @property
    def rules(self) -> Rules:
        """The table's settings."""
        return self._house.rules

    def read_grid(self, picture: str) -> Grid:
        """A grid from its picture. A run counts as played if it can be read as one word only."""
        from demoniak_core._grid.picture import parse_picture

        tiles = parse_picture(picture)
        words: list[Move] = []
        for run, direction in runs(tiles):
            faces = "".join(tiles[square] for square in run)
            is_down = direction is Direction.DOWN
            readings = self._vocabulary.readings(faces, *run[0], is_down)
            # A picture does not say whether TRACE or ECART was played, and a guess must not refuse.
            if len({reading.key for reading in readings}) == 1:
                words += readings
        grid = grid_of(tiles, words)
        self._context(grid, None)  # making a grid costs its size anyway: no check need pay for it
        return grid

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

        from demoniak_core._core.judge.batch import check_all

        listed = moves if isinstance(moves, MoveList) else tuple(moves)
        ok, scores = np.empty(len(listed), np.uint8), np.empty(len(listed), np.int32)
        check_all(self._context(grid, theme), listed, hand, ok, scores)
        return Batch(ok.view(np.bool_), scores)

    def placements(
        self,
        grid: Grid,
        word: str,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
        limit: int | None = None,
    ) -> Sequence[Move]:
        """Every legal move of one word, best first, or the `limit` best."""
        allowed = allow if allow is None or isinstance(allow, str) else tuple(allow)
        alone = self.check_word(word, theme=theme, allow=allowed)
        words = Automaton.build([alone.key] if alone.ok else [])
        context, length = self._context(grid, None), len(alone.key)
        search = Search(context, words, hand, alone.word, allow=allowed, longest=length)
        return list(search.best()[: None if limit is None else checked_limit(limit)])

    def best_try(
        self,
        grid: Grid,
        word: str,
        *,
        theme: str | None = None,
        hand: str | None = None,
        allow: Iterable[str] = (),
    ) -> Verdict:
        """The verdict on a word's best move, or on the nearest miss, which says why it has none."""
        from demoniak_core._referee.tries import nearest_miss

        allowed = allow if allow is None or isinstance(allow, str) else tuple(allow)
        check = partial(self.check, grid, theme=theme, hand=hand, allow=allowed)
        best = self.placements(grid, word, theme=theme, hand=hand, allow=allowed, limit=1)
        return check(best[0]) if best else nearest_miss(grid, word, check)

    def moves(
        self,
        grid: Grid,
        *,
        hand: str | None = None,
        pool: str | None = None,
        theme: str | None = None,
        limit: int | None = None,
        min_link: float = 0.0,
        level: WordLevel | str | None = None,
    ) -> Sequence[Move]:
        """Every legal move from these tiles, best first, or the `limit` best.

        Give a `hand`, whose leftover tiles cost points, or a `pool` to choose from at no cost.
        `min_link` keeps the words whose link with the theme has that strength; 0.5 is obvious.
        A `level` keeps the words that such a player knows, each with its best move alone.
        The sequence is compact: it builds a `Move` when it is read, and `check_many` takes it as
        it is.
        """
        known = None if level is None else _level(level)
        return self._search(grid, hand, pool, theme, min_link, limit, known).best()

    def iter_moves(
        self,
        grid: Grid,
        *,
        hand: str | None = None,
        pool: str | None = None,
        theme: str | None = None,
        min_link: float = 0.0,
    ) -> Iterator[Move]:
        """The same moves in no set order, found as they are read, in little memory."""
        return chain.from_iterable(self._search(grid, hand, pool, theme, min_link, None, None))

    def hints(
        self,
        grid: Grid,
        *,
        theme: str,
        hand: str | None = None,
        pool: str | None = None,
        limit: int = 10,
        level: WordLevel | str | None = None,
    ) -> list[Move]:
        """Legal moves of different well-known words that fit the theme, best first.

        They are the nearest to the theme or, given a `level`, the best-scoring of all its words.
        """
        from demoniak_core._referee.hints import Hinter

        links, context = self._topic(theme).links, self._context(grid, theme)
        tiles, spell, is_pool = _tiles(hand, pool), speller_of(self._lexicon), pool is not None
        hinter = Hinter(
            search=lambda keys: Search(
                context, keys, tiles, spell, is_pool=is_pool, distinct=True, may_be_unknown=True
            ).best(),
            place=partial(self.placements, grid, hand=tiles),
            check=partial(self.check, grid, theme=theme, hand=hand),
        )
        hand_faces("" if tiles is None else tiles)  # bad tiles are an error, even with no word
        if level is None:
            return hinter.nearest(links, checked_limit(limit), has_tiles=tiles is not None)
        return hinter.best_of_level(links, _level(level), checked_limit(limit))

    def link(self, theme: str, word: str) -> Link:
        """How closely a word is linked to a theme: its `strength`, and whether it is `obvious`."""
        strength = self._link_strength(theme, word)
        return Link(strength, strength >= OBVIOUS)

    def glosses(self, word: str) -> tuple[Gloss, ...]:
        """What a word is: one gloss for each entry of `lexicon.lookup(word)`."""
        return tuple(map(gloss_of, self._lexicon.lookup(word)))

    def family(self, theme: str) -> list[str]:
        """The lemmas that are refused as `same_root`, the nearest to the theme first."""
        return [match.chain[0] for match in self._topic(theme).family.members() if match.certain]

    def theme(self, theme: str) -> Theme:
        """How a theme is read: whether it is `known`, its `words`, and what they forbid."""
        return theme_of(self._topic(theme))

    def __repr__(self) -> str:
        return f"Referee({self._lexicon!r}, rules={self.rules!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._house,)

    def _refusal(self, verdict: Verdict) -> IllegalMove:
        return IllegalMove(verdict)

    def _no_word(self, text: str, error: InvalidWord) -> InvalidWord:
        from demoniak_core._lexicon.rewording import rewordings, with_rewording

        words, entries = automaton_of(self._lexicon), entries_of(self._lexicon)
        return with_rewording(error, rewordings(plain_str(text), words, entries))

    def _topic(self, theme: str) -> Topic:
        if not isinstance(theme, str):
            raise TypeError(f"a theme is a str, not {type(theme).__name__}")
        return self._topics(plain_str(theme))

    def _search(
        self,
        grid: Grid,
        hand: str | None,
        pool: str | None,
        theme: str | None,
        min_link: float,
        limit: int | None,
        level: WordLevel | None,
    ) -> Search:
        if (tiles := _tiles(hand, pool)) is None:
            raise TypeError("a search needs a hand or a pool")
        if not 0 <= min_link <= 1:
            raise InvalidInput("min_link va de 0 à 1", "min_link goes from 0 to 1")
        if min_link and theme is None:
            raise InvalidInput("min_link demande un thème", "min_link needs a theme")
        context, most = self._context(grid, theme), None if limit is None else checked_limit(limit)
        words, spell = automaton_of(self._lexicon), speller_of(self._lexicon)
        if level is not None:
            from demoniak_core._referee.hints import linked_keys

            words = keys_of(level)
            if min_link and theme is not None:
                words, min_link = linked_keys(self._topic(theme).links, level, min_link), 0
        return Search(
            context,
            words,
            tiles,
            spell,
            min_link=min_link,
            limit=most,
            is_pool=hand is None,
            distinct=level is not None,
            may_be_unknown=level is not None,
        )


def links_of(referee: Referee, theme: str) -> Links:
    """A theme's links as this referee sees them, for the rest of the library."""
    return referee._topic(theme).links


def _level(level: WordLevel | str) -> WordLevel:
    return member_of(WordLevel, level, "level")


def _tiles(hand: str | None, pool: str | None) -> str | None:
    if hand is not None and pool is not None:
        raise InvalidInput("donnez hand ou pool, pas les deux", "give hand or pool, not both")
    return hand if pool is None else pool


def _restore(house: House) -> Referee:
    return Referee(house=house)
