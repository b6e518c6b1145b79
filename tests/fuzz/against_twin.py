"""Compares the core with its plain twin on ten million moves, and on the searches that find them.

python -m tests.fuzz.against_twin [--moves N] [--seed N] [--sanitized N]

A failure names the seed of its position: `--seed THAT --moves 1` gives it again.
"""

import argparse
import random
import sys
from functools import cache
from itertools import count

from demoniak_core import Grid, Lexicon, Move, Referee, Rules
from demoniak_core._lexicon.records import forms
from tests.core.helpers import (
    dense_vocabulary,
    fields,
    french_keys,
    random_hand,
    random_move,
    twin_of,
)
from tests.fuzz.sanitizers import run_sanitized

TILES = "AAAEEEEEIIIOOUUBCDFGLLMNNPRRRSSSTTTV**"
LEMMAS = ["tirer", "rat", "eau", "taxi", "serre", "traiter", "essuyer", "tresser"]
SAMPLE = 2000  # of the moves of a French search


@cache
def french_vocabulary():
    return sorted(french_keys())


@cache
def french_twin_words(short_names):
    twin = twin_of(Lexicon.french(), french_keys(), short_names)
    return twin.words, twin.short_words


def compare_move(referee, twin, grid, placed, hand):
    """Return whether it is legal."""
    faults, score = twin.judge(*placed, hand)
    verdict = referee.check(grid, Move(*placed), hand=hand)
    found = (verdict.ok, verdict.score, set(verdict.fault_codes))
    assert found == (not faults, score, faults), (str(grid), placed, hand)
    return not faults


def compare_search(referee, twin, grid, hand):
    """Whatever the way of asking, the moves are the same, best first. Return them."""
    for tiles in ({"pool": hand}, {"hand": hand}):
        moves = referee.moves(grid, **tiles)
        for limit in (1, 2, 9, 64, 65):
            assert referee.moves(grid, **tiles, limit=limit) == moves[:limit], (str(grid), tiles)
        merits = [
            len(move.key) + ("hand" in tiles) * len(twin.new_tiles(move.key, move.squares))
            for move in moves[:: len(moves) // 200 + 1]
        ]
        assert merits == sorted(merits, reverse=True), (str(grid), tiles)
    found = set(map(fields, moves))
    assert len(found) == len(moves)
    assert set(map(fields, referee.iter_moves(grid, hand=hand))) == found
    assert referee.check_many(grid, moves, hand=hand).ok.all()
    return found


def grown_grid(rng, referee, twin, vocabulary):
    grid = Grid()
    for _ in range(rng.randrange(9)):
        tried = (random_move(rng, twin, vocabulary) for _ in range(300))
        if placed := next((move for move in tried if not twin.judge(*move)[0]), None):
            grid = referee.play(grid, Move(*placed))
            twin.play(*placed)
    assert grid.tiles == twin.tiles
    assert sorted((word.key, word.squares) for word in grid.words) == sorted(twin.played)
    return grid


def compare_every_move(rng):
    """A few words that cross easily, tried everywhere: searches must find just the legal ones."""
    short = [key for key in dense_vocabulary() if len(key) <= 3]
    family = forms(rng.choice(LEMMAS))
    long = [
        start + end for start in rng.sample(dense_vocabulary(), 2) for end in ("ETAIRES", "ETAISER")
    ]
    words = rng.sample(short, 40) + rng.sample(dense_vocabulary(), 20) + long
    lexicon = Lexicon.from_words(words + rng.sample(family, min(10, len(family))))
    keys = sorted(lexicon)
    referee, twin = Referee(lexicon), twin_of(lexicon, set(keys))
    grid = grown_grid(rng, referee, twin, keys)
    tried = sorted(twin.tries(keys))
    legal = [move for move in tried if compare_move(referee, twin, grid, move, None)]
    assert sorted(fields(m) for key in keys for m in referee.placements(grid, key)) == legal
    hands = [rng.choice(long)[-12:], "".join(rng.choices("AEIRSTU*", k=rng.choice([1, 4, 7, 30])))]
    for hand in hands:
        held = {move for move in legal if compare_move(referee, twin, grid, move, hand)}
        assert compare_search(referee, twin, grid, hand) == held, (str(grid), hand)
    return len(tried) + len(hands) * len(legal)


def compare_french_moves(rng):
    """The shipped words: what a search finds must be legal, and what is legal must be found."""
    short_names = rng.random() < 0.2
    referee = Referee(rules=Rules(names_in_short_cross_words=short_names))
    twin = twin_of(referee.lexicon, ())
    twin.words, twin.short_words = french_twin_words(short_names)
    vocabulary = rng.sample(dense_vocabulary(), 150) + rng.sample(french_vocabulary(), 50)
    grid = grown_grid(rng, referee, twin, vocabulary)
    hand = "".join(rng.sample(TILES, rng.randint(4, 8)))
    found = sorted(compare_search(referee, twin, grid, hand))
    sample = rng.sample(found, min(SAMPLE, len(found)))
    assert all(compare_move(referee, twin, grid, move, hand) for move in sample), (str(grid), hand)
    spelt, listed = sorted({move[0] for move in sample}) or vocabulary, set(found)
    for _ in range(SAMPLE):
        placed = random_move(rng, twin, vocabulary)
        compare_move(referee, twin, grid, placed, random_hand(rng, placed[0]))
        placed = random_move(rng, twin, spelt)
        if compare_move(referee, twin, grid, placed, hand) and twin.tiles:
            assert placed in listed, (str(grid), placed, hand)
    return len(sample) + 2 * SAMPLE


def compare_position(seed):
    """Return how many moves both have judged."""
    return (compare_french_moves if seed % 8 else compare_every_move)(random.Random(seed))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=10_000_000, help="how many to compare")
    parser.add_argument("--seed", type=int, default=0, help="that of the first position")
    parser.add_argument(
        "--sanitized",
        type=int,
        help="how many of them under the sanitizers (Linux, GCC); a twentieth by default",
    )
    options = parser.parse_args()
    sanitized = options.moves // 20 if options.sanitized is None else options.sanitized
    compared, seed = 0, options.seed
    for seed in count(options.seed):
        if compared >= options.moves - sanitized:
            break
        print(f"\rseed {seed}: {compared:,} moves agree", end="", flush=True)
        compared += compare_position(seed)
    print(f"\r{compared:,} moves agree, in {seed - options.seed} positions")
    if not sanitized:
        return 0
    rest = f"--moves={sanitized}", f"--seed={seed}", "--sanitized=0"
    return run_sanitized("-m", "tests.fuzz.against_twin", *rest)


if __name__ == "__main__":
    sys.exit(main())
