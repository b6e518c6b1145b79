"""Seeded inputs: words to look up, mid-game grids, hands and moves."""

import random
import string
from functools import cache
from typing import NamedTuple

from demoniak_core import Direction, Grid, Lexicon, Move, Referee
from demoniak_core._lexicon.access import speller_of
from demoniak_core._lexicon.records import everyday_words

LOOKUPS = 200_000
GRID_WORDS = (6, 7, 8, 9, 6, 7, 8, 9)
MOVES_A_GRID = 5_000
HAND_TILES = 12


class Position(NamedTuple):
    grid: Grid
    hand: str
    moves: list[Move]


def one_letter_off(word: str, rng: random.Random) -> str:
    at = rng.choice([index for index, char in enumerate(word) if char.isalpha()])
    letters = string.ascii_uppercase if word.isupper() else string.ascii_lowercase
    return word[:at] + rng.choice(letters.replace(word[at], "")) + word[at + 1 :]


def half_off(words: list[str], rng: random.Random) -> list[str]:
    """The words shuffled, half of them one letter off, as new strings like those of a file."""
    mixed = [one_letter_off(word, rng) if index % 2 else word for index, word in enumerate(words)]
    rng.shuffle(mixed)
    return "\n".join(mixed).split("\n")


@cache
def french_keys() -> list[str]:
    return list(Lexicon.french())


@cache
def key_queries() -> list[str]:
    rng = random.Random(1)
    return half_off(rng.sample(french_keys(), LOOKUPS), rng)


@cache
def accented_queries() -> list[str]:
    """Spellings with an accent and no punctuation, so that Unidecode alone folds them."""
    rng = random.Random(2)
    spell = speller_of(Lexicon.french())
    spellings = (spell(key) for key in french_keys())
    accented = [word for word in spellings if word.isalpha() and not word.isascii()]
    return half_off(rng.choices(accented, k=LOOKUPS), rng)


def played_grid(referee: Referee, words: int, rng: random.Random) -> Grid:
    """Everyday words of five tiles or more, each at one of its legal places."""
    vocabulary = [word for word in everyday_words() if len(word) >= 5]
    grid = Grid()
    while words:
        if places := referee.placements(grid, rng.choice(vocabulary)):
            grid = referee.play(grid, rng.choice(places))
            words -= 1
    return grid


def drawn_hand(rng: random.Random) -> str:
    """Tiles drawn with the frequencies of the letters of everyday words."""
    letters = [char for char in "".join(everyday_words()).upper() if char.isalpha()]
    return "".join(rng.sample([char for char in letters if char.isascii()], HAND_TILES))


def half_legal_moves(referee: Referee, grid: Grid, rng: random.Random) -> list[Move]:
    """Legal moves of everyday words, and as many spoilt: shifted, turned, misspelt or swapped."""
    legal: list[Move] = []
    while len(legal) < MOVES_A_GRID // 2:
        if places := referee.placements(grid, rng.choice(everyday_words())):
            legal.append(rng.choice(places))
    spoilt: list[Move] = []
    while len(spoilt) < len(legal):
        move = rng.choice(legal)
        word, row, col, direction = move.key, move.row, move.col, move.direction
        match rng.randrange(4):
            case 0:
                row, col = row + rng.randint(-1, 1), col + rng.randint(-1, 1)
            case 1:
                direction = rng.choice(list(Direction))
            case 2:
                word = one_letter_off(word, rng)
            case 3:
                word = rng.choice(legal).key
        if not referee.check(grid, move := Move(word, row, col, direction)):
            spoilt.append(move)
    mixed = rng.sample(legal + spoilt, MOVES_A_GRID)
    return [Move(move.key, move.row, move.col, move.direction) for move in mixed]


def position(referee: Referee, words: int, seed: int) -> Position:
    rng = random.Random(seed)
    grid = played_grid(referee, words, rng)
    return Position(grid, drawn_hand(rng), half_legal_moves(referee, grid, rng))


@cache
def positions() -> list[Position]:
    return [position(Referee(), words, seed) for seed, words in enumerate(GRID_WORDS)]


@cache
def tenfold_lexicon() -> Lexicon:
    """The French keys, and nine times as many made by joining the halves of two of them."""
    rng = random.Random(3)
    french = french_keys()
    keys = set(french)
    while len(keys) < 10 * len(french):
        head, tail = rng.choices(french, k=2)
        keys.add(head[: len(head) // 2 + 1] + tail[len(tail) // 2 :])
    return Lexicon.from_words(sorted(keys))


def staircase(referee: Referee, tiles: int) -> list[Move]:
    """Moves that lay this many tiles, each word starting on the last letter of the one before."""
    rng, grid, moves = random.Random(5), Grid(), [Move("escalier", 0, 0, Direction.RIGHT)]
    by_initial = {c: referee.lexicon.words(prefix=c, length=7) for c in string.ascii_uppercase}
    grid = referee.play(grid, moves[0])
    while len(grid) < tiles:
        last, turn = moves[-1], Direction.DOWN if len(moves) % 2 else Direction.RIGHT
        move = Move(rng.choice(by_initial[last.key[-1]]), *last.squares[-1], turn)
        if move.key[-1] not in "WXYZ" and referee.check(grid, move):
            grid = referee.play(grid, move)
            moves.append(move)
    return moves
