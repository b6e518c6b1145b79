"""Reads the cells of an `.xlsx` workbook."""

import io
import warnings
import zipfile

import openpyxl

from demoniak_core._errors import InvalidFile
from demoniak_core._files.reading import too_large

_BYTES_PER_CELL, _BYTES_PER_ROW = 24, 200


def read_workbook(data: bytes, path: str, limit: int) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name. `limit` holds for their unpacked size."""
    try:
        # Its warnings are about styles and drawings, which are not read.
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets_within(io.BytesIO(data), limit)
    except Exception as failure:  # openpyxl has no error of its own
        raise InvalidFile(
            "classeur abîmé, ou archive d’un autre genre ; enregistrez-le en .xlsx ou en CSV",
            "a damaged workbook, or another kind of archive; save it as .xlsx or CSV",
            path=path,
        ) from failure
    if sheets is None:
        raise InvalidFile(*too_large(limit), path=path)
    return sheets


def _sheets_within(file: io.BytesIO, room: int) -> dict[str, list[list[str]]] | None:
    if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > room:
        return None
    sheets = {}
    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs state a wrong size
        rows, width = [], 1
        for values in sheet.values if sheet.sheet_state == "visible" else ():
            rows.append(cells := [*map(_text, values)])
            # Empty cells and shared texts took no room in the archive.
            room -= _BYTES_PER_ROW + sum(map(len, cells))
            width = max(width, len(cells))
            if _BYTES_PER_CELL * width * len(rows) > room:
                return None
        room -= _BYTES_PER_CELL * width * len(rows)
        sheets[sheet.title] = [cells + [""] * (width - len(cells)) for cells in rows]
    return {name: rows for name, rows in sheets.items() if rows}


def _text(value: object) -> str:
    if isinstance(value, bool):  # what a French spreadsheet makes of these two words
        return "vrai" if value else "faux"
    return "" if value is None else str(value)
