"""The day's puzzle. The page gives the day, which is the player's own, and keeps their tries."""

from datetime import date
from functools import lru_cache

from demoniak_core import WordLevel
from demoniak_core._web.desk.calls import Call, Json, named
from demoniak_core._web.desk.shelf import Shelf
from demoniak_core.game import Puzzle

_puzzle_of = lru_cache(maxsize=16)(Puzzle.of_day)


class OfAPuzzle(Call, kw_only=True):
    day: date
    level: WordLevel = WordLevel.EVERYDAY

    @property
    def puzzle(self) -> Puzzle:
        return _puzzle_of(self.day, level=self.level)


@named("puzzle.open")
class Open(OfAPuzzle):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        return self.puzzle.to_dict(lang)


@named("puzzle.try")
class Try(OfAPuzzle):
    word: str

    def answer(self, shelf: Shelf, lang: str) -> Json:
        return self.puzzle.answer(self.word).to_dict(lang)


@named("puzzle.answers")
class Answers(OfAPuzzle):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        return {"answers": [plan.to_dict(lang) for plan in self.puzzle.answers]}
