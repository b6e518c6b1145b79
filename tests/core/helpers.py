"""Words, moves and hands on which to compare the core with its twin."""

from functools import cache

from demoniak_core import Lexicon
from demoniak_core._lexicon.access import automaton_of
from demoniak_core._referee.extensions import inflection_pairs
from tests.twin import STEPS, Twin

DIRECTIONS = list(STEPS)


@cache
def french_keys():
    return frozenset(Lexicon.french())


@cache
def dense_vocabulary():
    """Short words of few letters cross often, and extend one another."""
    return sorted(key for key in french_keys() if len(key) <= 6 and set(key) <= set("AEIRSTUXYZ"))


def pair_ruling(pair):
    if inflection_pairs().has_key(pair):
        return "fault" if inflection_pairs().is_marked(pair) else "doubt"
    return None


def twin_of(lexicon, keys, short_names=False):
    is_common = automaton_of(lexicon).is_marked
    short = {k for k in keys if len(k) <= 3 and (short_names or is_common(k))}
    return Twin(keys, short, pair_ruling)


def fields(move):
    return move.key, move.row, move.col, move.direction.value


def random_move(rng, twin, vocabulary):
    key = rng.choice(vocabulary)
    if twin.played and rng.random() < 0.25:
        # Along a word of the grid: an extension of it, or the word again.
        short, squares = rng.choice(twin.played)
        longer = [k for k in vocabulary if short in k] or [short]
        key = rng.choice(longer)
        step = (squares[1][0] - squares[0][0], squares[1][1] - squares[0][1])
        direction = next(name for name in STEPS if STEPS[name] == step)
        back = key.index(short)
        return key, squares[0][0] - back * step[0], squares[0][1] - back * step[1], direction
    if rng.random() < 0.05:
        key = key[::-1]
    row, col = rng.choice(sorted(twin.tiles) or [(rng.randint(-40, 40), rng.randint(-40, 40))])
    direction = rng.choice(DIRECTIONS)
    back, (down, across) = rng.randrange(len(key)), STEPS[direction]
    row, col = row - back * down + rng.randint(-1, 1), col - back * across + rng.randint(-1, 1)
    return key, row, col, direction


def random_hand(rng, key):
    if rng.random() < 0.6:
        return None
    kept = [letter for letter in key if rng.random() < 0.9]
    return "".join(kept + rng.choices("AES*", k=rng.randrange(2)))
