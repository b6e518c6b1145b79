"""Reads a deck's file: a table with a header and one entry a line."""

import os
import re
from collections.abc import Callable, Mapping, Sequence

from demoniak_core._errors import InvalidDeck, InvalidFile
from demoniak_core._files import FilePath, read_bytes
from demoniak_core._files.sheets import Row, Sheet, open_content, sheets_of
from demoniak_core._files.tables import Table, is_total
from demoniak_core._gameplay.decks import MAX_DECK_BYTES, MAX_DECK_ENTRIES, DeckEntry
from demoniak_core._text import Text, excerpt, keyword, single_spaced

_MAX_UNPACKED_BYTES = 16 * MAX_DECK_BYTES
_NOTES = re.compile("(note|remark|remarque|comment|commentaire|description|texte?)s?|no?|id")
# How owners head the column that says how many there are of a tile or a card.
_HOW_MANY = (
    "nombre",
    "nb",
    "quantite",
    "qte",
    "exemplaire",
    "exemplaires",
    "copies",
    "count",
    "number",
    "quantity",
)


def read_deck(
    source: FilePath | Sheet,
    required: Sequence[Text],
    optional: Sequence[Text] = (),
    *,
    counted: Text | None = None,
    headless: Callable[[Table], list[DeckEntry]] | None = None,
) -> list[DeckEntry]:
    """A deck's entries, one at least, from the first sheet whose header names these columns.

    `counted` is the column that a last row may add up. `headless` reads a table without the header.
    """
    names = {keyword(name): column.en for column in (*required, *optional) for name in column}
    names |= dict.fromkeys(_HOW_MANY, counted.en) if counted else {}
    try:
        tables = [
            Table(
                sheet,
                lambda cell: names.get(keyword(cell)),
                {required[0].en},
                may_have_one_column=len(required) == 1,
            )
            for sheet in ([source] if isinstance(source, Sheet) else _open(os.fspath(source)))
        ]
        table = next((t for t in tables if all(c.en in t.roles for c in required)), None)
        entries = _entries(table, [*required, *optional], len(required)) if table else []
        if table is None and not (headless and (entries := headless(tables[0]))):
            fr, en = (";".join(each) for each in zip(*required, strict=True))
            first = [*filter(None, [tables[0].header]), *tables[0].sample]
            raise InvalidFile(
                f"il manque la ligne de titres « {fr} »",
                f"the header line '{en}' is missing",
                path=tables[0].path,
                line=first[0].line if first else None,
            )
    except InvalidFile as error:
        raise InvalidDeck(*error._cause, path=error.path, line=error.line) from None
    if not 0 < len(entries) <= MAX_DECK_ENTRIES:
        raise InvalidDeck(
            f"il faut de 1 à {MAX_DECK_ENTRIES} entrées, et non {len(entries)}",
            f"expected 1 to {MAX_DECK_ENTRIES} entries, not {len(entries)}",
            path=(table or tables[0]).path,
        )
    return entries


def shipped_sheet(path: str) -> Sheet:
    """One of the library's own decks, whose encoding needs no finding."""
    with open(path, encoding="utf-8") as file:
        return sheets_of(file.read(), path)[0]


def split_total(entries: list[DeckEntry]) -> tuple[list[DeckEntry], DeckEntry | None]:
    """The entries, and apart from them a last row such as `Total;120`."""
    *others, last = entries
    cells = sorted(filter(None, last.cells.values()), key=lambda cell: not cell[0].isalpha())
    return (others, last) if others and cells and is_total(Row(0, cells)) else (entries, None)


def _open(path: str) -> list[Sheet]:
    content = open_content(read_bytes(path, limit=MAX_DECK_BYTES), path, _MAX_UNPACKED_BYTES)
    return sheets_of(content, path) or [Sheet(path, [])]


def _entries(table: Table, known: Sequence[Text], required: int) -> list[DeckEntry]:
    for row in table.titles:
        if len(row.filled[0]) == 1 or len(row.filled) == required > 1:
            raise table.misplaced(row)
    columns = _name_columns(table, known)
    entries: list[DeckEntry] = []
    key = table.roles.index(known[0].en)
    for row in table:
        if "".join(row.cells[key : key + 1]).startswith("#"):
            continue
        cells = {
            name: single_spaced("".join(row.cells[at : at + 1]))
            for at, name in columns.items()
            if name
        }
        entries.append(DeckEntry(table.path, row.line, len(entries) + 1, cells))
        for at, cell in enumerate(row.cells):
            if cell and at not in columns:
                raise entries[-1].error(
                    f"« {excerpt(cell)} » n’est sous aucun titre de colonne",
                    f"'{excerpt(cell)}' is under no column heading",
                )
    return entries


def _name_columns(table: Table, known: Sequence[Text]) -> Mapping[int, str | None]:
    """An unknown heading is refused while it could be a missing column, misnamed."""
    assert table.header
    is_complete = all(column.en in table.roles for column in known)
    columns: dict[int, str | None] = {}
    for at, (cell, name) in enumerate(zip(table.header.cells, table.roles, strict=False)):
        is_spare = is_complete or _NOTES.fullmatch(keyword(cell))
        if cell and (name in columns.values() if name else not is_spare):
            fr, en = (", ".join(each) for each in zip(*known, ("notes", "notes"), strict=True))
            raise InvalidFile(
                f"colonne « {excerpt(cell)} » inconnue ou en double ; colonnes possibles : {fr}",
                f"unknown or repeated column '{excerpt(cell)}'; the columns are: {en}",
                path=table.path,
                line=table.header.line,
            )
        if cell:
            columns[at] = name
    return columns
