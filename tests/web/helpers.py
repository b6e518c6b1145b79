import json
import time

from demoniak_core.game import Game, bot_event
from examples.web_table.match import BOT_PAUSE

OPENS_ON_SPORT = 25  # a seed
PATIENCE_SECONDS = 60  # only ever spent by a test that fails


class Clock:
    """Stands still unless moved, so bots and timeouts act the same on any machine."""

    now = 0.0
    readings = 0

    def __call__(self):
        self.readings += 1
        return self.now

    def move_to_the_next_bot_event(self, game):
        due = bot_event(game).time
        self.now += 0.01 + (BOT_PAUSE if due is None else due - game.time)


def saved_game(folder, code):
    return Game.from_json(json.loads((folder / f"{code}.json").read_text("utf-8"))["record"])


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
