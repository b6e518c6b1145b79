"""Reads `.xlsx` and `.ods` workbooks, once it is known that they fit in memory."""

import io
import re
import zipfile
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from demoniak_core._errors import InvalidFile
from demoniak_core._files.reading import too_large

MAX_CELLS = 10_000_000
# One long text may fill any number of cells, and each gets its own copy.
_MAX_CELLS_BY_LONGEST_TEXT = 2**31


def read_workbook(data: bytes, path: str, limit: int) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet that has some, by its name."""
    try:
        book = CalamineWorkbook.from_filelike(_repacked(data, path, limit))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in shown)
        found = {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
    except (InvalidFile, KeyboardInterrupt, MemoryError):
        raise
    except BaseException as failure:  # a panic in calamine's Rust is no Exception
        raise InvalidFile(
            "classeur abîmé, ou archive d’un autre genre ; il faut un .xlsx, un .ods ou du texte",
            "a damaged workbook, or another kind of archive; .xlsx, .ods or text is needed",
            path=path,
        ) from failure
    return {name: [[*map(_text, row)] for row in rows] for name, rows in found.items() if rows}


def _text(value: object) -> str:
    if isinstance(value, bool):  # what a French spreadsheet makes of these two words
        return "vrai" if value else "faux"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _repacked(data: bytes, path: str, limit: int) -> io.BytesIO:
    """A copy with only the parts that were measured, since an archive may lie about its sizes."""
    copy, extent = io.BytesIO(), _Extent(path)
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
        names = [n for n in archive.namelist() if n.endswith((".xml", ".rels")) or n == "mimetype"]
        if sum(archive.getinfo(name).file_size for name in names) > limit:
            raise InvalidFile(*too_large(limit), path=path)
        for name in dict.fromkeys(names):
            with archive.open(name) as part:
                content = part.read(archive.getinfo(name).file_size)
            if content and name != "mimetype":
                extent.measure(content)
            checked.writestr(name, content)
    copy.seek(0)
    return copy


class _Extent:
    """Calamine allocates a sheet's whole rectangle, so two distant cells would end the process."""

    def __init__(self, path: str) -> None:
        self._path, self._earlier_cells, self._longest = path, 0, 0
        self._row = self._column = self._height = self._width = self._length = 0

    def measure(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._open, self._add_text
        self._length = 0
        parser.Parse(part, True)
        self._check()

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("sheetData", "table"):
            self._earlier_cells += self._height * self._width
            self._row = self._column = self._height = self._width = 0
        elif tag in ("row", "table-row"):
            self._row += _count(attributes, "table:number-rows-repeated")
            self._row, self._column = int(attributes.get("r", self._row)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._column += _count(attributes, "table:number-columns-repeated")
            self._length = 0
            if square := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                digits = enumerate(reversed(square[1][:9]))
                self._column = sum((ord(letter) - 64) * 26**power for power, letter in digits)
                self._row = int(square[2])
            if any(name.startswith("office:") for name in attributes):
                self._fill()
        elif tag == "si":
            self._length = 0
        elif tag == "s":  # a run of spaces
            self._length += _count(attributes, "text:c")
        if tag in ("v", "is", "p", "s"):
            self._fill()

    def _add_text(self, text: str) -> None:
        self._length += len(text)
        self._longest = max(self._longest, self._length)

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._check()

    def _check(self) -> None:
        cells = self._earlier_cells + self._height * self._width
        if (
            cells > MAX_CELLS
            or cells * max(self._longest, self._length) > _MAX_CELLS_BY_LONGEST_TEXT
        ):
            raise InvalidFile(
                f"classeur trop grand : {MAX_CELLS} cellules au plus, vides comprises,"
                " et moins si ses textes sont longs",
                f"the workbook is too large: {MAX_CELLS} cells at most, empty ones included,"
                " and fewer if its texts are long",
                path=self._path,
            )


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
