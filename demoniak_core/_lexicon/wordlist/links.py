"""Reads a file of links: lines of `theme: word, word`, a table, or JSON."""

import os
import re
from collections.abc import Iterator
from typing import Any

from demoniak_core._errors import InvalidFile
from demoniak_core._files import FilePath, parse_json, read_bytes
from demoniak_core._files.sheets import Sheet, first_lines, open_content, sheets_of
from demoniak_core._files.tables import MAX_COLUMNS, Table
from demoniak_core._lexicon.wordlist.entries import BULLET, is_tag, words_named
from demoniak_core._lexicon.wordlist.headings import role_of
from demoniak_core._lexicon.wordlist.json_list import is_json, without_comments
from demoniak_core._text import excerpt

MAX_LINKS_BYTES = 2**21
_MAX_UNPACKED_BYTES = 2**24
_MARGINS = ' \t"«»\u00a0\u202f'
# A sheet's name and a line, where there is one; then a theme and some of its words.
_Links = Iterator[tuple[str, int | None, str, list[str]]]


def read_links(path: FilePath) -> _Links:
    """Raises InvalidFile for words without a theme, or a theme without words."""
    links = list(_read(os.fspath(path)))
    taught = {theme for _, _, theme, words in links if words}
    for where, line, theme, _ in links or [(os.fspath(path), None, "", [])]:
        if not theme or theme not in taught:
            fr, en = ("thème manquant", "no theme") if links else ("aucun lien", "no link")
            if theme:
                fr, en = f"« {excerpt(theme)} » n’a aucun mot", f"'{excerpt(theme)}' has no word"
            raise InvalidFile(
                f"{fr} : écrivez « thème : mot, mot »",
                f"{en}: write 'theme: word, word'",
                path=where,
                line=line,
            )
    return iter(links)


def _read(path: str) -> _Links:
    content = open_content(read_bytes(path, limit=MAX_LINKS_BYTES), path, _MAX_UNPACKED_BYTES)
    if isinstance(content, str) and (start := first_lines(content)):
        if is_json(start):
            return _from_json(content, path)
        if re.match(r"[^;\t|]*[:=]", start[0]):
            return _from_lines(content, path)
    sheets = sheets_of(content, path)
    tables = [
        sheet for sheet in sheets if len(sheets) == 1 or any(r.filled[1:] for r in sheet.rows)
    ]
    return (link for sheet in tables for link in _from_sheet(sheet))


def _words(text: str) -> list[str]:
    return words_named(text) if any(map(str.isalnum, text)) else []


def _from_json(text: str, path: str) -> _Links:
    links = parse_json(without_comments(text), path=path)
    for theme, value in links.items() if isinstance(links, dict) else [("", None)]:
        entries: list[Any] = value if isinstance(value, list) else [value]
        if not all(isinstance(entry, str) for entry in entries):
            raise InvalidFile(
                "chaque thème doit avoir une liste de mots entre guillemets",
                "each theme needs a list of words in quotes",
                path=path,
            )
        if entries:
            yield path, None, theme, [word for entry in entries for word in _words(entry)]


def _from_lines(text: str, path: str) -> _Links:
    """A line without a colon goes on with the theme above, where that is plainly meant."""
    theme, is_open = "", False
    for number, line in enumerate(text.split("\n"), 1):
        if not first_lines(line) or line.lstrip(_MARGINS).startswith("#"):
            continue
        bare = re.sub("^" + BULLET, "", line.strip())
        *head, listed = re.split("[:=]", bare)
        if head:
            theme, is_open = ":".join(head).strip(_MARGINS), not listed.strip(_MARGINS)
        elif not is_open and line.startswith(bare) and _words(line):
            theme = ""
        is_open = is_open or listed.rstrip().endswith((",", ";"))
        yield path, number, theme, _words(listed)


def _from_sheet(sheet: Sheet) -> _Links:
    """Without a header, each row starts with its theme. Under a merged cell, the theme goes on."""
    table = Table(sheet, role_of, {"word", "theme"})
    theme_at, words_at = _columns(table) if table.header else (0, None)
    theme = ""
    for row in table:
        theme = "".join(row.cells[theme_at : theme_at + 1]) or theme
        if theme.startswith("#"):
            continue
        if words_at is None:
            cells = [cell for cell in row.cells[1:] if not ("." in cell and is_tag(cell))]
        else:
            cells = [cell for at, cell in enumerate(row.cells) if at in words_at]
        yield sheet.path, row.line, theme, [word for cell in cells for word in _words(cell)]


def _columns(table: Table) -> tuple[int, set[int]]:
    assert table.header
    headings = table.header.cells

    def headed(*roles: str | None) -> list[int]:
        for role in roles:
            if found := [
                at for at, each in enumerate(table.roles) if each == role and headings[at]
            ]:
                return found
        return []

    themes, words = headed("theme", "group", None), headed("word", "name")
    words = words or [at for at in headed(None) if at not in themes[:1]]
    if len(themes) != 1 or not words:
        names = excerpt(", ".join(table.header.filled), 200)
        raise InvalidFile(
            f"il faut une colonne « thème » et une colonne « mot », parmi : {names}",
            f"one column must be headed 'theme' and another 'word', among: {names}",
            path=table.path,
            line=table.header.line,
        )
    # `Thème;Mots;;` heads as many columns as a row needs.
    while words[-1] < MAX_COLUMNS and not any(headings[words[-1] + 1 : words[-1] + 2]):
        words.append(words[-1] + 1)
    return themes[0], set(words)
