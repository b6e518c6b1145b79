"""Threads that share everything. CI also runs these on a free-threaded Python."""

import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from demoniak_core import Grid, Lexicon, Move, Referee, Rules
from demoniak_core._meaning import derivations, word_space
from demoniak_core._referee import topics
from tests.referee.helpers import laid

THREADS = 8


def together(work, times=1):
    """Each thread's results. They all start at the same moment."""
    start = threading.Barrier(THREADS)

    def run(number):
        start.wait()
        return [work(number) for _ in range(times)]

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


@pytest.fixture
def grid(referee):
    return laid(referee, ("olympique", 0, 0, "right"), ("stade", -4, 8, "down"))


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="there is a GIL")
def test_importing_leaves_the_gil_off():
    script = (
        "import importlib, pkgutil, sys, demoniak_core._core as core, demoniak_core as d;"
        "[importlib.import_module(m.name) for m in pkgutil.walk_packages(core.__path__,"
        " core.__name__ + '.')];"
        "d.Referee().check_word('velours', theme='Doux').to_dict(); print(sys._is_gil_enabled())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_threads_give_the_serial_answers(referee, grid):
    referees = [referee, Referee(rules=Rules(names_in_short_cross_words=True))]

    def work(task):
        judge, theme = referees[task % 2], ["Sport", "Mer", "Nuit"][task % 3]
        moves = judge.moves(grid, hand="AEINRST*"[task % 4 :], theme=theme)
        return (
            list(moves),
            judge.check_many(grid, list(moves), hand="EINRST").score.tolist(),
            [judge.check(grid, move, theme="Terre").to_dict() for move in moves[:5]],
            judge.hints(grid, theme=theme, limit=3),
        )

    topics.topic_of.cache_clear()
    assert together(work, 3) == [[work(task)] * 3 for task in range(THREADS)]


def test_two_referees_take_turns_on_grids_that_grow_from_one(referee, grid):
    referees = [referee, Referee(rules=Rules(names_in_short_cross_words=True))]
    moves = referee.moves(grid, hand="AEINRST", limit=40)

    def work(task):
        judge = referees[task % 2]
        after = [judge.play(grid, move) for move in moves]
        return [(len(g.tiles), judge.check(g, moves[0]).fault_codes) for g in after]

    assert together(work, 20) == [[work(task)] * 20 for task in range(THREADS)]


def test_what_is_worked_out_late_is_worked_out_safely(referee):
    for _ in range(30):
        own = Referee(Lexicon.from_words(["chat", "chats", "as", "tas"]))
        fresh = referee.play(Grid(), Move("chat", 0, 0, "right"))
        verdict = referee.check(fresh, Move("chats", 0, 0, "right"), theme="Félin")

        def work(_, own=own, fresh=fresh, verdict=verdict):
            best = own.moves(fresh, hand="AST", limit=1)
            return list(best), fresh.words, dict(fresh.tiles), verdict.to_dict()

        assert together(work) == [[work(0)]] * THREADS


def test_threads_that_share_an_iterator_get_each_key_once():
    lexicon = Lexicon.from_words(Lexicon.french().words(prefix="cha"))
    keys = iter(lexicon)
    shares = together(lambda _: list(keys))
    assert sorted(key for (share,) in shares for key in share) == list(lexicon)


@pytest.mark.parametrize(
    ("opened", "read"),
    [
        (word_space._lines, lambda: word_space.name_of(1000)),
        (derivations.tables, lambda: derivations.bases("douceur")),
    ],
    ids=["links", "roots"],
)
def test_threads_read_one_part_of_a_pack_again_and_again(opened, read):
    for _ in range(15):
        opened.cache_clear()  # a view whose count has drifted upwards would hide the race
        expected = read()
        assert expected
        agreed = together(lambda _, right=expected: all(read() == right for _ in range(2_000)))
        assert agreed == [[True]] * THREADS


def test_threads_that_open_the_french_lexicon_together_get_the_same_one():
    script = (
        "from demoniak_core import Lexicon; from tests.referee.test_threads import together;"
        "print({each is Lexicon.french() for (each,) in together(lambda _: Lexicon.french())})"
    )
    checkout = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=checkout)
    assert output == "{True}\n"
