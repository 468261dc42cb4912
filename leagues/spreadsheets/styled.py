"""Rows as a workbook that is ready to read and to print."""

import textwrap
from collections.abc import Collection
from datetime import date, time
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties

from games.common.giving_way import giving_way
from leagues.drawings.colors import palette
from leagues.spreadsheets.writing import LIKE_FORMULAS, Rows, Value

FORMATS = {str: "General", int: "0", float: "0.0", date: "ddd, mmm d, yyyy", time: "h:mm AM/PM"}
# In characters.
WIDTHS: dict[type, int] = {date: len("Wed, May 20, 2027"), time: len("10:30 PM")}
LEAST_WIDTH, MOST_WIDTH, PADDING, WIDEST_UPRIGHT_PAGE = 4, 42, 4, 95
LINE_POINTS = 15


def to_styled_xlsx(rows: Rows, *, title: str, caption: str, color: str) -> bytes:
    """`title` names the sheet, and `caption` heads each printed page. The first row is the headings."""
    headings, *body = giving_way(rows)
    book = Workbook(write_only=True)
    for kind, number_format in FORMATS.items():
        alignment = Alignment("left" if kind is str else "center", "top", wrap_text=kind is str)
        book.add_named_style(NamedStyle(kind.__name__, DEFAULT_FONT, number_format=number_format, alignment=alignment))
    sheet = book.create_sheet(title)
    columns = [{row[at] for row in body if at < len(row)} - {None} for at in giving_way(range(len(headings)))]
    widths = [_width(str(heading), values) for heading, values in zip(headings, columns, strict=True)]
    _lay_out(sheet, widths, caption)

    shades, heads = palette(color), [WriteOnlyCell(sheet, str(heading)) for heading in headings]
    for head, values in zip(heads, columns, strict=True):
        head.font = Font(DEFAULT_FONT.name, DEFAULT_FONT.sz, bold=True, color=shades.on_color[1:])
        head.fill = PatternFill("solid", fgColor=shades.color[1:])
        is_text = all(isinstance(value, str) for value in values)
        head.alignment = Alignment("left" if is_text else "center", "center", wrap_text=True)

    for number, row in enumerate(giving_way([headings, *body]), 1):
        # LibreOffice does not make a row taller by itself.
        if (lines := max(map(_lines, row, widths))) > 1:
            sheet.row_dimensions[number].height = lines * LINE_POINTS
        if number == 1:
            sheet.append(heads)
        else:
            sheet.append([_cell(sheet, value, is_tall=lines > 1) for value in row])
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def _width(heading: str, values: Collection[Value]) -> int:
    """Over figures, a heading goes on several lines and keeps its column narrow."""
    words = [heading] if all(isinstance(value, str) for value in values) else heading.split()
    lengths = [*map(len, words), *(WIDTHS.get(type(value), len(str(value))) for value in values)]
    return min(max(LEAST_WIDTH, *lengths), MOST_WIDTH)


def _lines(value: Value, width: int) -> int:
    return len(textwrap.wrap(value, width)) if isinstance(value, str) and len(value) > width else 1


def _lay_out(sheet: Any, widths: list[int], caption: str) -> None:
    for at, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(at)].width = width + PADDING
    sheet.freeze_panes = "A2"
    sheet.print_title_rows = "1:1"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0
    is_wide = sum(widths) + PADDING * len(widths) > WIDEST_UPRIGHT_PAGE
    sheet.page_setup.orientation = "landscape" if is_wide else "portrait"
    sheet.page_margins = PageMargins(left=0.5, right=0.5)
    # In a page's header, one ampersand begins a command.
    sheet.oddHeader.center.text = caption.replace("&", "&&")
    sheet.oddFooter.center.text = "Page &P of &N"


def _cell(sheet: Any, value: Value, *, is_tall: bool) -> Cell | Value:
    """Ordinary text needs no cell of its own, which is several times quicker."""
    if value is None or (isinstance(value, str) and not is_tall and not value.startswith(LIKE_FORMULAS)):
        return value
    cell = WriteOnlyCell(sheet)
    cell.value, cell.style = value, type(value).__name__
    if isinstance(value, str):
        cell.data_type = "s"
    return cell
