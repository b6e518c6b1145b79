"""The files of two kinds of French dictionary: Hunspell's `.dic`, and DELA."""

import re
from collections.abc import Callable, Sequence

from demoniak_core._lexicon.wordlist.layout import has_content, unescaped
from demoniak_core._lexicon.wordlist.report import LINES_PER_BAD_LINE, Lines, Report

# chien/F. po:nom: flags follow a slash, and fields a tab or a space.
_AFTER_A_STEM = re.compile(r"(?<!\\)/|\t| [a-z][a-z]:")
# chiens,chien.N+Anl:mp, where the lemma may be left out.
_DELA_ENTRY = re.compile(r"((?:[^,\\]++|\\.)++),(?:[^.,\\]++|\\.)*+\.[A-Z]+\d*(?:[+:/]|$)")


def reader_for(text: str, start: Sequence[str], name: str) -> Callable[[str, Report], Lines] | None:
    """How to read a file that starts with these lines, if it is such a dictionary."""
    if len(start) > 1 and (count := re.match(r"([0-9]{1,9})(\s+#.*)?$", start[0])):
        # A sorted list may start with a number too, and hold a stray "et/ou".
        flagged = sum(bool(re.search(r"[^\W\d]/\S| [a-z][a-z]:\S", line)) for line in start)
        has_flags = flagged * LINES_PER_BAD_LINE > len(start)
        if has_flags or name.endswith(".dic") or int(count[1]) == text.strip().count("\n"):
            return _hunspell_stems
    if 4 * sum(bool(_DELA_ENTRY.match(line)) for line in start) > 3 * len(start):
        return _dela_forms
    return None


def _hunspell_stems(text: str, report: Report) -> Lines:
    report.notice(
        "dictionnaire Hunspell : seuls ses radicaux sont lus, sans développer les affixes ;"
        " il manque donc les pluriels et les conjugaisons",
        "a Hunspell dictionary: only its stems are read, and affixes are not expanded,"
        " so plurals and conjugations are missing",
    )
    _, *entries = _numbered(text)
    for number, line in entries:
        # A line that starts with a tab or a slash is a comment.
        if stem := _AFTER_A_STEM.split(line, maxsplit=1)[0].strip():
            yield number, unescaped(stem)


def _dela_forms(text: str, report: Report) -> Lines:
    for number, line in _numbered(text):
        entry = _DELA_ENTRY.match(line)
        yield number, unescaped(entry[1] if entry else line).strip()


def _numbered(text: str) -> list[tuple[int, str]]:
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if has_content(line)]
