import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.speed import workloads
from benchmarks.speed.plain import REFUSED, PlainGrid, PlainReferee, plain_move
from demoniak_core import Grid

THEME = "Sport"
MOVES = len(workloads.GRID_WORDS) * workloads.MOVES_A_GRID
HINT_THEMES = ["Mer", "Cuisine", "Musique", "Hiver", "École", "Jardin", "Voyage", "Cirque", "Nuit"]


@pytest.fixture(scope="module")
def plain(referee):
    return PlainReferee(referee.lexicon)


def plain_scores(plain, grid, moves):
    plain_grid = PlainGrid(grid)
    return [plain.check(plain_grid, plain_move(move)) for move in moves]


def check_each(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move).ok  # noqa: B018


def test_plain_python(timed, plain):
    cases = [
        (PlainGrid(grid), [plain_move(move) for move in moves])
        for grid, _, moves in workloads.positions()
    ]

    def check_all():
        for grid, moves in cases:
            for move in moves:
                plain.check(grid, move)

    timed("check/plain", check_all, MOVES)


def test_check(timed, referee, plain):
    for grid, _, moves in workloads.positions():
        verdicts = [referee.check(grid, move) for move in moves]
        scores = [verdict.score if verdict.ok else REFUSED for verdict in verdicts]
        assert scores == plain_scores(plain, grid, moves)
    timed("check/core", lambda: check_each(referee, workloads.positions()), MOVES)


def test_check_with_a_theme(timed, referee):
    def check_all():
        for grid, _, moves in workloads.positions():
            for move in moves:
                referee.check(grid, move, theme=THEME).ok  # noqa: B018

    timed("check/theme", check_all, MOVES)


def test_check_many(timed, referee, plain):
    positions = workloads.positions()
    for grid, _, moves in positions:
        batch = referee.check_many(grid, moves)
        assert (batch.score - ~batch.ok).tolist() == plain_scores(plain, grid, moves)
    timed("check_many", lambda: [referee.check_many(g, moves) for g, _, moves in positions], MOVES)


def test_moves(timed, referee, plain):
    positions = workloads.positions()
    found = [referee.moves(grid, hand=hand) for grid, hand, _ in positions]
    for (grid, _, _), moves in zip(positions, found, strict=True):
        assert REFUSED not in plain_scores(plain, grid, moves)

    def search():
        for grid, hand, _ in positions:
            referee.moves(grid, hand=hand)

    timed("moves", search, sum(map(len, found)))


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("work", ["check_many", "moves"])
def test_threads(timed, referee, work, threads):
    def task(position):
        if work == "moves":
            return len(referee.moves(position.grid, hand=position.hand))
        return int(referee.check_many(position.grid, position.moves).score.sum())

    tasks = [p._replace(moves=p.moves * 10) for p in workloads.positions()] * 10
    with ThreadPoolExecutor(threads) as pool:
        assert list(pool.map(task, tasks)) == list(map(task, tasks))
        timed(f"{work}/{threads} threads", lambda: list(pool.map(task, tasks)), len(tasks))


def test_hints(costs, referee):
    grid = workloads.positions()[-1].grid
    for name in ("hints/new theme", "hints/theme seen"):
        times = []
        for theme in HINT_THEMES:
            start = time.perf_counter()
            assert len(referee.hints(grid, theme=theme)) == 10
            times.append(time.perf_counter() - start)
        costs[name] = statistics.median(times)


def test_first_check_on_a_grid_from_elsewhere(timed, referee):
    grid, _, moves = workloads.positions()[-1]
    copies = [Grid.from_json(grid.to_json()) for _ in range(101)]
    timed("check/first", lambda: referee.check(copies.pop(), moves[0]), rounds=100)
