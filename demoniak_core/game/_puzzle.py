"""A round to play alone: a grid, a theme and a few tiles, the same for everyone."""

import datetime
from collections.abc import Iterator
from itertools import count, islice, takewhile
from typing import Self

from demoniak_core._codes import DoubtCode
from demoniak_core._core.grid.move import Move
from demoniak_core._errors import InvalidType, member_of
from demoniak_core._gameplay.chance import Chance, check_seed
from demoniak_core._gameplay.players import Player
from demoniak_core._gameplay.values import Json, Value
from demoniak_core._grid.grid import Grid
from demoniak_core._meaning.levels import WordLevel
from demoniak_core._referee.lines import Line, LineKind
from demoniak_core._referee.referee import Referee
from demoniak_core._text import Text
from demoniak_core.game._cards import ThemeFace
from demoniak_core.game._decks import Decks
from demoniak_core.game._drafts import draft_of, lack_for
from demoniak_core.game._events import Propose
from demoniak_core.game._hints import best_plans
from demoniak_core.game._judging import is_backwards, rule_on
from demoniak_core.game._plans import Plan, Planner
from demoniak_core.game._pool import without
from demoniak_core.game._rounds import first_state
from demoniak_core.game._rulings import Ruling, Told, lines_of
from demoniak_core.game._setup import Setup
from demoniak_core.game._state import Phase, State
from demoniak_core.game._tiles import Tile, TileOnSquare, lacking, letters_of, pool_order, tiles_on

_WORDS_ON_THE_GRID = 3
_LENGTHS_ON_THE_GRID = range(5, 8)
_LENGTHS_TO_FIND = range(7, 11)
_TILES = 14
_FEWEST_ANSWERS = 5
_FEWEST_SCORES = 3


class Answer(Value, frozen=True, kw_only=True):
    """A word's `ruling` at the place of its `plan`, and its other `places`.

    A word that stands has a `rank`: 1, and 1 more for each of the puzzle's answers that beats it.
    `out_of` counts them, with this word if it is not among them. True if it is `ok`.
    """

    theme: str
    ruling: Ruling
    plan: Plan | None = None
    places: tuple[Move, ...] = ()
    rank: int | None = None
    out_of: int
    best_points: int

    _also_shown = ("word", "ok", "points", "lines", "share")

    @property
    def word(self) -> str:
        """Its true spelling."""
        return self.ruling.word

    @property
    def ok(self) -> bool:
        """Whether it stands. With nobody to vote, a doubt is only told."""
        return self.ruling.ok

    @property
    def points(self) -> int:
        """What it scores."""
        return self.ruling.points

    def lines(self, lang: str = "fr") -> tuple[Line, ...]:
        """The ruling, then the rank."""
        told: list[Told] = [(LineKind.RESULT, self._result())] if self.ok else []
        return self.ruling.lines(lang) + lines_of(told, lang)

    def share(self, lang: str = "fr") -> str:
        """The result as text to send round. It does not give the word away."""
        bar = "🟩" * self.points + "⬜" * (self.best_points - self.points)
        result = self._result() if self.ok else Text("Démonaz !", "Démonaz!")
        doubt = Text(" Un mot à défendre.", " A word to argue for.").say(lang)
        return f"Demoniak · {self.theme}\n{bar}\n{result.say(lang)}{doubt * self._is_doubted}"

    def __bool__(self) -> bool:
        return self.ok

    @property
    def _is_doubted(self) -> bool:
        return self.ok and bool(self.ruling.doubts)

    def _result(self) -> Text:
        points, best, rank, total = self.points, self.best_points, self.rank, self.out_of
        return Text(
            f"{points} point{'s' * (points > 1)} sur {best} : rang {rank} sur {total}.",
            f"{points} point{'s' * (points != 1)} out of {best}: rank {rank} of {total}.",
        )


class PuzzleView(Value, frozen=True, kw_only=True):
    seed: int
    level: WordLevel
    theme: str
    grid: list[TileOnSquare]
    words: tuple[Move, ...]
    tiles: str
    out_of: int
    best_points: int


class Puzzle:
    """Lay one word for the `theme` on the `grid`, choosing among the `tiles`.

    At least five words of the `level` score. The shipped lexicon judges, so that with one release
    a seed gives everyone the same puzzle.
    """

    def __init__(self, seed: int, *, level: WordLevel | str = WordLevel.EVERYDAY) -> None:
        self._seed, self._level = check_seed(seed), member_of(WordLevel, level, "level")
        self._referee = Referee()
        for attempt in count():
            self._state = self._deal(Chance(self._seed, "puzzle", attempt))
            self._answers = tuple(takewhile(lambda plan: plan.points, self._plans(self._state)))
            scores = {plan.points for plan in self._answers}
            if len(self._answers) >= _FEWEST_ANSWERS and len(scores) >= _FEWEST_SCORES:
                break

    @classmethod
    def of_day(cls, day: datetime.date, *, level: WordLevel | str = WordLevel.EVERYDAY) -> Self:
        """The puzzle whose seed is the date's digits, such as 20270131."""
        if not isinstance(day, datetime.date):
            raise InvalidType("day : il faut une date", "day: expected a date")
        return cls(day.year * 10_000 + day.month * 100 + day.day, level=level)

    @property
    def seed(self) -> int:
        """What it was made from, with its `level`."""
        return self._seed

    @property
    def level(self) -> WordLevel:
        """Whose words the `answers` are."""
        return self._level

    @property
    def theme(self) -> str:
        """One of the shipped deck's."""
        return self._state.themes[0] or ""

    @property
    def grid(self) -> Grid:
        """The words already laid."""
        return self._state.grid

    @property
    def tiles(self) -> str:
        """The faces to choose from. Those left over cost nothing."""
        return self._state.pool_letters

    @property
    def answers(self) -> tuple[Plan, ...]:
        """The level's words that score and have an obvious link: one form of each, best first."""
        return self._answers

    def answer(self, word: str | Move) -> Answer:
        """Judge any word at its best place, or a move, and rank it."""
        plans, ruling = self._judge(word)
        beaten_by = sum(plan.points > ruling.points for plan in self._answers)
        is_listed = ruling.ok and any(plan.move.key == plans[0].move.key for plan in self._answers)
        return Answer(
            theme=self.theme,
            ruling=ruling,
            plan=plans[0] if plans else None,
            places=tuple(plan.move for plan in plans),
            rank=beaten_by + 1 if ruling.ok else None,
            out_of=len(self._answers) + (ruling.ok and not is_listed),
            best_points=self._answers[0].points,
        )

    def to_dict(self, lang: str = "fr") -> Json:
        """What a player is shown, as plain JSON: no answer."""
        return PuzzleView(
            seed=self.seed,
            level=self.level,
            theme=self.theme,
            grid=tiles_on(self.grid),
            words=tuple(self.grid.words),
            tiles=self.tiles,
            out_of=len(self._answers),
            best_points=self._answers[0].points,
        ).to_dict(lang)

    def __repr__(self) -> str:
        return f"Puzzle({self.seed}, level={self.level.value!r})"

    def _judge(self, word: str | Move) -> tuple[list[Plan], Ruling]:
        referee, state = self._referee, self._state
        if isinstance(word, Move):
            planner = Planner(referee, state, 0)
            plans = planner.plans([word])
            text, problem = word.word, None if plans else lack_for(planner, state, 0, [word])
        else:
            draft = draft_of(referee, state, 0, word)
            text, problem = word, draft.problem
            plans = sorted(draft.plans, key=lambda plan: self._extends_doubtfully(plan.move))
        if problem is not None:
            # What is wrong with the word itself matters more than where it would go.
            is_word = problem.code != "unknown_word"
            faults = referee.check_word(text, theme=self.theme).faults if is_word else ()
            return [], Ruling(word=text, faults=faults or (problem,))
        holding = state._replace(hands=(plans[0].take, ()))
        return plans, rule_on(referee, holding, 0, Propose(state.name(0), plans[0].move))

    def _extends_doubtfully(self, move: Move) -> bool:
        return DoubtCode.INFLECTION in self._referee.check(self.grid, move).doubt_codes

    def _plans(self, state: State, level: WordLevel | None = None) -> Iterator[Plan]:
        return best_plans(self._referee, state, 0, level or self._level)

    def _deal(self, chance: Chance) -> State:
        decks = Decks()
        faces = chance.shuffled(face for card in decks.themes for face in card)
        is_blue = self._level is not WordLevel.CHILD and chance.below(3) == 0
        theme = faces[0].blue if is_blue else faces[0].yellow
        players = Player("?"), Player("??")
        setup = Setup(seed=0, players=players, rounds=1, tiles=decks.tiles, themes=faces[:1])
        state = first_state(setup)._replace(phase=Phase.RACING, choosers=())
        for face in faces[1 : 1 + _WORDS_ON_THE_GRID]:
            state = self._with_a_word(state, face, chance)
        state = state._replace(themes=(theme, theme))
        return _with_pool(state, self._tiles_for(state, chance))

    def _with_a_word(self, state: State, face: ThemeFace, chance: Chance) -> State:
        """One that a child knows, written forwards, across another, and touching nothing else."""
        referee, state = self._referee, state._replace(themes=(face.yellow, face.yellow))
        plans = self._plans(state, WordLevel.CHILD)
        words = (plan.move.word for plan in plans if len(plan.move.key) in _LENGTHS_ON_THE_GRID)
        for word in chance.shuffled(islice(words, 20)):
            for plan in chance.shuffled(Planner(referee, state, 0).open_plans(word)):
                crosses = not state.grid or len(plan.take) < len(plan.move.key)
                is_plain = crosses and not is_backwards(plan.move) and word.isalpha()
                if is_plain and len(referee.check(state.grid, plan.move).words) == 1:
                    grid = referee.play(state.grid, plan.move)
                    return _with_pool(state._replace(grid=grid), without(state.pool, plan.take))
        return state

    def _tiles_for(self, state: State, chance: Chance) -> tuple[Tile, ...]:
        """Those of a long word, then of whichever word needs the fewest more."""
        plans = chance.shuffled(plan for plan in self._plans(state) if plan.points)
        wanted = [letters_of(plan.take) for plan in plans]
        long = (plan for plan in plans if len(plan.move.key) in _LENGTHS_TO_FIND)
        faces = next((letters_of(plan.take) for plan in long), "")
        while wanted := [each for each in wanted if lacking(each, faces)]:
            more = min((lacking(each, faces) for each in wanted), key=len)
            if len(faces + more) > _TILES:
                break
            faces += more
        return tuple(map(Tile, faces))


def _with_pool(state: State, tiles: tuple[Tile, ...]) -> State:
    pool = tuple(sorted(tiles, key=pool_order))
    return state._replace(pool=pool, pool_letters=letters_of(pool))
