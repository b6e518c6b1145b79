"""A game's house, and the rulings that its table makes."""

import json
import os
import stat
import sys

import pytest

from demoniak_core import House, Lexicon, Referee, scribe
from demoniak_core._referee import house_format
from demoniak_core.game import Accept, Game, Overrule, Withdraw
from tests.game.helpers import across, propose, racing, win


@pytest.mark.parametrize(
    ("word", "rulings"),
    [
        ("trabido", House(added=["trabido"])),
        ("sportif", House(allowed={"Sport": ["sportif"]})),
    ],
)
def test_an_overruled_word_stands_for_the_rest_of_its_game(word, rulings):
    game = racing()
    assert not propose(game, "Ana", across(word))
    before = game.turn
    game.apply(Overrule())
    game.apply(Withdraw("Ana"))
    for each in (game, Game.from_json(game.to_json())):
        assert (each.rulings, each.house) == (rulings, House())
        assert [each.rulings_since(before + n) for n in (0, 1)] == [rulings, House()]
        assert each.referee.check_word(word, theme="Sport").ok
    assert propose(game, "Bob", across(word)).ok
    assert not game.at(before).referee.check_word(word, theme="Sport").ok


def test_an_overruled_cross_word_is_a_word_from_then_on():
    game = racing()
    win(game, "Ana", across("but"))
    assert not propose(game, "Bob", across("balle", 1, 2))
    game.apply(Overrule())
    game.apply(Accept())
    assert game.rulings == House(added=["tb"])


def test_a_record_holds_the_whole_house():
    house = House().add("trululu").remove("stade").link("Sport", "pull").allow("Sport", "sportif")
    game = Game.from_json(racing(referee=Referee(house=house)).to_json())
    assert game.house == house
    assert (propose(game, "Ana", "stades").ok, propose(game, "Bob", "sportifs").ok) == (False, True)


def test_a_record_names_the_file_that_it_could_not_hold(tmp_path, monkeypatch):
    monkeypatch.setattr(house_format, "MAX_KEPT_WORDS", 2)
    (tmp_path / "club.txt").write_text("stade\nbut\nvélo\n", "utf-8")
    own = Lexicon.from_file(tmp_path / "club.txt")
    with pytest.warns(UserWarning, match=r"club\.txt"):
        house = Game.from_json(racing(referee=Referee(own)).to_json()).house
    assert (house | House(added=["rat"])).left_out == {"lexicon": ("club.txt",)}
    assert not (house | House(lexicon=own)).left_out


def test_the_scribes_save_is_private_and_does_not_show_the_word(tmp_path):
    game, path = scribe.Game(["Ana", "Bob"], seed=1), tmp_path / "g.json"
    game.apply(scribe.Hide("Ana", "manœuvres"))
    path.write_text("{}")
    game.save(path, overwrite=True)
    assert "uvre" not in json.dumps(json.loads(path.read_bytes())).lower()
    assert sys.platform == "win32" or stat.S_IMODE(os.stat(path).st_mode) == 0o600
    assert scribe.Game.load(path).history[0].word == "manœuvres"
