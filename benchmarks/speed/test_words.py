"""Words judged by themselves, and what a new theme costs."""

import random
import statistics
import time

import marisa_trie

from benchmarks.speed import workloads
from demoniak_core import Move, fold
from demoniak_core._lexicon.records import everyday_words

WORDS = 40_000
WORDS_A_THEME = 20


def test_beside_a_lookup(timed, referee):
    rng = random.Random(6)
    themes = rng.sample(everyday_words(), 100)
    words = rng.choices(everyday_words(), k=WORDS)
    plays = [(word, themes[index // WORDS_A_THEME % 100]) for index, word in enumerate(words)]
    trie, keys = marisa_trie.Trie(workloads.french_keys()), workloads.key_queries()[:WORDS]

    def judge():
        for word, theme in plays:
            referee.check_word(word, theme=theme).ok  # noqa: B018

    def read_doubts():
        for word, theme in plays:
            [doubt.code for doubt in referee.check_word(word, theme=theme).doubts]

    def look_up():
        for key in keys:
            key in trie  # noqa: B015

    timed({"word/ok": judge, "word/doubts": read_doubts, "word/marisa-trie": look_up}, WORDS)


def test_new_themes(costs, referee):
    grid, move = workloads.positions()[-1].grid, Move("velours", 0, 0, "right")
    calls = {
        "theme/check_word": lambda theme: referee.check_word("velours", theme=theme).ok,
        "theme/check": lambda theme: referee.check(grid, move, theme=theme).ok,
        "theme/doubts": lambda theme: referee.check(grid, move, theme=theme).doubts,
    }
    # In capitals, so that no other benchmark has seen them.
    themes = [fold(word) for word in random.Random(7).sample(everyday_words(), 900)]
    for start, (name, call) in enumerate(calls.items()):
        times = []
        for theme in themes[start :: len(calls)]:
            started = time.perf_counter()
            call(theme)
            times.append(time.perf_counter() - started)
        costs[name] = statistics.mean(times)
