"""The smallest workbooks that hold some rows."""

import io
import zipfile

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SPREADSHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml."


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def xlsx(raw=None, shared="", **sheets):
    """`raw` is the XML of a single sheet's rows, and `shared` a text that cells may point at."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c t="{"b" if isinstance(value, bool) else "n"}"><v>{int(value)}</v></c>'

    bodies = {
        n: "".join(f"<row>{''.join(map(cell, r))}</row>" for r in rows)
        for n, rows in sheets.items()
    }
    bodies = bodies or {"Une": raw}
    listed = "".join(f'<sheet name="{name}" sheetId="1" r:id="{name}"/>' for name in bodies)
    link = '<Relationship Id="{0}" Type="' + RELATIONS + '/worksheet" Target="{0}.xml"/>'
    parts = {
        "[Content_Types].xml": "<Types>"
        f'<Override PartName="/xl/workbook.xml" ContentType="{TYPE}sheet.main+xml"/>'
        f'<Override PartName="/xl/texts.xml" ContentType="{TYPE}sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<R>{''.join(map(link.format, bodies))}</R>",
        "xl/texts.xml": f"<sst {SPREADSHEET}><si><t>{shared}</t></si></sst>",
    }
    sheet = f"<worksheet {SPREADSHEET}><sheetData>{{}}</sheetData></worksheet>"
    return zipped(parts | {f"xl/{name}.xml": sheet.format(body) for name, body in bodies.items()})
