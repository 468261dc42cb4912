"""A table's rows as teams, and as players who need a partner."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import multimode

from games.common.text import looks
from leagues.spreadsheets.cells import (
    ADDRESS,
    BETWEEN_PLAYERS,
    LIST_MARK,
    MOST_WORDS,
    Look,
    Person,
    is_nothing,
    look_of,
    read_line,
    read_number,
    read_paid,
    read_person,
)
from leagues.spreadsheets.columns import EMAILS, LAST_NAMES, NAMES, Use
from leagues.spreadsheets.quoting import listed, place_of, quoted, some_of
from leagues.spreadsheets.reading import Row
from leagues.spreadsheets.tables import Table

HIGHEST_SEED = 9999
TOTAL = re.compile(
    r"(?:grand |sub ?)?(?:totals?|sum|count)\b(?: (?:paid|collected|due|fees|teams|players))?[\W\d]*"
    r"|\d+ (?:teams|players)\b.*",
    re.IGNORECASE,
)
# In the place of a team that has no players, these are the organizer's own remarks.
REMARK = re.compile(r"\b(?:totals?|division|pool|wait(?:ing)? ?list)\b|[:$0-9]|(?:\S+ ){4}", re.IGNORECASE)
SECTION = re.compile(
    r"(division \w+|\w+ division|(?:div\.?|pool|flight) \w\d?|\w (?:pool|flight)):?|wait(?:ing)? ?list:?",
    re.IGNORECASE,
)
PAID = re.compile(r"(?:paid|pd)(?: \$?[0-9.]+)?$", re.IGNORECASE)
GONE = re.compile(r"cancell?ed|withdrawn|withdrew|dropped(?: out)?|refunded|not attending", re.IGNORECASE)
WORDY = (Look.NAME, Look.PAIR, Look.ADDRESS, Look.OTHER)
NO_TEAM_NAME = re.compile(r"[-–—?]*|n/a|none|tb[ad]|no team(?: name)?(?: yet)?", re.IGNORECASE)
TOO_MANY_CELLS = (
    "There are more cells than headings. Give each column a heading, and put a name with a comma in quotes."
)
MADE_A_DATE = "The spreadsheet has turned a name into a date. Format that cell as text and type it again."


@dataclass(frozen=True, slots=True)
class Entry:
    """A team, which with no name is called after its players, or one player who needs a partner."""

    row: int
    team: str
    players: list[str]
    emails: list[str]
    fault: str = ""
    seed: int | None = None
    division: str = ""
    """As the sheet calls it."""
    paid: bool = False
    sheet: str = ""
    is_left_out: bool = False
    """By the organizer's choice."""
    nth: int = 0
    """Where each person is an entry, how many come before this one in the row."""

    @property
    def key(self) -> str:
        row = f"{self.row}.{self.nth + 1}" if self.nth else str(self.row)
        return f"{self.sheet}!{row}" if self.sheet else row

    @property
    def place(self) -> str:
        return place_of(self.sheet, self.row)

    @property
    def is_single(self) -> bool:
        return len(self.players) == 1


class RowReader:
    """`notes` then says what it left out. `sheet` is the table's name in messages, if it needs one."""

    most_in_a_row: int | None = 2

    def __init__(self, table: Table, sheet: str) -> None:
        self._table, self._sheet = table, sheet
        self._at = {column.use: column.index for column in table.columns}
        self._paid_at = [column.index for column in table.columns if column.use == Use.PAID]
        self._is_by_player = Use.PLAYER_2 not in self._at and Use.PLAYERS not in self._at
        self._nobody: list[Row] = []
        self._section = (found[1] or "") if (found := SECTION.fullmatch(table.sheet.title)) else ""
        self.notes: list[str] = []

    def entries(self) -> list[Entry]:
        for row in self._table.titles:
            if not self._begins_section(row):
                self._leave_out(row, "comes before the list")
        read = [(row, each) for row in self._table.rows if not self._begins_section(row) and (each := self._entry(row))]
        self._note_lesser_amounts([row for row, entry in read if entry.paid])
        entries = list(self._gathered(read))
        if self._nobody:
            where, numbers = f"{self._sheet}: r" if self._sheet else "R", [str(row.number) for row in self._nobody]
            self.notes.append(f"{where}ows that name nobody are left out: {listed(numbers)}.")
        return [self._finished(entry) for entry in entries]

    def _gathered(self, read: Sequence[tuple[Row, Entry]]) -> Iterable[Entry]:
        return self._joined(read) if self._is_by_player else [entry for _, entry in read]

    def _note(self, row: int, words: str) -> None:
        self.notes.append(f"{place_of(self._sheet, row)}: {words}")

    def _leave_out(self, row: Row, why: str) -> None:
        self._note(row.number, f"{quoted(', '.join(filter(None, row.cells)))} {why}, and is left out.")

    def _cell(self, row: Row, use: Use) -> str:
        return row.cell(self._at.get(use))

    def _begins_section(self, row: Row) -> bool:
        """As a row that says only "Division B" does, for the teams under it."""
        first, *rest = filter(None, row.cells)
        if rest or not (found := SECTION.fullmatch(first)):
            return False
        self._section = found[1] or ""
        if not self._section:
            self._note(
                row.number, f"those under {quoted(first)} are entered too. They wait only if the season is full."
            )
        return True

    def _note_lesser_amounts(self, paid: Sequence[Row]) -> None:
        for at in self._paid_at:
            amounts = [(row, amount) for row in paid if (amount := read_number(row.cell(at)))]
            usual = max(multimode(amount for _, amount in amounts), default=0)
            for row in [row for row, amount in amounts if amount < usual]:
                self._note(row.number, f"{quoted(row.cell(at))} is less than others paid, but is marked as paid.")

    def _entry(self, row: Row) -> Entry | None:
        line = read_line(self._cell(row, Use.PLAYERS))
        team = self._cell(row, Use.TEAM) or line.team
        team = "" if NO_TEAM_NAME.fullmatch(team) else team
        people = self._people(row, line.people)
        names = [person.name for person in people if look_of(person.name) not in (Look.NOTHING, Look.NUMBER)]
        if self._is_no_entry(row, team, names):
            return None
        if remarks := [remark for remark in line.remarks if not PAID.match(remark)]:
            self._note(row.number, f"{some_of(remarks)} is left out.")
        kept = people[: self.most_in_a_row]
        if extra := [person.name or person.email for person in people[len(kept) :]]:
            self._note(row.number, f"a team has two players, so this leaves out {some_of(extra)}.")
        if gone := [cell for at, cell in enumerate(row.cells) if GONE.fullmatch(cell) and at != self._at.get(Use.TEAM)]:
            self._note(row.number, f"it says {quoted(gone[0])}, but is entered unless you leave it out.")
        division = self._cell(row, Use.DIVISION) or self._section
        return Entry(
            row.number,
            "" if is_nothing(team) and len(names) < 2 else team,
            [person.name for person in kept],
            [person.email for person in kept],
            self._fault(row),
            self._seed(row),
            "" if is_nothing(division) else division,
            self._is_paid(row) or remarks != line.remarks,
            self._sheet,
        )

    def _is_no_entry(self, row: Row, team: str, names: Sequence[str]) -> bool:
        """If so, it is noted."""
        if len(names) > 1:
            return False
        line = self._cell(row, Use.PLAYERS)
        is_prose = line.endswith(":") or (look_of(line) is Look.OTHER and len(line.split()) > MOST_WORDS)
        is_total = any(map(TOTAL.fullmatch, (next(filter(None, row.cells)), *names)))
        has_words = any(look_of(cell) in WORDY and not LIST_MARK.fullmatch(cell) for cell in row.cells)
        if not names and not has_words:
            self._nobody.append(row)
        elif is_total or is_prose or (not names and REMARK.search(team)):
            self._leave_out(row, "is not an entry")
        elif not names and not team:
            self._leave_out(row, "names no player")
        else:
            return False
        return True

    def _people(self, row: Row, together: list[Person]) -> list[Person]:
        people, spare = [], []
        for name, last_name in zip(NAMES, LAST_NAMES, strict=True):
            if name in self._at:
                people.append(_with_surname(read_person(self._cell(row, name)), self._cell(row, last_name)))
            elif not is_nothing(surname := self._cell(row, last_name)):
                spare.append(surname)
        if together and spare:
            together, spare = _with_surnames(together, spare), []
        if spare:
            self._note(row.number, f"{some_of(spare)} is left out, as it is nobody's last name.")
        if Use.PLAYERS in self._at:
            people = _with_captain(together, [person for person in people if person.name])
        return self._with_addresses(row, people)

    def _with_addresses(self, row: Row, people: list[Person]) -> list[Person]:
        emails = [self._addresses(row, use) for use in EMAILS]
        if len(emails[0]) == 2 and not emails[1] and len(people) > 1:
            emails = [emails[0][:1], emails[0][1:]]
        for place, found in enumerate(emails):
            if place < len(people) and found:
                people[place] = Person(people[place].name, found.pop(0))
            if found:
                self._note(row.number, f"{some_of(found)} is left out, as each player has one address.")
        return people

    def _addresses(self, row: Row, use: Use) -> list[str]:
        """What is meant for an address and is none is kept, to be refused."""
        cell = self._cell(row, use)
        if is_nothing(cell):
            return []
        if look_of(cell) in (Look.PHONE, Look.YES_OR_NO):
            self._note(row.number, f"{quoted(cell)} is not an email address, and is left out.")
            return []
        found = ADDRESS.findall(cell)
        return found if len(found) > 1 or "<" in cell or cell.startswith("mailto:") else [cell]

    def _fault(self, row: Row) -> str:
        if any(self._at.get(use) in row.dates for use in (Use.TEAM, Use.PLAYERS, *NAMES, *LAST_NAMES)):
            return MADE_A_DATE
        if self._table.sheet.title or not self._table.heading_rows:
            return ""
        headed = max(column.index for column in self._table.columns if column.heading or column.use != Use.IGNORE)
        is_longer = len(row.cells) > max(len(each.cells) for each in self._table.heading_rows)
        return TOO_MANY_CELLS if is_longer and any(row.cells[headed + 1 :]) else ""

    def _seed(self, row: Row) -> int | None:
        number = read_number(cell := self._cell(row, Use.SEED))
        if number and number.is_integer() and 1 <= number <= HIGHEST_SEED:
            return int(number)
        if not is_nothing(cell):
            self._note(row.number, f"the seed {quoted(cell)} is not a whole number from 1 up, and is left out.")
        return None

    def _is_paid(self, row: Row) -> bool:
        answers = {cell: read_paid(cell) for cell in map(row.cell, self._paid_at)}
        if unclear := [cell for cell, answer in answers.items() if answer is None]:
            self._note(row.number, f"{some_of(unclear)} is not a yes or an amount, so it is not marked as paid.")
        elif len(set(answers.values())) > 1:
            self._note(row.number, "only part is paid, so it is not marked as paid.")
        return bool(answers) and all(answers.values())

    def _joined(self, read: Sequence[tuple[Row, Entry]]) -> Iterator[Entry]:
        """Where each player has a row, partners are those with the same team."""
        keys = [looks(self._cell(row, Use.GROUP) or entry.team) for row, entry in read]
        # As when a team's cell is merged over both of its rows.
        is_written_once = len(set(filter(None, keys))) == len(list(filter(None, keys)))
        groups: dict[object, list[Entry]] = defaultdict(list)
        for at, (key, (row, entry)) in enumerate(zip(keys, read, strict=True)):
            if not key and is_written_once and at and keys[at - 1]:
                key, entry = keys[at - 1], replace(entry, paid=entry.paid or self._shares_paid(row, read[at - 1][1]))
            groups[key or row.number].append(entry)
        for group in groups.values():
            yield self._team_of(group)

    def _shares_paid(self, row: Row, above: Entry) -> bool:
        return above.paid and not any(map(row.cell, self._paid_at))

    def _team_of(self, group: Sequence[Entry]) -> Entry:
        people: dict[str, Entry] = {}
        for entry in group:
            if earlier := people.get(name := looks(entry.players[0])):
                self._note(entry.row, f"repeats row {earlier.row}, and counts once.")
            people[name] = replace(entry, row=earlier.row) if earlier else entry
        first, *others = people.values()
        for extra in others[1:]:
            self._note(extra.row, f"a team has two players, so this leaves out {quoted(extra.players[0])}.")
        if not others:
            return first
        second = others[0]
        if first.paid != second.paid:
            self._note(first.row, "only one of the two has paid, so the team is not marked as paid.")
        return replace(
            first,
            team=first.team or second.team,
            players=first.players + second.players,
            emails=first.emails + second.emails,
            fault=first.fault or second.fault,
            seed=first.seed or second.seed,
            division=first.division or second.division,
            paid=first.paid and second.paid,
        )

    def _finished(self, entry: Entry) -> Entry:
        players, emails = [*entry.players, "", ""][:2], [*entry.emails, "", ""][:2]
        missing = [place for place, name in enumerate(players) if is_nothing(name)]
        if not missing:
            is_after_them = looks(entry.team) == looks(" & ".join(players))
            return replace(entry, team="") if is_after_them else entry
        if len(missing) == 2 or (entry.team and not players[missing[0]]):
            fault = f"Player {missing[0] + 1} has no name. Fill it in, or delete the row."
            if self._is_by_player and len(missing) == 1:
                fault = "No other row has this team. Add the partner's row, or empty the team's name."
            return replace(entry, players=players, emails=emails, fault=entry.fault or fault)
        place = 1 - missing[0]
        if entry.team:
            self._note(
                entry.row, f"{quoted(players[place])} has no partner yet, so the name {quoted(entry.team)} is left out."
            )
        return replace(entry, team="", players=[players[place]], emails=[emails[place]])


class PersonReader(RowReader):
    """For a mixer, where each person is an entry, whoever shares their row or their team."""

    most_in_a_row = None

    def _gathered(self, read: Sequence[tuple[Row, Entry]]) -> Iterator[Entry]:
        for _, entry in read:
            named = [each for each in zip(entry.players, entry.emails, strict=True) if not is_nothing(each[0])]
            if not named:
                yield replace(entry, players=[""], emails=[""], fault="It names no player. Fill one in, or delete it.")
            for nth, (name, email) in enumerate(named):
                yield replace(entry, team="", players=[name], emails=[email], seed=None, division="", nth=nth)
        if teams := list(dict.fromkeys(entry.team for _, entry in read if entry.team)):
            self.notes.append(
                f"In a mixer everyone enters alone, so the names of teams are left out: {some_of(teams)}."
            )

    def _finished(self, entry: Entry) -> Entry:
        return entry


def _with_surname(person: Person, surname: str) -> Person:
    if is_nothing(surname) or looks(person.name).endswith(f" {looks(surname)}"):
        return person
    return Person(f"{person.name} {surname}".strip(), person.email)


def _with_surnames(together: list[Person], cells: list[str]) -> list[Person]:
    """Beside "Ann & Bob" stands "Lee / Ray", or "Lee" for them both."""
    surnames = [name.strip() for cell in cells for name in BETWEEN_PLAYERS.split(cell)]
    return [_with_surname(person, surnames[min(at, len(surnames) - 1)]) for at, person in enumerate(together)]


def _with_captain(together: list[Person], captains: list[Person]) -> list[Person]:
    """A captain who has a column of their own comes first, whether or not the players' cell names them too."""
    for captain in captains:
        words = set(looks(captain.name).split())
        for person in together:
            if words <= (theirs := set(looks(person.name).split())) or (theirs and theirs <= words):
                fuller = Person(max(person.name, captain.name, key=len), captain.email or person.email)
                return [fuller, *(other for other in together if other is not person)]
    return captains + together if len(together) < 2 else together + captains
