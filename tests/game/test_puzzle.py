"""The puzzle that a seed makes."""

import datetime
import json
import subprocess
import sys
from collections import Counter

import pytest

from demoniak_core import Move, Referee
from demoniak_core.game import Puzzle
from tests.cli.helpers import environment


@pytest.mark.parametrize("level", ["child", "everyday", "expert"])
@pytest.mark.parametrize("seed", range(3))
def test_at_least_five_answers_score_and_each_is_ranked(seed, level):
    puzzle, referee = Puzzle(seed, level=level), Referee()
    assert len(puzzle.answers) >= 5
    assert len(puzzle.grid) >= 5
    for plan in puzzle.answers:
        verdict = referee.check(puzzle.grid, plan.move, theme=puzzle.theme)
        assert (verdict.ok, verdict.doubts, verdict.score) == (True, (), plan.points)
        assert plan.points > 0
        assert Counter(face for _, face in verdict.new_tiles) <= Counter(puzzle.tiles)
        better = sum(other.points > plan.points for other in puzzle.answers)
        for given in (plan.move, plan.move.key.lower()):
            answer = puzzle.answer(given)
            assert (answer.points, answer.rank) == (plan.points, better + 1)
            assert answer.out_of == len(puzzle.answers)
    best = referee.hints(puzzle.grid, theme=puzzle.theme, pool=puzzle.tiles, level=level)[0]
    assert len(best.key) == len(puzzle.answers[0].move.key)


def test_a_day_gives_every_process_the_same_puzzle():
    puzzle = Puzzle.of_day(datetime.date(2027, 1, 31))
    script = "from demoniak_core.game import Puzzle; print(ascii(Puzzle(20270131).to_dict()))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], text=True, env=environment(PYTHONHASHSEED="7")
    )
    assert printed.strip() == ascii(puzzle.to_dict()) != ascii(Puzzle(20270201).to_dict())


def test_nothing_shown_or_shared_gives_an_answer_away():
    puzzle = Puzzle(1)
    best = puzzle.answers[0].move
    shared = puzzle.answer(best).share("en")
    assert "rank 1 of" in shared
    assert best.word not in shared + json.dumps(puzzle.to_dict(), ensure_ascii=False)


def test_a_word_that_does_not_stand_is_told_why():
    puzzle = Puzzle(1)
    best = puzzle.answers[0].move
    for word, code in [
        (puzzle.theme, "same_root"),
        (puzzle.grid.words[0].word, "already_played"),
        ("anticonstitutionnellement", "missing_tiles"),
        (Move(best.word, 50, 50, "right"), "missing_tiles disconnected"),
        ("b4", "unknown_word"),
        ("", "unknown_word"),
    ]:
        answer = puzzle.answer(word)
        assert (bool(answer), answer.points, answer.rank) == (False, 0, None)
        assert {fault.code for fault in answer.ruling.faults} & {*code.split()}
        assert answer.to_dict()["lines"][0]["text"] == "Démonaz !"
