"""Files as people really save them, and names that must stay text."""

import csv
from datetime import date
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from icalendar import Calendar

from leagues import actions
from leagues.actions import Entrant
from leagues.spreadsheets.entries import read_entries
from tests.leagues.scenes import Scene, refused
from tests.support.people import client_for
from tests.support.workbooks import COSTLY_TO_READ, COSTLY_TO_REFUSE, text_row, workbook, xlsx

HEADINGS, ACES = ["Team", "Player 1", "Player 2"], ["Aces", "Ann Lee", "Bob Ray"]
CLEAN = "Team,Player 1,Player 2\nAces,Ann Lee,Bob Ray\n"


def zipped(name, content):
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()


def read(file):
    entries = read_entries(file.encode() if isinstance(file, str) else file)
    return [entry.fault or [entry.team, *entry.players, *filter(None, entry.emails)] for entry in entries]


SAVED = {
    "clean": CLEAN,
    "from Excel": "\ufeffSpring league;;\r\n;;\r\nTEAM;PLAYER 1;PLAYER 2\r\n;;\r\nAces;Ann Lee;Bob Ray\r\n;;\r\n",
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "a title with commas": "Tuesdays, 7pm, the hall, upstairs\n" + CLEAN.replace(",", ";"),
    "spaces and quotes": 'Team , Player 1 , Player 2\n"Aces", "Ann Lee",  Bob Ray ',
    "other columns, in another order": "No.,Player B,Phone,Team name,Player A\n1,Bob Ray,555,Aces,Ann Lee\n",
    "headings repeated": CLEAN + "Team,Player 1,Player 2\n",
    "workbook": workbook([HEADINGS, ACES]),
    "workbook with a title and notes": workbook([["Notes"]], [["Spring"], [], [None, *HEADINGS], [], [None, *ACES]]),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert read(SAVED[how]) == [ACES]


@pytest.mark.parametrize(
    ("file", "row"),
    [
        (CLEAN.replace("Ann", "Zoë").encode("cp1252"), ["Aces", "Zoë Lee", "Bob Ray"]),
        (workbook([HEADINGS, [500, "Ann Lee", "Bob Ray"]]), ["500", "Ann Lee", "Bob Ray"]),
        ("Team,Player 1,Email,Player 2,Email\nAces,Ann Lee,n/a,Bob Ray,bob@example.org", [*ACES, "bob@example.org"]),
    ],
    ids=["Windows text", "a number", "emails"],
)
def test_accents_numbers_and_emails_are_read_as_typed(file, row):
    assert read(file) == [row]


UNREADABLE = {
    "No row of headings": b"Aces,Ann Lee,Bob Ray\n",
    "no teams under": b"Team,Player 1,Player 2\n",
    "Row 2: a quotation mark": b'Team,Player 1,Player 2\n"Aces,Ann Lee,Bob Ray\nKings,Cy,Di\n',
    "No column is taken for players": b"Round,Score\n1,500\n",
    "nothing in it": b" \n",
    "only the first is read": b"Team,Player 1,Player 2,,Team,Player 1,Player 2\nAces,Ann,Bob,,Kings,Cy,Di\n",
    "Several sheets seem to list teams": workbook([HEADINGS, ACES], [HEADINGS, ACES]),
    "Save it as CSV": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "cannot be read": workbook([HEADINGS, ACES])[:900],
    "at most 1 MiB": b"x" * (2**20 + 1),
    "at most 20 MiB": zipped("xl/workbook.xml", bytes(21 * 2**20)),
    "too many rows": CLEAN.encode() + b"a,b,c\n" * 2000,
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_says_why(cause):
    with refused(cause):
        read(UNREADABLE[cause])


@pytest.mark.parametrize("what", COSTLY_TO_READ)
def test_what_holds_no_team_is_passed_over(what):
    assert read(COSTLY_TO_READ[what]())[0] == ACES


@pytest.mark.parametrize("what", COSTLY_TO_REFUSE)
def test_a_small_workbook_that_unpacks_to_too_much_is_refused(what):
    make, cause = COSTLY_TO_REFUSE[what]
    with refused(cause):
        read(make())


CELLS = {
    "a formula's text": ('<c t="str"><f>A1&amp;B1</f><v>A &amp; B</v></c>', "A & B"),
    "a formula's number": ("<c><f>1+1</f><v>2.0</v></c>", "2"),
    "a fraction": ("<c><v>-1.5</v></c>", "-1.5"),
    "a truth value": ('<c t="b"><v>1</v></c>', "True"),
    "text in two fonts": ('<c t="inlineStr"><is><r><rPr><b/></rPr><t>Ac</t></r>\n<r><t>es</t></r></is></c>', "Aces"),
    "shared text with its reading": ('<c t="s"><v>1</v></c>', "東京"),
    "a prefix": ('<x:c xmlns:x="x" t="s">\n  <x:v>1</x:v>\n</x:c>', "東京"),
    "a cell that says where it is": ('<c r="A2"><v>7</v></c>', "7"),
}


@pytest.mark.parametrize("what", CELLS)
def test_a_cell_reads_as_it_shows(what):
    cell, shown = CELLS[what]
    rows = text_row(*HEADINGS) + text_row("Ann", "Bob").replace("<row>", f"<row>{cell}")
    strings = "<si/><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>"
    assert read(xlsx(rows, strings=strings)) == [[shown, "Ann", "Bob"]]


def test_a_built_in_date_format_is_noticed_and_a_number_format_is_not_taken_for_one():
    styles = '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="1"/><xf numFmtId="16"/></cellXfs>'
    rows = [text_row("Ann", "Bob").replace("<row>", f'<row><c s="{n}"><v>46000</v></c>') for n in range(2)]
    number, day = read(xlsx(text_row(*HEADINGS) + "".join(rows), styles=styles))
    assert (number, "into a date" in day) == (["46000", "Ann", "Bob"], True)


def test_a_row_that_may_have_been_misread_is_never_guessed_at():
    assert "comma in quotes" in read(CLEAN + "Kings,Smith, Jo,Di\n")[1]
    assert "into a date" in read(workbook([HEADINGS, [date(2027, 3, 4), "Ann", "Bob"]]))[0]


@pytest.mark.django_db
def test_an_import_is_all_rows_or_none_with_every_error_by_its_row(mailoutbox):
    scene = Scene("", start=False)
    rows = "Aces,Ann,Bob,ann@example.org\n\naces,Cy,Di,\nKings,Eve,ann,\nQueens,Flo,Gil,flo at home\nJacks,Hal,Ida,"
    with refused("Row") as refusal:
        actions.import_teams(
            scene.organiser, scene.season, read_entries(f"Team,Player 1,Player 2,Email 1\n{rows}".encode())
        )
    assert refusal.value.messages == [
        "Row 4: There is already a team called aces.",
        "Row 5: Ann already plays for Aces. If this is someone else, add an initial to the name.",
        "Row 6: flo at home is not an email address.",
    ]
    assert (scene.season.teams.count(), scene.league.members.count(), mailoutbox) == (0, 1, [])


@pytest.mark.django_db
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_exported_teams_import_with_the_same_names(extension):
    teams = [["=1+1", "Smith, Jo", "Zoë 李"], ["-A|B", 'Al "Ace" O\'Day', "@home"], ["007", "'Tis I", "a;b"]]
    old, new = Scene("", start=False), Scene("", start=False)
    for name, *players in teams:
        actions.enter_team(old.organiser, old.season, name, [Entrant(name=player) for player in players])
    file = client_for().get(f"/seasons/{old.season.pk}/export/teams.{extension}").content
    imported = actions.import_teams(new.organiser, new.season, read_entries(file))
    assert [[team.name, *map(str, team.members)] for team in imported] == teams


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("typed", "name"), [("=1+1", "=1+1"), ("<b>x</b>", "<b>x</b>"), ("x\r\nBcc: y;z", "x Bcc: y;z")]
)
def test_a_teams_name_is_text_in_a_spreadsheet_a_page_a_mail_subject_and_a_calendar(typed, name, mailoutbox):
    scene, client = Scene("AB"), client_for()
    actions.rename_team(scene.organiser, scene.team("A"), typed)
    match, season = scene.win("B", name, (500, -20), by="b1"), f"/seasons/{scene.season.pk}"
    assert mailoutbox[-1].message()["Subject"] == f"[Tuesday Spades] Confirm the result: {name} vs. B"
    actions.confirm_result(scene.organiser, match)

    for table in ("standings", "schedule", "results"):
        cells = [cell for row in csv.reader(StringIO(client.get(f"{season}/export/{table}.csv").text)) for cell in row]
        assert ("'=1+1" if name == "=1+1" else name) in cells
        sheet = openpyxl.load_workbook(BytesIO(client.get(f"{season}/export/{table}.xlsx").content)).active
        assert {cell.data_type for row in sheet for cell in row if cell.value == name} == {"s"}
    for path in (f"{season}/", f"{season}/progress/", f"{season}/embed/schedule/", match.get_absolute_url()):
        page = client.get(path).text
        assert name.replace("<", "&lt;").replace(">", "&gt;") in page
        assert "<b>" not in page
    (event,) = Calendar.from_ical(client.get(f"/api/v1{season}/calendar.ics").content).events
    assert event["summary"] == f"{name} vs. B"
