"""Tells a word list's title and header from its words, by counting the signs that a row shows.

A lost word is later refused in play, whereas a title that is kept only adds an entry. So it takes
two signs to skip a row. With one, it is kept and mentioned.
"""

import re
from collections.abc import Sequence

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._files.sheets import Row
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist import columns
from demoniak_core._lexicon.wordlist.columns import Column, keys_of, role_of

_SURE = 2
_MAX_HEADING_ROWS = 10
_SURE_HEADINGS = (["MOT"], ["WORD"], ["WORDLIST"], ["ORTHO"])
_MISSING_NUMBERS = (None, "NAN", "NA", "INF", "INFINITY", "NULL", "NONE", "NC", "X")
_TITLE_WORDS = {
    *("MOT", "LISTE", "LEXIQUE", "DICTIONNAIRE", "VOCABULAIRE", "DEMONIAK"),
    *("WORD", "LIST", "WORDLIST", "LEXICON", "DICTIONARY", "VOCABULARY"),
}
_NUMBER = re.compile(r"[-+(]?[\d.,][\d\s.,:/%€)e-]*")
_RULE = re.compile("[-=_*~]{3,}")
# A digit inside a word, or a letter that is not Latin, makes a bad line rather than a title.
_SLIP = re.compile(r"[a-z]\d|\d[a-z]{3}|(?=\w)[^\0-\u036f]")


def find_heading(
    rows: Sequence[Row], asked: str | None, *, is_export: bool
) -> tuple[Sequence[Row], Row | None, bool]:
    """The titles, the header, and whether the first row left could be a heading too."""
    for index, row in enumerate(rows[:_MAX_HEADING_ROWS]):
        if _names_the_words(rows, index, asked):
            return rows[:index], row, False
    for index, row in enumerate(rows[:_MAX_HEADING_ROWS]):
        if row.fault or not (body := rows[index + 1 :]):
            return rows[:index], None, False
        header = _header_signs(row, body) if row.filled[1:] else _label_signs(row, body, is_export)
        if header >= _SURE:
            return rows[:index], row, False
        if (title := _title_signs(row, body, follows_title=index > 0)) < _SURE:
            return rows[:index], None, header + title > 0 and bool(fold_or_none(row.filled[0]))
    return (), None, False


def is_total(row: Row, previous: Row) -> bool:
    """Whether a table's last row adds up its columns, and is not the word "total"."""
    label, *sums = row.filled
    is_out_of_place = label[0].isupper() and not (previous.filled[0].isupper() and label.isupper())
    has_sums = bool(sums) and all(map(_NUMBER.fullmatch, sums))
    return keys_of(label)[:1] == ["TOTAL"] and is_out_of_place and has_sums


def _names_the_words(rows: Sequence[Row], index: int, asked: str | None) -> bool:
    """Whether a row is a header that names the words' column, so that all above it is a title."""
    row, above = rows[index], [other.filled for other in rows[:index]]
    if asked and not asked.isdigit() and columns.column_named(row.cells, asked) is not None:
        return len(row.cells) >= len(rows[-1].filled) and (not above or len(row.filled) > 1)
    if any(others and first.isalpha() and first.islower() for first, *others in above):
        return False
    roles = set(map(role_of, row.filled[:100]))
    is_widest = all(len(cells) < len(row.filled) for cells in above)
    is_named = "words" in roles or ("names" in roles and is_widest)
    return is_named and len(row.filled) > 1 and _header_signs(row, rows[index + 1 :]) >= _SURE


def _header_signs(row: Row, body: Sequence[Row]) -> int:
    """For a row of several cells. "terme;fin" has one sign, and "terme;définition" two."""
    if any(map(_NUMBER.fullmatch, row.cells)):
        return 0
    table = [column for column in columns.columns_of(row.cells, body) if column.heading]
    roles = {column.role for column in table}
    is_paired = roles & {"details", "entries"} if "words" in roles else all(roles)
    signs = any(roles) + bool(is_paired and roles != {"details"}) + sum(map(_contrast, table))
    signs += role_of(row.filled[0]) == "words" and row.filled[0] not in french_keys()
    signs += any(keys_of(column.heading) in _SURE_HEADINGS for column in table)
    signs += _SURE * all(_stands_out(column.heading, column.cells) for column in table)
    # "nom" above other "nom" is data, unless the whole header is repeated further down.
    start = 1 if "words" in roles else 0
    is_data = any(column.heading in column.cells[start:] for column in table[1:])
    return 0 if is_data and not any(other.cells == row.cells for other in body) else signs


def _contrast(column: Column) -> int:
    """The signs that a column's top cell is not of a kind with those below it."""
    top, below = column.heading, column.cells
    if len(below) > 1 and all(map(_NUMBER.fullmatch, below)):
        return _SURE * bool(re.search("[_°]", top) or fold_or_none(top) not in _MISSING_NUMBERS)
    if len(below) > 1 and column.holds_codes and re.fullmatch(r"\S{4,}|N°", top):
        return _SURE
    is_identifier = "_" in top and not any("_" in cell for cell in below)
    is_unlike = len(below) > 1 and not any(cell[0].islower() for cell in below)
    is_lower = top.isalpha() and top.islower() and is_unlike
    return is_identifier or is_lower or (column.role == "codes" and all(len(c) < 4 for c in below))


def _label_signs(row: Row, body: Sequence[Row], is_export: bool) -> int:
    """For a word alone. A spreadsheet's export is expected to name even its only column."""
    word, below = row.filled[0], [other.filled[0] for other in body]
    if len(keys := keys_of(word)) != 1 or body[0].filled[1:] or _RULE.fullmatch(below[0]):
        return 0
    role = role_of(word)
    could_head = role in ("words", "names") and (is_export or word.istitle())
    if keys[0] not in _TITLE_WORDS and role != "words":
        return could_head or (_is_set_off(row, body) and _stands_out(word, below))
    if word.endswith(":") or (keys in _SURE_HEADINGS and (is_export or keys != ["MOT"])):
        return _SURE
    first, *rest = [fold_or_none(each) or "" for each in (word, *below)]
    if _stands_out(word, below) or (len(rest) >= 4 and first > rest[0] and rest == sorted(rest)):
        return 1 + (keys == ["MOT"] or _is_set_off(row, body) or word not in french_keys())
    return could_head or keys == ["MOT"]


def _title_signs(row: Row, body: Sequence[Row], *, follows_title: bool) -> int:
    first, text, below = row.filled[0], " ".join(row.filled), [other.filled[0] for other in body]
    if _RULE.fullmatch(text):
        return _SURE * follows_title
    if _RULE.fullmatch(below[0]) and text == first:
        # A word like the others, above a stray `---`, is still a word.
        is_fitted = text[0].isupper() and len(below[0]) == len(text)
        return _SURE * (is_fitted or _stands_out(text, below[1:]) or text not in french_keys())
    is_set_off = _is_set_off(row, body)
    if " " in first and (naming := len(_TITLE_WORDS.intersection(keys_of(first)))):
        # "mots croisés" is an entry, and "mot magique" as likely one.
        is_marked = not text[0].islower() or fold_or_none(first) is None or is_set_off
        return 0 if first in french_keys() else naming + is_marked
    is_in_table = text != first and 2 * sum(len(other.filled) > 1 for other in body) > len(body)
    if " " not in text or is_in_table or text in french_keys() or _SLIP.search(text):
        return 0
    is_phrase = text[0].isupper() and (is_set_off or re.search(r" .* |\b(19|20)\d\d\b", text))
    if fold_or_none(text) is None:
        return _SURE * bool(is_phrase or follows_title)
    sentences = [entry for entry in below if entry[0].isupper() and not entry.isupper()]
    is_usual = 2 * len(sentences) > len(below) and any(" " in each for each in sentences)
    return 1 + (text.split()[-1].islower() and (is_set_off or not is_usual)) if is_phrase else 0


def _stands_out(cell: str, below: Sequence[str]) -> bool:
    """Whether a cell has a capital that most of those below it lack."""
    return cell[0].isupper() and 4 * sum(other[0].islower() for other in below) > 3 * len(below)


def _is_set_off(row: Row, body: Sequence[Row]) -> bool:
    """By a colon, or by a blank line in a list that is not double-spaced."""
    has_gap = len(body) > 1 and body[0].line > row.line + 1 and body[1].line == body[0].line + 1
    return has_gap or row.filled[-1].endswith(":")
