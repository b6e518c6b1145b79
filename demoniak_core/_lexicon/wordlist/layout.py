"""Finds how a text's lines are laid out, and makes rows of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from demoniak_core._files import sheets
from demoniak_core._files.sheets import BLANKS, Row
from demoniak_core._lexicon.records import french_keys

SAMPLE_LINES = 500

_MAX_LINES_IN_A_CELL = 50
_MAX_LINE_LENGTH = 100_000
_MAX_ENTRY_LENGTH = 1_000
# "#;mot;points" is no comment, but the header of a table whose first column is a rank.
_COMMENT = r'"?#(?!"?[\t;|,].*\b(?i:mot|word)s?\b)|//|```'
_MARKDOWN_RULE = r"[-: ]*+[\t;|,][ :]*+--[-:\t;|, ]*+$"
_EMPTY = re.compile(f"$|{_COMMENT}|{_MARKDOWN_RULE}")
_FINAL_COMMENT = re.compile(r"\s#(?:\s|$|[^\W\d]).*")

# Lines on which only spaces set the word, the first group, apart from the rest.
_WORD = r'([^\t;|,"]{1,100}?)'
_CAPITAL = "[A-ZÀ-ÞŒ'’-]"
_GLOSS = r"(?![ ;|,\t]|[^ ]*\w[(\[_])(?:[a-zß-ÿœ(]|[^;|,\t]*\b[a-zß-ÿœ]{4}).*"
_TAG = (
    r"(?:(?i:nom|noun|n[cmfp]|npr|propn|ver|verbe?|adj|adjectif|adv|adverbe|pr[eé]p?|pro|pron|det"
    r"|[cs]?conj|ono|interj|intj|subst|v[it])|ADP|ART|AUX|CON|NUM|[nvmfNV])(?:[.:+_]\S*+)?+"
)
_NUMBERED = r"(?=.*\d)(?:\d+[.)]? +)?([^\d\t;|,]+?)(?: +[-+(]?\d[\d.,%)]*+)*+"
_FORMS = (
    rf"{_WORD} +\(?{_TAG}\)?(?: +(?:{_TAG}|masc\S*|f[eé]m\S*|\d\S*)(?!\S))*+",
    rf"{_WORD}(?: +[-–—=] +| *: +| +(?=\(|(?:n|v|adj|adv)\.)){_GLOSS}",
    _NUMBERED,
    rf"({_CAPITAL}{{2,}}+(?: {_CAPITAL}++(?!\S))*+) +{_GLOSS}",
)
# "ADN recombinant" is likelier one expression than a word and its definition.
_ACRONYM_PHRASE = r"[A-Z]{2,3} [^\W\d]+ *(?:$|[\t;|,])"


def end_soft_lines(text: str) -> str:
    """Word processors end lines with these too. Read as spaces, they would weld two words."""
    return re.sub("[\v\f\x85\u2028\u2029](?<=[^\n].)(?=[^\n])", "\n", text)


def has_content(line: str) -> bool:
    return not _EMPTY.match(line.strip(BLANKS))


def first_lines(text: str) -> list[str]:
    """The start of each of the first lines that hold something, without comments or margins."""
    lines = filter(has_content, (line[0].strip(BLANKS) for line in re.finditer(".+", text)))
    return [_FINAL_COMMENT.sub("", x[:_MAX_ENTRY_LENGTH]) for x in islice(lines, SAMPLE_LINES)]


def unescaped(word: str) -> str:
    """Dictionaries put a backslash before their own punctuation: `compte\\-ci`."""
    return re.sub(r"\\([-,.'’ /+:])", r"\1", word) if "\\" in word else word


class Sheet:
    """A text's rows. `is_annotated` says that a tag or a definition after each word is dropped."""

    def __init__(self, text: str) -> None:
        text = text.replace("\u00a0", " ").replace("\u202f", " ")
        self._lines, sample = text.split("\n"), first_lines(text)
        if declared := sheets.declared_separator(text):
            self._lines[0], sample = "", []
        self.separator = declared or sheets.commonest_separator(sample)
        is_aligned = all("  " in line and self.separator not in line for line in sample)
        if is_aligned and len(sample) > 1 and any("   " in line for line in sample):
            self._lines, sample = [re.sub("  +", "\t", x.strip(" ")) for x in self._lines], []
        self._form = _spaced_form(sample, self.separator)
        self.is_annotated = self._form not in (None, _NUMBERED)

    def __iter__(self) -> Iterator[Row]:
        resume = 0
        for index, line in enumerate(self._lines):
            if index >= resume and line.isalpha():
                yield Row(index + 1, [line])
            elif index >= resume and has_content(line):
                row, taken = self._read_row(index)
                resume = index + taken
                if any(row.cells):
                    yield row

    def _read_row(self, index: int) -> tuple[Row, int]:
        line = _FINAL_COMMENT.sub("", self._lines[index])
        lines = self._lines[index : index + _MAX_LINES_IN_A_CELL] if '"' in line else [line]
        if self._form and (entry := re.fullmatch(self._form, line.strip()[:_MAX_ENTRY_LENGTH])):
            lines = [entry[1]]
        return sheets.cut_row(lines, self.separator, index + 1, longest=_MAX_LINE_LENGTH)


def _spaced_form(lines: Sequence[str], separator: str) -> str | None:
    """The form of most lines, if it is like "chat NOM", "chat : félin" or "chat 120"."""
    if 4 * sum(separator in re.sub(r", |\d,\d", "", line) for line in lines) > 3 * len(lines):
        return None  # a table, whose cells need no guess
    spaced = (line for line in lines if " " in line and not re.match(_ACRONYM_PHRASE, line))
    unknown = [line for line in spaced if line not in french_keys()]
    for form in _FORMS if unknown else ():
        count = sum(bool(re.fullmatch(form, line)) for line in unknown)
        # Numbers are dropped in silence, so it takes more of them: a stray one is a bad line.
        if count >= (max(2, 3 / 4 * len(lines)) if form is _NUMBERED else 2 / 3 * len(lines)):
            return form
    return None
