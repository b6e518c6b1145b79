"""Records, undo, views, and games in other people's programs."""

import copy
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from operator import methodcaller
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import IllegalAction, InvalidFile, InvalidInput, InvalidRecord, Lexicon, Referee
from demoniak_core._gameplay.chance import Chance
from demoniak_core._gameplay.envelope import checksum
from demoniak_core.game import (
    ChooseColour,
    Game,
    Pass,
    Phase,
    Player,
    Propose,
    Ring,
    Take,
    Vote,
)
from tests.game.helpers import (
    assert_refused,
    new_game,
    pass_rounds,
    racing,
    snapshot,
    start,
)
from tests.stored import content

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "game-v1.json"


def edited(change, *, reseal=True):
    record = json.loads(SAMPLE.read_text(encoding="utf-8"))
    change(record)
    if reseal:
        record["checksum"] = checksum({key: record.get(key) for key in ("setup", "history")})
    return json.dumps(record)


def first_ruling(record):
    return next(step["ruling"] for step in record["history"] if "tiles" in step.get("ruling", {}))


def test_the_first_format_still_opens_and_is_written_the_same():
    game = Game.load(SAMPLE)
    assert (game.scores, game.winners) == ({"Ana": 16, "Léo": 9}, ("Ana",))
    words = [past.word for past in game.rounds]
    assert words == ["football", "Quaresma", None, "armoire", *[None] * 6]
    assert game.rounds[1].overruled == ("unknown_word",)
    stored = SAMPLE.read_text(encoding="utf-8")
    assert content(game.to_json()) == content(stored)


def test_a_record_of_a_game_with_the_real_box_still_opens():
    game = Game.load(SAMPLES / "game-v1-real-box.json")
    assert (game.real_box, game.scores, game.winners) == (True, {"Ana": 2, "Léo": 4}, ("Léo",))


def test_a_later_lexicon_cannot_change_a_stored_game():
    forgetful = Game.load(SAMPLE, referee=Referee(Lexicon.from_words([])))
    assert snapshot(forgetful) == snapshot(Game.load(SAMPLE))


def test_later_decks_cannot_change_a_stored_game():
    game = racing(theme="Mer", tiles="SELS", card="red;everyone;length;;3")
    assert snapshot(Game.from_json(game.to_json())) == snapshot(game)


def test_a_record_replays_to_any_turn_and_the_copy_is_independent():
    game = Game.load(SAMPLE)
    earlier = game.at(1)
    earlier.apply(Pass())
    assert (earlier.turn, len(earlier.rounds), game.rounds[0].word) == (2, 1, "football")
    for turn in (-1, game.turn + 1):
        with pytest.raises(InvalidInput, match="no turn"):
            game.at(turn)


def test_undo_goes_back_to_the_start_and_no_further():
    game = Game.load(SAMPLE)
    history = game.history
    assert [game.undo() for _ in history] == list(reversed(history))
    assert (game.phase, len(game.grid)) == (Phase.CHOOSING, 0)
    with pytest.raises(IllegalAction, match="nothing to undo"):
        game.undo()


def test_a_view_hides_the_cards_that_are_not_drawn():
    game = Game(["Ana", "Bob"], seed=987654321, variants=["constraints"])
    finished = pass_rounds(copy.copy(game))
    seen = pickle.dumps((start(game).view("Bob"), game.history))
    assert [past.theme.encode() in seen for past in finished.rounds] == [True] + [False] * 9
    cards = [repr(past.card) in repr(game.view("Bob")) for past in finished.rounds]
    assert cards == [True] + [False] * 9
    assert "987654321" not in repr(game.view("Bob"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_may_be_reindented_and_reencoded(tmp_path, encoding):
    record = json.loads(SAMPLE.read_text(encoding="utf-8"), parse_float=lambda t: int(float(t)))
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record, indent=4, sort_keys=True), encoding, newline="\r\n")
    assert Game.load(path).history == Game.load(SAMPLE).history


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: SAMPLE.read_text(encoding="utf-8")[:900], "malformed or truncated"),
        (lambda: "[1]", "not a game record"),
        (lambda: "[" * 100_000, "nested too deeply"),
        (lambda: edited(lambda r: r.update(format="demoniak-scribe")), "demoniak-scribe"),
        (lambda: edited(lambda r: r.update(version=4, extra=1)), "newer than"),
        (lambda: edited(lambda r: r.update(version="1")), "version must be"),
        (lambda: edited(lambda r: r["setup"].pop("seed")), "setup: 'seed' is missing"),
        (lambda: edited(lambda r: r["setup"]["players"].pop()), "2 to 8 players"),
        (lambda: edited(lambda r: r["setup"]["themes"].pop()), "10 theme card faces"),
        (lambda: edited(lambda r: r["history"][0]["event"].update(type="cheat")), r"history\[0\]"),
        (lambda: edited(lambda r: r["history"][1]["event"].update(time=1e999)), "out of range"),
        (lambda: edited(lambda r: r["setup"]["themes"][0].update(blue="\ud800")), "surrogate"),
        (lambda: edited(lambda r: r["history"].pop(0)), "event 1: the round has not begun"),
        (lambda: edited(lambda r: first_ruling(r)["tiles"].pop()), "do not spell"),
        (lambda: edited(lambda r: first_ruling(r).update(points=99), reseal=False), "checksum"),
    ],
)
def test_a_damaged_or_newer_record_is_refused_with_its_cause_and_left_alone(tmp_path, text, cause):
    path = tmp_path / "game.json"
    path.write_text(text(), encoding="utf-8")
    with pytest.raises(InvalidRecord, match=f"game.json.*{cause}"):
        Game.load(path)
    assert path.read_text(encoding="utf-8") == text()


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(
    route=st.lists(st.integers(0, 999), min_size=7, max_size=7),
    depth=st.integers(1, 7),
    junk=st.sampled_from([None, True, -1, 10**30, 0.5, "", "Ana", "Z", "\0", [], {}, [[]]]),
)
def test_whatever_is_changed_in_a_record_it_replays_or_is_refused(route, depth, junk):
    def change(record):
        parent, key = record, ("setup", "history")[route[0] % 2]
        for pick in route[1:depth]:
            child = parent[key]
            if not child or not isinstance(child, dict | list):
                break
            keys = list(child) if isinstance(child, dict) else range(len(child))
            parent, key = child, keys[pick % len(keys)]
        parent[key] = junk

    try:
        game = Game.from_json(edited(change))
    except InvalidRecord:
        return
    assert snapshot(Game.from_json(game.to_json())) == snapshot(game)


def test_saving_replaces_only_the_games_own_file_unless_asked(tmp_path):
    path, game = tmp_path / "game.json", new_game()
    game.save(path)
    start(game).save(path)
    resumed = Game.load(path)
    resumed.apply(Pass())
    resumed.save(path)
    for other in (game, resumed.at(0), new_game()):
        with pytest.raises(InvalidFile, match="already exists"):
            other.save(path)
    assert Game.load(path).turn == 2
    game.save(path, overwrite=True)
    assert (Game.load(path).turn, list(tmp_path.iterdir())) == (1, [path])


def test_a_game_pickles_to_a_spawned_worker_without_its_lexicon():
    game = Game.load(SAMPLE).at(1)
    assert len(pickle.dumps(game)) < 50_000
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as worker:
        plans = worker.submit(methodcaller("plans", "Ana", "stade"), game).result()
    assert plans == game.plans("Ana", "stade") != []
    whole = Game.load(SAMPLE)
    assert snapshot(pickle.loads(pickle.dumps(whole))) == snapshot(whole)


@pytest.mark.parametrize(
    "event",
    [
        Take("Ana", "A", time=float("nan")),
        Take("Ana", "A", time="soon"),
        Take("Ana", 7),
        Take("Ana", "A4"),
        Take("Ana", ""),
        Propose("Ana", None),
        ChooseColour("Ana", "green"),
        Vote("Ana", accept="no"),
    ],
)
def test_a_malformed_event_is_bad_input_and_changes_nothing(event):
    game = racing()
    before = snapshot(game)
    with pytest.raises(InvalidInput):
        game.apply(event)
    assert snapshot(game) == before


def test_a_stranger_cannot_play():
    assert_refused(racing(), Ring("Zoé"), "not in this game")


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["Ana", " ANA "], {}, "two players are called"),
        (["Ana", " "], {}, "no name"),
        (["Ana", "x" * 61], {}, "over 60"),
        (["Ana", "\udce9"], {}, "badly encoded"),
        (["Ana", "Bob"], {"variants": ["chess"]}, "not one of"),
        (["Ana", Player("Bob", bot="easy")], {"real_box": True}, "real box"),
        (["Ana", "Bob"], {"seed": "1"}, "whole number"),
    ],
)
def test_a_game_that_cannot_start_says_why(players, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        new_game(players, **options)


def test_a_seed_shuffles_alike_on_every_python():
    assert "".join(Chance(1, "themes").shuffled("ABCDEFGH")) == "BHEFCGAD"
