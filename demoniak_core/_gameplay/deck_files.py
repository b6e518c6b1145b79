"""Reads a deck's file: a table with a header and one entry a line."""

import os
from collections.abc import Callable, Sequence

from demoniak_core._errors import InvalidDeck, InvalidFile
from demoniak_core._files import FilePath, read_bytes
from demoniak_core._files.sheets import Sheet, open_content, sheets_of
from demoniak_core._files.tables import MISPLACED, Table, headed, is_total
from demoniak_core._gameplay.decks import MAX_DECK_BYTES, MAX_DECK_ENTRIES, DeckEntry
from demoniak_core._text import Text, excerpt, keyword, single_spaced

_MAX_UNPACKED_BYTES = 16 * MAX_DECK_BYTES
_NOTES = "note remark remarque comment commentaire description text texte n no id"
# How owners head the column that says how many there are of a tile or a card.
_HOW_MANY = "nombre nb quantite qte exemplaire copie count number quantity"


def read_deck(
    source: FilePath | Sheet,
    required: Sequence[Text],
    optional: Sequence[Text] = (),
    *,
    counted: Text | None = None,
    headless: Callable[[Sheet], list[DeckEntry]] | None = None,
) -> list[DeckEntry]:
    """A deck's entries, one at least, from the first sheet whose header names these columns.

    `counted` is the column that a last row may add up. `headless` reads a sheet without the header.
    """
    roles = dict.fromkeys(_NOTES.split(), "notes")
    roles |= {_key(name): column.en for column in (*required, *optional) for name in column}
    roles |= dict.fromkeys(_HOW_MANY.split(), counted.en) if counted else {}
    try:
        sheets = [source] if isinstance(source, Sheet) else _open(os.fspath(source))
        sure = required[0].en
        tables = [Table(sheet, lambda cell: roles.get(_key(cell)), {sure}) for sheet in sheets]
        table = next((t for t in tables if all(headed(t.columns, c.en) for c in required)), None)
        entries = _entries(table, [*required, *optional], len(required)) if table else []
        if table is None and headless and not headed(tables[0].columns, sure):
            entries = headless(sheets[0])
        if table is None and not entries:
            fr, en = (";".join(each) for each in zip(*required, strict=True))
            raise InvalidFile(
                f"il manque la ligne de titres « {fr} »",
                f"the header line '{en}' is missing",
                path=sheets[0].path,
                line=next((row.line for row in sheets[0].rows), None),
            )
    except InvalidFile as error:
        raise InvalidDeck(*error._cause, path=error.path, line=error.line) from None
    if not 0 < len(entries) <= MAX_DECK_ENTRIES:
        raise InvalidDeck(
            f"il faut de 1 à {MAX_DECK_ENTRIES} entrées, et non {len(entries)}",
            f"expected 1 to {MAX_DECK_ENTRIES} entries, not {len(entries)}",
            path=(table or sheets[0]).path,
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
    return (others, last) if others and cells and is_total(cells) else (entries, None)


def _key(heading: str) -> str:
    return keyword(heading).removesuffix("s")


def _open(path: str) -> list[Sheet]:
    content = open_content(read_bytes(path, limit=MAX_DECK_BYTES), path, _MAX_UNPACKED_BYTES)
    sheets = sheets_of(content, path) or [Sheet(path, [])]
    return [sheet._replace(rows=list(sheet.rows)) for sheet in sheets]


def _entries(table: Table, known: Sequence[Text], required: int) -> list[DeckEntry]:
    for row in table.titles:
        if len(row.filled[0]) == 1 or len(row.filled) == required > 1:
            raise InvalidFile(*MISPLACED, path=table.path, line=row.line)
    places = _places(table, known)
    named = {column.at for column in table.columns if column.heading}
    entries: list[DeckEntry] = []
    for row in (row for row in table if not row.cell(places[known[0].en]).startswith("#")):
        cells = {name: single_spaced(row.cell(at)) for name, at in places.items()}
        entries.append(DeckEntry(table.path, row.line, len(entries) + 1, cells))
        for at, cell in enumerate(row.cells):
            if cell and at not in named:
                raise entries[-1].error(
                    f"« {excerpt(cell)} » n’est sous aucun titre de colonne",
                    f"'{excerpt(cell)}' is under no column heading",
                )
    return entries


def _places(table: Table, known: Sequence[Text]) -> dict[str, int]:
    """An unknown heading is refused while it could be a missing column, misnamed."""
    places = {name.en: c.at for name in known for c in headed(table.columns, name.en)[:1]}
    for at, heading, role, _ in table.columns:
        is_spare = role == "notes" or (role is None and len(places) == len(known))
        if heading and table.header and not is_spare and at not in places.values():
            fr, en = (", ".join(each) for each in zip(*known, ("notes", "notes"), strict=True))
            raise InvalidFile(
                f"colonne « {excerpt(heading)} » inconnue ou en double ; colonnes possibles : {fr}",
                f"unknown or repeated column '{excerpt(heading)}'; the columns are: {en}",
                path=table.path,
                line=table.header.line,
            )
    return places
