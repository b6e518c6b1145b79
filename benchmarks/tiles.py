"""Derives 120 tiles from French: `python -m benchmarks.tiles` prints their deck file.

Players lay base forms far more than running text, so each everyday lemma counts once.
"""

from collections import Counter
from itertools import cycle

from demoniak_core._core.base.fold import fold
from demoniak_core._grid.faces import FACES, JOKER, faces_of
from demoniak_core._lexicon.records import everyday_words

TILES = 120
FEWEST_JOKERS = 2
COLOURS = ("orange", "violet", "turquoise", "beige")
SYMBOLS = ("dragon", "serpent", "scorpion", "lion")


def letter_shares() -> dict[str, float]:
    counts = Counter(face for word in everyday_words() for face in faces_of(fold(word)))
    return {face: counts[face] / counts.total() for face in FACES}


def apportion(shares: dict[str, float]) -> dict[str, int]:
    """Every face gets a tile, and the rest go by highest averages (Sainte-Laguë)."""
    counts = dict.fromkeys(sorted(shares.keys() - {JOKER}), 1) | {JOKER: FEWEST_JOKERS}
    while sum(counts.values()) < TILES:
        counts[max(counts, key=lambda face: shares[face] / (counts[face] + 0.5))] += 1
    return counts


def main() -> None:
    print("# The 120 tiles, one a line; * is the joker. Written by `python -m benchmarks.tiles`.")
    print("# Unofficial: the publisher's counts are not known.")
    print("letter;colour;symbol")
    # Both marks change from each tile to the next, so the tiles of a letter differ in both.
    marks = cycle(
        (COLOURS[step], SYMBOLS[(step + shift) % 4]) for shift in range(4) for step in range(4)
    )
    for face, count in apportion(letter_shares()).items():
        for _ in range(count):
            print(face, *next(marks), sep=";")


if __name__ == "__main__":
    main()
