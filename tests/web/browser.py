"""A real server, and people who use its page in Chromium."""

import os
import shutil
import socket
import threading
from pathlib import Path

import uvicorn
from playwright.sync_api import expect

from demoniak_core import fold
from demoniak_core.game import bot_event
from examples.web_table.server import create_app
from tests.web.helpers import PATIENCE_SECONDS, Clock, saved_game, wait_until

PHONE = {"width": 375, "height": 667}
LAPTOP = {"width": 1280, "height": 720}
CHROMIUM = shutil.which(os.environ.get("DEMONIAK_CHROMIUM", "chromium"))

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def is_a_bot_due(game):
    event = bot_event(game)
    return event is not None and event.time is not None and event.time <= game.time


class Table:
    def __init__(self, browser, folder):
        self.browser, self.folder, self.clock = browser, folder, Clock()
        self.port, self.code, self.pages, self.problems = 0, None, {}, []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def game(self):
        return saved_game(self.folder, self.code)

    def start_server(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        app = create_app(self.folder, clock=self.clock)
        self.server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws_ping_interval=None))
        self.thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        wait_until(lambda: self.server.started)

    def stop_server(self):
        self.server.should_exit = True
        self.thread.join()

    def seat(self, name, size, *, child=False):
        """The first to come opens the room, and the others follow its link."""
        context = self.browser.new_context(
            viewport=size, has_touch=size is PHONE, reduced_motion="reduce"
        )
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        page = context.new_page()
        page.on("pageerror", lambda error: self.problems.append(error))
        page.on("console", self._hear)
        page.on("request", lambda it: it.url.startswith(self.url) or self.problems.append(it.url))
        host = next(iter(self.pages.values()), None)
        page.goto(host.input_value("#link") if host else self.url)
        page.fill("#name", name)
        if child:
            page.check("#child")
        self.look("joining" if host else "home", page)
        page.click("#sit" if host else "#open")
        self.code = page.inner_text(".code")
        self.pages[name] = page
        return page

    def act(self, page, selector):
        """Click, and wait until everyone sees that the game has moved on."""
        turn = self.game.turn
        page.click(selector)
        self.settle(after=turn)

    def settle(self, after=-1):
        """Wait for a later turn, and for what bots do next with no time passing."""
        wait_until(lambda: (game := self.game).turn > after and not is_a_bot_due(game))
        turn = str(self.game.turn)
        for page in self.pages.values():
            expect(page.locator("#game")).to_have_attribute("data-turn", turn)

    def let_bots_play(self, *, until=lambda game: False):
        while not until(game := self.game) and bot_event(game):
            self.clock.move_to_the_next_bot_event(game)
            self.settle(after=game.turn)

    def type_and_ring(self, name, word):
        self.pages[name].fill("#word", word)
        self.pages[name].press("#word", "Enter")
        expect(self.pages[name].locator("#propose")).to_be_enabled()
        self.settle()

    def tap(self, name, word):
        for letter in fold(word):
            is_joker = letter in "WXYZ"
            self.act(self.pages[name], f".pool [aria-label={'joker' if is_joker else letter}]")
            if is_joker:
                self.pages[name].click(f".sheet [aria-label={letter}]")

    def accept(self):
        """Everyone who has a say agrees."""
        game = self.game
        for name, page in self.pages.items():
            if "accept" in game.view(name).to_dict()["table_actions"]:
                page.click("#accept")
        self.settle(after=game.turn)

    def look(self, moment, page):
        """Nothing may stick out sideways. DEMONIAK_SCREENSHOTS names a folder for pictures."""
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), moment
        if folder := os.environ.get("DEMONIAK_SCREENSHOTS"):
            usual = page.viewport_size
            for device, size in {"phone": PHONE, "laptop": LAPTOP}.items():
                page.set_viewport_size(size)
                page.evaluate("dispatchEvent(new Event('redraw'))")
                page.screenshot(path=Path(folder, f"{moment}-{device}.png"))
            page.set_viewport_size(usual)

    def _hear(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.problems.append(message.text)
