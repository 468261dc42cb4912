"""Where a sheet's headings are, and the columns under them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from leagues.spreadsheets.cells import LIST_MARK, Look, look_of, read_line, without_list_mark
from leagues.spreadsheets.columns import Column, Use, name_players, take_by_headings, take_by_looks
from leagues.spreadsheets.headings import read_heading
from leagues.spreadsheets.reading import Row, Sheet

ROWS_SEARCHED = 50
ROWS_OFFERED = 10
NO_HEADINGS = 0
TITLE = re.compile(
    r"\b(?:spades|league|tournament|sign[- ]?ups?|teams|players|roster|season|list)\b|:$|^sep=", re.IGNORECASE
)
KIND_OF_ANSWER = re.compile(r"(?:open-ended )?response", re.IGNORECASE)
NAME_AND_NUMBER = re.compile(r"(\D+)[0-9]+")
NUMBERED = re.compile(r"(\D+)[12]")


@dataclass(eq=False)
class Table:
    sheet: Sheet
    heading_rows: list[Row]
    """Two, where one heading is merged over several."""
    titles: list[Row]
    """Those before the list begins."""
    rows: list[Row]
    columns: list[Column]
    has_known_headings: bool = False
    is_guess: bool = False

    @property
    def heading_row(self) -> int:
        return self.heading_rows[0].number if self.heading_rows else NO_HEADINGS

    @property
    def rows_for_headings(self) -> list[int]:
        """Those that the organizer is offered."""
        return sorted({row.number for row in self.sheet.rows[:ROWS_OFFERED] + self.heading_rows[:1]})

    @property
    def is_read(self) -> bool:
        return name_players(self.columns)


def read_table(sheet: Sheet, prefix: str, heading_row: int | None = None, *, by_person: bool = False) -> Table:
    """`prefix` goes before its columns' letters, in their keys. `heading_row` is the organizer's word on it."""
    numbers = [row.number for row in sheet.rows]
    for layout in (_table_of_names, _table_of_surnames) if by_person else (_table_of_blocks,):
        if not heading_row and (table := layout(sheet, prefix)):
            return table
    at = _find_headings(sheet) if heading_row is None else numbers.index(heading_row) if heading_row else None
    if at is None:
        titles, heading_rows, rows = _without_headings(sheet)
    else:
        depth = 2 if _are_subheadings(sheet.rows[at + 1 : at + 2]) else 1
        titles, heading_rows, rows = sheet.rows[:at], sheet.rows[at : at + depth], sheet.rows[at + depth :]
        repeats = [_filled(row) for row in heading_rows]
        rows = [row for row in rows if _filled(row) not in repeats]
        if not sheet.title and len(heading_rows[-1].cells) == 1:
            rows = _as_lines(rows)
    table = Table(sheet, heading_rows, titles, rows, _columns(_headings(heading_rows), rows, prefix))
    table.is_guess = take_by_headings(table.columns)
    table.has_known_headings = table.is_read
    if not table.is_read and rows:
        table.columns = _columns(_headings(heading_rows), rows, prefix)
        table.is_guess = take_by_looks(table.columns) or bool(heading_rows)
    return table


def _table_of_blocks(sheet: Sheet, prefix: str) -> Table | None:
    """Each team is typed on two or three lines, with an empty line after it."""
    if any(len(_filled(row)) > 1 for row in sheet.rows):
        return None
    runs = groupby(enumerate(sheet.rows), key=lambda each: each[1].number - each[0])
    blocks = [[row for _, row in run] for _, run in runs]
    titles = blocks.pop(0) if len(blocks[0]) == 1 else []
    rows = [Row(block[0].number, [_unlabeled(_filled(row)[0]) for row in block]) for block in blocks]
    pairs = [sum(look_of(cell) is Look.PAIR for cell in row.cells) for row in rows]
    if len(rows) < 2 or {len(row.cells) for row in rows} not in ({2}, {3}) or max(pairs) > 1:
        return None
    take_by_looks(columns := _columns([], rows, prefix))
    return Table(sheet, [], titles, rows, columns, is_guess=True)


def _table_of_names(sheet: Sheet, prefix: str) -> Table | None:
    """People are typed across the line, with commas between: more of them than a team and its two players would be."""
    lines = [_filled(row) for row in sheet.rows]
    if max(map(len, lines)) < (3 if len(lines) == 1 else 4) or any(_scores(sheet.rows[:1])):
        return None
    rows = [Row(row.number, ["; ".join(line)]) for row, line in zip(sheet.rows, lines, strict=True)]
    if any(look_of(cell) not in (Look.NAME, Look.PAIR) for line in lines for cell in line):
        return None
    (column,) = _columns([], rows, prefix)
    column.use = Use.PLAYERS
    return Table(sheet, [], [], rows, [column], is_guess=len(rows) > 1)


def _table_of_surnames(sheet: Sheet, prefix: str) -> Table | None:
    """People are typed one to a line, as "Lee, Ann". It is a guess, since such a line could also be two people."""
    if sheet.title or any(_scores(sheet.rows)):
        return None
    titles = list(takewhile(_is_title, sheet.rows))
    rows = [Row(row.number, [*map(without_list_mark, _filled(row))]) for row in sheet.rows[len(titles) :]]
    columns = _columns([], rows, prefix)
    cells = (cell for row in rows for cell in (*row.cells, ", ".join(row.cells)))
    if len(columns) != 2 or any(look_of(cell) is not Look.NAME for cell in cells):
        return None
    columns[0].use, columns[1].use = Use.LAST_NAME_1, Use.PLAYER_1
    return Table(sheet, [], titles, rows, columns, is_guess=True)


def _unlabeled(line: str) -> str:
    """Without a label such as "Team:" or "Player 1:"."""
    label, _, rest = line.partition(":")
    return (rest.strip() if read_heading(label).is_plain else "") or line.removesuffix(":")


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _find_headings(sheet: Sheet) -> int | None:
    rows = sheet.rows
    if _are_numbered_alike(rows[:2]):
        return None
    scores = _scores(rows)
    if best := max(scores):
        at = scores.index(best)
        is_under_another = at > 0 and scores[at - 1] and len(_filled(rows[at - 1])) > 1 and _are_subheadings([rows[at]])
        return at - 1 if is_under_another else at
    wide = [at for at, row in enumerate(rows[:ROWS_SEARCHED]) if len(_filled(row)) > 1]
    return wide[0] if len(wide) > 1 and _is_unlike(rows[wide[0]], rows[wide[1]]) and not _is_typed_list(sheet) else None


def _are_numbered_alike(rows: Sequence[Row]) -> bool:
    """Above "Player 2", "Player 1" is no heading, but the first of a list."""
    found = [NAME_AND_NUMBER.fullmatch(" ".join(_filled(row))) for row in rows]
    return len(rows) > 1 and all(found) and len({each[1] for each in found if each}) == 1


def _scores(rows: Sequence[Row]) -> list[int]:
    return [_score(row, is_first=at == 0) for at, row in enumerate(rows[:ROWS_SEARCHED])]


def _score(row: Row, *, is_first: bool) -> int:
    """How many of its cells are known headings, if it can be the row of headings at all."""
    headings = [read_heading(cell) for cell in _filled(row)]
    names = [each for each in headings if each.is_of_a_person or each.is_of_a_team]
    score = sum(each.is_plain or each in names for each in headings)
    if score > 1:
        return score if names else 0
    stands_alone = len(headings) == 1 or (is_first and not row.cells[0].casefold().startswith("the "))
    return int(stands_alone and any(each.is_plain for each in names))


def _are_subheadings(rows: Sequence[Row]) -> bool:
    """Such as First and Last. A survey may also say of every other question what kind of answer it takes."""
    headings = [read_heading(cell) for row in rows for cell in _filled(row) if not KIND_OF_ANSWER.fullmatch(cell)]
    return sum(len(_filled(row)) for row in rows) > 1 and all(
        each.is_plain and each.owner is None and not each.is_of_a_team for each in headings
    )


def _is_unlike(first: Row, second: Row) -> bool:
    """Headings in unknown words still stand over addresses or numbers, or count off the players."""

    def counts_off(row: Row) -> bool:
        stems = [found[1] for cell in row.cells if (found := NUMBERED.fullmatch(cell))]
        return len(set(stems)) < len(stems)

    data = (Look.ADDRESS, Look.DATE, Look.PHONE, Look.NUMBER, Look.YES_OR_NO, Look.PAIR)
    above, below = ([look_of(cell) in data for cell in row.cells] for row in (first, second))
    stands_over_data = any(is_data and first.cell(index) for index, is_data in enumerate(below))
    return not any(above) and (stands_over_data or (counts_off(first) and not counts_off(second)))


def _without_headings(sheet: Sheet) -> tuple[list[Row], list[Row], list[Row]]:
    rows = _as_lines(sheet.rows) if _is_typed_list(sheet) else sheet.rows
    titles = list(takewhile(_is_title, rows))
    return titles, [], rows[len(titles) :]


def _as_lines(rows: Sequence[Row]) -> list[Row]:
    return [Row(row.number, [", ".join(_filled(row))]) for row in rows]


def _is_title(row: Row) -> bool:
    first, *rest = _filled(row)
    return not rest and bool(TITLE.search(first)) and not read_line(first).team


def _is_typed_list(sheet: Sheet) -> bool:
    """In which a comma is punctuation, and not the end of a column."""
    lines = [_filled(row) for row in sheet.rows[:ROWS_SEARCHED] if not _is_title(row)]
    is_ragged = {len(cells) for cells in lines} in ({1, 2}, {1, 2, 3})
    return not sheet.title and any(
        (LIST_MARK.match(first) and look_of(first) in (Look.NAME, Look.PAIR) and not first.split()[0].isdecimal())
        or (look_of(first) is not Look.DATE and read_line(first).team)
        or first.count("(") > first.count(")")
        or (is_ragged and not rest and look_of(first) in (Look.NAME, Look.PAIR))
        for first, *rest in lines
    )


def _headings(rows: Sequence[Row]) -> list[str]:
    if len(rows) < 2:
        return rows[0].cells if rows else []
    upper, lower = rows
    headings, above = [], ""
    for index in range(max(len(upper.cells), len(lower.cells))):
        above = upper.cell(index) or (above if lower.cell(index) else "")
        headings.append(f"{above} {lower.cell(index)}".strip())
    return headings


def _columns(headings: Sequence[str], rows: Sequence[Row], prefix: str) -> list[Column]:
    values: dict[int, list[str]] = {index: [] for index, heading in enumerate(headings) if heading}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell:
                values.setdefault(index, []).append(cell)
    return [
        Column(index, headings[index] if index < len(headings) else "", values[index], prefix)
        for index in sorted(values)
    ]
