"""A real server on loopback, and clients that speak to it as a page does."""

import json
import socket
import threading
import time
from contextlib import suppress

import httpx2
from websockets.sync.client import connect

from demoniak_core._web.desk import Desk
from demoniak_core._web.online.storage import RoomFile
from demoniak_core._web.server import Server, create_app
from demoniak_core.game import Game

PATIENCE_SECONDS = 60  # only ever spent by a test that fails


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


def saved_game(folder, code):
    stored, journal = RoomFile(folder, code).read()
    return stored.record and Game.from_json(stored.record, journal=journal)


def begin(*clients, **rules):
    """Start a game and pick yellow."""
    host = clients[0]
    host.do("rules", **{"variants": []} | rules)
    host.do("start")
    for client in clients:
        if "choose_colour" in client.view["actions"]:
            client.do("choose_colour", colour="yellow")


class Site:
    """Its clock stands still unless `now` is moved, so bots and timeouts wait for the test."""

    def __init__(self, folder):
        self.folder, self.port, self.now = folder, 0, 0.0
        self.house = self.themes = None
        self.clients = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        desk = Desk(self.folder, house=self.house, themes=self.themes)
        self.app = create_app(self.folder, desk, names=["salon.local"], clock=lambda: self.now)
        self.server = Server(self.app)
        self._thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self.server.started)

    def stop(self):
        self.server.should_exit = True
        self._thread.join(PATIENCE_SECONDS)
        assert not self._thread.is_alive()
        while self.clients:
            self.clients.pop().close()

    def restart(self):
        self.stop()
        self.start()

    def request(self, method, path, **options):
        return httpx2.request(
            method, self.url + path, trust_env=False, timeout=PATIENCE_SECONDS, **options
        )

    def enter(self, code, **hello):
        self.clients.append(client := Client(self.port, code, **hello))
        return client

    def seat(self, host, *others, children=()):
        """A new room, and a client for each name."""
        opened = self.request("POST", "rooms", json={"name": host, "child": host in children})
        clients = [self.enter(**opened.json())]
        for name in others:
            clients.append(self.enter(clients[0].code))
            clients[-1].do("sit", name=name, child=name in children)
        return clients

    def game(self, code):
        return saved_game(self.folder, code)


class Client:
    def __init__(self, port, code, **hello):
        self.code, self.state, self.heard, self._id = code, None, [], 0
        self.socket = connect(
            f"ws://127.0.0.1:{port}/rooms/{code}/socket",
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
            max_queue=None,
        ).__enter__()
        self.do("hello", **hello)

    @property
    def view(self):
        return self.fresh()["table"]["game"]

    def read(self):
        self.heard.append(text := self.socket.recv(PATIENCE_SECONDS))
        if "stage" in (message := json.loads(text)):
            self.state = message
        return message

    def say(self, type, **fields):
        """The server's answer."""
        self._id += 1
        self.socket.send(json.dumps({"type": type, "id": self._id, **fields}))
        while (message := self.read()).get("ack") != self._id:
            pass
        return message

    def do(self, type, **fields):
        assert (answer := self.say(type, **fields)) == {"ack": self._id}, answer
        return self.state

    def fresh(self):
        self.do("beat")
        return self.state

    def until(self, condition):
        return wait_until(lambda: condition(self.fresh()) and self.state)

    def play(self, word):
        self.do("word", word=word)
        plans = self.do("ring")["table"]["draft"]["plans"]
        return self.do("propose", move=plans[0]["move"])

    def close(self):
        self.socket.close()


class Relay:
    """Carries a browser's connections to the site. Once `is_dead`, it says nothing to either."""

    def __init__(self, port):
        self.is_dead, self.holding, self._target = False, threading.Lock(), port
        self._sockets = [socket.create_server(("127.0.0.1", 0))]
        self.url = f"http://127.0.0.1:{self._sockets[0].getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._sockets[0].accept()[0]
                far = socket.create_connection(("127.0.0.1", self._target))
                self._sockets += near, far
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and not self.is_dead:
                with self.holding:
                    sink.sendall(data)
            if not self.is_dead:
                sink.shutdown(socket.SHUT_WR)

    def close(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
