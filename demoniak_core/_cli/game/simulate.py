"""`demoniak simulate`: bots play one game, or many on all cores."""

import contextlib
import os
import signal
import threading
import time
from collections import Counter
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from itertools import cycle
from multiprocessing import get_context, parent_process
from typing import Any, NamedTuple

import click
from rich import box
from rich.table import Table

from demoniak_core import DemoniakError, InvalidFile, Referee
from demoniak_core._cli.common.console import console, progress
from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import referee_options
from demoniak_core._cli.common.options import force_option, json_option
from demoniak_core._cli.common.output import count, echo, echo_json, language, say
from demoniak_core._cli.common.signals import exiting_on_signals
from demoniak_core._cli.game.options import (
    deck_options,
    read_variants,
    rounds_option,
    variant_option,
)
from demoniak_core._cli.game.report import game_as_json, show_game
from demoniak_core._cli.gameplay.saving import write_result
from demoniak_core._cli.gameplay.seating import LEVELS, read_level, seed_option, seed_or_random
from demoniak_core._files import system_cause
from demoniak_core._text import Text, bot_names
from demoniak_core.game import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Decks,
    Game,
    Level,
    Player,
    Variant,
    play_out,
)

_MAX_GAMES = 100_000
_USUAL_PLAYERS = 4
_MAX_WORKERS = 60  # Windows waits on no more


@dataclass(frozen=True)
class _Match:
    """Everything about the games but their seeds."""

    players: tuple[Player, ...]
    variants: tuple[Variant, ...]
    rounds: int | None
    decks: Decks
    referee: Referee
    keeps_records: bool

    def start(self, seed: int) -> Game:
        return Game(
            self.players,
            seed=seed,
            variants=self.variants,
            rounds=self.rounds,
            decks=self.decks,
            referee=self.referee,
        )


class _Played(NamedTuple):
    scores: dict[str, int]
    winners: tuple[str, ...]
    rounds: int
    words: int
    record: str | None


_worker_match: _Match


@subcommand(
    "simulate",
    Text("Fait jouer des robots entre eux.", "Let bots play each other."),
    details=Text(
        "La même graine donne la même partie. Avec --games, les graines se suivent.",
        "The same seed gives the same game. With --games, the seeds follow one another.",
    ),
    examples=[
        "demoniak simulate --variant constraints --players 3 --seed 7 --out partie.json",
        "demoniak simulate --games 200 --players 2 --level easy --level hard",
    ],
)
@variant_option
@rounds_option
@option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    metavar="N",
    help=Text("De 2 à 8 ; 4 par défaut, 2 avec les vetos.", "2 to 8; 4 by default, 2 with vetoes."),
)
@option(
    "--level",
    "levels",
    metavar="LEVEL",
    multiple=True,
    help=Text(
        "facile, moyen (par défaut) ou difficile. Répété, il vaut pour chaque robot tour à tour.",
        "easy, medium (the default) or hard. Repeated, it goes to each bot in turn.",
    ),
)
@seed_option
@option(
    "--games",
    type=click.IntRange(1, _MAX_GAMES),
    metavar="N",
    help=Text("Joue N parties et les résume.", "Play N games and sum them up."),
)
@option(
    "--out",
    metavar="FILE",
    help=Text(
        "Enregistre la partie. Pour plusieurs parties, c’est un dossier.",
        "Save the game. For several games, this is a folder.",
    ),
)
@force_option
@json_option
@referee_options
@deck_options
def command(
    variants: tuple[str, ...],
    rounds: int | None,
    players: int | None,
    levels: tuple[str, ...],
    seed: int | None,
    games: int | None,
    out: str | None,
    force: bool,
    as_json: bool,
    house: HouseChoices,
    decks: Decks,
) -> None:
    chosen, seed = read_variants(variants), seed_or_random(seed)
    names = bot_names(players or (MIN_PLAYERS if Variant.VETO in chosen else _USUAL_PLAYERS))
    skills = cycle([*map(read_level, levels)] or [Level.MEDIUM])
    seats = tuple(Player(name, bot=next(skills)) for name in names)
    match = _Match(seats, chosen, rounds, decks, house.referee(), keeps_records=out is not None)
    game = match.start(seed)
    if games is not None:
        summary = _play_many(match, range(seed, seed + games), out, force)
        return echo_json(summary) if as_json else _show_summary(match, summary)
    play_out(game)
    if out is not None:
        write_result(out, game.to_json(), force=force)
    return echo_json(game_as_json(game)) if as_json else show_game(game)


def _play_many(match: _Match, seeds: range, out: str | None, force: bool) -> dict[str, Any]:
    match.start(seeds[-1])  # refuses a last seed that is too large
    if out is not None and len(seeds) > 1:
        _make_folder(out)
    wins, points = Counter[str](), Counter[str]()
    rounds = words = 0
    started = time.perf_counter()
    with (
        exiting_on_signals(),
        progress(Text("Parties", "Games")) as reach,
        contextlib.closing(_play_in_workers(match, seeds)) as played,
    ):
        for seed, game in zip(seeds, played, strict=True):
            if out is not None and game.record is not None:
                path = os.path.join(out, f"game-{seed}.json") if len(seeds) > 1 else out
                write_result(path, game.record, force=force)
            wins.update(game.winners)
            points.update(game.scores)
            rounds, words = rounds + game.rounds, words + game.words
            reach((seed - seeds[0] + 1) / len(seeds))
    names = [player.name for player in match.players]
    return {
        "games": len(seeds),
        "first_seed": seeds[0],
        "rounds": rounds,
        "rounds_won": words,
        "wins": {name: wins[name] for name in names},
        "mean_scores": {name: round(points[name] / len(seeds), 2) for name in names},
        "games_per_second": round(len(seeds) / (time.perf_counter() - started), 2),
    }


def _play_in_workers(match: _Match, seeds: range) -> Generator[_Played, None, None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(seeds), _MAX_WORKERS)
    # The progress bar has a thread, so forking would not be safe.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _prepare_worker, (match,))
    try:
        yield from pool.map(_play_one, seeds)
    except BrokenExecutor as failure:
        raise DemoniakError(
            "un processus de calcul s’est arrêté avant la fin de ses parties",
            "a worker process stopped before its games were over",
        ) from failure
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker(match: _Match) -> None:
    global _worker_match
    _worker_match = match
    # Ctrl-C reaches every process; the main one alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A main process that is killed outright stops nobody."""
    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(1)


def _play_one(seed: int) -> _Played:
    game = _worker_match.start(seed)
    play_out(game)
    words = sum(past.word is not None for past in game.rounds)
    record = game.to_json() if _worker_match.keeps_records else None
    return _Played(game.scores, game.winners, len(game.rounds), words, record)


def _make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except (OSError, ValueError) as failure:
        fr, en = system_cause(failure)
        raise InvalidFile(
            f"il faut un dossier pour plusieurs parties ({fr})",
            f"several games need a folder ({en})",
            path=path,
        ) from failure


def _show_summary(match: _Match, summary: dict[str, Any]) -> None:
    table = Table(say(Text("Robot", "Bot")), say(Text("Niveau", "Level")), box=box.ROUNDED)
    for title in (Text("Victoires", "Wins"), Text("Score moyen", "Mean score")):
        table.add_column(say(title), justify="right")
    for player in match.players:
        wins, mean = summary["wins"][player.name], summary["mean_scores"][player.name]
        table.add_row(
            player.name, say(LEVELS[player.bot or Level.MEDIUM]), str(wins), _decimal(mean)
        )
    console().print(table)
    games, speed = count(summary["games"], "partie", "game"), _decimal(summary["games_per_second"])
    seed, won, rounds = summary["first_seed"], summary["rounds_won"], summary["rounds"]
    echo(
        Text(
            f"{games} à partir de la graine {seed}, {speed} par seconde."
            f" Manches gagnées : {won} sur {rounds}.",
            f"{games} from seed {seed}, {speed} a second. Rounds won: {won} of {rounds}.",
        )
    )


def _decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", "," if language() == "fr" else ".")
