"""What a room keeps on the disk."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from demoniak_core._web.online import storage
from demoniak_core.game import Game
from tests.web.helpers import begin

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples" / "rooms"


def come_back(site, sample):
    """Restart on a stored room, with a client for each person."""
    shutil.copy(SAMPLES / sample, path := site.folder / f"BCDFGH{Path(sample).suffix}")
    site.restart()
    seats = json.loads(path.read_text().splitlines()[0])["lobby"]["seats"]
    return [
        site.enter("BCDFGH", token=token) for token, each in seats.items() if not each.get("bot")
    ]


@pytest.mark.parametrize("sample", ["mid-game-v1.json", "mid-game-v2.jsonl"])
def test_a_stored_game_goes_on_with_its_seats_and_its_half_made_decision(site, sample):
    lea, papa, mamie = come_back(site, sample)
    view = lea.view
    assert [each.state["you"] for each in (lea, papa, mamie)] == ["Léa", "Papa", "Mamie"]
    assert (view["round"], view["phase"], view["players"][0]["child"]) == (2, "reviewing", True)
    total = view["scores"]["Léa"] + view["proposal"]["ruling"]["points"]
    mamie.do("accept")
    site.restart()
    assert site.enter("BCDFGH").view["scores"] == {"Léa": total, "Papa": 0, "Mamie": 0}
    assert [path.name for path in site.folder.glob("BCDFGH*")] == ["BCDFGH.jsonl"]


def test_a_lobby_of_version_1_opens(site):
    lea, _ = come_back(site, "lobby-v1.json")
    assert (lea.state["variants"], lea.state["head_start"]) == (["family"], True)
    assert len(lea.do("start")["table"]["game"]["players"]) == 3


def test_a_finished_game_of_version_1_outlives_the_rematch(site):
    lea, *_ = come_back(site, "finished-v1.json")
    assert lea.do("rematch")["past"][0]["winners"] == ["Léa"]
    assert Game.load(site.folder / "games" / "BCDFGH-1.json").winners == ("Léa",)


def unseat_one(room):
    room["lobby"]["seats"].popitem()


def rename_one(room):
    next(iter(room["lobby"]["seats"].values()))["name"] = "Zoé"


def seat_a_namesake(room):
    room["record"] = None
    room["lobby"]["seats"]["x"] = {"name": "papa"}


DAMAGE = [
    unseat_one,
    rename_one,
    seat_a_namesake,
    lambda room: room.update(wishes={"accept": 3}),
    lambda room: room.update(wishes=["accept"]),
    lambda room: room.update(record=room["record"][:-50]),
    lambda room: room.update(version=99),
    lambda room: room.update(number=7),
    lambda room: room["lobby"].update(variants=["chess"]),
    lambda room: room.clear(),
]


def test_a_damaged_file_is_reported_once_and_left_alone(site, caplog):
    texts = {"BBBBBZ": "{"}
    for letter, damage in zip("BCDFGHJKLM", DAMAGE, strict=True):
        damage(room := json.loads((SAMPLES / "mid-game-v1.json").read_text()))
        texts["BBBBB" + letter] = json.dumps(room)
    for code, text in texts.items():
        (site.folder / f"{code}.json").write_text(text)
    site.restart()
    for code, text in texts.items():
        for _ in range(2):
            with pytest.raises(ConnectionClosed, match="4422"):
                site.enter(code)
        assert (site.folder / f"{code}.json").read_text() == text
        assert sum(code in message for message in caplog.messages) == 1
    assert site.seat("Ana")


def test_an_action_adds_a_line_and_a_torn_one_is_dropped(site):
    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    before = (path := site.folder / f"{ana.code}.jsonl").read_bytes()
    ana.do("take", letters="E")
    after = path.read_bytes()
    assert after.startswith(before)
    assert len(after) - len(before) < 300
    site.stop()
    path.write_bytes(after + b'{"journal":"' + b"x" * 500)
    site.start()
    site.enter(ana.code, token=ana.state["token"]).do("take", letters="A")
    assert [tile.letter for tile in site.game(ana.code).view("Ana").hand] == ["E", "A"]


def test_players_are_told_while_the_disk_is_full_and_nothing_is_lost_afterwards(site, monkeypatch):
    def refuse(descriptor):
        raise OSError(28, "No space left on device")

    ana, bob = site.seat("Ana", "Bob")
    begin(ana, bob)
    with monkeypatch.context() as full:
        full.setattr(storage.os, "fsync", refuse)
        assert not ana.do("take", letters="E")["is_saved"]
        assert not ana.do("take", letters="A")["is_saved"]
    assert ana.do("take", letters="I")["is_saved"]
    assert len(site.game(ana.code).view("Ana").hand) == 3


def test_a_hundred_rooms_lose_no_action_even_to_a_kill():
    command = [sys.executable, "-m", "benchmarks.web", "--rooms", "100", "--rounds", "1", "--json"]
    report = json.loads(subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout)
    assert report["finished"] == 100
    assert report["acknowledged"] > 1000
    assert report["in_flight_at_kill"] > 0
    assert (report["lost"], report["errors"], report["log"]) == (0, 0, "")
