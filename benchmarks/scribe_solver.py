"""The scribe's solver beside a plain Python scan: `python -m benchmarks.scribe_solver`.

Both list every word that fits, with no limit, at each point where the seekers of some bot games
learn something: from the first letter turned, which half of the words hold, to the last clue.
"""

import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from demoniak_core.scribe import Game, Level, Player, bot_event, solve

GAMES = 5


class Position(NamedTuple):
    letters: str
    ending: str
    wrong: tuple[str, ...]


class PlainSolver:
    """A scan written with care: its input comes folded, and the sharpest test goes first."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.frequency = Counter("".join(words))

    def solve(self, letters: str, ending: str, wrong: tuple[str, ...]) -> list[str]:
        words, start = self.words, 10 - len(ending)
        for letter in sorted(set(letters) - {"?"}, key=self.frequency.__getitem__):
            words = [word for word in words if letter in word]
        for index, letter in enumerate(ending, start):
            if letter != "?":
                words = [word for word in words if word[index] == letter]
        for letter, count in (Counter(letters) - Counter(ending)).items():
            if letter != "?" and (count > 1 or ending):
                words = [word for word in words if word.count(letter, 0, start) >= count]
        return [word for word in words if word not in wrong] if wrong else words


def positions() -> list[Position]:
    found: list[Position] = []
    for seed in range(GAMES):
        game = Game([Player(name, bot=Level.MEDIUM) for name in "ABCD"], seed=seed)
        while event := bot_event(game):
            game.apply(event)
            view = game.view()
            position = Position(view.letters, view.ending, view.wrong)
            if view.letters.strip("?") and position not in found[-1:]:
                found.append(position)
    return found


def workloads(chosen: list[Position] | None = None) -> tuple[dict[str, Callable[[], None]], int]:
    """The work of each side by name, once both are seen to agree, and how many searches it is."""
    searches = positions() if chosen is None else chosen
    plain = PlainSolver(solve("?" * 10))
    for letters, ending, wrong in searches:
        if solve(letters, ending=ending, wrong=wrong) != plain.solve(letters, ending, wrong):
            raise AssertionError(f"the two solvers disagree on {letters} {ending} {wrong}")

    def run_solver() -> None:
        for letters, ending, wrong in searches:
            solve(letters, ending=ending, wrong=wrong)

    def run_plain() -> None:
        for letters, ending, wrong in searches:
            plain.solve(letters, ending, wrong)

    return {"scribe/solver": run_solver, "scribe/plain": run_plain}, len(searches)


def _best_time(work: Callable[[], None]) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    searches = positions()
    print("letters seen  searches  solver (us)  scan (us)  ratio")
    for low, high in [(1, 2), (3, 5), (6, 10), (1, 10)]:
        chosen = [each for each in searches if low <= 10 - each.letters.count("?") <= high]
        works, size = workloads(chosen)
        solver, plain = (1e6 * _best_time(work) / size for work in works.values())
        print(f"{low:6} to {high:2}  {size:8}  {solver:11.1f}  {plain:9.0f}  {plain / solver:5.0f}")


if __name__ == "__main__":
    main()
