"""The layouts that organizers bring. Each holds the same two teams, and is read with no help."""

import csv
from io import StringIO

import pytest

from leagues.spreadsheets.divisions import Divisions
from leagues.spreadsheets.entries import read_entries, read_upload
from leagues.spreadsheets.reading import Upload, read_file, read_text
from tests.support.workbooks import text_row, workbook, xlsx

OWLS = {"team": "Night Owls", "f1": "Rosa", "l1": "Diaz", "f2": "Walt", "l2": "Okafor", "n": 1}
OWLS |= {"p1": "Rosa Diaz", "p2": "Walt Okafor", "e1": "rosa@x.org", "e2": "walt@x.org"}
NILS = {"team": "Nil & Void", "f1": "June", "l1": "Pak", "f2": "Omar", "l2": "de la Cruz", "n": 2}
NILS |= {"p1": "June Pak", "p2": "Omar de la Cruz", "e1": "june@x.org", "e2": "omar@x.org"}
TEAMS = [OWLS, NILS]
WHEN = "2/3/2027 9:15:02"

# The headings, and the lines that each team fills. An address is expected wherever one is given.
LAYOUTS = {
    "Google Forms": (
        "Timestamp,Email Address,Team name,Your full name,Partner's full name,Partner's email,Played before?",
        WHEN + ",{e1},{team},{p1},{p2},{e2},Yes",
    ),
    "Google Forms, in questions": (
        "Timestamp,Username,What would you like your team to be called?,Who are you playing with?,What's your name?",
        WHEN + ",{e1},{team},{p2},{p1}",
    ),
    "a request": ("Your name,Who's your partner?,Give your team a name", "{p1},{p2},{team}"),
    "questions with hints": (
        "Name (first and last),Do you have a partner?,Partner’s name (leave blank if you need one),Team name (PG!)",
        "{p1},Yes,{p2},{team}",
    ),
    "questions about other things": (
        "Team color,Team,Your name,Emergency contact name,Partner's shirt size,Partner,Partner's phone,Venmo email",
        "Red,{team},{p1},Aunt Bea,Large,{p2},555-010-0199,pay@x.org",
    ),
    "an address asked for twice": (
        "Email Address,Name,Email,Partner,Team",
        "{e1},{p1},{e1},{p2},{team}",
    ),
    "an address confirmed": ("Team,Player 1,Player 2,Email,Confirm email", "{team},{p1},{p2},{e1},{e1}"),
    "Microsoft Forms": (
        "ID,Start time,Completion time,Email,Name,Last modified time,Name of team,First player,Second player",
        f"{{n}},{WHEN},{WHEN},anonymous,,,{{team}},{{p1}},{{p2}}",
    ),
    "Microsoft Forms, signed in": (
        "Id,Start time,Email,Name,Team Name,Teammate",
        f"{{n}},{WHEN},{{e1}},{{p1}},{{team}},{{p2}}",
    ),
    "SurveyMonkey": (
        "Respondent ID,Email Address,First Name,Last Name,Team name?,Your contact information,,Your partner's name\n"
        ",,,,Open-Ended Response,Name,Email Address,Open-Ended Response",
        "118{n},,,,{team},{p1},{e1},{p2}",
    ),
    "Jotform": (
        "Submission Date,Team Name,Captain - First Name,Captain - Last Name,Captain E-mail,Teammate - First Name,"
        "Teammate - Last Name,Teammate E-mail,Submission ID",
        '"Feb 3, 2027",{team},{f1},{l1},{e1},{f2},{l2},{e2},58123456789012345{n}',
    ),
    "Jotform, with headings twice": (
        "Team,First Name,Last Name,Email,First Name,Last Name,Email",
        "{team},{f1},{l1},{e1},{f2},{l2},{e2}",
    ),
    "Eventbrite": (
        "Order ID,Buyer first name,Buyer last name,Buyer email,Attendee first name,Attendee last name,Attendee email,"
        "Event name,Ticket type,What is your team's name?",
        "77{n},{f1},{l1},{e1},{f1},{l1},{e1},Spades Night,General,{team}\n"
        "77{n},{f1},{l1},{e1},{f2},{l2},{e2},Spades Night,General,{team}",
    ),
    "Eventbrite, with partners on one order": (
        "Order #,First Name,Last Name,Email,Ticket Type",
        "10{n},{f1},{l1},{e1},Entry\n10{n},{f2},{l2},{e2},Entry",
    ),
    "SignUpGenius": (
        "Sign Up,Start Date/Time (mm/dd/yyyy),Qty,Item,First Name,Last Name,Email,Sign Up Comment",
        f"Spades,{WHEN},1,Table {{n}},{{f1}},{{l1}},{{e1}},\nSpades,{WHEN},1,Table {{n}},{{f2}},{{l2}},{{e2}},Thanks!",
    ),
    "a row each, by the team's number": ("Team,Player", "{n},{p1}\n{n},{p2}"),
    "a row each, under a merged cell": ("Team,Name,Email", "{team},{p1},{e1}\n,{p2},{e2}"),
    "headings on two rows": ("Team,Player 1,,Player 2,\n,First,Last,First,Last", "{team},{f1},{l1},{f2},{l2}"),
    "surnames first": ("Last name,First name,Partner last name,Partner first name", "{l1},{f1},{l2},{f2}"),
    "surnames before each player": ("Surname,Player 1,Surname,Player 2", "{l1},{f1},{l2},{f2}"),
    "surnames at the end": ("First 1,First 2,Last 1,Last 2", "{f1},{f2},{l1},{l2}"),
    "first names in one cell and surnames in another": ("First names,Last name", "{f1} & {f2},{l1} / {l2}"),
    "one surname column": ("First name,Last name,Partner", "{f1},{l1},{p2}"),
    "abbreviations": ("TM,P1 First,P1 Last,P2 First,P2 Last,P2 email", "x,{f1},{l1},{f2},{l2},{e2}"),
    "run together": ("teamName,playerOneName,player_two_name,EmailB,EMAILA", "{team},{p1},{p2},{e2},{e1}"),
    "numbered names": ("Name,Name 1,Name 2", "{team},{p1},{p2}"),
    "numbered with a sign": ("Team,Player #2,Player No. 1", "{team},{p2},{p1}"),
    "partners A and B": ("Pair,Partner B,Partner A", "{team},{p2},{p1}"),
    "a captain and a co-captain": ("Name,Co-captain,Team Captain,Contact", "{team},{p2},{p1},{e1}"),
    "a team's number and its name": ("Team,Team Name,Player 1,Player 2", "{n},{team},{p1},{p2}"),
    "only a team's number": ("Team No.,Player 1,Player 2", "{n},{p1},{p2}"),
    "teams that are numbers": ("Team,Player 1,Player 2", "{n},{p1},{p2}"),
    "an address after the second player": ("Player 1,Player 2,Contact email", "{p1},{p2},{e1}"),
    "two addresses in a cell": ("Team,Players,Emails", "{team},{p1} / {p2},{e1}; {e2}"),
    "addresses beside the names": ("Team,Player 1,Player 2", "{team},{p1} <{e1}>,{p2} ({e2})"),
    "both in a cell, on two lines": ("Team,Names of both players", '{team},"{p1}\n{p2}"'),
    "both under Team": ("Team,Phone", "{p1} and {p2},555-0100"),
    "a captain who is second in the cell": ("Team,Members,Captain,Captain's email", '{team},"{p2}, {p1}",{p1},{e1}'),
    "a captain and the other members": ("Team,Captain,Team members", "{team},{p1},{p2}"),
    "titles above": ("Team sign-up\nPlayers: pay Lou by Friday\n\nTeam,Player 1,Player 2", "{team},{p1},{p2}"),
    "typed pairs": ("", "{p1} and {p2}"),
    "typed in a hurry": ("", "{p1} n {p2} ✅"),
    "typed with commas": ("", "{p1}, {p2}"),
    "typed and numbered": ("Thursday Spades", "{n}. {p1}, {p2}"),
    "typed with bullets": ("Teams:", "- {p1} + {p2}"),
    "typed with teams": ("", "{team}: {p1}, {p2}"),
    "typed with dashes": ("", "{n}) {team} - {p1}/{p2}"),
    "typed with brackets": ("", "{team} ({p1} & {p2})"),
    "typed with addresses": ("", "{p1} <{e1}> & {p2} {e2}"),
    "copied cells": ("", "{team}\t{p1} & {p2}\t{e1}"),
}


def filled(layout):
    headings, line = LAYOUTS[layout]
    return "\n".join([headings, *(line.format(**team) for team in TEAMS)])


def expected(layout):
    def given(team, key):
        return team[key] if f"{{{key}}}" in LAYOUTS[layout][1] else ""

    return [(given(team, "team"), [team["p1"], team["p2"]], [given(team, "e1"), given(team, "e2")]) for team in TEAMS]


def teams(entries):
    return [entry.fault or (entry.team, entry.players, entry.emails) for entry in entries]


def read(text, **options):
    return read_upload(read_text(text), **options)


def names(reading):
    return [entry.fault or [entry.team, *entry.players] for entry in reading.entries]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read_as_text(layout):
    assert teams(read_entries(filled(layout).encode())) == expected(layout)


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "," in LAYOUTS[name][0]])
def test_a_layout_is_read_from_a_workbook(layout):
    assert teams(read_entries(workbook(csv.reader(StringIO(filled(layout)))))) == expected(layout)


HEADED = "Team,Player 1,Player 2"
OWL_ROW, OWL = "Owls,Rosa,Walt", ["Owls", "Rosa", "Walt"]
# Each holds only the Owls, and this is said of the rest.
LEFT_OUT = {
    "Columns that are left out: “Phone”.": f"{HEADED},Phone,Empty\n{OWL_ROW},555-0100,",
    "Columns that are left out: “Column D”.": f"{HEADED},\n{OWL_ROW},late",
    "the column “Player 3” is left out, with “Lou”": f"{HEADED},Player 3\n{OWL_ROW},Lou",
    "the column “Alternate” is left out, with “Lou”": "Team,Alternate,Captain,Partner\nOwls,Lou,Rosa,Walt",
    "Row 2: a team has two players, so this leaves out “Lou”.": 'Team,Players\nOwls,"Rosa, Walt and Lou"',
    "Row 4: a team has two players, so this leaves out “Lou”.": "Team,Player\nOwls,Rosa\nOwls,Walt\nOwls,Lou",
    "Row 1: “Fall, 2027” comes before the list": f"Fall,2027\n{HEADED}\n{OWL_ROW}",
    "Row 3: “Grand total:, 40” is not an entry": f"{HEADED},Fee\n{OWL_ROW},40\nGrand total:,,,40",
    "Row 3: “TOTAL, 40” is not an entry": f"{HEADED},Fee\n{OWL_ROW},40\n,,TOTAL,40",
    "Row 3: “Bring your own cards and pens” is not": f"{HEADED}\n{OWL_ROW}\nBring your own cards and pens",
    "Row 3: “lou@x.org” names no player": f"{HEADED},Email\n{OWL_ROW},\n,,,lou@x.org",
    "Rows that name nobody are left out: 3 and 4.": f"No.,{HEADED},Paid\n1,{OWL_ROW},x\n2,,,,FALSE\n3,,,,",
    "Row 3 repeats row 2, and counts once.": f"{HEADED}\n{OWL_ROW}\nOwls,WALT,rosa",
    "the later one stands": f"{HEADED}\nOlws,Rosa,Walt\n{OWL_ROW}",
    "Row 2: “Walt” has a partner in row 3": f"{HEADED}\n,Walt,\n{OWL_ROW}",
    "Row 1: “late” is left out.": "Owls: Rosa & Walt (late)",
    "the seed “top” is not a whole number": f"{HEADED},Seed\n{OWL_ROW},top\n,,,2",
    "“555-0100” is not an email address": f"{HEADED},Email or phone 1\n{OWL_ROW},555-0100\n,,,lou@x.org",
    "Row 2: those under “Waitlist” are entered too.": f"{HEADED}\nWaitlist\n{OWL_ROW}",
    "Row 1: “not paid” is left out.": "Owls: Rosa & Walt - not paid",
    "Row 2: it says “Canceled”, but is entered unless": f"{HEADED},Status\n{OWL_ROW},Canceled",
    "Columns after the first 100 are left out.": f"{HEADED}\n{OWL_ROW}{',' * 120}x",
}


@pytest.mark.parametrize("note", LEFT_OUT)
def test_nothing_is_left_out_without_a_word(note):
    reading = read(LEFT_OUT[note])
    assert names(reading) == [OWL]
    assert note in " ".join(reading.notes)


@pytest.mark.parametrize(
    "other",
    [
        [["Bring cards"], ["Doors open at seven"]],
        [["Name", "Phone"], ["Lou Grant", "555-0100"]],
        [["Week one", "Owls", "Owls"]],
    ],
    ids=["notes", "phone numbers", "a schedule"],
)
def test_another_sheet_that_lists_no_teams_is_left_out_by_name(other):
    reading = read_upload(read_file(workbook(other, [HEADED.split(","), OWL])))
    assert (names(reading), reading.doubts) == ([OWL], [])
    assert reading.notes == ["Sheets that are left out, as no column is taken for players: “Sheet1”."]


def test_a_hidden_sheet_is_left_out_by_name():
    reading = read_upload(read_file(xlsx(others=1, state="hidden", other_rows=text_row(*OWL))))
    assert reading.notes == ["Hidden sheets are left out: “S0”."]


def test_teams_on_a_second_sheet_are_offered_to_be_confirmed():
    upload = read_file(workbook([HEADED.split(","), OWL], [["Nils", "June Pak", "Omar Cruz"]]))
    reading = read_upload(upload)
    assert [(entry.place, entry.team) for entry in reading.entries] == [
        ("Sheet1, row 2", "Owls"),
        ("Sheet2, row 1", "Nils"),
    ]
    assert "Several sheets seem to list teams" in reading.doubts[0]
    assert names(read_upload(upload, {"Sheet2!B": "ignore", "Sheet2!C": "ignore"})) == [OWL]


@pytest.mark.parametrize(
    "text",
    [
        "Owls,Rosa Diaz,Walt Okafor\nNils,June Pak,Omar Cruz",
        "Rosa Diaz,Walt Okafor,Owls\nJune Pak,Omar Cruz,Nils",
        "Owls,Rosa,Diaz,Walt,Okafor\nNils,June,Pak,Omar,Cruz",
        "Owls,Rosa Diaz\nOwls,Walt Okafor\nNils,June Pak\nNils,Omar Cruz",
        "Dept,Employee,Partner,Team\nHuman Resources,Rosa Diaz,Walt Okafor,Owls\nIT,June Pak,Omar Cruz,Nils",
        "Item Name,Customer Name,Partner,Team\nAn Entry,Rosa Diaz,Walt Okafor,Owls\nAn Entry,June Pak,Omar Cruz,Nils",
        "Owls\nRosa Diaz\nWalt Okafor\n\nNils\nJune Pak\nOmar Cruz",
        "Friday\n\nTeam: Owls\nPlayers: Rosa Diaz & Walt Okafor\n\nTeam: Nils\nPlayers: June Pak & Omar Cruz",
        "Equipo,Jugador 1,Jugador 2\nOwls,Rosa Diaz,Walt Okafor\nNils,June Pak,Omar Cruz",
    ],
)
def test_without_known_headings_the_best_reading_is_offered_as_a_guess(text):
    reading = read(text)
    assert names(reading) == [["Owls", "Rosa Diaz", "Walt Okafor"], ["Nils", "June Pak", "Omar Cruz"]]
    assert "this is a guess" in reading.doubts[0]
    assert read(text, columns={}).doubts == []


@pytest.mark.parametrize(
    "text",
    [
        "Rosa Diaz\nWalt Okafor, Jr.",
        "Name\nRosa Diaz\nWalt Okafor, Jr.",
        "1. Rosa Diaz\n2. Walt Okafor, Jr.\n3.",
        'Your name,Partner\nRosa Diaz,ANYONE\n"Walt Okafor, Jr.",no preference',
        'Your name,Partner\nRosa Diaz,need a partner\n"Walt Okafor, Jr.",',
    ],
)
def test_a_name_on_its_own_is_a_player_to_be_paired(text):
    assert names(read(text)) == [["", "Rosa Diaz"], ["", "Walt Okafor, Jr."]]


def test_a_couple_shares_its_last_name():
    assert names(read("Last name,First name\nDiaz,Rosa and Walt")) == [["", "Rosa Diaz", "Walt Diaz"]]


def test_one_odd_cell_does_not_change_how_a_row_for_each_player_is_read():
    text = "Team,First,Last\nOwls,Rosa/Rosie,Diaz\nOwls,Walt,Okafor\nNils,June,Pak\nNils,Omar,Cruz"
    assert names(read(text)) == [["Owls", "Rosa/Rosie Diaz", "Walt Okafor"], ["Nils", "June Pak", "Omar Cruz"]]


def test_a_last_name_with_no_first_is_not_dropped_without_a_word():
    reading = read("Name,Alias\nRosa,Diaz", columns={"B": "last_name_2"})
    assert reading.notes == ["Row 2: “Diaz” is left out, as it is nobody's last name."]


def test_a_typed_list_may_mix_its_ways():
    reading = read("Owls: Rosa & Walt\nJune, Omar\nLou\nLee, Ann & Ray, Bo")
    assert names(reading) == [OWL, ["", "June", "Omar"], ["", "Lou"], ["", "Lee, Ann", "Ray, Bo"]]


@pytest.mark.parametrize(
    ("text", "fault"),
    [(f"{HEADED}\nOwls,,", "Player 1 has no name"), ("Team,Name\nOwls,Rosa", "No other row has this team")],
)
def test_a_named_team_that_lacks_a_player_is_an_error(text, fault):
    assert fault in read(text).entries[0].fault


@pytest.mark.parametrize(
    ("cell", "is_paid"),
    [(cell, True) for cell in ("TRUE", "y", "✓", "$20.00", "Venmo", "2/3", "Paid in full", "20 cash")]
    + [(cell, False) for cell in ("FALSE", "", "0", "$0.00", "Not yet", "owes $20", "20 due", "-")],
)
def test_paid_is_a_yes_an_amount_a_method_or_a_date(cell, is_paid):
    assert read(f"{HEADED},Entry fee paid?\n{OWL_ROW},{cell}").entries[0].paid is is_paid


def test_a_typed_line_may_say_that_it_is_paid():
    reading = read("Rosa & Walt - PAID\nJune & Omar (paid $20)\nLou & Bea (unpaid)")
    assert [(entry.players[1], entry.paid) for entry in reading.entries] == [
        ("Walt", True),
        ("Omar", True),
        ("Bea", False),
    ]


def test_an_amount_below_the_usual_one_is_pointed_out():
    reading = read("Players,Paid\nRosa & Walt,$40\nJune & Omar,$20\nLou & Bea,$40\nAl & Jo,$50")
    assert reading.notes == ["Row 3: “$20” is less than others paid, but is marked as paid."]


def test_a_row_that_names_a_division_places_the_teams_under_it():
    reading = read(f"{HEADED}\nDivision B\n{OWL_ROW}\nPool Sharks\nNils,June,Omar\nWaitlist\nJacks,Lou,Bea")
    assert [entry.division for entry in reading.entries] == ["Division B", "Division B", ""]


def test_a_sheet_that_is_named_for_a_division_places_its_teams():
    sheet = read_text(f"{HEADED}\n{OWL_ROW}").sheets[0]._replace(title="Pool B")
    assert read_upload(Upload([sheet], [])).entries[0].division == "Pool B"


def test_lists_side_by_side_are_asked_about():
    assert "side by side" in read("Player 1,Player 2,,Player 1,Player 2\nRosa,Walt,,June,Omar").doubts[0]


def test_a_team_has_paid_only_when_both_players_have():
    reading = read(f"{HEADED},Paid 1,Paid 2\n{OWL_ROW},x,\nNils,June,Omar,x,yes")
    assert [entry.paid for entry in reading.entries] == [False, True]


@pytest.mark.parametrize(
    ("labels", "numbers"),
    [
        (["2", "1"], [2, 1]),
        (["Division 2", "Div. 1"], [2, 1]),
        (["Pool B", "a"], [2, 1]),
        (["West", "East", "WEST"], [1, 2, 1]),
        (["3", "1", ""], [None, 1, None]),
    ],
)
def test_divisions_are_numbers_letters_or_names(labels, numbers):
    assert [Divisions(labels, 2).number(label) for label in labels] == numbers


def test_the_organizer_overrules_a_column_by_key_or_heading_and_the_guess_gives_way():
    reading = read(f"{HEADED},Alias\nX,Walt,Rosa,Owls", columns={"alias": "team", "B": "player_2", "C": "player_1"})
    assert (names(reading), reading.columns[0].use) == ([OWL], "ignore")


def test_two_columns_cannot_be_given_one_use():
    assert "Only one column can be “Seed”" in read(f"{HEADED}\n{OWL_ROW}", columns={"A": "seed", "B": "seed"}).problem


def test_the_organizer_can_say_where_the_headings_are():
    assert names(read(f"Nom,Nord,Sud\n{OWL_ROW}", columns={}, heading_rows=[1])) == [OWL]
