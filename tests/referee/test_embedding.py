"""What a program that imports the library relies on: pickling, threads, bounded memory."""

import copy
import gc
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product

import pytest

from demoniak_core import (
    DemoniakError,
    Direction,
    Grid,
    InvalidMove,
    Lexicon,
    Move,
    Referee,
    Rules,
)
from demoniak_core._grid.grid import grid_of
from tests.referee.helpers import codes, laid


@pytest.fixture(scope="module")
def grid(referee):
    return laid(referee, ("olympique", 0, 0, "right"), ("stade", -4, 8, "down"))


def test_an_empty_lexicon_works():
    referee = Referee(Lexicon.from_words([]))
    assert (len(referee.lexicon), list(referee.lexicon), "or" in referee.lexicon) == (0, [], False)
    assert codes(referee.check_word("chat", theme="Sport").faults) == ["unknown_word"]
    assert referee.check_word("chat").suggestions == ()
    grid = referee.play(Grid(), Move("chat", 0, 0, "right"), allow={"unknown_word"})
    assert len(referee.moves(grid, hand="AEINRST*")) == 0
    assert referee.hints(grid, theme="Sport") == []


def test_two_lexicons_share_no_state():
    cats, rats = (Referee(Lexicon.from_words(["as", word])) for word in ("chats", "rats"))
    grid, move = cats.read_grid("CHAT"), Move("as", -1, 4, "down")
    grid = grid_of(grid.tiles, [])
    assert [judge.check(grid, move).ok for judge in (cats, rats, cats)] == [True, False, True]


def test_moves_are_values():
    move = Move("Élève", -1, 2, Direction.UP)
    assert (move.word, move.key, move.row, move.col) == ("Élève", "ELEVE", -1, 2)
    assert {move, Move("eleve", -1, 2, "up")} == {move}
    assert move not in (Move("eleve", -1, 2, "down"), Move("eleves", -1, 2, "up"), "eleve")
    assert eval(repr(move)) == move


@pytest.mark.parametrize(
    "fields", [(0, 0, "north"), (0, 0, 1), (10**9, 0, "down"), (0, -(10**30), "up")]
)
def test_squares_and_directions_that_do_not_exist_are_refused(fields):
    with pytest.raises(InvalidMove):
        Move("or", *fields)


def test_arguments_of_the_wrong_type_raise(referee, grid):
    move = Move("or", 0, 0, "down")
    for call in (
        lambda: Move("or", 0.5, 0, "up"),
        lambda: Move(None, 0, 0, "up"),
        lambda: referee.check(None, move),
        lambda: referee.check(grid, "or"),
        lambda: referee.check(grid, "or", allow={"inflection"}),
        lambda: referee.check(grid, move, hand=5),
        lambda: referee.check(grid, move, theme=5),
        lambda: referee.check_many(grid, [move, None]),
        lambda: referee.moves(grid, hand=None),
        lambda: Referee(["chat"]),
        lambda: Referee.__new__(Referee).check(grid, move),
    ):
        with pytest.raises(TypeError):
            call()


def test_values_are_immutable(referee, grid):
    verdict = referee.check(grid, Move("qq", 0, 0, "down"))
    for value, name in [
        (verdict, "ok"),
        (verdict, "faults"),
        (verdict.faults[0], "code"),
        (verdict.move, "row"),
        (grid, "words"),
        (referee.lexicon, "extra"),
        (referee, "lexicon"),
        (referee.rules, "names_in_short_cross_words"),
    ]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    with pytest.raises(TypeError):
        grid.tiles[9, 9] = "A"


def test_values_travel_to_a_spawned_worker_and_back(referee, grid):
    house = referee.lexicon.with_words(add=["Zorglub"], remove=["zut"])
    own = Lexicon.from_words(["côte"])
    strict = Referee(house, rules=Rules(names_in_short_cross_words=True))
    verdict = referee.check(grid, Move("sportiff", 0, 0, "down"), theme="Sport", hand="AB")
    values = [grid, verdict, referee.check_word("or"), referee.moves(grid, hand="ARS")]
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, mp_context=spawn) as worker:
        assert worker.submit(copy.copy, values).result() == values
        assert worker.submit(own.lookup, "cote").result() == own.lookup("cote")
        assert worker.submit(strict.check_word, "zorglub").result().ok
        assert not worker.submit(strict.check_word, "zut").result().ok
        assert worker.submit(referee.check, grid, verdict.move).result().faults
        for call in ((Move, "r2d2", 0, 0, "up"), (referee.play, grid, verdict.move)):
            error = worker.submit(*call).exception()
            assert isinstance(error, DemoniakError)
            assert error.message() != error.message("en") == str(error)
    assert pickle.loads(pickle.dumps(referee.lexicon)) is referee.lexicon
    assert len(pickle.dumps([referee, strict, verdict])) < 5_000


@pytest.mark.memory
def test_a_million_checks_leak_nothing(referee, grid):
    moves = [*referee.moves(grid, hand="ARS")[:50], *(Move("qq", 0, c, "up") for c in range(50))]

    def check_all(times):
        for move in moves * times:
            referee.check(grid, move, theme="Sport", hand="ARS")
        for move in moves * (times // 50):
            if referee.check(grid, move, theme="Sport").faults == ():
                referee.play(grid, move).words  # noqa: B018
        gc.collect()
        return sys.getallocatedblocks(), *map(sys.getrefcount, (grid, referee, moves[0]))

    blocks, *references = check_all(50)
    blocks_after, *references_after = check_all(10_000)
    assert references_after == references
    assert blocks_after - blocks < 100


@pytest.mark.memory
def test_themes_without_end_fill_no_cache_without_end(referee):
    move = Move("or", 0, 0, "right")
    names = map("".join, product("QZKJ", repeat=7))

    def blocks_after(count):
        for theme in islice(names, count):
            assert referee.check(Grid(), move, theme=theme).doubts
        gc.collect()
        return sys.getallocatedblocks()

    filled = blocks_after(4500)
    assert blocks_after(2000) - filled < 2000


def test_judging_a_word_imports_neither_numpy_nor_rich():
    script = (
        "import sys, demoniak_core as d; d.Referee().check_word('velours', theme='Doux').to_dict();"
        "print({'numpy', 'rich', 'unidecode'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
