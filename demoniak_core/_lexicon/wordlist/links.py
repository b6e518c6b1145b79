"""Reads the files that name themes: a table's own links, and plain lists of themes."""

import os
import re
from collections.abc import Iterator
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files import FilePath, read_bytes
from demoniak_core._files.sheets import Sheet, first_lines, open_content, sheets_of
from demoniak_core._files.tables import Table, headed, is_number
from demoniak_core._lexicon.class_entries import BULLET, GARBLED, is_garbled, is_tag, words_named
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.wordlist.columns import role_of
from demoniak_core._lexicon.wordlist.json_list import json_value
from demoniak_core._text import excerpt

MAX_LINKS_BYTES = 2**21
_MAX_UNPACKED_BYTES = 2**24
_MARGINS = ' \t"«»\u00a0\u202f'
# `Thème libre` is a theme.
_HEADS_THEMES = re.compile(r"(?i)th[eè]me\W*$|(liste des |[lm]es |nos )?th[eè]mes\b")
# A sheet's name and a line, where there is one; then a theme and some of its entries or words.
_Links = Iterator[tuple[str, int | None, str, list[str]]]


def read_links(path: FilePath) -> _Links:
    """Raises InvalidFile for words without a theme, or a theme without words."""
    links = [
        (
            where,
            line,
            theme,
            [w for e in entries if re.search(r"[^\W_]", e) for w in words_named(e)],
        )
        for where, line, theme, entries in _read(os.fspath(path))
    ]
    taught = {theme for _, _, theme, words in links if words}
    for where, line, theme, words in links or [(os.fspath(path), None, "", [])]:
        if any(map(is_garbled, (theme, *words))):
            raise InvalidFile(*GARBLED, path=where, line=line)
        if not theme or theme not in taught:
            fr, en = ("thème manquant", "no theme") if links else ("aucun lien", "no link")
            if theme:
                fr, en = f"« {excerpt(theme)} » n’a aucun mot", f"'{excerpt(theme)}' has no word"
            fr, en = f"{fr} : écrivez « thème : mot, mot »", f"{en}: write 'theme: word, word'"
            raise InvalidFile(fr, en, path=where, line=line)
    return iter(links)


def listed_themes(sheet: Sheet) -> dict[str, int]:
    """Each theme with its first line; none if the sheet has columns, and none is theirs."""
    table = Table(sheet, lambda cell: "theme" if _HEADS_THEMES.match(cell) else None, {"theme"})
    rows, found = list(table), headed(table.columns, "theme")
    if len(found) == 1 and table.header and any(table.header.cells[1:]):
        cells = [(row.line, row.cell(found[0].at)) for row in rows]
    elif (all if table.separator == "," else any)(row.filled[1:] for row in rows):
        return {}
    else:  # `Fruits, légumes` is one theme, unless every line has its comma.
        cells = [(row.line, ", ".join(row.filled)) for row in rows]
    themes: dict[str, int] = {}
    for line, cell in cells:
        if cell and not cell.startswith("#"):
            themes.setdefault(tidy_spelling(re.sub("^" + BULLET, "", cell)), line)
    return themes


def _read(path: str) -> _Links:
    content = open_content(read_bytes(path, limit=MAX_LINKS_BYTES), path, _MAX_UNPACKED_BYTES)
    if isinstance(content, str) and (links := json_value(content, path)) is not None:
        yield from _from_json(links, path)
    elif isinstance(content, str) and _has_colons(first_lines(content)):
        yield from _from_lines(content, path)
    else:
        for sheet in (sheets := sheets_of(content, path)):
            if not sheets[1:] or any(row.filled[1:] for row in sheet.rows):
                yield from _from_table(Table(sheet, role_of, {"word", "theme"}, 0))


def _has_colons(lines: list[str]) -> bool:
    """From the first line on, and not only in the title of a table."""
    signs = [sign[0] for line in lines if (sign := re.search(r"[:=]|[;\t|](?=.)", line))]
    is_first = lines and re.match(r"[^;\t|]*[:=]", lines[0])
    return bool(is_first) and 2 * sum(sign in ":=" for sign in signs) >= len(signs)


def _from_json(links: object, path: str) -> _Links:
    for theme, value in links.items() if isinstance(links, dict) else [("", None)]:
        entries: list[Any] = value if isinstance(value, list) else [value]
        if not all(isinstance(entry, str) for entry in entries):
            raise InvalidFile(
                "chaque thème doit avoir une liste de mots entre guillemets",
                "each theme needs a list of words in quotes",
                path=path,
            )
        if entries:
            yield path, None, theme, entries


def _from_lines(text: str, path: str) -> _Links:
    """A line without a colon goes on with the theme above, where that is plainly meant."""
    theme, is_open = "", False
    for number, line in enumerate(text.split("\n"), 1):
        if first_lines(line) and not line.lstrip(_MARGINS).startswith("#"):
            bare = re.sub("^" + BULLET, "", line.strip())
            *head, listed = re.split("[:=]", bare)
            if head:
                theme, is_open = ":".join(head).strip(_MARGINS), not listed.strip(_MARGINS)
            elif not is_open and line.startswith(bare) and re.search(r"[^\W_]", line):
                theme = ""
            is_open = is_open or listed.rstrip().endswith((",", ";"))
            yield path, number, theme, [listed]


def _from_table(table: Table) -> _Links:
    """Without a header, each row starts with its theme. Under a merged cell, the theme goes on."""
    named = [c for c in table.columns if c.heading and (c.role or not c.is_mostly(_is_mark))]
    themes = headed(named, "theme", "group", None) if table.header else table.columns[:1]
    words = headed([c for c in named if c not in themes], "word", "name", None)
    # A lesson's number is no theme, and `n.f.` no word.
    unnamed = [c for c in (themes if table.header else table.columns) if c.role != "theme"]
    if (table.header and (len(themes) != 1 or not words)) or any(
        c.is_mostly(_is_mark) for c in unnamed
    ):
        first = table.header or table.sample[0]
        names = excerpt(", ".join(first.filled), 200)
        raise InvalidFile(
            f"il faut une colonne « thème » et une colonne « mot », parmi : {names}",
            f"one column must be headed 'theme' and another 'word', among: {names}",
            path=table.path,
            line=first.line,
        )
    theme, places = "", [column.at for column in words]
    for column in table.columns:  # `Thème;Mots;;` heads as many columns as a row needs.
        places += [column.at] * (not column.heading and column.at - 1 in places)
    for row in table:
        if not (theme := row.cell(themes[0].at) or theme).startswith("#"):
            yield table.path, row.line, theme, [*map(row.cell, places)] if named else row.cells[1:]


def _is_mark(cell: str) -> bool:
    return bool(is_number(cell)) or ("." in cell and is_tag(cell))
