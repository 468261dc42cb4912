"""Rows as a file in which every name stays text."""

from collections.abc import Iterable, Sequence
from datetime import date, time
from io import BytesIO, StringIO

from defusedcsv import csv
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from games.common.giving_way import giving_way

Value = str | int | float | date | time | None
Rows = Iterable[Sequence[Value]]
# Left to itself, openpyxl takes text that begins so for formulas and error codes.
LIKE_FORMULAS = ("=", "#")
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def to_csv(rows: Rows) -> str:
    out = StringIO()
    csv.writer(out).writerows(giving_way(rows))
    return out.getvalue()


def to_file(rows: Rows, extension: str) -> bytes:
    # Without the byte-order mark, Excel misreads accented names.
    return to_csv(rows).encode("utf-8-sig") if extension == "csv" else _to_xlsx(rows)


def _to_xlsx(rows: Rows) -> bytes:
    """A write-only book keeps no cells, which in a large one would make every garbage collection slow."""
    headings, *body = giving_way(rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Sheet")
    for column, heading in giving_way(enumerate(headings)):
        values = {heading, *(row[column] for row in body if column < len(row))}
        sheet.column_dimensions[get_column_letter(column + 1)].width = 3 + max(len(str(value)) for value in values)
    sheet.freeze_panes = "A2"

    def text(value: Value, font: Font | None = None) -> Cell:
        cell = WriteOnlyCell(sheet, str(value))
        cell.data_type = "s"
        if font:
            cell.font = font
        return cell

    sheet.append([text(heading, Font(bold=True)) for heading in headings])
    for row in giving_way(body):
        sheet.append([text(value) if str(value).startswith(LIKE_FORMULAS) else value for value in row])
    out = BytesIO()
    book.save(out)
    return out.getvalue()
