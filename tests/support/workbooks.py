"""Files made by hand, to hold what no library would write. benchmarks/inputs.py times the same ones."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
CSV = "Team,Player 1,Player 2\nAces,Ann Lee,Bob Ray\n"


def text_row(*texts):
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts) + "</row>"


HEADINGS = text_row("Team", "Player 1", "Player 2")
TEAMS = HEADINGS + text_row("Aces", "Ann Lee", "Bob Ray")


def xlsx(rows=TEAMS, *, after="", strings="", styles="", other_rows="", others=0, state="visible", prolog=""):
    """A sheet of `rows`, and as many `others` that all name one part, which holds `other_rows`."""
    parts = {"styles": "styles", "sharedStrings": "sharedStrings", "first": "worksheet", "other": "worksheet"}
    links = "".join(f'<Relationship Id="{n}" Type="{LINK}/{kind}" Target="{n}.xml"/>' for n, kind in parts.items())
    sheets = "".join(f'<sheet name="S{n}" sheetId="{n + 2}" state="{state}" r:id="other"/>' for n in range(others))
    types = {"workbook": "sheet.main", "sharedStrings": "sharedStrings"}
    files = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
        + "".join(f'<Override PartName="/xl/{n}.xml" ContentType="{TYPE}.{kind}+xml"/>' for n, kind in types.items())
        + "</Types>",
        "_rels/.rels": f'<Relationships xmlns="{PACKAGE}/relationships">'
        f'<Relationship Id="book" Type="{LINK}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{LINK}">'
        f'<sheets><sheet name="Teams" sheetId="1" r:id="first"/>{sheets}</sheets></workbook>',
        "xl/first.xml": f'{prolog}<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData>{after}</worksheet>',
        "xl/other.xml": f'<worksheet xmlns="{MAIN}"><sheetData>{other_rows}</sheetData></worksheet>',
        "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{strings}</sst>',
        "xl/styles.xml": f'<styleSheet xmlns="{MAIN}">{styles}</styleSheet>',
    }
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def workbook(*sheets):
    book, out = openpyxl.Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def formatted_rows(count):
    cells = "".join(f'<c r="{column}#" s="0"/>' for column in "ABCDEFGH")
    return "".join(f'<row r="#">{cells}</row>'.replace("#", str(n)) for n in range(3, count))


SHARED_ROW = "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>"
PUNCTUATION = "".join(f"{mark}{delimiter}" for mark in "!#%&*/:?\\¡§¶·¿†‡•…‰′″※‼" for delimiter in ",;|\t'\"")

# Each holds the one team, Aces.
COSTLY_TO_READ = {
    "ten sheets that hold row 1,048,576": lambda: xlsx(others=10, other_rows='<row r="1048576"><c><v>1</v></c></row>'),
    "a cell in the last column": lambda: xlsx(TEAMS + '<row><c r="XFD3"><v>1</v></c></row>' * 20_000),
    "20,000 formatted empty rows": lambda: xlsx(TEAMS + formatted_rows(20_000)),
    "100,000 merged ranges": lambda: xlsx(
        after="<mergeCells>" + '<mergeCell ref="E1:XFD99999"/>' * 100_000 + "</mergeCells>"
    ),
    "a rule for a million ranges": lambda: xlsx(after=f'<conditionalFormatting sqref="{"A1 " * 1_000_000}"/>'),
    "60,000 styles": lambda: xlsx(styles=f"<cellXfs>{'<xf><alignment/></xf>' * 60_000}</cellXfs>"),
    "a long text in every cell": lambda: xlsx(
        others=1, other_rows=SHARED_ROW * 100, strings=f"<si><t>{'é ' * 10**6}</t></si>"
    ),
    "a large hidden sheet": lambda: xlsx(others=1, state="hidden", other_rows="<row><c/></row>" * 10**6),
    "a CSV of blank lines": lambda: (CSV + "\n" * 10**6).encode(),
    "a CSV of commas": lambda: (CSV + ("," * 1000 + "\n") * 1000).encode(),
    "a CSV of punctuation": lambda: ((PUNCTUATION + "\n") * 3 + CSV + "\n,,\n" * 30).replace('"', "'").encode(),
}
# With what each is told.
COSTLY_TO_REFUSE = {
    "five million empty cells": (lambda: xlsx(TEAMS + f"<row>{'<c/>' * 5000}</row>" * 1000), "too many cells"),
    "a million shared texts": (lambda: xlsx(strings="<si><t>a</t></si>" * 10**6), "too many cells"),
    "a million styles": (lambda: xlsx(styles=f"<cellXfs>{'<xf/>' * 10**6}</cellXfs>"), "too many cells or styles"),
    "400 sheets filled far to the right": (
        lambda: xlsx(others=400, other_rows='<row><c r="CV1"><v>1</v></c></row>' * 400),
        "too many cells",
    ),
    "5,000 sheets": (lambda: xlsx(others=5000), "at most 500 sheets"),
    "one large part as 400 sheets": (lambda: xlsx(others=400, other_rows=" " * 2**22), "at most 20 MiB"),
    "entities": (lambda: xlsx(prolog='<!DOCTYPE worksheet [<!ENTITY a "aaaa">]>'), "cannot be read"),
}
