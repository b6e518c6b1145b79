"""The command, and what the server lets in."""

import io
import json
import re
import socket
from types import SimpleNamespace

import pytest
import segno
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from demoniak_core._cli import run
from demoniak_core._web import network, server
from demoniak_core._web.online import hall, sockets
from tests.web.helpers import wait_until


@pytest.fixture
def served(monkeypatch, tmp_path):
    """Runs the command up to the point where it would serve, and gives its exit status."""

    def serve(*flags):
        return run(["web", "--port", "0", "--data", str(tmp_path / "data"), *flags])

    def note(self, listeners):
        serve.bound, serve.app = listeners[0].getsockname(), self.config.app
        serve.meanwhile()

    serve.meanwhile = lambda: None
    monkeypatch.setattr(server.Server, "run", note)
    return serve


def test_the_command_stays_on_loopback_by_default(served, capsys):
    assert served() == 0
    out = capsys.readouterr().out
    assert served.bound[0] == "127.0.0.1"
    assert f"http://127.0.0.1:{served.bound[1]}/" in out
    assert "--host 0.0.0.0" in out
    assert "█" not in out


def test_the_home_network_gets_an_address_and_its_qr_code(served, capsys, monkeypatch):
    monkeypatch.setattr(network, "shared_hosts", lambda bound: ["192.168.1.20", "10.0.0.2"])
    assert served() == 0
    url = f"http://192.168.1.20:{served.bound[1]}/"
    segno.make_qr(url).terminal(code := io.StringIO(), compact=True, border=2)
    assert f"{url}\n{code.getvalue()}" in capsys.readouterr().out
    assert served.app.state.address == url


def test_the_address_of_a_home_network_comes_first(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3", "192.168.0.7"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    assert network.shared_hosts("0.0.0.0") == ["192.168.0.7", "172.17.0.1"]
    assert network.shared_hosts("127.0.0.1") == []


def test_what_stops_the_command_is_named(served, tmp_path, capsys):
    (bad := tmp_path / "bad.toml").write_text("added = [")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for flags, cause in [
            (["--port", str(taken.getsockname()[1])], "déjà pris"),
            (["--house", str(bad)], "bad.toml"),
            (["--themes", str(tmp_path / "none.txt")], "none.txt"),
            (["--data", str(bad)], "bad.toml"),
        ]:
            assert served(*flags) == 2
            assert cause in capsys.readouterr().err


def test_two_servers_never_share_a_folder(served, capsys):
    statuses = []
    served.meanwhile = lambda: statuses.append(served())
    assert (served(), statuses) == (0, [2])
    assert "un autre serveur" in capsys.readouterr().err


def test_the_pages_load_nothing_from_elsewhere(site):
    assert "default-src 'self'" in site.request("GET", "").headers["content-security-policy"]
    assert site.request("GET", "main.js").headers["content-type"].startswith("text/javascript")
    for script in server.STATIC.rglob("*.js"):
        for name in re.findall(
            r'(?:from |import\(?\s*|module: )"([^"]+\.js)"', script.read_text("utf-8")
        ):
            assert name.startswith("."), script
            assert (script.parent / name).is_file(), script


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *[(host, 200) for host in ("localhost:80", "192.168.1.9:8000", "[::1]", "Salon.local.")],
        *[(host, 400) for host in ("evil.test", "127.0.0.1.evil.test", "localhost@evil", "[", "")],
    ],
)
def test_only_an_address_or_a_known_name_is_served(site, host, status):
    assert site.request("GET", "", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["http://evil.test", "http://[", "null", "http://127.0.0.1:1"])
def test_another_site_can_do_nothing(site, origin):
    [ana] = site.seat("Ana")
    for path in ("rooms", "desk"):
        assert site.request("POST", path, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        connect(
            f"ws://127.0.0.1:{site.port}/rooms/{ana.code}/socket", origin=origin, proxy=None
        ).__enter__()


def test_the_desk_answers_over_http(site):
    assert site.request("POST", "desk", json={"name": "warm"}).json()["result"] == {"ok": True}
    assert "error" in site.request("POST", "desk", content=b"\xff{").json()


@pytest.mark.parametrize(
    "body", [b"", b"\xff", b"[]", b'{"name": 1}', b'{"name": ""}', b" " * 2000]
)
def test_a_bad_request_opens_no_room(site, body):
    answer = site.request("POST", "rooms", content=body)
    assert answer.status_code in (400, 413)
    assert answer.json()["error"]
    assert not [*site.folder.glob("*.jsonl")]


def test_a_code_is_read_in_any_case(site):
    [ana] = site.seat("Ana")
    assert site.request("GET", f"t/{ana.code.lower()}").headers["location"].endswith(ana.code)
    assert site.enter(ana.code.lower()).state["present"] == ["Ana"]
    assert site.request("GET", "rooms/AAAAAA").status_code == 404


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", '{"type": 1}', "[" * 1000, '{"type": "word", "word": "\\ud800"}', b"\x00"],
)
def test_a_malformed_message_gets_an_answer(site, text):
    [ana] = site.seat("Ana")
    ana.socket.send(text)
    wait_until(lambda: "error" in ana.read())
    assert ana.fresh()["you"] == "Ana"


def test_a_long_message_ends_the_connection(site):
    [ana] = site.seat("Ana")
    with pytest.raises(ConnectionClosed, match="1009"):
        ana.say("word", word="a" * 2000)


def test_a_room_holds_so_many_pages(site, monkeypatch):
    monkeypatch.setattr(sockets, "MAX_VISITORS", 2)
    ana, _ = site.seat("Ana", "Bob")
    with pytest.raises(ConnectionClosed, match="4429"):
        site.enter(ana.code)


def test_rooms_are_limited_and_abandoned_ones_make_way(site, monkeypatch):
    monkeypatch.setattr(hall, "MAX_ROOMS", 2)
    [ana], [bob] = site.seat("Ana"), site.seat("Bob")
    bob.close()

    def open_room():
        return site.request("POST", "rooms", json={"name": "Cléo"})

    assert "sont prises" in open_room().json()["error"]
    monkeypatch.setattr(hall, "KEPT_SECONDS_IF_UNPLAYED", -1)
    wait_until(lambda: open_room().status_code == 201)
    assert (site.folder / f"{ana.code}.jsonl").exists()
    assert not (site.folder / f"{bob.code}.jsonl").exists()


def test_a_silent_page_is_counted_as_gone(site, monkeypatch):
    ana, bob = site.seat("Ana", "Bob")
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 1)
    bob.do("beat")
    wait_until(lambda: ana.do("beat") and len(site.app.state.hall.find(ana.code).mailboxes) < 2)
    ana.until(lambda state: state["present"] == ["Ana"])


def flood(client, count):
    for number in range(count):
        client.socket.send(json.dumps({"type": "rules", "variants": [], "rounds": number % 9 + 1}))


def test_a_page_that_closes_in_mid_send_leaves_no_trace(site):
    ana, bob = site.seat("Ana", "Bob")
    flood(ana, 3000)
    ana.socket.close_socket()
    bob.until(lambda state: state["present"] == ["Bob"])


def test_stopping_does_not_wait_for_queued_messages(site):
    [ana] = site.seat("Ana")
    flood(ana, 3000)  # a hundred seconds of them, which is more than `stop` will wait
    site.stop()
