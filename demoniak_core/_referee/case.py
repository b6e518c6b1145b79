"""One word or move before the referee. Each part of the answer is worked out when first read."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from demoniak_core._core.fold import fold
from demoniak_core._core.hand import hand_faces, score
from demoniak_core._core.move import Move
from demoniak_core._errors import InvalidInput
from demoniak_core._grid.faces import Square, faces_of
from demoniak_core._grid.grid import Grid
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._meaning.links import Link
from demoniak_core._referee import placement_rules, word_rules
from demoniak_core._referee.extensions import extension_of_run, extension_of_word
from demoniak_core._referee.findings import OVERRULABLE, DoubtCode, FaultCode, Finding
from demoniak_core._referee.names import name_parts
from demoniak_core._referee.rules import Rules
from demoniak_core._referee.themes import links_of
from demoniak_core._text import excerpt

_FAULT_ORDER = list(FaultCode)


def read_allowed(allow: Iterable[str] | None) -> frozenset[str]:
    """The codes that the table overrules. It has the last word on language, not on geometry."""
    codes = frozenset([allow] if isinstance(allow, str) else allow or ())
    if refused := codes - OVERRULABLE:
        shown, known = excerpt(min(map(str, refused))), ", ".join(sorted(OVERRULABLE))
        raise InvalidInput(
            f"la table ne peut pas lever « {shown} », seulement : {known}",
            f"the table cannot overrule '{shown}', only: {known}",
        )
    return codes


def link_between(lexicon: Lexicon, theme: str, word: str) -> Link:
    """A full name is as close to the theme as its closest part."""
    key = fold(word)
    parts = () if key in lexicon else name_parts(lexicon, word)
    links = [links_of(theme).link(each) for each in (key, *map(fold, parts))]
    return max(links, key=lambda link: (link.obvious, link.strength))


class Case:
    """`subject` is a move on the grid, or a word by itself."""

    def __init__(
        self,
        lexicon: Lexicon,
        rules: Rules,
        grid: Grid,
        subject: Move | str,
        theme: str | None,
        hand: str | None,
        allow: Iterable[str] = (),
    ) -> None:
        self._lexicon, self._rules, self._grid = lexicon, rules, grid
        self._hand = None if hand is None else hand_faces(hand)
        self._allowed = read_allowed(allow)
        self.move = subject if isinstance(subject, Move) else None
        self.word = subject.word if isinstance(subject, Move) else subject
        self.key = fold(self.word)
        self.theme = theme
        if len(self.key) < 2:
            self._allowed -= {FaultCode.UNKNOWN_WORD}

    @property
    def score(self) -> int:
        leftover = 0 if self._hand is None else len(self._hand) - len(self._laid_faces)
        return 0 if self.faults else score(len(self.key), leftover)

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        if self.key in self._lexicon:
            listed = (entry.spelling for entry in self._lexicon._entries(self.key))
            return tuple(dict.fromkeys(listed)) or (self.key,)
        parts = name_parts(self._lexicon, self.word)
        return (" ".join(parts),) if parts else ()

    @cached_property
    def suggestions(self) -> tuple[str, ...]:
        return () if self.spellings else tuple(self._lexicon.suggest(self.word))

    @cached_property
    def faults(self) -> tuple[Finding, ...]:
        return tuple(fault for fault in self._all_faults if fault.code not in self._allowed)

    @property
    def overruled(self) -> tuple[Finding, ...]:
        return tuple(fault for fault in self._all_faults if fault.code in self._allowed)

    @cached_property
    def doubts(self) -> tuple[Finding, ...]:
        doubts = [finding for finding in self._findings if isinstance(finding.code, DoubtCode)]
        if self.key in self._lexicon:
            doubts += word_rules.spelling_doubt(self._lexicon, self.key)
        if self.theme is not None and self._link_is_in_doubt(self.theme):
            doubts.insert(0, word_rules.theme_link_doubt(self.theme, self._shown))
        return tuple(doubts)

    @property
    def words(self) -> tuple[Move, ...]:
        if self.move is None:
            return ()
        return self.move, *(word for cross in self._cross_words for word in cross.readings)

    @property
    def new_tiles(self) -> tuple[tuple[Square, str], ...]:
        return () if self.move is None else self._grid._new_tiles(self.move)

    @property
    def _shown(self) -> str:
        typed = self.word.strip()
        return typed if typed in self.spellings or not self.spellings else self.spellings[0]

    @property
    def _laid_faces(self) -> str:
        if self.move is None:
            return faces_of(self.key)
        return "".join(face for _, face in self.new_tiles)

    @cached_property
    def _cross_words(self) -> tuple[placement_rules.CrossWord, ...]:
        assert self.move is not None
        names = self._rules.names_in_short_cross_words
        return tuple(
            placement_rules.cross_words(self._lexicon, self._grid, self.move, short_names=names)
        )

    @cached_property
    def _all_faults(self) -> list[Finding]:
        faults = (finding for finding in self._findings if isinstance(finding.code, FaultCode))
        return sorted(faults, key=lambda fault: _FAULT_ORDER.index(FaultCode(fault.code)))

    @cached_property
    def _findings(self) -> list[Finding]:
        findings = []
        if self.key not in self._lexicon and not self.spellings:
            findings.append(word_rules.unknown_word(self.word, self.key))
        if self.theme is not None:
            findings += word_rules.same_root(self.theme, self.key)
            findings += word_rules.translation(self.theme, self.key)
        if self.move is not None:
            findings += filter(None, self._findings_on_grid(self.move))
        if self._hand is not None:
            findings += word_rules.missing_tiles(self._laid_faces, self._hand)
        return findings

    def _findings_on_grid(self, move: Move) -> Iterator[Finding | None]:
        yield from placement_rules.placement_faults(self._grid, move)
        yield extension_of_word(self._grid, move)
        for cross in self._cross_words:
            if cross.readings:
                yield extension_of_run(self._grid, cross.readings)
            else:
                yield placement_rules.bad_cross_word(self._lexicon, cross)

    def _link_is_in_doubt(self, theme: str) -> bool:
        too_close = (FaultCode.SAME_ROOT, FaultCode.TRANSLATION)
        if any(fault.code in too_close for fault in self._all_faults):
            return False
        if any(fault.code == FaultCode.UNKNOWN_WORD for fault in self.faults):
            return False
        return not link_between(self._lexicon, theme, self.word).obvious
