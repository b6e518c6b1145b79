"""The words that a run of tiles spells, either way and through its jokers."""

from collections.abc import Iterator

from demoniak_core._core.judge import SHORT_WORD
from demoniak_core._core.move import Move
from demoniak_core._direction import OPPOSITE, Direction
from demoniak_core._grid.faces import Square
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.lexicon import Lexicon


def readings(
    lexicon: Lexicon, faces: str, run: list[Square], direction: Direction, *, short_names: bool
) -> Iterator[Move]:
    """Without `short_names`, a run of two or three tiles reads only as a common word."""
    words = lexicon._automaton
    common_only = len(faces) <= SHORT_WORD and not short_names
    for spelt, first, way in (
        (faces, run[0], direction),
        (faces[::-1], run[-1], OPPOSITE[direction]),
    ):
        for key in words.matching(spelt):
            if not common_only:
                yield Move(lexicon._spell(key), *first, way)
            elif words.is_marked(key):
                common = (e.spelling for e in lexicon._entries(key) if e.kind == Kind.COMMON)
                yield Move(next(common, key), *first, way)
