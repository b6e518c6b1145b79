import random
import statistics
import time
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import accumulate
from multiprocessing import get_context

import pytest

from benchmarks.speed import workloads
from benchmarks.speed.plain import REFUSED, PlainGrid, PlainReferee, plain_move
from demoniak_core import Grid, Move, Referee
from demoniak_core._referee import spelling, word_findings
from demoniak_core.game import Decks

THEME = "Sport"
MOVES = len(workloads.GRID_WORDS) * workloads.MOVES_A_GRID
HINT_THEMES = ["Mer", "Cuisine", "Musique", "Hiver", "École", "Jardin", "Voyage", "Cirque", "Nuit"]


@pytest.fixture(scope="module")
def plain(referee):
    return PlainReferee(referee.lexicon)


def plain_scores(plain, grid, moves):
    plain_grid = PlainGrid(grid)
    return [plain.check(plain_grid, plain_move(move)) for move in moves]


@pytest.fixture(scope="module")
def check_plainly(plain):
    cases = [(PlainGrid(p.grid), [*map(plain_move, p.moves)]) for p in workloads.positions()]

    def run():
        for grid, moves in cases:
            for move in moves:
                plain.check(grid, move)

    return run


def check_each(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move).ok  # noqa: B018


def check_each_with_a_theme(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move, theme=THEME).ok  # noqa: B018


def build_and_check(referee, typed):
    for grid, moves in typed:
        for word, row, col, direction in moves:
            referee.check(grid, Move(word, row, col, direction)).ok  # noqa: B018


def check_leniently(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move, allow={"unknown_word"}).ok  # noqa: B018


def read_fault_codes(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move).fault_codes  # noqa: B018


def read_faults(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move).faults  # noqa: B018


def write_dicts(referee, positions):
    for grid, _, moves in positions:
        for move in moves:
            referee.check(grid, move, theme=THEME).to_dict()


def write_dicts_afresh(referee, positions):
    spelling._spelt_in_french.cache_clear()
    word_findings._suggested_in_french.cache_clear()
    write_dicts(referee, positions)


def play_each(referee, legal):
    for grid, move in legal:
        referee.play(grid, move)


def check_in_batches(referee, positions):
    for grid, _, moves in positions:
        referee.check_many(grid, moves)


def search_each(referee, positions):
    return sum(len(referee.moves(grid, hand=hand)) for grid, hand, _ in positions)


def test_beside_plain_python(timed, referee, plain, check_plainly):
    positions = workloads.positions()
    for grid, hand, moves in positions:
        expected = plain_scores(plain, grid, moves)
        verdicts = [referee.check(grid, move) for move in moves]
        assert [verdict.score if verdict.ok else REFUSED for verdict in verdicts] == expected
        batch = referee.check_many(grid, moves)
        assert (batch.score - ~batch.ok).tolist() == expected
        assert REFUSED not in plain_scores(plain, grid, referee.moves(grid, hand=hand))
    typed = [(p.grid, [(m.word, m.row, m.col, m.direction) for m in p.moves]) for p in positions]
    legal = [(p.grid, move) for p in positions for move in p.moves if referee.check(p.grid, move)]
    works = {
        "check/core": partial(check_each, referee, positions),
        "check/theme": partial(check_each_with_a_theme, referee, positions),
        "check/new move": partial(build_and_check, referee, typed),
        "check/allow": partial(check_leniently, referee, positions),
        "check/fault_codes": partial(read_fault_codes, referee, positions),
        "check/faults": partial(read_faults, referee, positions),
        "check/first to_dict": partial(write_dicts_afresh, referee, positions),
        "check/to_dict": partial(write_dicts, referee, positions),
        "play": partial(play_each, referee, legal),
        "check_many": partial(check_in_batches, referee, positions),
        "moves": partial(search_each, referee, positions),
        "check/plain": check_plainly,
    }
    counts = {"moves": search_each(referee, positions), "play": len(legal)}
    timed(works, dict.fromkeys(works, MOVES) | counts)


@pytest.mark.parametrize("size", ["seven", "pool"])
def test_the_best_move(timed, referee, check_plainly, size):
    pool, rng = "".join(tile.letter for tile in Decks().tiles), random.Random(4)
    grids = [position.grid for position in workloads.positions()]
    cases = [(grid, "".join(rng.sample(pool, 7))) for grid in grids for _ in range(30)]
    if size == "pool":
        cases = [(grids[0], pool)]

    def search(**options):
        return [referee.moves(grid, hand=hand, **options)[:1] for grid, hand in cases]

    assert search(limit=1) == search()
    works = {f"{size}/best": partial(search, limit=1), f"{size}/all": search}
    if size == "seven":
        works["seven/linked"] = partial(search, theme=THEME, min_link=0.5)
        works["seven/plain"] = check_plainly
    counts = dict.fromkeys(works, len(cases)) | {"seven/plain": MOVES}
    timed(works, counts, rounds=21 if size == "seven" else 3)


def test_playing_on_a_large_grid(timed, referee):
    moves = workloads.staircase(referee, 22_000)
    grids = list(accumulate(moves, referee.play, initial=Grid()))

    def play_on(start):
        grid = grids[start]
        for move in moves[start : start + 100]:
            grid = referee.play(grid, move)

    sizes = [len(grid) for grid in grids]
    timed({f"play/{n}": partial(play_on, bisect(sizes, n)) for n in (20_000, 2_000)}, 100)


@pytest.mark.parametrize("what", ["grid", "lexicon"])
def test_ten_times_larger(timed, referee, what):
    if what == "lexicon":
        referee, positions = Referee(workloads.tenfold_lexicon()), workloads.positions()
    else:
        sizes = enumerate(workloads.GRID_WORDS)
        positions = [workloads.position(referee, 10 * words, seed) for seed, words in sizes]
    checks, searches = f"check/{what} x10", f"moves/{what} x10"
    works = {
        checks: partial(check_each, referee, positions),
        searches: partial(search_each, referee, positions),
    }
    timed(works, {checks: MOVES, searches: search_each(referee, positions)})


def count_moves(number):
    grid, hand, _ = workloads.positions()[number]
    return len(Referee().moves(grid, hand=hand))


@pytest.mark.parametrize("work", ["check_many", "moves"])
def test_threads(timed, referee, work):
    def task(position):
        if work == "moves":
            return len(referee.moves(position.grid, hand=position.hand))
        return int(referee.check_many(position.grid, position.moves).score.sum())

    tasks = [p._replace(moves=p.moves * 10) for p in workloads.positions()] * 10
    numbers = [*range(len(workloads.positions()))] * 10
    with ThreadPoolExecutor(2) as pool, ProcessPoolExecutor(2, get_context("spawn")) as apart:
        works = {
            f"{work}/2 threads": lambda: list(pool.map(task, tasks)),
            f"{work}/1 thread": lambda: list(map(task, tasks)),
        }
        if work == "moves":  # all that this machine's second core can give
            works["moves/2 processes"] = lambda: list(apart.map(count_moves, numbers, chunksize=8))
        in_threads, *others = (run() for run in works.values())
        assert all(answers == in_threads for answers in others)
        timed(works, len(tasks))


def test_hints(costs, referee):
    grid = workloads.positions()[-1].grid
    levelled = {"level": "everyday", "pool": "".join(tile.letter for tile in Decks().tiles)}
    runs = [("new theme", {}), ("theme seen", {}), ("level", levelled), ("level", levelled)]
    for name, options in runs:
        times = []
        for theme in HINT_THEMES:
            start = time.perf_counter()
            assert referee.hints(grid, theme=theme, **options)
            times.append(time.perf_counter() - start)
        costs[f"hints/{name}"] = statistics.median(times)


def test_first_check_on_a_grid_from_elsewhere(timed, referee):
    grid, _, moves = workloads.positions()[-1]
    copies = [Grid.from_json(grid.to_json()) for _ in range(101)]
    timed({"check/first": lambda: referee.check(copies.pop(), moves[0])}, rounds=100)
