"""Finding the teams in an organizer's own sign-up sheet, and saying how it was read."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from games.common.text import looks
from leagues.inputs import invalid
from leagues.spreadsheets.columns import NAMES, REPEATABLE, Column, Use, column_for
from leagues.spreadsheets.quoting import listed, quoted, some_of
from leagues.spreadsheets.reading import MOST_ROWS, Upload, read_file
from leagues.spreadsheets.rows import Entry, PersonReader, RowReader
from leagues.spreadsheets.tables import NO_HEADINGS, Table, read_table

__all__ = ["Entry", "Reading", "read_entries", "read_upload"]

MOST_SHEETS = 12
MOST_NOTES = 100
SAY_WHICH = "Check the preview, then send `columns` to confirm or correct it."


@dataclass
class Reading:
    tables: list[Table]
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """All that was left out, or counted once."""
    doubts: list[str] = field(default_factory=list)
    """What was guessed, and is for the organizer to confirm."""
    problem: str = ""
    """Why there are no entries."""

    @property
    def columns(self) -> list[Column]:
        return [column for table in self.tables for column in table.columns]

    def leave_out(self, keys: Collection[str]) -> None:
        self.entries = [replace(entry, is_left_out=True) if entry.key in keys else entry for entry in self.entries]

    def require_entries(self) -> None:
        if self.problem:
            raise invalid("file", self.problem)

    def require_certainty(self) -> None:
        if self.doubts:
            raise invalid("file", " ".join([*self.doubts, SAY_WHICH]))


def read_entries(raw: bytes) -> list[Entry]:
    """Of a file that needs no help."""
    reading = read_upload(read_file(raw))
    reading.require_entries()
    reading.require_certainty()
    return reading.entries


def read_upload(
    upload: Upload,
    columns: Mapping[str, str] | None = None,
    heading_rows: Sequence[int] = (),
    *,
    by_person: bool = False,
) -> Reading:
    """The organizer may say what any of the `columns` is, by key or heading, and where each sheet's headings are.

    With `by_person`, each person is an entry.
    """
    reading = Reading(_tables(upload, heading_rows, by_person), notes=list(upload.notes))
    if more := [sheet.title for sheet in upload.sheets[MOST_SHEETS:]]:
        reading.notes.append(f"Only the first {MOST_SHEETS} sheets are read. This leaves out {some_of(more)}.")
    _choose_sheets(reading.tables)
    if columns is None:
        reading.doubts = _doubts([table for table in reading.tables if table.is_read])
    else:
        reading.problem = _overrule(reading, columns)
    if not reading.problem:
        _read_rows(reading, PersonReader if by_person else RowReader)
    if len(reading.notes) > MOST_NOTES:
        reading.notes[MOST_NOTES:] = [f"There are {len(reading.notes) - MOST_NOTES} more notes like these."]
    return reading


def _tables(upload: Upload, heading_rows: Sequence[int], by_person: bool) -> list[Table]:
    if not upload.sheets:
        raise invalid("file", "There is nothing in it. Give a row or a line for each team.")
    tables = []
    for at, sheet in enumerate(upload.sheets[:MOST_SHEETS]):
        heading_row = heading_rows[at] if at < len(heading_rows) else None
        if heading_row not in (None, NO_HEADINGS, *(row.number for row in sheet.rows)):
            raise invalid("heading_rows", f"Row {heading_row} is empty, so it cannot hold the headings.")
        tables.append(
            read_table(sheet, f"{sheet.title}!" if len(upload.sheets) > 1 else "", heading_row, by_person=by_person)
        )
    return tables


def _choose_sheets(tables: Sequence[Table]) -> None:
    """Beside a list of teams, a workbook may hold notes, a schedule or a list of phone numbers."""
    readable = [table for table in tables if table.is_read and table.rows]
    main = max(readable, key=lambda table: (_lists_teams(table), table.has_known_headings), default=None)
    for table in readable:
        if main and table is not main and not _goes_with(table, main):
            for column in table.columns:
                column.use = Use.IGNORE


def _lists_teams(table: Table) -> bool:
    both = column_for(table.columns, Use.PLAYERS)
    return bool(both.holds_pairs if both else any(column_for(table.columns, use) for use in (Use.PLAYER_2, Use.TEAM)))


def _goes_with(table: Table, main: Table) -> bool:
    teams = column_for(main.columns, Use.TEAM)
    is_schedule = any(teams and column.use in NAMES and column.repeats(teams) for column in table.columns)
    if table.has_known_headings:
        return _lists_teams(table) or not _lists_teams(main)
    return _lists_teams(table) and not is_schedule


def _doubts(tables: Sequence[Table]) -> list[str]:
    doubts = []
    if len(filled := [table for table in tables if table.rows]) > 1:
        doubts.append(f"Several sheets seem to list teams: {some_of([table.sheet.title for table in filled])}.")
    for table in filled:
        where = f" in {quoted(table.sheet.title)}" if len(filled) > 1 else ""
        uses = listed([_taken_for(column) for column in table.columns if column.use != Use.IGNORE])
        if table.is_guess:
            found = "Not all the headings are known ones" if table.heading_rows else "No row of headings was found"
            doubts.append(f"{found}{where}, so this is a guess: column {uses}.")
        unread = {each.heading for each in table.columns if each.use == Use.IGNORE and each.heading and each.values}
        named = [each.heading for each in table.columns if each.use in (Use.TEAM, Use.PLAYERS, *NAMES)]
        if twice := next((heading for heading in named if heading in unread), None):
            doubts.append(
                f"Several columns{where} are headed {quoted(twice)}, and only the first is read. "
                "For lists side by side, import one, then import again with the other's columns."
            )
    return doubts


def _taken_for(column: Column) -> str:
    return f"{quoted(column.heading) if column.heading else column.letter} as {column.use.label}"


def _overrule(reading: Reading, given: Mapping[str, str]) -> str:
    """A column that is given a use takes it from the one that was guessed. Gives the problem, if there is one."""
    changed = set()
    for key, use in given.items():
        found = [column for column in reading.columns if column.key == key]
        found = found or [column for column in reading.columns if looks(column.heading) == looks(key)]
        if not found:
            raise invalid("columns", f"There is no column {quoted(key)}. Give its key or its heading.")
        changed |= {column for column in found if column.use != use}
        for column in found:
            column.use = Use(use)
    for table in reading.tables:
        for use in [use for use in Use if use not in REPEATABLE]:
            rivals = [column for column in table.columns if column.use == use]
            if len(chosen := [column.label for column in rivals if column in changed]) > 1:
                return f"Only one column can be {quoted(str(use.label))}, not both {some_of(chosen[:2])}."
            for column in rivals:
                column.use = use if column in changed or not chosen else Use.IGNORE
    return ""


def _read_rows(reading: Reading, kind: type[RowReader]) -> None:
    read = [table for table in reading.tables if table.is_read]
    if sum(len(table.rows) for table in read) > MOST_ROWS:
        raise invalid("file", f"The sheets have too many rows. Import at most {MOST_ROWS} at a time.")
    if unread := [table.sheet.title for table in reading.tables if not table.is_read and read]:
        reading.notes.append(f"Sheets that are left out, as no column is taken for players: {some_of(unread)}.")
    entries = []
    for table in read:
        sheet = table.sheet.title if len(read) > 1 else ""
        entries += (reader := kind(table, sheet)).entries()
        reading.notes += _columns_left_out(table, sheet) + reader.notes
    reading.entries = _each_once(entries, reading.notes)
    if not read:
        reading.problem = "No column is taken for players. Say which is, or head the columns Team, Player 1, Player 2."
    elif not entries:
        reading.problem = "There are no teams under the headings."


def _columns_left_out(table: Table, sheet: str) -> list[str]:
    left = [column for column in table.columns if column.use == Use.IGNORE and column.values]
    players = [column for column in table.columns if column.use in (*NAMES, Use.PLAYERS)]
    people = [
        column
        for column in left
        if column.says.is_of_a_person and column.holds_names and not any(map(column.repeats, players))
    ]
    others, where = [column for column in left if column not in people], f" of {quoted(sheet)}" if sheet else ""
    notes = [
        f"A team has two players, so the column {quoted(each.label)}{where} is left out, with {some_of(each.values)}."
        for each in people
    ]
    return notes + (
        [f"Columns{where} that are left out: {some_of([each.label for each in others])}."] if others else []
    )


def _each_once(entries: Sequence[Entry], notes: list[str]) -> list[Entry]:
    """A form is sent twice, or by both partners. The later answers stand, in the earlier one's place."""
    kept: dict[object, Entry] = {}
    for entry in entries:
        key = entry.key if entry.fault else frozenset(map(looks, entry.players)) | {len(entry.players)}
        earlier = kept.get(key)
        if earlier and not _are_namesakes(earlier, entry):
            kept[key] = _updated(earlier, entry)
            differs = " Where they differ, the later one stands." if kept[key] != earlier else ""
            notes.append(f"{entry.place} repeats {_lower(earlier)}, and counts once.{differs}")
        else:
            kept[entry.key if earlier else key] = entry
    teams = {looks(name): entry for entry in kept.values() if not entry.is_single for name in entry.players}
    for held_as, entry in list(kept.items()):
        if entry.is_single and (team := teams.get(looks(entry.players[0]))):
            notes.append(f"{entry.place}: {quoted(entry.players[0])} has a partner in {_lower(team)}, and counts once.")
            del kept[held_as]
    return list(kept.values())


def _lower(entry: Entry) -> str:
    return entry.place if entry.sheet else entry.place.lower()


def _are_namesakes(earlier: Entry, later: Entry) -> bool:
    return later.is_single and len({looks(email) for email in earlier.emails + later.emails if email}) > 1


def _updated(earlier: Entry, later: Entry) -> Entry:
    emails = {looks(name): email for name, email in zip(later.players, later.emails, strict=True)}
    return replace(
        earlier,
        team=later.team or earlier.team,
        emails=[emails[looks(name)] or email for name, email in zip(earlier.players, earlier.emails, strict=True)],
        seed=later.seed or earlier.seed,
        division=later.division or earlier.division,
        paid=later.paid or earlier.paid,
    )
