"""Rows as a file in which every name stays text."""

from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO

from defusedcsv import csv
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Rows = Iterable[Sequence[str | int | None]]
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def to_csv(rows: Rows) -> str:
    out = StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def to_file(rows: Rows, extension: str) -> bytes:
    # Without the byte-order mark, Excel misreads accented names.
    return to_csv(rows).encode("utf-8-sig") if extension == "csv" else _to_xlsx(rows)


def _to_xlsx(rows: Rows) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append(list(row))
    for number, column in enumerate(sheet.iter_cols(), 1):
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"
        column[0].font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(number)].width = 3 + max(len(str(cell.value)) for cell in column)
    sheet.freeze_panes = "A2"
    out = BytesIO()
    book.save(out)
    return out.getvalue()
