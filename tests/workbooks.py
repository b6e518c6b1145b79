"""The smallest workbooks that hold some rows."""

import io
import zipfile

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def xlsx(raw=None, **sheets):
    """`raw` is the XML of a single sheet's rows."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c t="{"b" if isinstance(value, bool) else "n"}"><v>{int(value)}</v></c>'

    bodies = {
        n: "".join(f"<row>{''.join(map(cell, r))}</row>" for r in rows)
        for n, rows in sheets.items()
    }
    bodies = bodies or {"Une": raw}
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in bodies)
    link = '<Relationship Id="{0}" Type="' + RELATIONS + '/{1}" Target="{2}.xml"/>'
    links = "".join(link.format(name, "worksheet", f"worksheets/{name}") for name in bodies)
    root = link.format("a", "officeDocument", "xl/workbook")
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}">'
            f"<sheets>{listed}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        }
        | {
            f"xl/worksheets/{name}.xml": f"<worksheet><sheetData>{body}</sheetData></worksheet>"
            for name, body in bodies.items()
        }
    )


def ods(repeats=1, **sheets):
    def cell(value):
        kind = {str: "string", bool: "boolean", int: "float"}[type(value)]
        stored = {"boolean": 'office:boolean-value="true"', "float": f'office:value="{value}"'}
        return (
            f'<table:table-cell office:value-type="{kind}" {stored.get(kind, "")}'
            f' table:number-columns-repeated="{repeats}">'
            f"<text:p>{value}</text:p></table:table-cell>"
        )

    def row(cells, times=repeats):
        filler = '<table:table-cell table:number-columns-repeated="1000"/>'
        return (
            f'<table:table-row table:number-rows-repeated="{times}">'
            f"{''.join(map(cell, cells))}{filler}</table:table-row>"
        )

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}{row([], 10**6)}</table:table>'
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>",
        }
    )
