"""The commonest kinds of sign-up sheet, from the upload to what is stored. Each holds the same four teams."""

import csv
from io import StringIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.leagues.scenes import Scene
from tests.support.people import api_for
from tests.support.workbooks import workbook

pytestmark = pytest.mark.django_db

TEAMS = [
    ("Aces", "Ann Lee", "Bob Ray"),
    ("Bag Ladies", "Cy Young", "Di Ross"),
    ("Set Theory", "Eve Stone", "Flo Park"),
    ("Trump Tight", "Gus Hill", "Hal Moss"),
]
SEEDS = [3, 1, 4, 2]
HEADED, ROW, WHEN = "Team,Player 1,Player 2", "{team},{p1},{p2}", "1/9/2027 18:04:11"
SPLIT = "{team},{f1},{l1},{f2},{l2}"

# The headings, the lines that each team fills, and any lines after them.
KINDS = {
    "checkboxes": (f"{HEADED},Paid", ROW + ",TRUE", ",,,FALSE", ",,,FALSE"),
    "a total": (f"{HEADED},Paid", ROW + ",20", "Total,,,80"),
    "an opt-in": (f"{HEADED},Email 1,Email 2,Email me about future events?", ROW + ",{e1},{e2},Yes"),
    "one address": (f"{HEADED},Email", ROW + ",{e1}"),
    "the partner's address first": (f"{HEADED},Partner's email,Your email", ROW + ",{e2},{e1}"),
    "tickets": (
        "Order #,Order Date,First Name,Last Name,Email,Quantity,Ticket Type,Team Name",
        "100{n},2027-01-09,{f1},{l1},{e1},1,Spades entry,{team}\n"
        "100{n},2027-01-09,{f2},{l2},{e2},1,Spades entry,{team}",
    ),
    "first and last": ("Team,Player 1 First Name,Player 1 Last Name,Player 2 First Name,Player 2 Last Name", SPLIT),
    "surnames beside": ("Team,Player 1,Last Name,Player 2,Last Name", SPLIT),
    "questions": ("Timestamp,What is your team name?,What is your name?,Who is your partner?", f"{WHEN},{ROW}"),
    "sent twice": (f"Timestamp,{HEADED}", f"{WHEN},{ROW}", f"{WHEN},Aces,Ann Lee,Bob Ray"),
    "your name": ("Timestamp,Email Address,Team name,Your name,Partner's name", WHEN + ",{e1}," + ROW),
    "anonymous": (
        "ID,Start time,Completion time,Email,Name,Team name,Player 1,Player 2",
        f"{{n}},{WHEN},{WHEN},anonymous,,{ROW}",
    ),
    "no teams": ("Player 1,Player 2", "{p1},{p2}"),
    "typed pairs": ("", "{p1} & {p2}"),
    "one cell": ("Team,Players", "{team},{p1} & {p2}"),
    "one cell and a captain": ("Team Name,Team Captain,Team Members", '{team},{p1},"{p1}, {p2}"'),
    "numbered rows": (f"#,{HEADED}", "{n}," + ROW, "5,,,", "6,,,"),
    "numbered teams": ("Team #,Name,Player 1,Player 2", "{n}," + ROW),
    "seeds": (f"Seed,{HEADED}", "{seed}," + ROW),
}


def facts(at):
    team, *players = TEAMS[at]
    found = {"team": team, "n": at + 1, "seed": SEEDS[at]}
    for n, name in enumerate(players, 1):
        first, last = name.split()
        found |= {f"p{n}": name, f"f{n}": first, f"l{n}": last, f"e{n}": f"{first.lower()}@example.org"}
    return found


def sheet(kind):
    headings, line, *after = KINDS[kind]
    return "\n".join([headings, *(line.format(**facts(at)) for at in range(4)), *after])


def expected(kind, at):
    headings, line, *_ = KINDS[kind]
    team = facts(at)
    given = {key: value for key, value in team.items() if f"{{{key}}}" in line}
    players = [(team[f"p{n}"], given.get(f"e{n}", "")) for n in (1, 2)]
    return given.get("team", "{p1} & {p2}".format(**team)), players, given.get("seed"), "Paid" in headings


@pytest.fixture
def scene():
    return Scene("", start=False)


def send(scene, raw, route="import", **more):
    path = f"/api/v1/seasons/{scene.season.pk}/teams/{route}/"
    return api_for(scene.organiser).post(path, {"file": SimpleUploadedFile("sheet", raw)} | more, format="multipart")


def stored(scene):
    return [
        (team.name, [(member.name, member.email) for member in team.members], team.seed, team.paid)
        for team in scene.season.teams.order_by("pk")
    ]


def named(scene):
    return [(team, *(name for name, _ in players)) for team, players, *_ in stored(scene)]


@pytest.mark.parametrize("kind", KINDS)
def test_it_imports_with_no_help_and_as_a_workbook_adds_nothing_more(scene, kind):
    send(scene, sheet(kind).encode())
    again = send(scene, workbook(csv.reader(StringIO(sheet(kind)))))
    assert (again.status_code, again.json()["teams"], again.json()["players"]) == (201, [], [])
    assert stored(scene) == [expected(kind, at) for at in range(4)]


def test_the_preview_says_that_a_repeated_row_counts_once(scene):
    notes = send(scene, sheet("sent twice").encode(), "preview").json()["notes"]
    assert "Row 6 repeats row 2, and counts once." in notes


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ("\n".join(map(",".join, TEAMS)).encode(), "No row of headings"),
        (workbook([HEADED.split(","), *TEAMS[:2]], TEAMS[2:]), "Several sheets"),
    ],
    ids=["no headings", "a second sheet"],
)
def test_a_guess_is_refused_with_its_cause_until_it_is_confirmed(scene, raw, cause):
    assert cause in send(scene, raw).json()["file"][0]
    send(scene, raw, columns="{}")
    assert named(scene) == TEAMS


def test_a_name_on_each_line_is_eight_people_to_pair(scene):
    names = [name for _, *players in TEAMS for name in players]
    assert [player["name"] for player in send(scene, "\n".join(names).encode()).json()["players"]] == names


def test_a_workbook_that_libreoffice_saved_is_imported(scene):
    send(scene, (Path(__file__).parent / "files" / "libreoffice.xlsx").read_bytes())
    assert [(name, players[0], seed, paid) for name, players, seed, paid in stored(scene)] == [
        ("Night Owls", ("Rosa Díaz", "rosa@example.org"), 2, True),
        ("Nil & Void", ("June Pak", "june@example.org"), 1, False),
    ]
