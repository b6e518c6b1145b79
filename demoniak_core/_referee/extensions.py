"""The `inflection` fault and doubt: a word on the grid extended into another form of itself."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from demoniak_core._core.automaton import Automaton
from demoniak_core._core.move import Move
from demoniak_core._grid.faces import beyond
from demoniak_core._grid.grid import Grid
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._lexicon.records import inflection_evidence
from demoniak_core._referee.findings import DoubtCode, FaultCode, Finding
from demoniak_core._text import Text


@cache
def inflection_pairs() -> Automaton:
    """Each pair is the long key with the short one in brackets. Faults are marked; doubts not."""
    return Automaton(shipped_pack("keys").section("inflections"))


def extension_of_word(grid: Grid, word: Move) -> Finding | None:
    """The fault, or else the doubt, of a word that covers others which were played its way."""
    return min(_extensions(grid, word), key=_is_doubt, default=None)


def extension_of_run(grid: Grid, readings: tuple[Move, ...]) -> Finding | None:
    """The same for a cross word. It is a fault only if no reading makes it a new word."""
    found = [(word, extension_of_word(grid, word)) for word in readings]
    worst = min((finding for _, finding in found if finding), key=_is_doubt, default=None)
    if worst is None or _is_doubt(worst):
        return worst
    inflected = {word.key for word, finding in found if finding and not _is_doubt(finding)}
    other = next((word.word for word in readings if word.key not in inflected), None)
    if other is None:
        return worst
    text = Text(
        f"{worst.message('fr')} Mais ces lettres se lisent aussi « {other} ».",
        f"{worst.message('en')} But these tiles also read '{other}'.",
    )
    return Finding(
        DoubtCode.INFLECTION, text, squares=worst.squares, word=worst.word, chain=worst.chain
    )


def _is_doubt(finding: Finding) -> bool:
    return isinstance(finding.code, DoubtCode)


def _extensions(grid: Grid, word: Move) -> Iterator[Finding]:
    key, squares, direction = word.key, word.squares, word.direction
    pairs, tiles = inflection_pairs(), grid.tiles
    for is_covered, group in groupby(range(len(key)), key=lambda at: squares[at] in tiles):
        start, *others = group
        stop = start + 1 + len(others)
        pair = f"{key[:start]}[{key[start:stop]}]{key[stop:]}"
        if (
            is_covered
            and pairs.has_key(pair)
            and grid._was_played_at(squares[start], direction, stop - start)
            and beyond(squares[start], direction, -1) not in tiles
            and beyond(squares[stop - 1], direction) not in tiles
            and not set(grid._conflicts(word)).intersection(squares[start:stop])
        ):
            yield _finding(key[start:stop], word, is_fault=pairs.is_marked(pair))


def _finding(short_key: str, word: Move, *, is_fault: bool) -> Finding:
    evidence = inflection_evidence(short_key, word.key)
    assert evidence is not None, "the pairs were built from these same records"
    short, long, lemma, other = evidence
    base = "" if lemma in (short, long) else f" ({lemma})"
    if is_fault:
        text = Text(
            f"« {long} » n’est qu’une autre forme de « {short} »{base}, déjà sur la grille.",
            f"'{long}' is only another form of '{short}'{base}, which is already on the grid.",
        )
    else:
        text = Text(
            f"« {long} » peut être une autre forme de « {short} »{base}, déjà sur la grille,"
            f" mais « {other} » est aussi un mot à part entière.",
            f"'{long}' may be another form of '{short}'{base}, which is already on the grid,"
            f" but '{other}' is also a word in its own right.",
        )
    code = FaultCode.INFLECTION if is_fault else DoubtCode.INFLECTION
    return Finding(code, text, squares=word.squares, word=long, chain=(long, short))
