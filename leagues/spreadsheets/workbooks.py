"""The filled cells of an .xlsx file, at a cost that its contents cannot raise.

openpyxl builds an object for every style, merged range and empty cell, so that a few kilobytes can keep it busy for
minutes. This looks only at what gives a cell its value.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from string import digits
from typing import NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from leagues import limits
from leagues.inputs import invalid

MOST_ELEMENTS = 600_000
"""Rows, cells, styles and so on. A spreadsheet program fits fewer in a file of 1 MiB, even if all are empty."""
MOST_CELLS = 150_000
"""On all visible sheets, up to the last filled cell of each row. 1,024 rows of 100 columns fit."""
MOST_SHEETS = 500
MOST_FORMATS = 1000
"""Excel allows about 250, of up to 255 characters."""
FORMAT_LENGTH = 255
CELL_LENGTH = 300
"""Longer than any name or address. One long text can be shared by every cell, so the rest is dropped."""
SLICE_BYTES = 64 * 1024
TOO_MANY = "The workbook has too many cells or styles. Copy the teams to a new one."
TOO_BIG = "A workbook can unpack to at most 20 MiB. Copy the teams to a new one."

Element = tuple[str, dict[str, str]]
"""A name and attributes. The text of a `t` or a `v` is given as its attribute `text`."""


@dataclass(slots=True)
class _Cell:
    row: int
    column: int
    attributes: dict[str, str]
    pieces: list[str] = field(default_factory=list)


class Workbook:
    def __init__(self, raw: bytes) -> None:
        self._archive = ZipFile(BytesIO(raw))
        if sum(part.file_size for part in self._archive.infolist()) > limits.UNPACKED_BYTES:
            raise invalid("file", TOO_BIG)
        self._bytes_read = self._elements_read = self._cells_read = 0
        self._strings: list[str] = []
        self._date_styles: set[int] = set()
        self._epoch = WINDOWS_EPOCH
        self.sheets: dict[str, str] = {}
        """The part that holds each visible sheet, by title."""
        self.hidden: list[str] = []
        self.wide: set[str] = set()
        """The parts in which `rows` has passed over a cell, as it was too far to the right."""
        self._read_book(next(part for kind, part in self._links("").values() if kind == "officeDocument"))

    def rows(self, part: str, columns: int) -> Iterator[tuple[int, list[object]]]:
        """The number and values of each row that has any in its first `columns`."""
        values = ((cell.row, cell.column, self._value(cell)) for cell in self._cells_within(part, columns))
        for number, cells in groupby((each for each in values if each[2] != ""), itemgetter(0)):
            found = {column: value for _, column, value in cells}
            self._count_cells(max(found) - len(found))
            yield number, [found.get(column) for column in range(1, max(found) + 1)]

    def _cells_within(self, part: str, columns: int) -> Iterator[_Cell]:
        for cell in self._cells(part):
            if cell.column <= columns:
                yield cell
            else:
                self.wide.add(part)

    def _count_cells(self, count: int) -> None:
        self._cells_read += count
        if self._cells_read > MOST_CELLS:
            raise invalid("file", TOO_MANY)

    def _read_book(self, book: str) -> None:
        links = self._links(book)
        for name, attributes in self._elements(book):
            if name == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = MAC_EPOCH
            elif name == "sheet" and attributes.get("state", "visible") != "visible":
                self.hidden.append(attributes["name"])
            elif name == "sheet":
                link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
                if link in links and links[link][0] == "worksheet":
                    self.sheets[attributes["name"]] = links[link][1]
        if len(self.sheets) > MOST_SHEETS:
            raise invalid("file", f"A workbook can have at most {MOST_SHEETS} sheets. Copy the teams to a new one.")
        parts = {kind: part for kind, part in links.values() if part in self._archive.NameToInfo}
        if "sharedStrings" in parts:
            self._read_strings(parts["sharedStrings"])
        if "styles" in parts:
            self._read_styles(parts["styles"])

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for tag, link in self._elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if tag == "Relationship"
        }

    def _read_strings(self, part: str) -> None:
        strings: list[list[str]] = []
        pieces: list[str] = []
        for name, attributes in self._elements(part):
            if name == "si":
                strings.append(pieces := [])
            elif name == "t":
                pieces.append(attributes["text"])
            elif name == "rPh":
                # What follows is how to pronounce the text.
                pieces = []
        self._strings = ["".join(pieces).replace("x005F_", "").strip()[:CELL_LENGTH] for pieces in strings]

    def _read_styles(self, part: str) -> None:
        is_date = {str(number): is_date_format(code) for number, code in BUILTIN_FORMATS.items()}
        section, formats, style = "", 0, 0
        for name, attributes in self._elements(part):
            if name in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = name
            elif (section, name) == ("numFmts", "numFmt") and (formats := formats + 1) <= MOST_FORMATS:
                is_date[attributes["numFmtId"]] = is_date_format(attributes["formatCode"][:FORMAT_LENGTH])
            elif (section, name) == ("cellXfs", "xf"):
                if is_date.get(attributes.get("numFmtId", "")):
                    self._date_styles.add(style)
                style += 1

    def _cells(self, part: str) -> Iterator[_Cell]:
        """Those that have a value. A row or a cell that does not say where it is comes next after the last."""
        row, place, past = 0, "", 0
        current: dict[str, str] | None = None
        cell = None
        for name, attributes in self._elements(part):
            if name == "c":
                current = attributes
                place, past = (attributes["r"], 0) if "r" in attributes else (place, past + 1)
            elif name == "row":
                row, place, past = int(float(attributes.get("r", row + 1))), "", 0
            elif name in ("rPh", "extLst"):
                current = None
            elif name in ("v", "t") and current is not None:
                if cell and cell.attributes is not current:
                    yield cell
                    cell = None
                cell = cell or _Cell(row, _column(place) + past, current)
                self._count_cells(1)
                cell.pieces.append(attributes["text"])
        if cell:
            yield cell

    def _value(self, cell: _Cell) -> object:
        text, kind = "".join(cell.pieces).strip()[:CELL_LENGTH], cell.attributes.get("t", "n")
        if not text or kind not in ("s", "b", "d", "n"):
            return text
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return text not in ("0", "false")
        if kind == "d":
            return from_ISO8601(text)
        if int(cell.attributes.get("s") or 0) not in self._date_styles:
            return int(text) if text.isdecimal() else float(text)
        try:
            return from_excel(float(text), self._epoch)
        except (OverflowError, ValueError):
            return "#VALUE!"

    def _unpack(self, part: str) -> bytes:
        """Each reading counts toward the limits, since many sheets can name one part."""
        entry = self._archive.getinfo(part)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("zipfile would unpack this without regard to its stated size.")
        self._bytes_read += entry.file_size
        if self._bytes_read > limits.UNPACKED_BYTES:
            raise invalid("file", TOO_BIG)
        slices = []
        with self._archive.open(entry) as file:
            while xml := file.read(SLICE_BYTES):
                slices.append(xml)
                self._elements_read += xml.count(b"<") - xml.count(b"</")
                if self._elements_read > MOST_ELEMENTS:
                    raise invalid("file", TOO_MANY)
        return b"".join(slices)

    def _elements(self, part: str) -> Iterator[Element]:
        return _parse(self._unpack(part))


def _column(reference: str) -> int:
    return column_index_from_string(reference.rstrip(digits).replace("$", "")) if reference else 0


def _parse(xml: bytes) -> Iterator[Element]:
    """The elements in order, a slice of the file at a time, with no tree."""
    parser = expat.ParserCreate()
    found: list[Element] = []
    text: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        if name in ("t", "v"):
            parser.CharacterDataHandler, parser.EndElementHandler = text.append, end_text
        else:
            found.append((name, attributes))

    def end_text(name: str) -> None:
        found.append((name.rpartition(":")[2], {"text": "".join(text)}))
        parser.CharacterDataHandler = parser.EndElementHandler = None
        text.clear()

    parser.buffer_text = True
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, _refuse_doctype
    at, size = 0, SLICE_BYTES
    while at < len(xml):
        parser.Parse(xml[at : at + size], at + size >= len(xml))
        # expat reads an unfinished tag again from its start, so the slices grow until a long one ends.
        at, size = at + size, SLICE_BYTES if found else 2 * size
        yield from found
        found.clear()


def _refuse_doctype(*declaration: object) -> NoReturn:
    raise ValueError("A document type can define entities that expand without end.")
