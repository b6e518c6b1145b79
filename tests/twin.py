"""The rules of a move in plain Python, written to be obviously right and not to be fast."""

from collections import Counter
from itertools import chain, product

STEPS = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}


def face(letter):
    return "*" if letter in "WXYZ" else letter


def line(square, step, length):
    return tuple((square[0] + i * step[0], square[1] + i * step[1]) for i in range(length))


def run_of(tiles, square, step):
    while (square[0] - step[0], square[1] - step[1]) in tiles:
        square = (square[0] - step[0], square[1] - step[1])
    run = []
    while square in tiles:
        run.append(square)
        square = (square[0] + step[0], square[1] + step[1])
    return tuple(run)


class Twin:
    """`words` and `short_words` hold keys. `pair_ruling` takes a pair such as "[CHAT]S", and gives
    "fault", "doubt" or None."""

    def __init__(self, words, short_words, pair_ruling):
        self.words, self.short_words, self.pair_ruling = words, short_words, pair_ruling
        self.tiles = {}
        self.played = []  # (key, squares)

    def judge(self, key, row, col, direction, hand=None, allow=()):
        """The set of fault codes, overruled ones included, and the score."""
        step = STEPS[direction]
        squares = line((row, col), step, len(key))
        new = self.new_tiles(key, squares)
        ends = line((row - step[0], col - step[1]), step, len(key) + 2)
        near = ((r + dr, c + dc) for r, c in squares for dr, dc in STEPS.values())
        crosses = self.cross_words(new, step)
        broken = {
            "unknown_word": key not in self.words,
            "already_played": any(key == earlier for earlier, _ in self.played),
            "disconnected": self.tiles and self.tiles.keys().isdisjoint(chain(squares, near)),
            "tile_conflict": any(
                s in self.tiles and self.tiles[s] != face(letter)
                for s, letter in zip(squares, key, strict=True)
            ),
            "touching_end": ends[0] in self.tiles or ends[-1] in self.tiles,
            "no_new_tile": not new,
            "bad_cross_word": not all(crosses),
            "inflection": "fault" in self.extensions(key, squares)
            or any(found and self.only_inflects(found) for found in crosses),
            "missing_tiles": hand is not None and Counter(new.values()) - Counter(map(face, hand)),
        }
        faults = {code for code, is_broken in broken.items() if is_broken}
        leftover = 0 if hand is None else len(hand) - len(new)
        return faults, 0 if faults - set(allow) else max(0, len(key) - 3 - leftover)

    def doubts_inflection(self, key, row, col, direction):
        squares = line((row, col), STEPS[direction], len(key))
        crosses = self.cross_words(self.new_tiles(key, squares), STEPS[direction])
        return self.extensions(key, squares) == {"doubt"} or any(
            any(self.extensions(*word) for word in found) and not self.only_inflects(found)
            for found in crosses
        )

    def play(self, key, row, col, direction):
        squares = line((row, col), STEPS[direction], len(key))
        new = self.new_tiles(key, squares)
        crosses = self.cross_words(new, STEPS[direction])
        self.played += [(key, squares), *(word for found in crosses for word in found)]
        self.tiles |= new

    def tries(self, keys):
        """Brute force: every key, over every square near the tiles, in every direction."""
        if not self.tiles:
            return set(product(keys, [0], [0], STEPS))
        near = {(r + dr, c + dc) for r, c in self.tiles for dr, dc in STEPS.values()}
        return {
            (key, row - back * dr, col - back * dc, direction)
            for key in keys
            for row, col in near
            for direction, (dr, dc) in STEPS.items()
            for back in range(len(key))
        }

    def all_moves(self, keys, hand=None):
        tried = self.tries(keys)
        return {move for move in tried if self.fits(*move) and not self.judge(*move, hand)[0]}

    def fits(self, key, row, col, direction):
        squares = line((row, col), STEPS[direction], len(key))
        return all(self.tiles.get(s, face(c)) == face(c) for s, c in zip(squares, key, strict=True))

    def new_tiles(self, key, squares):
        return {s: face(c) for s, c in zip(squares, key, strict=True) if s not in self.tiles}

    def cross_words(self, new, step):
        """For each cross word, its valid readings."""
        tiles = self.tiles | new
        runs = [run_of(tiles, square, step[::-1]) for square in new]
        return [self.readings(tiles, run) for run in runs if len(run) > 1]

    def readings(self, tiles, run):
        valid = self.short_words if len(run) <= 3 else self.words
        return [
            ("".join(letters), squares)
            for squares in (run, run[::-1])
            for letters in product(*("WXYZ" if tiles[s] == "*" else tiles[s] for s in squares))
            if "".join(letters) in valid
        ]

    def only_inflects(self, readings):
        inflected = {key for key, squares in readings if "fault" in self.extensions(key, squares)}
        return all(key in inflected for key, _ in readings)

    def extensions(self, key, squares):
        found = set()
        for short, covered in self.played:
            start = squares.index(covered[0]) if covered[0] in squares else len(key)
            stop = start + len(short)
            if squares[start:stop] != covered:
                continue
            step = (covered[1][0] - covered[0][0], covered[1][1] - covered[0][1])
            is_whole_run = run_of(self.tiles, covered[0], step) == covered
            if is_whole_run and [*map(face, short)] == [*map(face, key[start:stop])]:
                found.add(self.pair_ruling(f"{key[:start]}[{key[start:stop]}]{key[stop:]}"))
        return found - {None}
