"""A table: its clock, its bots, its absent players and its majorities."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from demoniak_core import IllegalAction, InvalidInput
from demoniak_core.game import (
    Abstain,
    Accept,
    Dispute,
    Game,
    Pace,
    Pass,
    Phase,
    Player,
    Reject,
    Table,
    Take,
    Vote,
    check_name,
)
from tests.game.helpers import across, new_game, racing, snapshot, start

THREE = ("Ana", "Bob", "Eve")
BOT = Player("Lutin", bot="hard")


class Clock:
    time = 1000.0

    def __call__(self):
        return self.time


def table_of(game, **options):
    clock = Clock()
    table = Table(game, clock=clock, **options)
    table.clock = clock
    return table


def wait(table, seconds):
    """Sleep as a server would, from one due time to the next."""
    steps, end = [], table.clock.time + seconds
    while table.due is not None and table.clock.time + table.due <= end:
        table.clock.time += table.due
        steps += table.tick()
    table.clock.time = end
    return steps


def kinds(steps):
    return [step.event.type for step in steps]


def wish(table, name, kind, **more):
    return kinds(table.receive(name, {"type": kind, **more}))


def test_a_word_is_accepted_by_everyone_but_its_author():
    table = table_of(racing(THREE))
    assert kinds(table.play("Ana", "ski")) == ["take"] * 3 + ["ring", "propose"]
    with pytest.raises(IllegalAction, match="not yours"):
        wish(table, "Ana", "accept")
    assert wish(table, "Bob", "accept") == wish(table, "Bob", "accept") == []
    shown = table.view("Eve").to_dict()["wishes"][0]
    assert shown == {"type": "accept", "player": None, "by": ["Bob"], "needed": 2}
    restarted = table_of(Game.from_json(table.game.to_json()), wishes=table.wishes)
    assert wish(restarted, "Eve", "accept") == ["accept"]


def test_a_majority_passes_and_overrules():
    table = table_of(racing(THREE))
    table.play("Ana", "sportif")
    assert [wish(table, name, "overrule") for name in ("Bob", "Eve")] == [[], ["overrule"]]
    table = table_of(racing(THREE))
    assert wish(table, "Ana", "pass") == []
    table.receive("Eve", {"type": "take", "letters": "A"})
    assert wish(table, "Bob", "pass") == ["pass"]


def test_passing_does_not_rob_a_bot_of_its_word():
    table = table_of(racing(["Caroline", BOT]))
    assert wish(table, "Caroline", "pass")[-1] == "ring"


@pytest.mark.parametrize(
    "data",
    [{"type": "timeout"}, {"type": "remove", "player": "Bob"}, {"type": "remove"}, {"type": []}, 3],
)
def test_a_client_cannot_speak_for_the_table(data):
    table = table_of(racing())
    with pytest.raises((IllegalAction, InvalidInput)):
        table.receive("Ana", data)
    assert (table.game.turn, table.wishes) == (1, {})


def test_timeouts_end_a_game_and_an_empty_room_stops_the_clock():
    table = table_of(new_game(rounds=2), pace=Pace(choosing=5, racing=20))
    assert kinds(wait(table, 6)) == ["timeout"]
    table.set_present([])
    assert (wait(table, 3600), table.due, table.now) == ([], None, 6)
    table.set_present(["Ana", "Bob"])
    assert table.view().deadline == 25
    wait(table, 44)
    assert table.game.phase is Phase.OVER


def test_the_absent_hold_nothing_up_and_are_not_counted_for_the_word():
    table = table_of(new_game(THREE))
    table.set_present(["Bob", "Eve"])
    assert (wait(table, 9), kinds(wait(table, 1))) == ([], ["timeout"])
    table.play("Bob", "armoire")
    table.send(Dispute("Eve"))
    table.send(Vote("Eve", accept=False))
    (step,) = table.tick()
    assert (type(step.event), step.votes) == (Abstain, (("Eve", False),))
    assert [line.kind for line in step.lines()] == ["event", "vote", "headline", "fault"]
    assert snapshot(Game.from_json(table.game.to_json())) == snapshot(table.game)
    table.play("Eve", "ski")
    assert wish(table, "Bob", "accept") == ["accept"]


def test_a_slow_voter_counts_for_the_word_and_an_absent_one_does_not():
    table = table_of(racing([*THREE, "Max"]))
    table.set_present(THREE)
    table.play("Ana", "armoire")
    table.send(Dispute("Eve"))
    table.send(Vote("Eve", accept=False))
    last = next(step for step in wait(table, 61) if step.votes)
    assert dict(last.votes) == {"Eve": False, "Bob": True}
    assert "1 pour (Bob), 1 contre (Eve). Le vote garde le mot." in last.message()
    assert table.view().notice == last


def test_the_table_removes_an_absent_player_unless_they_come_back():
    table = table_of(racing(THREE))
    table.set_present(["Ana", "Bob"])
    wait(table, 10)
    assert table.view("Ana").absent == ("Eve",)
    assert wish(table, "Ana", "remove", player="Eve") == []
    table.set_present(THREE)
    table.set_present(["Ana", "Bob"])
    wait(table, 10)
    assert wish(table, "Bob", "remove", player="Eve") == []
    assert wish(table, "Ana", "remove", player="Eve") == ["resign"]
    assert table.game.resigned == ("Eve",)


def test_the_head_start_holds_an_adult_who_types():
    table = table_of(racing(["Ana", Player("Léo", child=True)], head_start=True))
    assert [table.view(name).wait for name in ("Ana", "Léo")] == [5, 0]
    wait(table, 5)
    with pytest.raises(IllegalAction, match="head start"):
        table.play("Ana", "football")
    assert table.game.turn == 1
    wait(table, 2)
    assert table.play("Ana", "football")[-1].ruling.ok


def test_a_demonaz_stays_long_enough_to_be_read():
    table = table_of(racing(["Caroline", BOT]), pace=Pace(reading=60))
    refused = table.play("Caroline", "fotbal")[-1]
    assert set(kinds(wait(table, 59))) == {"take"}
    assert table.view("Caroline").notice == refused
    assert kinds(wait(table, 1)) == ["ring"]
    assert table.view("Caroline").notice is None


def test_bots_finish_a_game_around_a_silent_person_and_every_view_is_json():
    table = table_of(new_game(["Ana", BOT], rounds=3, variants=["veto"]))
    while table.game.phase is not Phase.OVER:
        wait(table, table.due)
        json.dumps(table.view("Ana").to_dict("en"))
    assert [past.player for past in table.game.rounds] == ["Lutin"] * 3
    assert "Ana a gardé 3 vetos : 6 points de plus." in table.view().to_dict()["story"][-1]
    assert table.board("en").startswith("Game over\nLutin ")


def test_the_real_box_needs_a_word_its_player_and_the_leftovers():
    table = Table(Game(THREE, seed=1, real_box=True))
    table.announce("Sport")
    assert [fault.code for fault in table.demonaz("sportif").faults] == ["same_root"]
    assert (table.demonaz("stade"), table.game.turn, table.due) == (None, 1, None)
    table.play("Bob", "armoire")
    assert "hors thème" in table.send(Reject("theme_link"))[0].message()
    table.play("Eve", "sportif", leftover=1, overrule=True)
    table.send(Accept())
    assert table.game.scores == {"Ana": 0, "Bob": 0, "Eve": 3}
    assert snapshot(Game.from_json(table.game.to_json())) == snapshot(table.game)
    assert kinds(table.undo()) == ["accept", "overrule", "propose", "ring"]
    assert table.game.scores["Eve"] == 0


def test_drawn_themes_do_not_come_back():
    table = Table(Game(THREE, seed=1, real_box=True, rounds=30))
    for _ in range(30):
        table.announce(table.draw_theme("blue"))
        table.send(Pass())
    assert len({past.theme for past in table.game.rounds}) == 30


def test_a_verb_that_fails_changes_nothing():
    table = table_of(racing())
    with pytest.raises(IllegalAction, match="nothing more"):
        table.play("Ana", "stade", leftover=2)
    assert (table.game.turn, table.game.view("Ana").hand) == (1, ())


def test_a_draft_says_why_a_word_has_no_plan():
    game = racing(tiles="SKIGOLFBUTKAE")

    def problem(word):
        draft = game.draft("Ana", word)
        assert bool(draft.plans) == (draft.problem is None)
        return draft.problem and f"{draft.problem.code}: {draft.problem.message('en')}"

    table = Table(game)
    table.play("Bob", across("ski"))
    table.send(Accept())
    start(game).apply(Take("Bob", "G"))
    assert problem("SKI") == "already_played: 'SKI' has already been played."
    assert problem("golfs") == "missing_tiles: The G is taken: Bob holds it."
    assert problem("mots") == "missing_tiles: No M is left."
    assert problem("bobs") == "missing_tiles: Too few B tiles are left."
    assert problem("vvv").startswith("no_place")
    assert problem("b4").startswith("unknown_word")
    assert problem("buts") is None
    game.apply(Take("Ana", "BUT"))
    assert game.draft("Ana", "bu").spare == "T"
    table.play("Ana", "btus")
    assert problem("btus").startswith("repeated_proposal")


@pytest.mark.parametrize("card", ["red;everyone;colours;;2", "green;everyone;symbols;;3;;;bonus;3"])
def test_a_plans_events_score_what_it_promises(card):
    game = racing(card=card)
    for plan in game.hints("Ana"):
        trial = game.at(game.turn)
        last = [trial.apply(event) for event in plan.events("Ana")][-1]
        assert last.ruling.points == plan.points


def test_a_card_says_that_it_spares_the_children():
    players = ["Ana", Player("Léo", child=True)]
    view = racing(players, card="red;everyone;length;;5", variants=["family"]).view("Léo")
    assert view.card.message().startswith("Pour les adultes :")
    assert view.card_line("en").endswith("(Ana)")


@pytest.mark.parametrize("name", ["Zoé 🧜‍♀️", "👩🏽‍🚀", "🏳️‍🌈", "👨‍👩‍👧", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "❤️‍🔥", "🫩"])
def test_emoji_names_stay_whole(name):
    assert check_name(f" {name} ", ["Ana"]) == name
    assert name in racing([name, "A"]).apply(Take(name, "A")).message()


@pytest.mark.parametrize(
    ("name", "taken"),
    [("A\u200db", []), ("\u202eAna", []), ("", []), ("ana", ["Ana"]), ("I", [*"ABCDEFGH"])],
)
def test_a_name_must_be_visible_and_free(name, taken):
    with pytest.raises(InvalidInput):
        check_name(name, taken)


def test_the_chat_example_plays():
    script = Path(__file__).parents[2] / "examples" / "chat.py"
    lines = "Caroline: !jaune\nZoé: mot\nCaroline: maison\nCaroline: !abandon\n"
    result = subprocess.run(
        [sys.executable, script, "Caroline"],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONPATH": str(script.parents[1])},
        timeout=120,
        check=True,
    )
    for part in ("Thème :", "ne joue pas", "propose « maison »", "Lutin gagne la partie"):
        assert part in result.stdout
