"""The files of two kinds of French dictionary: Hunspell's `.dic`, and DELA."""

import re
from collections.abc import Iterator, Sequence

from demoniak_core._lexicon.wordlist.report import LINES_PER_BAD_LINE, Lines, Report

# chien/F. po:nom: flags follow a slash, and fields a tab or a space.
_AFTER_A_STEM = re.compile(r"(?<!\\)/|\t| [a-z][a-z]:")
# chiens,chien.N+Anl:mp, where the lemma may be left out.
_DELA_ENTRY = re.compile(r"((?:[^,\\]++|\\.)++),(?:[^.,\\]++|\\.)*+\.[A-Z]+\d*(?:[+:/]|$)")


def read_dictionary(text: str, start: Sequence[str], report: Report) -> Lines | None:
    """The words of a text that starts with these lines, if it is such a dictionary."""
    if len(start) > 1 and (count := re.match(r"([0-9]{1,9})(\s+#.*)?$", start[0])):
        # A sorted list may start with a number too, and hold a stray "et/ou".
        flagged = sum(bool(re.search(r"[^\W\d]/\S| [a-z][a-z]:\S", line)) for line in start)
        is_named = report.path.lower().endswith((".dic", ".dic.gz"))
        has_flags = flagged * LINES_PER_BAD_LINE > len(start)
        if has_flags or is_named or int(count[1]) == text.strip().count("\n"):
            return _hunspell_stems(text, report)
    if 4 * sum(bool(_DELA_ENTRY.match(line)) for line in start) > 3 * len(start):
        return _dela_forms(text)
    return None


def _hunspell_stems(text: str, report: Report) -> Lines:
    report.notice(
        "dictionnaire Hunspell : seuls ses radicaux sont lus, sans développer les affixes ;"
        " --forms (ou forms=) ajoute les pluriels et les conjugaisons",
        "a Hunspell dictionary: only its stems are read, and affixes are not expanded;"
        " --forms (or forms=) adds plurals and conjugations",
    )
    entries = _numbered(text)
    next(entries, None)
    for number, line in entries:
        # A line that starts with a tab or a slash is a comment.
        if stem := _AFTER_A_STEM.split(line, maxsplit=1)[0].strip():
            yield number, _unescaped(stem)


def _dela_forms(text: str) -> Lines:
    for number, line in _numbered(text):
        entry = _DELA_ENTRY.match(line)
        # DELA writes = where a hyphen or a space will do.
        yield number, _unescaped(entry[1] if entry else line).replace("=", "-").strip()


def _unescaped(word: str) -> str:
    return re.sub(r"\\(\W)", r"\1", word) if "\\" in word else word


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(text.split("\n"), 1)
    return ((n, line) for n, line in lines if line.strip() and not line.startswith(("#", "```")))
