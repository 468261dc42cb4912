"""An uploaded file as numbered rows of text."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

import clevercsv
import openpyxl
from bs4 import UnicodeDammit
from django.core.exceptions import ValidationError

from leagues import limits
from leagues.inputs import invalid

DELIMITERS = ",;\t|"
MOST_ROWS = 2 * limits.TEAMS_IN_SEASON
MOST_COLUMNS = 100
ROWS_IN_A_SHEET = 2**20
SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx), with no password."
# What a CSV export puts before text that a spreadsheet would take for a formula.
FORMULA_GUARD = re.compile(r"'[=+\-@|%]")
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


class Row(NamedTuple):
    number: int
    cells: list[str]
    dates: frozenset[int] = frozenset()
    """The columns that hold a date, where a spreadsheet has probably reinterpreted what was typed."""


def read_sheets(raw: bytes) -> dict[str, list[Row]]:
    """The rows that are not empty, of each visible sheet."""
    if len(raw) > limits.UPLOAD_BYTES:
        raise invalid("file", "The file can be at most 1 MiB.")
    return _workbook(raw) if raw.startswith(b"PK\x03\x04") else {"": _filled(_csv_rows(raw))}


def _filled(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row.cells)), MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise invalid("file", f"The file has too many rows. A season takes at most {limits.TEAMS_IN_SEASON} teams.")
    return kept


def _csv_rows(raw: bytes) -> Iterator[Row]:
    text = (UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252"]).unicode_markup or "").translate(INVISIBLE)
    if "\0" in text:
        raise invalid("file", f"This is not a file of text. {SAVE_AS}")
    lines = [line.rstrip("\r\n ") + "\n" for line in StringIO(text, newline="")]
    sample = "".join(islice((line[:300] for line in lines if line.strip()), 30))
    dialect = clevercsv.Detector().detect(sample, delimiters=list(DELIMITERS)) if sample else None
    reader = csv.reader(lines, delimiter=(dialect and dialect.delimiter) or ",", skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, [_unguarded(cell.strip()) for cell in cells])
    except csv.Error:
        raise invalid("file", f'Row {number + 1}: a quotation mark (") is not closed at the end of its cell.') from None


def _unguarded(cell: str) -> str:
    return cell[1:].replace("\\|", "|") if FORMULA_GUARD.match(cell) else cell


def _workbook(raw: bytes) -> dict[str, list[Row]]:
    try:
        with ZipFile(BytesIO(raw)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
                raise invalid("file", "A workbook can unpack to at most 20 MiB. Copy the teams to a new one.")
        book = openpyxl.load_workbook(BytesIO(raw), read_only=True, data_only=True)
        return {
            sheet.title: _filled(
                _sheet_row(number, cells)
                for number, cells in enumerate(
                    sheet.iter_rows(max_row=ROWS_IN_A_SHEET, max_col=MOST_COLUMNS, values_only=True), 1
                )
                if cells.count(None) < len(cells)
            )
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
    except ValidationError:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with its own exceptions.
        raise invalid("file", f"The workbook cannot be read. {SAVE_AS}") from error


def _sheet_row(number: int, cells: tuple[object, ...]) -> Row:
    dates = frozenset(column for column, cell in enumerate(cells) if isinstance(cell, date | time | timedelta))
    return Row(number, [_text(cell) for cell in cells], dates)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell).replace("_x000D_", "").translate(INVISIBLE).strip()
