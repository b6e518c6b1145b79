"""The day's puzzle, as a page asks for it."""

import json

import pytest

from tests.desk.helpers import Refused

DAY = {"day": "2027-03-14", "level": "child"}


def test_the_answers_stay_hidden_until_asked_for(ask):
    shown = ask("puzzle.open", **DAY)
    best = ask("puzzle.answers", **DAY)["answers"][0]["move"]["word"]
    answer = ask("puzzle.try", **DAY, word=best)
    assert (answer["rank"], answer["points"]) == (1, shown["best_points"])
    assert best not in json.dumps(shown, ensure_ascii=False) + answer["share"]


def test_a_house_does_not_change_everyones_puzzle(ask):
    best = ask("puzzle.answers", **DAY)["answers"][0]["move"]["word"]
    ask("house.keep", entries=[{"part": "removed", "word": best}])
    assert ask("puzzle.try", **DAY, word=best)["ok"]


def test_a_day_that_does_not_exist_is_refused(ask):
    with pytest.raises(Refused, match="day"):
        ask("puzzle.open", day="2027-02-30")
