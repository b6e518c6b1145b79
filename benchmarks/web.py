"""Many rooms at once on a real `demoniak web`, which is killed in the middle of their games.

python -m benchmarks.web [--rooms 100] [--rounds 3] [--pause SECONDS] [--json]
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import AsyncExitStack, suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

NAMES = ("Ana", "Bob")
TAKES = "EASIN"


class Page:
    """Speaks as a browser does, beats included."""

    def __init__(self, socket, run):
        self.socket, self.run, self.state, self.answers = socket, run, None, asyncio.Queue()
        self.reader = asyncio.create_task(self.read())

    async def read(self):
        with suppress(ConnectionClosed):
            spoke_at = time.monotonic()
            async for text in self.socket:
                if "stage" in (message := json.loads(text)):
                    self.state = message
                elif message:
                    self.answers.put_nowait(message)
                if time.monotonic() - spoke_at > 1.5:
                    spoke_at = time.monotonic()
                    await self.socket.send('{"type": "beat"}')
        self.answers.put_nowait(None)

    async def do(self, type, **fields):
        await asyncio.sleep(self.run.chance.uniform(0, 2 * self.run.pause))
        start = time.perf_counter()
        await self.socket.send(json.dumps({"type": type, "id": 0, **fields}))
        if (answer := await self.answers.get()) is None:
            self.run.in_flight += 1
            raise ConnectionClosed(None, None)
        self.run.waits.append(time.perf_counter() - start)
        self.run.errors += "error" in answer
        return self.state


class Room:
    """Both players take tiles at once, then they pass. `hands` is what was confirmed."""

    def __init__(self, run):
        self.run, self.code, self.tokens = run, None, {}
        self.round, self.hands, self.is_over = 0, {}, False

    async def play(self, port):
        with suppress(ConnectionClosed):
            async with AsyncExitStack() as stack:
                pages = {}
                for name in NAMES:
                    url = f"ws://127.0.0.1:{port}/rooms/{self.code}/socket"
                    socket = connect(url, proxy=None, open_timeout=None, ping_interval=None)
                    page = pages[name] = Page(await stack.enter_async_context(socket), self.run)
                    if not (await page.do("hello", token=self.tokens.get(name, "")))["you"]:
                        self.tokens[name] = (await page.do("sit", name=name))["token"]
                if not page.state["table"]:
                    await pages["Ana"].do("rules", variants=[], rounds=self.run.rounds)
                    await pages["Ana"].do("start")
                await self.run.all_seated.wait()
                while (view := await self.look(page))["phase"] != "over":
                    await self.play_round(pages, view)
                self.is_over = True

    async def look(self, page):
        view = (await page.do("word", word=""))["table"]["game"]
        self.run.lost += max(0, self.round - view["round"]) * (view["phase"] != "over")
        if view["round"] == self.round and view["phase"] != "over":
            held = {name: len(hand) for name, hand in view["hands"].items()}
            self.run.lost += sum(max(0, size - held[name]) for name, size in self.hands.items())
        return view

    async def play_round(self, pages, view):
        if view["phase"] == "choosing":
            await pages[view["waiting_for"][0]].do("choose_colour", colour="yellow")
        self.round = view["round"]
        self.hands = {name: len(hand) for name, hand in view["hands"].items()}

        async def take(name):
            for letter in TAKES[self.hands[name] :]:
                await pages[name].do("take", letters=letter)
                self.hands[name] += 1
                self.run.count_a_take()

        for outcome in await asyncio.gather(*map(take, NAMES), return_exceptions=True):
            if outcome:
                raise outcome
        await self.look(pages["Ana"])
        for page in pages.values():
            if (await page.do("word", word=""))["table"]["game"]["phase"] == "racing":
                await page.do("pass")


class Run:
    def __init__(self, rooms, rounds, pause):
        self.rounds, self.pause, self.chance = rounds, pause, random.Random(1)
        self.rooms = [Room(self) for _ in range(rooms)]
        self.waits, self.lost, self.errors, self.in_flight = [], 0, 0, 0
        self.takes_to_kill = rooms * rounds * len(TAKES)

    def count_a_take(self):
        self.takes_to_kill -= 1
        if self.takes_to_kill == 0:
            self.server.kill()

    async def serve_and_play(self, folder, log):
        command = [sys.executable, "-m", "demoniak_core", "web", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as self.server:
            try:
                port = int(re.search(rb":(\d+)/", self.server.stdout.readline())[1])
                for room in self.rooms:
                    if room.code is None:
                        room.code, room.tokens["Ana"] = open_room(port)
                self.all_seated = asyncio.Barrier(len(self.rooms))
                async with asyncio.timeout(600):
                    await asyncio.gather(*(room.play(port) for room in self.rooms))
            finally:
                self.server.terminate()


def open_room(port):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://127.0.0.1:{port}/rooms", b'{"name": "Ana"}') as answer:
        opened = json.load(answer)
    return opened["code"], opened["token"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--pause", type=float, default=0, help="mean seconds before each action")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    run = Run(options.rooms, options.rounds, options.pause)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        for _ in ("until the kill", "to the end"):
            asyncio.run(run.serve_and_play(folder, log))
        log.seek(0)
        report = {
            "finished": sum(room.is_over for room in run.rooms),
            "acknowledged": len(run.waits),
            "in_flight_at_kill": run.in_flight,
            "lost": run.lost,
            "errors": run.errors,
            "median_ms": round(1000 * statistics.median(run.waits), 1),
            "p99_ms": round(1000 * statistics.quantiles(run.waits, n=100)[-1], 1),
            "log": log.read(),
        }
    print(json.dumps(report) if options.json else "\n".join(f"{k}: {v}" for k, v in report.items()))


if __name__ == "__main__":
    main()
