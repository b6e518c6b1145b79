"""Games with the real box, as a page plays them."""

from pathlib import Path

import pytest

from demoniak_core import House
from demoniak_core.game import AnnounceTheme, Game, Propose, Ring
from tests.desk.helpers import Page, Refused, upload

SAMPLES = Path(__file__).parents[1] / "samples"


class Phone:
    def __init__(self, ask, state=None, players=("Ana", "Léonie"), **options):
        self.ask = ask
        self.state = state or ask("box.new", players=[{"name": n} for n in players], **options)

    @property
    def view(self):
        return self.state["view"]

    def send(self, name, **arguments):
        about = {"id": self.state["id"], "version": self.state["version"]}
        answer = self.ask(f"box.{name}", **about, **arguments)
        self.state = answer.get("state", self.state)
        return answer

    def preview(self, word, *, placing=False, **attempt):
        return self.send("preview", attempt={"word": word, **attempt}, placing=placing)["preview"]

    def play(self, word, player, *, decision="accept", keep=False, **attempt):
        attempt |= {"word": word, "player": player}
        return self.send("play", attempt=attempt, decision=decision, keep=keep)

    def exported(self):
        return self.ask("box.export", id=self.state["id"])["text"]


def faults(preview):
    return [fault["code"] for fault in preview["proposal"]["faults"]]


def test_a_game_to_its_end_is_a_record_of_the_library(ask, tmp_path):
    phone = Phone(ask, rounds=2)
    phone.send("announce", theme="Sport")
    assert phone.preview("football", player="Ana", leftover=1)["proposal"]["ruling"]["points"] == 4
    phone.play("football", "Ana", leftover=1)
    phone = Phone(Page(tmp_path), ask("box.open", id=phone.state["id"]))
    phone.send("draw", colour="blue")
    assert phone.view["theme"]
    phone.send("act", action="pass")
    game = Game.from_json(phone.exported())
    assert (game.scores, game.winners) == ({"Ana": 4, "Léonie": 0}, ("Ana",))
    assert [saved["is_over"] for saved in ask("box.list")["games"]] == [True]


def test_a_demonaz_needs_only_the_word(ask):
    phone = Phone(ask)
    phone.send("announce", theme="Jardin")
    preview = phone.preview("jardinier", placing=True)
    assert (preview["is_hopeless"], faults(preview), ask.wrote) == (True, ["same_root"], False)


def test_a_misspelt_theme_waits_for_the_table(ask):
    phone = Phone(ask)
    assert phone.send("announce", theme="Animeaux")["theme"]["suggestions"][0] == "Animaux"
    assert phone.view["phase"] == "choosing"
    phone.send("announce", theme="Animeaux", insists=True)
    assert phone.view["theme"] == "Animeaux"


@pytest.mark.parametrize("keep", [False, True])
def test_an_overruled_word_scores_and_is_kept_on_request(ask, keep):
    phone = Phone(ask)
    phone.send("announce", theme="Jardin")
    with pytest.raises(Refused):
        phone.play("jardinier", "Ana")
    phone.play("jardinier", "Ana", overruled=["same_root"], keep=keep)
    assert phone.view["scores"]["Ana"] == 6
    assert phone.view["rounds"][0]["overruled"] == ["same_root"]
    assert ask.desk.referee.house == (House().allow("Jardin", "jardinier") if keep else House())


def test_votes_vetoes_and_undo(ask):
    phone = Phone(ask)
    phone.send("announce", theme="Mer")
    assert phone.preview("plage", player="Ana")["disputable"] == []
    assert phone.preview("plage", link_is_doubted=True)["disputable"] == ["theme_link"]
    phone.play("fourchette", "Ana", decision="reject")
    assert faults(phone.preview("fourchette", player="Ana")) == ["repeated_proposal"]
    assert faults(phone.preview("fourchette")) == []
    phone.send("act", action="undo")
    assert faults(phone.preview("fourchette", player="Ana")) == []

    duel = Phone(ask, variants=["veto"])
    duel.send("announce", theme="Mer")
    assert duel.preview("plage", player="Ana")["vetoer"] is None
    assert duel.preview("fourchette", player="Ana")["vetoer"] == "Léonie"
    duel.play("fourchette", "Ana", decision="veto")
    assert duel.view["vetoes"] == {"Ana": 3, "Léonie": 2}


def test_with_own_themes_the_player_decides_the_verdict(ask):
    phone = Phone(ask, variants=["speed"])
    phone.send("announce", theme="Jardin")
    phone.send("announce", theme="Métiers")
    unclaimed = phone.preview("jardinier")
    assert (unclaimed["is_hopeless"], unclaimed["needs_player"]) == (False, True)
    assert faults(phone.preview("jardinier", player="Ana")) == ["same_root"]
    phone.play("jardinier", "Léonie")
    assert phone.view["waiting_for"] == ["Léonie"]


def test_the_table_is_asked_about_a_card_that_only_it_can_see(ask):
    phone, asked = Phone(ask, variants=["constraints"]), 0
    while phone.view["phase"] != "over":
        phone.send("announce", theme="Sport")
        assert not phone.preview("football")["asks_card"]
        yes, no = (phone.preview("football", player="Ana", meets_card=m) for m in (True, False))
        assert (yes["proposal"] != no["proposal"]) == yes["asks_card"]
        asked += yes["asks_card"]
        phone.send("act", action="pass")
    assert 0 < asked < 10


def test_children_get_their_head_start_and_no_slur(ask):
    players = [{"name": "Ana"}, {"name": "Zoé", "child": True}]
    phone = Phone(ask, ask("box.new", players=players, head_start=True))
    phone.send("announce", theme="Sport")
    assert phone.state["leads"] == {"Ana": 0, "Zoé": 5}
    assert faults(phone.preview("connard")) == ["offensive"]
    phone.play("football", "Ana")
    assert phone.view["scores"]["Ana"] == 5


def test_following_the_grid(ask):
    phone = Phone(ask)
    phone.send("announce", theme="Cuisine")
    phone.play("sel", "Ana", place={"row": 0, "col": 0, "direction": "right"})
    phone.send("announce", theme="Mer")
    offered = phone.preview("vague", placing=True)
    assert offered["proposal"]["move"] == offered["places"][0]["move"]
    place = {"row": 1, "col": 2, "direction": "right"}
    assert faults(phone.preview("vague", place=place)) == ["bad_cross_word"]
    # To accept a word is not to accept its cross words unseen.
    assert "bad_cross_word" in faults(
        phone.preview("vagz", place=place, overruled=["unknown_word"])
    )
    phone.play("vague", "Ana", place=place, overruled=["bad_cross_word"])
    assert (len(phone.view["grid"]), phone.view["follows_grid"]) == (8, True)


def test_phones_do_not_overwrite_one_another(ask):
    first, other_table = Phone(ask), Phone(ask, players=("Zoé", "Tom"))
    first.send("announce", theme="Sport")
    second = Phone(ask, first.state)
    first.play("football", "Ana")
    assert second.play("tennis", "Léonie")["stale"]
    assert (second.view["scores"], ask.wrote) == ({"Ana": 5, "Léonie": 0}, False)
    # The same number of turns, and yet another game.
    first.send("act", action="undo")
    first.play("rugby", "Ana")
    assert second.send("act", action="undo")["stale"]
    assert ask("box.open", id=other_table.state["id"]) == other_table.state


def test_a_failed_save_says_why_and_loses_nothing(ask, tmp_path):
    phone = Phone(ask)
    phone.send("announce", theme="Sport")
    (path,) = (tmp_path / "box").iterdir()
    path.chmod(0o444)
    with pytest.raises(Refused, match="écriture impossible"):
        phone.play("football", "Ana")
    assert ask("box.open", id=phone.state["id"]) == phone.state
    path.chmod(0o644)
    phone.play("football", "Ana")
    assert phone.view["scores"]["Ana"] == 5


def test_records_of_the_command_line_open(ask):
    old = (SAMPLES / "game-v1-real-box.json").read_text("utf-8")
    phone = Phone(ask, ask("box.import", content=upload(old)))
    assert phone.exported() == old
    assert phone.view["scores"] == Game.from_json(old).scores

    game = Game(["Ana", "Léonie"], seed=1, real_box=True)
    for event in (AnnounceTheme("Léonie", "Sport"), Ring("Ana"), Propose("Ana", "football")):
        game.apply(event)
    phone = Phone(ask, ask("box.import", content=upload(game.to_json())))
    assert phone.state["pending"]["word"] == "football"
    phone.play(**phone.state["pending"])
    assert phone.view["scores"]["Ana"] == 5


def test_other_files_are_refused_and_damage_hides_no_game(ask, tmp_path):
    with pytest.raises(Refused, match="vraie boîte"):
        ask("box.import", content=upload(Game(["Ana", "Bob"], seed=1).to_json()))
    with pytest.raises(Refused, match="JSON"):
        ask("box.import", content=upload("added = []"))
    assert ask("box.list")["games"] == []
    Phone(ask)
    (tmp_path / "box" / "torn.json").write_text("{")
    assert sorted("damage" in game for game in ask("box.list")["games"]) == [False, True]
    ask("box.delete", id="torn")
    assert len(ask("box.list")["games"]) == 1
