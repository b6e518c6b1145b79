"""Plays bot games over all variants on one core: `python -m benchmarks.games [GAMES]`.

Any error stops the run. Every game is also saved and replayed, outside the timing.
"""

import argparse
import time
from collections import defaultdict
from statistics import mean

from rich.console import Console
from rich.progress import track
from rich.table import Table

from demoniak_core._table.chance import Chance
from demoniak_core.game import Game, Level, Player, play_out

MIXES = (
    (),
    ("constraints",),
    ("own-theme",),
    ("speed",),
    ("veto",),
    ("family",),
    ("own-theme", "constraints", "veto"),
    ("speed", "constraints"),
)


def deal(seed: int) -> Game:
    """Two to eight bots of mixed levels, a third of them children with a head start."""
    chance, variants = Chance(seed, "benchmark"), MIXES[seed % len(MIXES)]
    seats = range(2 if "veto" in variants else 2 + chance.below(7))
    players = [
        Player(f"Bot {seat}", bot=chance.choice(list(Level)), child=chance.below(3) == 0)
        for seat in seats
    ]
    return Game(players, seed=seed, variants=variants, head_start=True)


def check(game: Game) -> None:
    replayed = Game.from_json(game.to_json())
    view = replayed.view(game.players[0].name)
    if view != game.view(view.player) or not game.winners:
        raise SystemExit(f"seed {game.seed}: the record replays to another game")
    if len(view.pool) + len(view.grid) != 120:
        raise SystemExit(f"seed {game.seed}: tiles were lost")
    if any(step.ruling and not step.ruling.ok for step in game.history):
        raise SystemExit(f"seed {game.seed}: a bot broke a rule")


def summarise(game: Game) -> tuple[bool, bool, int]:
    """Whether it went its full length, whether no round was passed, and the tiles left."""
    view = game.view(game.players[0].name)
    if view.last_round is None:
        is_whole = max(view.rounds_won.values()) == 4
    else:
        is_whole = len(game.rounds) == view.last_round
    has_no_pass = all(past.word or past.vetoed_by for past in game.rounds)
    return is_whole, is_whole and has_no_pass, len(view.pool)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=1000)
    games = parser.parse_args().games
    results, seconds = defaultdict(list), defaultdict(float)
    for seed in track(range(games), "Playing", console=Console(stderr=True)):
        started = time.process_time()
        game = deal(seed)
        play_out(game)
        name = " + ".join(MIXES[seed % len(MIXES)]) or "classic"
        seconds[name] += time.process_time() - started
        check(game)
        results[name].append(summarise(game))
    table = Table("variants", "games", "a second", "full length", "no pass", "tiles left")
    for name, rows in results.items():
        whole, no_pass, left = map(mean, zip(*rows, strict=True))
        speed = len(rows) / seconds[name]
        table.add_row(
            name, str(len(rows)), f"{speed:.1f}", f"{whole:.1%}", f"{no_pass:.1%}", f"{left:.0f}"
        )
    Console().print(table)
    print(f"{games} games without an error, {games / sum(seconds.values()):.1f} a second of CPU")


if __name__ == "__main__":
    main()
