"""Seats, the lobby and games, through the WebSocket."""

import json

import pytest

from demoniak_core import House
from demoniak_core.game import Game, Phase
from tests.web.helpers import begin


@pytest.mark.parametrize("name", ["Zoé 🧜‍♀️", "👨‍👩‍👧‍👦" * 4, "<b>Léo</b>", "🇫🇷 Ève"])
def test_a_name_may_hold_any_visible_text(site, name):
    _, guest = site.seat("Ana", name)
    assert guest.state["you"] == name


@pytest.mark.parametrize("name", ["", "  ", "a" * 21, "A\u202eB", "\u200d", "\ufe0f", "ANA", 3])
def test_a_bad_name_gets_no_seat(site, name):
    [ana] = site.seat("Ana")
    assert "error" in site.enter(ana.code).say("sit", name=name)
    assert len(ana.fresh()["players"]) == 1


def test_the_host_runs_the_lobby_and_an_absent_one_is_replaced(site):
    ana, bob = site.seat("Ana", "Bob")
    assert "Ana" in bob.say("add_bot", level="easy")["error"]
    for _ in range(6):
        ana.do("add_bot", level="easy")
    assert "8" in ana.say("add_bot", level="easy")["error"]
    ana.do("rules", variants=["veto"])
    assert "deux" in ana.say("start")["error"]
    ana.close()
    bob.until(lambda state: state["host"] == "Bob")
    assert len(bob.do("unseat", name="Ana")["players"]) == 7


def test_errors_and_states_come_in_the_language_of_each_page(site):
    ana, bob = site.seat("Ana", "Bob")
    bob.do("hello", token=bob.state["token"], lang="en")
    assert bob.say("start")["error"] == "Ana runs the table"
    begin(ana, bob)
    assert [each.fresh()["table"]["title"] for each in (ana, bob)] == ["Manche 1/10", "Round 1/10"]


def test_another_device_gets_a_seat_back_once_the_table_agrees(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    bob.close()
    ana.until(lambda state: state["present"] == ["Ana"])
    phone = site.enter(ana.code)
    assert phone.do("sit", name=" bob")["claim"] == "Bob"
    [claim] = ana.fresh()["claims"]
    assert "error" in phone.say("answer", claim=claim["number"], grant=True)
    ana.do("answer", claim=claim["number"], grant=False)
    assert (phone.fresh()["you"], phone.state["was_denied"]) == (None, True)
    phone.do("claim", name="Bob")
    ana.do("answer", claim=claim["number"], grant=True)
    assert phone.fresh()["you"] == "Bob"
    phone.do("take", letters="E")


def test_only_its_player_can_share_a_seat_that_is_in_use(site):
    ana, bob = site.seat("Ana", "Bob")
    phone = site.enter(ana.code)
    phone.do("claim", name="Bob")
    [claim] = bob.fresh()["claims"]
    assert ana.do("answer", claim=claim["number"], grant=True)["claims"] == []
    assert phone.fresh()["you"] is None
    bob.do("answer", claim=claim["number"], grant=True)
    assert phone.fresh()["you"] == "Bob"


def test_the_first_back_in_an_empty_room_needs_no_approval(site):
    ana, bob = site.seat("Ana", "Bob")
    site.restart()
    assert site.enter(ana.code).do("sit", name="Bob")["token"] == bob.state["token"]


def test_onlookers_are_seen_do_nothing_and_learn_no_secret(site):
    ana, bob = site.seat("Ana", "Bob")
    watcher = site.enter(ana.code, name="Mamie", token="guess")
    begin(ana, bob)
    assert ana.fresh()["onlookers"] == ["Mamie"]
    assert "error" in watcher.say("take", letters="E", player="Ana")
    assert site.request("GET", f"rooms/{ana.code}/games/1").status_code == 404
    assert watcher.view["phase"] == "racing"
    heard = "".join(watcher.heard + bob.heard)
    assert ana.state["token"] not in heard
    assert str(site.game(ana.code).seed) not in heard


def test_nobody_acts_for_another_or_for_the_clock(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    ana.do("take", letters="E", player="Bob", time=999)
    assert "error" in ana.say("timeout")
    assert "error" in ana.say("remove", player="Bob")
    view = bob.view
    assert (view["hands"]["Bob"], len(view["hands"]["Ana"]), view["time"]) == ([], 1, 0)


def test_a_tap_that_comes_too_late_does_nothing_and_is_no_error(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    stage = bob.fresh()["stage"]
    ana.do("take", letters="E", stage=stage)
    bob.do("take", letters="A", stage=stage)
    ana.do("ring", stage=stage)
    assert bob.say("ring", stage=stage)["late"]
    ana.do("withdraw")
    assert bob.say("take", letters="A", stage=stage)["late"]
    assert len(bob.view["hand"]) == 1


def test_a_word_that_cannot_be_laid_is_not_rung_and_each_cause_is_told(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    ana.play("maison")
    bob.do("accept")
    ana.do("choose_colour", colour="yellow")
    ana.play("mazion")
    problems = []
    for word in ("maison", "mazion", "kkkkkkkkk"):
        problems.append(ana.do("word", word=word)["table"]["draft"]["problem"])
        assert "error" in ana.say("ring")
    assert len({problem["code"] for problem in problems}) == 3
    assert not any("(0" in problem["message"] for problem in problems)


def test_a_free_place_may_break_rules_of_language_only(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    ana.play("maison")
    bob.do("accept")
    ana.do("choose_colour", colour="yellow")
    ana.do("take", letters="TABLE")
    ana.do("word", word="")
    ana.do("ring")

    def plan_at(row):
        place = {"row": row, "col": 0, "direction": "right"}
        return ana.do("word", word="table", place=place)["table"]["draft"]["free_plan"]

    assert [bool(plan_at(row)) for row in (0, 1, 5)] == [False, True, False]


def test_the_head_start_holds_back_an_adult_who_types(site):
    ana, bob = site.seat("Ana", "Bob", children=["Bob"])
    begin(ana, bob, head_start=True)
    ana.do("word", word="maison")
    for site.now in (0, 5):
        assert "error" in ana.say("ring")
    site.now = 8
    ana.do("ring")


def test_the_absent_hold_nothing_up_and_can_be_removed(site):
    ana, bob, cleo = site.seat("Ana", "Bob", "Cléopâtre")
    ana.do("start")
    cleo.close()
    ana.until(lambda state: len(state["present"]) == 2)
    site.now += 11
    ana.until(lambda state: state["table"]["game"]["phase"] == "racing")
    ana.play("maison")
    if not bob.view["disputable"]:
        bob.do("overrule_link")
        ana.say("overrule_link")
    bob.do("dispute")
    if bob.view["phase"] == "voting":
        bob.do("vote", accept=False)
    assert ana.view["proposal"]["votes"] == {"Bob": False}
    assert ana.view["phase"] == "racing"
    ana.do("remove", player="Cléopâtre")
    bob.do("remove", player="Cléopâtre")
    assert ana.view["resigned"] == ["Cléopâtre"]


def test_a_game_waits_while_nobody_is_there(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    site.restart()
    assert site.request("GET", f"rooms/{ana.code}").json()["is_playing"]
    site.now += 1000
    watcher = site.enter(ana.code)
    site.now += 1000
    back = site.enter(ana.code, token=ana.state["token"])
    assert back.view["turn"] == watcher.view["turn"] == 1


@pytest.mark.parametrize("variants", [[], ["speed", "constraints"], ["own-theme", "veto"]])
def test_a_game_ends_by_itself_and_a_rematch_keeps_its_ranking_and_record(site, variants):
    [ana] = site.seat("Ana")
    ana.do("add_bot", level="hard")
    ana.do("rules", variants=variants, rounds=1)
    ana.do("start")

    def is_over(state):
        site.now += 20
        return state["table"]["game"]["phase"] == "over"

    view = ana.until(is_over)["table"]["game"]
    assert ana.do("rematch")["table"] is None
    site.restart()
    [past] = site.enter(ana.code).state["past"]
    assert [name for name, _ in past["ranking"]] == view["ranking"]
    game = Game.from_json(site.request("GET", f"rooms/{ana.code}/games/1").text)
    assert (game.phase, game.scores) == (Phase.OVER, view["scores"])
    review = site.request("GET", f"rooms/{ana.code}/games/1/review?lang=en").json()
    assert review == json.loads(json.dumps([each.to_dict("en") for each in game.review()]))


def test_a_table_plays_with_the_hosts_themes_and_house(site):
    site.themes, site.house = site.folder / "themes.txt", site.folder / "nous.toml"
    site.themes.write_text("Jardin\n")
    site.restart()
    House.update(site.house, lambda house: house.add("Tarabusco"))
    ana, bob = site.seat("Ana", "Bob")
    assert "moins de manches" in ana.say("start")["error"]
    begin(ana, bob, rounds=1)
    view = ana.play("tarabusco")["table"]["game"]
    assert (view["theme"], view["phase"]) == ("Jardin", "reviewing")
