"""An uploaded file, or pasted text, as numbered rows of text."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from io import StringIO
from itertools import islice
from typing import NamedTuple

import clevercsv
from bs4 import UnicodeDammit
from django.core.exceptions import ValidationError

from leagues import limits
from leagues.inputs import invalid
from leagues.spreadsheets.quoting import some_of
from leagues.spreadsheets.workbooks import CELL_LENGTH, Workbook

DELIMITERS = ",;\t|"
MOST_ROWS = 2 * limits.TEAMS_IN_SEASON
MOST_COLUMNS = 100
TITLE_LENGTH = 40
TOO_WIDE = f"Columns after the first {MOST_COLUMNS} are left out."
SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx), with no password."
# What a CSV export puts before text that a spreadsheet would take for a formula.
FORMULA_GUARD = re.compile(r"'[=+\-@|%]")
# The sniffer tries every mark of punctuation as an escape character, with every delimiter and quote.
NO_CLUE_TO_THE_DELIMITER = re.compile(rf'[^\w\s{DELIMITERS}".@-]')
INVISIBLE = re.compile("[\ufeff\u200b\x1a]")


class Row(NamedTuple):
    number: int
    cells: list[str]
    dates: frozenset[int] = frozenset()
    """The columns that hold a date, where a spreadsheet has probably reinterpreted what was typed."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    title: str
    """Empty for text, which has one sheet."""
    rows: list[Row]
    """Those that are not empty."""


class Upload(NamedTuple):
    sheets: list[Sheet]
    notes: list[str]
    """What it holds that is not among the sheets' rows."""


def read_file(raw: bytes) -> Upload:
    if len(raw) > limits.UPLOAD_BYTES:
        raise invalid("file", "The file can be at most 1 MiB.")
    if raw.startswith(b"PK\x03\x04"):
        return _workbook(raw)
    return read_text(UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252"]).unicode_markup or "")


def read_text(text: str) -> Upload:
    rows = _filled(_csv_rows(INVISIBLE.sub("", text)))
    notes = [TOO_WIDE] if any(len(row.cells) > MOST_COLUMNS for row in rows) else []
    return Upload([Sheet("", [Row(row.number, row.cells[:MOST_COLUMNS]) for row in rows])] if rows else [], notes)


def _filled(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row.cells)), MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise invalid("file", f"The file has too many rows. A season takes at most {limits.TEAMS_IN_SEASON} teams.")
    return kept


def _csv_rows(text: str) -> Iterator[Row]:
    if "\0" in text:
        raise invalid("file", f"This is not a file of text. {SAVE_AS}")
    lines = [line.rstrip("\r\n ") + "\n" for line in StringIO(text, newline="")]
    sample = "".join(islice((line[:300] for line in lines if line.strip()), 30))
    sample = NO_CLUE_TO_THE_DELIMITER.sub("x", sample)
    dialect = clevercsv.Detector().detect(sample, delimiters=list(DELIMITERS)) if sample else None
    reader = csv.reader(lines, delimiter=(dialect and dialect.delimiter) or ",", skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells):
                kept = [*cells[:MOST_COLUMNS], *islice(filter(None, cells[MOST_COLUMNS:]), 1)]
                yield Row(number, [_unguarded(cell.strip()[:CELL_LENGTH]) for cell in kept])
    except csv.Error:
        raise invalid("file", f'Row {number + 1}: a quotation mark (") is not closed at the end of its cell.') from None


def _unguarded(cell: str) -> str:
    return cell[1:].replace("\\|", "|") if FORMULA_GUARD.match(cell) else cell


def _workbook(raw: bytes) -> Upload:
    try:
        book = Workbook(raw)
        sheets = [
            Sheet(title[:TITLE_LENGTH], _filled(_sheet_row(*row) for row in book.rows(part, MOST_COLUMNS)))
            for title, part in book.sheets.items()
        ]
    except ValidationError:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, the XML parser or a cell's value, each with its own exceptions.
        raise invalid("file", f"The workbook cannot be read. {SAVE_AS}") from error
    notes = [f"Hidden sheets are left out: {some_of(book.hidden)}."] if book.hidden else []
    return Upload([sheet for sheet in sheets if sheet.rows], notes + ([TOO_WIDE] if book.wide else []))


def _sheet_row(number: int, cells: list[object]) -> Row:
    dates = frozenset(column for column, cell in enumerate(cells) if isinstance(cell, date | time | timedelta))
    return Row(number, [_text(cell) for cell in cells], dates)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else INVISIBLE.sub("", str(cell).replace("_x000D_", "")).strip()
