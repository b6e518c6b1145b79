"""Measures whole games of bots on one core: `python -m benchmarks.games [GAMES]`.

Any error stops the run. Every game is also saved and replayed, outside the timing.
"""

import argparse
import gc
import math
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import combinations
from statistics import mean

from rich.console import Console
from rich.progress import track
from rich.table import Table

from benchmarks.speed import workloads
from benchmarks.speed.plain import PlainGrid, PlainReferee, plain_move
from demoniak_core import Lexicon, scribe
from demoniak_core._gameplay.chance import Chance
from demoniak_core._referee.hints import linked_keys, word_of
from demoniak_core.game import (
    Accept,
    ChooseColour,
    Decks,
    Game,
    Level,
    Pass,
    Player,
    Tile,
    bot_event,
    play_out,
)
from demoniak_core.game._hints import _by_length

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
    if any(step.ruling is not None and not step.ruling.ok for step in game.history):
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


def cpu_seconds(work) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def play_timing_polls(game, next_event, polls: list[float]) -> None:
    """The collector runs between games: its pauses are the whole process's, not a poll's."""
    gc.disable()
    while True:
        started = time.process_time()
        event = next_event(game)
        polls.append(time.process_time() - started)
        if event is None:
            return gc.enable()
        game.apply(event)


def show_polls(name: str, polls: list[float]) -> None:
    polls.sort()
    median, slow, worst = (1000 * polls[int(at * (len(polls) - 1))] for at in (0.5, 0.999, 1))
    print(
        f"{name}: {len(polls)} polls; median {median:.2f} ms, 99.9% {slow:.1f}, worst {worst:.1f}"
    )


def show_variants(games: int) -> None:
    """Each theme is cold the first time that it comes up."""
    results, polls = defaultdict(list), []
    for seed in track(range(games), "Playing", console=Console(stderr=True)):
        play_timing_polls(game := deal(seed), bot_event, polls)
        check(game)
        results[" + ".join(MIXES[seed % len(MIXES)]) or "classic"].append(summarise(game))
    table = Table("variants", "games", "full length", "no pass", "tiles left")
    for name, rows in results.items():
        whole, no_pass, left = map(mean, zip(*rows, strict=True))
        table.add_row(name, str(len(rows)), f"{whole:.1%}", f"{no_pass:.1%}", f"{left:.0f}")
    Console().print(table)
    show_polls("Demoniak", polls)


def show_cost() -> None:
    """Three bots and ten rounds beside the plain Python check, the two taking turns."""
    plain = PlainReferee(Lexicon.french())
    cases = [(PlainGrid(p.grid), [*map(plain_move, p.moves)]) for p in workloads.positions()]
    checks = sum(len(moves) for _, moves in cases)
    players, seeds = [Player(level, bot=level) for level in Level], range(20)

    def check_plainly():
        for grid, moves in cases:
            for move in moves:
                plain.check(grid, move)

    for variants in (), ("constraints",):

        def play(variants=variants):
            for seed in seeds:
                play_out(Game(players, seed=seed, variants=variants))

        turns = [(cpu_seconds(play), cpu_seconds(check_plainly)) for _ in range(7)]
        playing, checking = map(min, zip(*turns, strict=True))
        game, ratio = 1000 * playing / len(seeds), playing / len(seeds) / (checking / checks)
        name = " ".join(variants) or "classic"
        print(f"three bots, {name}: {game:.1f} ms, {ratio:.0f} plain checks")


def boxed(tiles: int, card: dict[str, object], seed: int, rounds: int) -> Game:
    """A race after some rounds, with the shipped letters in ten colours and ten symbols."""
    chance, letters = Chance(seed, "box"), [tile.letter for tile in Decks().tiles]
    faces = chance.shuffled(letters * math.ceil(tiles / len(letters)))[:tiles]
    marks = [(f"c{chance.below(10)}", f"s{chance.below(10)}") for _ in faces]
    box = [Tile(face, *mark) for face, mark in zip(faces, marks, strict=True)]
    decks = Decks(tiles=box, constraints=[{"for": "everyone", **card}])
    game = Game(["A", "B"], seed=seed, variants=["constraints"], decks=decks, rounds=rounds + 1)
    while True:
        game.apply(ChooseColour(game.waiting_for[0], "yellow"))
        if len(game.rounds) == rounds:
            return game
        plans = game.hints("A", limit=1)
        for event in (*plans[0].events("A"), Accept()) if plans else [Pass()]:
            game.apply(event)


def show_hints(seeds: int = 6) -> None:
    """The first call on each position, with the theme's words not yet listed."""
    cards = {
        "two colours": {"card": "red", "count": "colours", "exactly": 2},
        "five colours": {"card": "red", "count": "colours", "exactly": 5},
        "ten symbols": {"card": "red", "count": "symbols", "exactly": 10},
        "six of a colour": {"card": "red", "count": "colours", "of": "c1", "exactly": 6},
        "one colour, for 600": {"card": "green", "count": "colours", "exactly": 1}
        | {"reward": "bonus", "amount": 600},
    }
    sizes = (60, 2), (120, 0), (120, 6), (1000, 0), (1000, 40)
    table = Table("Game.hints: worst ms", *(f"{n} tiles, round {at + 1}" for n, at in sizes))
    for name, card in cards.items():
        worst = []
        for tiles, rounds in sizes:
            times = []
            for seed in range(seeds):
                game = boxed(tiles, card, seed, rounds)
                forget_themes_words()
                times.append(cpu_seconds(partial(game.hints, "A")))
            worst.append(f"{1000 * max(times):.0f}")
        table.add_row(name, *worst)
    Console().print(table)


def forget_themes_words() -> None:
    linked_keys.cache_clear()
    _by_length.cache_clear()
    word_of.cache_clear()


def show_review() -> None:
    """Beside ten games of three bots, whose themes are warm."""
    players = [Player(level, bot=level) for level in Level]
    for variants in (), ("constraints",):

        def play(variants=variants):
            for game in (games := [Game(players, seed=n, variants=variants) for n in range(10)]):
                play_out(game)
            return games

        games = play()
        playing = min(cpu_seconds(play) for _ in range(3))
        forget_themes_words()
        cold, warm = (mean(cpu_seconds(game.review) for game in games) for _ in range(2))
        name = " ".join(variants) or "classic"
        print(f"a review, {name}: {10 * cold / playing:.1f} games, then {10 * warm / playing:.1f}")


def show_levels(games: int) -> None:
    table, polls = Table("bots", "Demoniak's wins", "the scribe's"), []
    for levels in (*combinations(Level, 2), tuple(Level)):
        players, wins = [Player(level, bot=level) for level in levels], (Counter(), Counter())
        for seed in range(games):
            play_out(game := Game(players, seed=seed))
            play_timing_polls(other := scribe.Game(players, seed=seed), scribe.bot_event, polls)
            wins[0].update(game.winners)
            wins[1].update(other.winners)
        shares = (", ".join(f"{won[level] / games:.0%}" for level in levels) for won in wins)
        table.add_row(", ".join(levels), *shares)
    Console().print(table)
    show_polls("The scribe's game", polls)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=1000)
    games = parser.parse_args().games
    show_variants(games)
    show_levels(max(1, games // 5))
    show_cost()
    show_hints()
    show_review()


if __name__ == "__main__":
    main()
