"""The `inflection` fault and doubt: a word on the grid extended into another form of itself."""

from collections.abc import Iterator
from functools import cache

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._lexicon.records import inflection_evidence
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.findings import Finding
from demoniak_core._text import Text


@cache
def inflection_pairs() -> Automaton:
    """Each pair is the long key with the short one in brackets. Faults are marked; doubts not."""
    return Automaton(shipped_pack("keys").section("inflections"))


def inflections(decision: Decision, code: FaultCode | DoubtCode) -> Iterator[Finding]:
    """The main word's finding with this code, then those of the cross words."""
    main = decision.extension(decision.move)
    if main and main[1] == (code is FaultCode.INFLECTION):
        yield _finding(main[0], decision.move, is_fault=main[1])
    for _, _, readings in decision.cross_words(code):
        extended = [(word, *found) for word in readings if (found := decision.extension(word))]
        word, short_key, is_fault = max(extended, key=lambda extension: extension[2])
        finding = _finding(short_key, word, is_fault=is_fault)
        if finding.code is not code:
            inflected = {word.key for word, _, is_fault in extended if is_fault}
            finding = _softened(finding, next(w.word for w in readings if w.key not in inflected))
        yield finding


def _softened(fault: Finding, other_reading: str) -> Finding:
    text = Text(
        f"{fault.message('fr')} Mais ces lettres se lisent aussi « {other_reading} ».",
        f"{fault.message('en')} But these tiles also read '{other_reading}'.",
    )
    return Finding(
        DoubtCode.INFLECTION, *text, squares=fault.squares, word=fault.word, chain=fault.chain
    )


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
    return Finding(code, *text, squares=word.squares, word=long, chain=(long, short))
