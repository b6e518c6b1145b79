"""A game in a chat room. Each line of standard input is a message, such as `Ana: football`."""

import queue
import sys
import threading
import time

from demoniak_core import DemoniakError
from demoniak_core.game import Game, Phase, Player, Step, Table, Take

COMMANDS: dict[str, dict[str, object]] = {
    "!jaune": {"type": "choose_colour", "colour": "yellow"},
    "!bleu": {"type": "choose_colour", "colour": "blue"},
    "!ok": {"type": "accept"},
    "!conteste": {"type": "dispute"},
    "!pour": {"type": "vote", "accept": True},
    "!contre": {"type": "vote", "accept": False},
    "!passe": {"type": "pass"},
    "!abandon": {"type": "resign"},
}


def hear(table: Table, message: str) -> list[Step]:
    name, _, text = (part.strip() for part in message.partition(":"))
    try:
        return table.receive(name, COMMANDS[text]) if text in COMMANDS else table.play(name, text)
    except DemoniakError as error:
        print(error.message())
        return []


def main(names: list[str], seed: int) -> None:
    table = Table(Game([*names, Player("Lutin", bot="easy")], seed=seed), clock=time.monotonic)
    inbox: queue.Queue[str] = queue.Queue()
    threading.Thread(target=lambda: [*map(inbox.put, sys.stdin)], daemon=True).start()
    print(*COMMANDS, "\nÀ", *table.game.waiting_for, "de choisir la couleur.", flush=True)
    while table.game.phase is not Phase.OVER:
        try:
            steps = hear(table, inbox.get(timeout=table.due))
        except queue.Empty:
            steps = table.tick()
        for step in steps:
            if not isinstance(step.event, Take):
                print(step.message(), flush=True)
            if step.round:
                print(table.board(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["Ana"], seed=time.time_ns())
