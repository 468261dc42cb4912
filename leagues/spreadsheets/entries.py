"""Finding the teams in an organizer's own spreadsheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from leagues.inputs import invalid
from leagues.spreadsheets.reading import Row, read_sheets

# Headings are matched in lower case, with everything but letters and digits taken out.
NOT_OF_A_HEADING = re.compile(r"[\W_]|\boptional\b|\brequired\b")
HEADING_LENGTH = 100
TEAM_HEADINGS = ("teamname", "nameofteam", "teamnames", "team", "teams", "partnership", "pair", "name")
PLAYER = re.compile(
    r"(first|second|1st|2nd)?(team)?(player|partner|member|captain|teammate|name(?=\d)|p(?=\d))"
    r"(name|no)?(1|2|a|b|one|two)?s?(full)?(name)?"
)
FIRST = re.compile(r"1|one|first|captain|(player|partner|mail)a(?!dd)")
SECOND = re.compile(r"2|two|second|(player|partner|mail)b|partner|teammate")
NO_EMAIL = {"-", "–", "—", "n/a", "na", "none"}


@dataclass(frozen=True, slots=True)
class Entry:
    row: int
    team: str
    players: list[str]
    emails: list[str]
    fault: str = ""


@dataclass(frozen=True, slots=True)
class _Columns:
    team: int
    players: list[int]
    emails: list[int | None]
    width: int


def read_entries(raw: bytes) -> list[Entry]:
    """The rows under the headings. Titles above them, and other columns, are passed over."""
    sheets = {title: entries for title, rows in read_sheets(raw).items() if (entries := _entries(rows)) is not None}
    if not sheets:
        raise invalid("file", "No row of headings was found. Begin the list with the row: Team, Player 1, Player 2.")
    filled = [title for title, entries in sheets.items() if entries]
    if not filled:
        raise invalid("file", "There are no teams under the headings.")
    if len(filled) > 1:
        raise invalid("file", f"The sheets “{filled[0]}” and “{filled[1]}” both list teams. Keep only one.")
    return sheets[filled[0]]


def _entries(rows: Sequence[Row]) -> list[Entry] | None:
    for index, heading in enumerate(rows):
        if columns := _columns(heading):
            return [_entry(row, columns) for row in rows[index + 1 :] if row.cells != heading.cells]
    return None


def _columns(row: Row) -> _Columns | None:
    # Most rows are told from the headings without looking at each cell.
    if len(row.cells) - row.cells.count("") < 3:
        return None
    headings = [_as_heading(cell[:HEADING_LENGTH]) for cell in row.cells]
    team = next((headings.index(heading) for heading in TEAM_HEADINGS if heading in headings), None)
    players = [column for column, heading in enumerate(headings) if PLAYER.fullmatch(heading)]
    if team is None or len(players) < 2:
        return None
    if len(players) > 2 or headings.count(headings[team]) > 1:
        raise invalid("file", f"Row {row.number}: keep one column for the team and two for its players.")
    if _whose(headings[players[0]]) == 1 and _whose(headings[players[1]]) == 0:
        players.reverse()
    width = max(column for column, cell in enumerate(row.cells) if cell) + 1
    return _Columns(team, players, _email_columns(row, headings, players), width)


@lru_cache(maxsize=1024)
def _as_heading(cell: str) -> str:
    return NOT_OF_A_HEADING.sub("", cell.casefold())


def _whose(heading: str) -> int | None:
    return 0 if FIRST.search(heading) else 1 if SECOND.search(heading) else None


def _email_columns(row: Row, headings: Sequence[str], players: Sequence[int]) -> list[int | None]:
    found = [column for column, heading in enumerate(headings) if "email" in heading]
    emails: list[int | None] = [None, None]
    for place, column in enumerate(found):
        owner = _whose(headings[column])
        if owner is None and (len(found) == 2 or players[0] < column < players[1]):
            owner = place
        if owner not in (0, 1) or emails[owner] is not None:
            message = f"Row {row.number}: whose is “{row.cells[column][:60]}”? Call the columns Email 1 and Email 2."
            raise invalid("file", message)
        emails[owner] = column
    return emails


def _entry(row: Row, columns: _Columns) -> Entry:
    def cell(column: int | None) -> str:
        return row.cells[column] if column is not None and column < len(row.cells) else ""

    team, players = cell(columns.team), [cell(column) for column in columns.players]
    emails = ["" if cell(column).casefold() in NO_EMAIL else cell(column) for column in columns.emails]
    fault = ""
    if any(row.cells[columns.width :]):
        fault = "There are more cells than headings. Give each column a heading, and put a name with a comma in quotes."
    elif row.dates & {columns.team, *columns.players}:
        fault = "The spreadsheet has turned a name into a date. Format that cell as text and type it again."
    elif not all(players):
        fault = f"Player {players.index('') + 1} has no name. Fill it in, or delete the row."
    elif not team:
        fault = "The team has no name."
    return Entry(row.number, team, players, emails, fault)
