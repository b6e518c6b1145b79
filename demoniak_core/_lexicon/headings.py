"""Tells a word list's title and header from its words, and finds the column of the words.

A lost word is later refused in play, whereas a title that is kept only adds an entry. So a row that
could as well be a word stays, and `may_be_heading` has it mentioned.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from demoniak_core._core.fold import fold_character, fold_or_none
from demoniak_core._lexicon.columns import Row
from demoniak_core._lexicon.records import french_keys

_MAX_HEADING_ROWS = 10
# Best first, for a header that has several of them.
_WORD_HEADINGS = (
    *("MOT", "WORD", "ORTHO", "ORTHOGRAPHE", "GRAPHIE", "SPELLING", "FLEXION", "FORME", "FORM"),
    *("TERME", "TERM", "ENTREE", "ENTRY", "PROPOSITION", "VOCABULAIRE"),
)
_SURE_HEADINGS = (["MOT"], ["WORD"], ["WORDLIST"], ["ORTHO"])
_OTHER_HEADINGS = {
    *("CATEGORIE", "CATEGORY", "COMMENT", "COMMENTAIRE", "COUNT", "DATE", "DEFINITION", "GENRE"),
    *("FREQ", "FREQUENCE", "FREQUENCY", "ID", "LEMMA", "LEMME", "LENGTH", "LONGUEUR", "NATURE"),
    *("NOTE", "POINT", "RANG", "RANK", "REMARQUE", "SCORE", "SENS", "SOURCE", "THEME", "TYPE"),
}
_MISSING_NUMBERS = ("NAN", "NA", "INF", "INFINITY", "NULL", "NONE", "NC", "X")
_TITLE_WORDS = {
    *("MOT", "LISTE", "LEXIQUE", "DICTIONNAIRE", "VOCABULAIRE", "DEMONIAK"),
    *("WORD", "LIST", "WORDLIST", "LEXICON", "DICTIONARY", "VOCABULARY"),
}


class Heading(NamedTuple):
    """What stands above the words."""

    titles: Sequence[Row] = ()
    header: Row | None = None
    column: int | None = None


def find_heading(rows: Sequence[Row], *, from_spreadsheet: bool) -> Heading:
    """Read the first rows. A spreadsheet's export is expected to name even its only column."""
    for index, row in enumerate(rows[:_MAX_HEADING_ROWS]):
        body = rows[index + 1 :]
        if _is_header(row, body) or (from_spreadsheet and _heads_only_column(row, body)):
            return Heading(rows[:index], row, _named_column(row))
        if not _is_title(row, body, follows_title=index > 0):
            return Heading(rows[:index])
    return Heading()


def word_columns(rows: Sequence[Row]) -> list[int]:
    """The columns in which most cells could be words."""
    votes: dict[int, int] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                votes[column] = votes.get(column, 0) + (1 if fold_or_none(cell) else -1)
    return sorted(column for column, balance in votes.items() if balance >= 0)


def may_be_heading(row: Row, body: Sequence[Row]) -> bool:
    """Whether a first row, which is kept, could as well be a header or a title."""
    text = row.filled[0]
    if not body or fold_or_none(text) is None:
        return False
    if len(row.filled) > 1:
        is_named = _named_column(row) is not None or _has_other_headings(row)
        return is_named and not any(map(_is_number, row.filled))
    if _keys(text) == ["MOT"] or (_stands_apart(row, body) and _stands_out(text, _firsts(body))):
        return True
    if len(text.split()) == 1:
        return _is_heading_word(text) and _is_out_of_place(text, _firsts(body))
    is_phrase = text[0].isupper() and len(text.split()) > 2
    return (is_phrase or not _TITLE_WORDS.isdisjoint(_keys(text))) and not _is_french(text)


def is_total(row: Row, previous: Row) -> bool:
    """Whether a table's last row adds up its columns, and is not the word "total"."""
    label, *sums = row.filled
    is_out_of_place = label[0].isupper() and not (previous.filled[0].isupper() and label.isupper())
    has_sums = bool(sums) and all(map(_is_number, sums))
    return _keys(label)[:1] == ["TOTAL"] and is_out_of_place and has_sums


def _keys(text: str) -> list[str]:
    """The first words of a text, folded and in the singular."""
    words = re.findall(r"[^\W\d_]+", text[:200])
    return [(fold_or_none(word) or "").removesuffix("S") for word in words]


def _named_column(header: Row) -> int | None:
    names = [_keys(cell) for cell in header.cells[:100]]
    for length in (None, 1):
        for heading in _WORD_HEADINGS:
            for column, name in enumerate(names):
                if name[:length] == [heading]:
                    return column
    return None


def _is_header(row: Row, body: Sequence[Row]) -> bool:
    if row.fault or any(_is_number(cell) for cell in row.cells):
        return False
    if len(row.filled) == 1:
        return bool(body) and _is_lone_header(row, body)
    columns = [
        (cell, [other.cells[column] for other in body if any(other.cells[column : column + 1])])
        for column, cell in enumerate(row.cells[:100])
        if cell
    ]
    if any(below.count(cell) > (below[:1] == [cell]) for cell, below in columns[1:]):
        # "nom" above other "nom" is data, unless the whole header is repeated further down.
        return any(other.cells == row.cells for other in body) and _named_column(row) is not None
    if any(_could_name(cell) and _are_numbers(below) for cell, below in columns):
        return True
    if all(_stands_out(cell, below) for cell, below in columns):
        return True
    named = _named_column(row)
    if named is None:
        return False
    # "terme;fin" and "porte;entrée" are entries. "terme;définition" has two signs of a header.
    if _keys(row.cells[named]) in _SURE_HEADINGS or _has_other_headings(row):
        return True
    return row.cells[named] == row.filled[0] and not _is_french(row.filled[0])


def _has_other_headings(row: Row) -> bool:
    return any(set(_keys(cell)[:1]) & _OTHER_HEADINGS for cell in row.filled[:100])


def _heads_only_column(row: Row, body: Sequence[Row]) -> bool:
    return _keys(" ".join(row.filled)) == ["MOT"] and not _count_wide(body)


def _is_lone_header(row: Row, body: Sequence[Row]) -> bool:
    name, below = row.filled[0], _firsts(body)
    if len(body[0].filled) > 1 or _is_rule(below[0]):
        return False
    if not _is_heading_word(name):
        return False
    is_mot = _keys(name) == ["MOT"]
    if name.endswith(":") or (_keys(name) in _SURE_HEADINGS and not is_mot):
        return True
    is_likely = is_mot or _stands_apart(row, body) or not _is_french(name)
    return is_likely and _is_out_of_place(name, below)


def _is_heading_word(text: str) -> bool:
    keys = _keys(text)
    return len(keys) == 1 and keys[0] in (*_WORD_HEADINGS, *_TITLE_WORDS)


def _is_out_of_place(name: str, below: Sequence[str]) -> bool:
    """Whether a first word has a capital that the others lack, or breaks their order."""
    keys = [fold_or_none(word) or "" for word in (name, *below)]
    breaks_order = len(below) >= 4 and keys[0] > keys[1] and keys[1:] == sorted(keys[1:])
    return breaks_order or _stands_out(name, below)


def _is_title(row: Row, body: Sequence[Row], *, follows_title: bool) -> bool:
    text = " ".join(row.filled)
    if not body or row.fault or _has_other_script(text):
        return False
    if _is_rule(text):
        return follows_title
    if _is_rule(body[0].filled[0]) and len(row.filled) == 1:
        return _is_underlined_title(text, _firsts(body))
    if _is_above_header(row, body):
        return True
    words, title_words = text.split(), _TITLE_WORDS.intersection(_keys(row.filled[0]))
    is_set_off = _stands_apart(row, body) or text.endswith(":")
    if len(row.filled[0].split()) > 1 and title_words:
        # In lower case, "mot magique" is as likely an entry.
        is_plain = text[0].islower() and len(title_words) == 1 and fold_or_none(row.filled[0])
        return (is_set_off or not is_plain) and not _is_french(row.filled[0])
    if len(words) < 2 or (len(row.filled) > 1 and 2 * _count_wide(body) > len(body)):
        return False
    has_year = bool(re.search(r"\b(19|20)\d\d\b", text))
    is_phrase = text[0].isupper() and (len(words) > 2 or is_set_off or has_year)
    if fold_or_none(text) is None:
        # A digit inside a word is a typing slip, which must be reported as one.
        return (is_phrase or follows_title) and not re.search(r"[a-z]\d|\d[a-z]{3}", text)
    is_unlike_entries = is_set_off or not _are_capitalised_phrases(_firsts(body))
    return is_phrase and is_unlike_entries and words[-1].islower() and not _is_french(text)


def _is_underlined_title(text: str, below: Sequence[str]) -> bool:
    """A word like the others, above a stray `---`, is still a word."""
    rule, *entries = below
    is_fitted = text[0].isupper() and len(rule) == len(text)
    return is_fitted or _stands_out(text, entries) or not _is_french(text)


def _has_other_script(text: str) -> bool:
    return any(char.isalpha() and fold_character(char) is None for char in text[:200])


def _are_capitalised_phrases(entries: Sequence[str]) -> bool:
    """Whether the entries start like sentences, and some of them have several words."""
    capitalised = [entry for entry in entries if entry[0].isupper() and not entry.isupper()]
    return 2 * len(capitalised) > len(entries) and any(" " in entry for entry in capitalised)


def _is_above_header(row: Row, body: Sequence[Row]) -> bool:
    """Whatever is not a plain word, shortly before a header that names the words' column."""
    for index, other in enumerate(body[: _MAX_HEADING_ROWS // 2]):
        if len(other.filled) > 1 and _named_column(other) is not None:
            is_plain = len(row.filled) > 1 and row.filled[0].isalpha() and row.filled[0].islower()
            return not is_plain and _is_header(other, body[index + 1 :])
    return False


def _is_french(text: str) -> bool:
    """An expression such as "mots croisés" or "Liste noire" is an entry, not a title."""
    return text in french_keys()


def _firsts(rows: Sequence[Row]) -> list[str]:
    return [row.filled[0] for row in rows]


def _count_wide(rows: Sequence[Row]) -> int:
    return sum(len(row.filled) > 1 for row in rows)


def _stands_apart(row: Row, body: Sequence[Row]) -> bool:
    """Whether a blank line follows the row, in a list that is not double-spaced."""
    return len(body) > 1 and body[0].line > row.line + 1 and body[1].line == body[0].line + 1


def _is_rule(text: str) -> bool:
    return len(text) >= 3 and not text.strip("-=_*~")


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+(]?[\d.,][\d\s.,:/%€)e-]*", cell))


def _could_name(cell: str) -> bool:
    return fold_or_none(cell) not in (None, *_MISSING_NUMBERS)


def _are_numbers(cells: Sequence[str]) -> bool:
    return len(cells) >= 2 and all(map(_is_number, cells))


def _stands_out(cell: str, below: Sequence[str]) -> bool:
    """Whether a cell has a capital that most of those below it lack."""
    return cell[0].isupper() and 4 * sum(other[0].islower() for other in below) > 3 * len(below)
