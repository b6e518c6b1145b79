import ast
import json
import os
import runpy
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import Mock

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from demoniak_core.game import Phase, bot_event
from examples.web_table import lobby, room, server
from examples.web_table.match import GRACE, PATIENCE
from tests.web.helpers import OPENS_ON_SPORT, Clock, saved_game, wait_until


class Page:
    """What a browser does, without the drawing."""

    def __init__(self, socket, token):
        self.socket, self.heard, self.word = socket, [], ""
        self.send("hello", token=token)
        assert "error" not in self._next()

    def send(self, kind, **fields):
        self.socket.send_json({"type": kind, **fields})

    def errors(self):
        """Those that the messages sent so far have caused. The state is then up to date."""
        self.socket.send_json({"type": None})
        errors = []
        while "objet JSON" not in (error := self._next_error()):
            errors.append(error)
        self.send("word", word=self.word)
        assert "error" not in self._next()
        return errors

    def do(self, kind, **fields):
        self.send(kind, **fields)
        assert self.errors() == []

    def refused(self, kind, **fields):
        self.send(kind, **fields)
        (error,) = self.errors()
        return error

    def spell(self, word):
        self.word = word
        self.do("word", word=word)

    def ring(self, word):
        self.spell(word)
        self.do("ring")

    def propose(self, word):
        self.ring(word)
        self.do("propose", move=self.state["match"]["draft"]["plans"][0]["move"])

    @property
    def view(self):
        assert self.errors() == []
        return self.state["match"]["view"]

    def _next(self):
        self.heard.append(message := self.socket.receive_json())
        if "error" not in message:
            self.state = message
        return message

    def _next_error(self):
        while "error" not in (message := self._next()):
            pass
        return message["error"]


class Table:
    def __init__(self, folder):
        self.folder, self.clock, self.stack = folder, Clock(), ExitStack()
        self.restart()
        self.code = self.client.post("/rooms").json()["code"]

    def restart(self):
        self.stack.close()
        app = server.create_app(self.folder, clock=self.clock)
        self.client, self.rooms = self.stack.enter_context(TestClient(app)), app.state.rooms

    @property
    def game(self):
        return saved_game(self.folder, self.code)

    def connect(self, **options):
        return self.client.websocket_connect(f"/t/{self.code}/socket", **options)

    def visit(self, token=""):
        return Page(self.stack.enter_context(self.connect()), token)

    def seat(self, *names):
        pages = [self.visit() for _ in names]
        for page, name in zip(pages, names, strict=True):
            page.do("sit", name=name)
        return pages

    def race(self, *names, bots=()):
        pages = self.seat(*names)
        for level in bots:
            pages[0].do("add_bot", level=level)
        pages[0].do("start")
        pages[names.index(self.game.waiting_for[0])].do("choose_colour", colour="yellow")
        return pages

    def leave(self, page):
        page.socket.close()
        wait_until(lambda: page.state["you"] not in self.rooms[self.code].present)

    def wait(self, seconds=0):
        """Move the clock, and let the server tick twice."""
        self.clock.now += seconds
        readings = self.clock.readings
        wait_until(lambda: self.clock.readings > readings + 2)


@pytest.fixture
def table(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(lobby.secrets, "randbits", lambda bits: OPENS_ON_SPORT)
    monkeypatch.setattr(server, "TICK_SECONDS", 0.005)
    monkeypatch.setattr(server, "MAX_MESSAGES_A_SECOND", 10_000)
    table = Table(tmp_path)
    with table.stack:
        yield table
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@contextmanager
def closed_with(code):
    with pytest.raises(WebSocketDisconnect) as caught:
        yield
    assert caught.value.code == code


def test_the_example_uses_the_public_api_alone():
    imported = set()
    for path in Path(server.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and "demoniak" in node.module:
                imported.add(node.module)
                assert {alias.name for alias in node.names} <= {*sys.modules[node.module].__all__}
            if isinstance(node, ast.Attribute) and node.attr.startswith("_"):
                assert ast.unparse(node.value) == "self"
    assert imported == {"demoniak_core", "demoniak_core.game"}


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--host", "::1"], "::1")])
def test_the_command_listens_on_loopback_unless_told_otherwise(tmp_path, monkeypatch, flags, host):
    uvicorn = Mock()
    monkeypatch.setitem(sys.modules, "uvicorn", uvicorn)
    monkeypatch.setattr(sys, "argv", ["web_table", "--data", str(tmp_path), *flags])
    runpy.run_module("examples.web_table", run_name="__main__")
    assert uvicorn.run.call_args.kwargs["host"] == host


def test_the_page_may_load_nothing_from_elsewhere(table):
    for path in ("/", f"/t/{table.code}"):
        policy = table.client.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
    assert "javascript" in table.client.get("/static/main.js").headers["content-type"]


def test_another_site_can_neither_open_a_room_nor_enter_one(table):
    elsewhere = {"origin": "http://elsewhere.test"}
    assert table.client.post("/rooms", headers=elsewhere).status_code == 403
    with closed_with(1000), table.connect(headers=elsewhere):
        pass
    assert table.client.post("/rooms", headers={"origin": "http://testserver"}).status_code == 201


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ANA ", "deux joueurs s’appellent"),
        (" ", "1 à 20"),
        ("a" * 21, "1 à 20"),
        (7, "1 à 20"),
        ("Léo\u202e", "invisible"),
        ("\ud800", "mal encodé"),
    ],
    ids=ascii,
)
def test_a_bad_name_gets_no_seat(table, name, cause):
    table.seat("Ana")
    page = table.visit()
    page.socket.send_text(json.dumps({"type": "sit", "name": name}))
    assert cause in page.errors()[0]
    assert page.state["you"] is None


def test_a_table_seats_eight(table):
    (ana,) = table.seat("lutin")
    for _ in range(7):
        ana.do("add_bot", level="easy")
    assert "2 à 8" in ana.refused("add_bot", level="easy")
    assert "2 à 8" in table.visit().refused("sit", name="Léo")
    ana.do("remove", name="Gobelin")
    table.seat("Léo")


def test_only_the_host_runs_the_lobby_and_an_absent_one_is_replaced(table):
    ana, leo = table.seat("Ana", "Léo")
    for kind in ("start", "add_bot", "rules", "remove"):
        assert "Ana" in leo.refused(kind, name="Ana", level="easy", variants=[])
    table.leave(ana)
    leo.do("start")
    assert table.game.phase is Phase.CHOOSING


def test_rules_that_cannot_be_played_say_why(table):
    ana, _, zoe = table.seat("Ana", "Léo", "Zoé")
    assert "variante" in ana.refused("rules", variants=["poker"])
    assert "niveau" in ana.refused("add_bot", level=["easy"])
    ana.do("rules", variants=["veto"])
    assert "à deux" in ana.refused("start")
    zoe.do("stand")
    ana.do("start")
    assert table.game.variants == ("veto",)


def test_nobody_acts_for_another_or_for_the_clock(table):
    ana, leo = table.race("Ana", "Léo")
    leo.do("take", letters="K", player="Ana", time=1e6)
    hands = table.game.view().hands
    assert (len(hands["Ana"]), len(hands["Léo"]), table.game.time) == (0, 1, 0)
    assert "table" in leo.refused("timeout")
    assert ana.refused("rematch")
    stranger = table.visit("a guess")
    for kind in ("ring", "resign", "pass", "sit"):
        assert "pas de place" in stranger.refused(kind, player="Ana", name="Zoé")
    assert stranger.view["theme"] == "Sport"
    assert table.game.turn == 2


def test_no_secret_leaves_the_server(table):
    ana, leo, zoe = table.race("Ana", "Léo", "Zoé")
    onlooker = table.visit()
    leo.spell("raquette")
    ana.propose("tiroir")
    leo.do("dispute")
    leo.do("vote", accept=False)
    undrawn = json.loads(table.game.to_json())["setup"]["themes"]
    themes = {json.dumps(theme) for card in undrawn for theme in card.values()} - {'"Sport"'}
    for page in (zoe, onlooker):
        assert page.view["waiting_for"] == ["Zoé"]
        assert page.view["proposal"]["votes"] == {}
        heard = json.dumps(page.heard)
        for secret in (*themes, "seed", "raquette", ana.state["token"], leo.state["token"]):
            assert secret not in heard
    assert table.client.get(f"/static/{table.code}.json").status_code == 404


def test_the_bell_takes_the_typed_letters_that_the_hand_lacks(table):
    ana, leo = table.race("Ana", "Léo")
    ana.do("take", letters="KA")
    leo.spell("kayak")
    assert "tuile" in leo.refused("ring")
    leo.spell("r2d2")
    assert "caractère 2" in leo.refused("ring")
    ana.ring("Karaté")
    assert "".join(tile["letter"] for tile in ana.view["hand"]) == "KARATE"
    plans = ana.state["match"]["draft"]["plans"]
    assert {plan["move"]["direction"] for plan in plans} == {"right", "down", "left", "up"}
    leo.spell("judo")
    assert leo.refused("ring")
    assert leo.view["hand"] == []


def test_a_word_waits_for_everyone_present_but_its_author(table):
    ana, leo, zoe, max_ = table.race("Ana", "Léo", "Zoé", "Max")
    ana.propose("karaté")
    assert "table" in ana.refused("accept")
    for page in (leo, leo, zoe):
        page.do("accept")
    table.wait()
    assert ana.view["phase"] == "reviewing"
    assert ana.state["match"]["wishes"] == {"accept": {"by": ["Léo", "Zoé"], "needed": 3}}
    table.leave(max_)
    table.wait(GRACE - 1)
    assert table.game.phase is Phase.REVIEWING
    table.wait(1)
    assert table.game.scores["Ana"] == 3


def test_a_majority_overrules_or_passes(table):
    ana, leo, zoe, max_ = table.race("Ana", "Léo", "Zoé", "Max")
    ana.propose("sportif")
    assert leo.view["proposal"]["faults"][0]["chain"] == ["sportif", "sport"]
    assert "table" in ana.refused("overrule")
    leo.do("overrule")
    max_.do("take", letters="E")
    table.wait()
    assert table.game.phase is Phase.RACING
    zoe.do("overrule")
    table.wait()
    assert table.game.phase is Phase.REVIEWING
    ana.do("withdraw")
    for page, rounds in [(ana, 0), (leo, 0), (zoe, 1)]:
        page.do("pass")
        table.wait()
        assert len(table.game.rounds) == rounds


def test_a_bot_is_heard_before_a_lone_player_accepts_their_own_word(table):
    (ana,) = table.race("Anastasia", bots=["easy"])
    ana.propose("Platini Tokyo")
    ana.do("accept")
    table.wait()
    assert table.game.phase is Phase.REVIEWING
    table.wait(5)
    assert table.game.phase is Phase.VOTING


def test_the_table_stops_waiting_for_a_player_who_stalls(table):
    ana, _ = table.race("Ana", "Léo")
    ana.do("ring")
    table.wait(PATIENCE[Phase.PROPOSING] - 1)
    assert table.game.phase is Phase.PROPOSING
    table.wait(1)
    assert table.game.phase is Phase.RACING


def test_the_game_waits_while_no_player_is_there(table):
    (ana,) = table.race("Anastasia", bots=["hard"])
    table.visit()
    table.leave(ana)
    table.wait(3600)
    table.visit(ana.state["token"])
    table.wait()
    assert table.game.turn == 1
    table.wait(60)
    assert table.game.view().hands["Lutin"]


def test_a_restart_keeps_the_lobby_the_seats_and_a_half_made_decision(table):
    pages = table.seat("Ana", "Léo", "Zoé")
    pages[0].do("rules", variants=["own-theme"], head_start=True)
    table.restart()
    ana, leo, zoe = (table.visit(page.state["token"]) for page in pages)
    assert (zoe.state["you"], zoe.state["head_start"]) == ("Zoé", True)
    ana.do("start")
    table.wait(PATIENCE[Phase.CHOOSING])
    ana.propose("tiroir")
    leo.do("accept")
    before = zoe.view
    table.restart()
    table.visit(leo.state["token"])
    table.wait(2)
    zoe = table.visit(zoe.state["token"])
    assert zoe.view == before
    zoe.do("accept")
    table.wait()
    assert table.game.rounds[0].word == "tiroir"


@pytest.mark.parametrize("damage", ["", "[]", '{"lobby": 3}', '{"lobby": {"seats": [1]}}'])
def test_a_damaged_file_is_left_alone_and_stops_no_other_room(table, caplog, damage):
    table.race("Ana", "Léo")
    (path := table.folder / "BROKEN.json").write_text(damage)
    table.restart()
    assert table.visit().view["theme"] == "Sport"
    assert path.read_text() == damage
    assert "BROKEN.json" in caplog.text


def test_players_are_told_when_the_game_cannot_be_saved(table):
    ana, _ = table.race("Ana", "Léo")
    (obstacle := table.folder / f"{table.code}.tmp").mkdir()
    ana.do("take", letters="A")
    assert (ana.state["is_saved"], table.game.turn) == (False, 1)
    obstacle.rmdir()
    ana.do("take", letters="B")
    assert (ana.state["is_saved"], table.game.turn) == (True, 3)


@pytest.mark.parametrize(
    "variants", [[], ["constraints", "own-theme"], ["family", "speed"], ["own-theme", "veto"]]
)
def test_a_game_ends_though_its_player_never_acts_and_a_rematch_follows(table, variants):
    (ana,) = table.seat("Ana")
    ana.do("add_bot", level="medium")
    ana.do("rules", variants=variants)
    ana.do("start")
    game = table.rooms[table.code].match.game
    while game.phase is not Phase.OVER:
        table.wait(max(PATIENCE.values()))
    assert (ana.view["winners"], bot_event(table.game)) == (["Lutin"], None)
    ana.do("rematch")
    table.seat("Léo")
    ana.do("remove", name="Lutin")
    ana.do("start")
    assert table.game.scores == {"Ana": 0, "Léo": 0}


def test_the_others_play_on_after_a_resignation(table):
    ana, leo, zoe = table.race("Ana", "Léo", "Zoé")
    zoe.ring("judo")
    zoe.do("resign")
    assert "quitté" in zoe.refused("ring")
    ana.propose("judo")
    leo.do("accept")
    table.wait()
    assert table.game.rounds[0].player == "Ana"


@pytest.mark.parametrize("text", ["", "{", "[]", '{"type": []}', "[" * 1024], ids=len)
def test_a_malformed_message_gets_an_answer(table, text):
    with table.connect() as socket:
        socket.send_text(text)
        assert "objet JSON" in socket.receive_json()["error"]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "dance"},
        {"type": "take"},
        {"type": "take", "letters": 3},
        {"type": "take", "letters": "\ud800"},
        {"type": "\ud800"},
        {"type": "word", "word": None},
        {"type": "propose", "move": {"word": "judo", "row": 1e99, "col": 0, "direction": "up"}},
    ],
    ids=ascii,
)
def test_a_malformed_event_changes_nothing(table, message):
    ana, _ = table.race("Ana", "Léo")
    ana.socket.send_text(json.dumps(message))
    assert len(ana.errors()) == 1
    assert ana.view["turn"] == 1


def test_a_long_message_ends_the_connection(table):
    with table.connect() as socket, closed_with(server.TOO_BIG):
        socket.send_text("é" * (server.MAX_MESSAGE_BYTES // 2 + 1))
        socket.receive_json()


def test_a_flood_is_slowed_and_nothing_is_dropped(table, monkeypatch):
    ana, _ = table.race("Ana", "Léo")
    monkeypatch.setattr(server, "MAX_MESSAGES_A_SECOND", 30)
    start = time.monotonic()
    for _ in range(10):
        ana.send("take", letters="E")
    assert len(ana.view["hand"]) == 10
    assert time.monotonic() - start > 9 / 30


def test_a_room_holds_so_many_pages(table):
    for _ in range(server.MAX_VISITORS):
        table.visit()
    with table.connect() as socket, closed_with(server.ROOM_FULL):
        socket.receive_json()


def test_rooms_are_limited_and_abandoned_ones_make_way(table):
    table.seat("Ana")
    table.restart()
    answers = [table.client.post("/rooms") for _ in range(server.MAX_ROOMS)]
    assert [answer.status_code for answer in answers[-2:]] == [201, 503]
    for each in list(table.rooms.values()):
        each.changed_at -= room.KEPT_SECONDS_IF_EMPTY + 1
    table.wait()
    assert list(table.rooms) == [table.code]

    long_ago = time.time() - room.KEPT_SECONDS - 1
    os.utime(table.folder / f"{table.code}.json", (long_ago, long_ago))
    table.restart()
    table.wait()
    assert list(table.folder.iterdir()) == []
    with table.connect() as socket, closed_with(server.NO_SUCH_ROOM):
        socket.receive_json()
