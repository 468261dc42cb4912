"""Importing a sign-up sheet, by its page and by the API."""

import json

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from leagues import actions, limits
from tests.leagues.scenes import Scene
from tests.support.people import api_for, client_for
from tests.support.workbooks import workbook

pytestmark = pytest.mark.django_db

HEADED = "Team,Player 1,Player 2"
SHEET = f"{HEADED}\nOwls,Rosa,Walt\nNils,June,Omar"


@pytest.fixture
def scene():
    return Scene("", start=False)


def send(scene, text, route="import", status=201, **more):
    path = f"/api/v1/seasons/{scene.season.pk}/teams/{route}/"
    answer = api_for(scene.organiser).post(path, {"text": text} | more, format="json")
    assert answer.status_code == status, answer.json()
    return answer.json()


def preview(scene, text, **more):
    return send(scene, text, "preview", 200, **more)


def names(answer):
    return [team["name"] for team in answer["teams"]]


class Page:
    """Sends the preview's form as a browser would."""

    def __init__(self, scene, **first):
        self.client, self.path = client_for(scene.organiser), f"{scene.season.get_absolute_url()}teams/import/"
        self.post(first)

    def post(self, data):
        self.answer = self.client.post(self.path, data, follow=True)
        self.soup = BeautifulSoup(self.answer.text, "html.parser")
        self.text = " ".join(self.soup.get_text(" ").split())
        return self.text

    def submit(self, **changes):
        fields = self.soup.select("#preview input:is([type=hidden], [checked])")
        data = {field["name"]: [field["value"]] for field in fields}
        for field in self.soup.select("#preview select"):
            data.setdefault(field["name"], []).append((field.select_one("[selected]") or field.option)["value"])
        return self.post(data | changes)


def test_the_preview_says_how_each_column_was_read_and_what_is_left_out(scene):
    answer = preview(scene, "Phone,Team,Players\n555-0100,Owls,Rosa & Walt")
    assert answer["columns"] == [
        {"key": "A", "heading": "Phone", "samples": ["555-0100"], "use": "ignore"},
        {"key": "B", "heading": "Team", "samples": ["Owls"], "use": "team"},
        {"key": "C", "heading": "Players", "samples": ["Rosa & Walt"], "use": "players"},
    ]
    assert answer["notes"] == ["Columns that are left out: “Phone”."]
    assert not scene.season.teams.exists()


def test_a_guess_is_imported_only_once_columns_confirm_it(scene):
    text = "Owls,Rosa Diaz,Walt Okafor"
    assert preview(scene, text)["doubts"]
    assert "No row of headings" in send(scene, text, status=400)["file"][0]
    assert names(send(scene, text, columns={})) == ["Owls"]


def test_columns_go_with_a_file_as_json_text(scene):
    file = SimpleUploadedFile("a.xlsx", workbook([["Rosa", "Owls", "Walt"]]))
    body = {"file": file, "columns": json.dumps({"A": "player_1", "B": "team"})}
    answer = api_for(scene.organiser).post(f"/api/v1/seasons/{scene.season.pk}/teams/import/", body, format="multipart")
    assert names(answer.json()) == ["Owls"]


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"columns": {"Z": "team"}}, "columns"),
        ({"columns": {"A": "captain"}}, "columns"),
        ({"columns": ["team"]}, "columns"),
        ({"columns": {"B": "ignore", "C": "ignore"}}, "file"),
        ({"leave_out": ["9"]}, "leave_out"),
        ({"heading_rows": [9]}, "heading_rows"),
    ],
)
def test_a_bad_mapping_is_refused_by_its_field(scene, more, field):
    assert list(send(scene, SHEET, status=400, **more)) == [field]


def test_seeds_divisions_and_payments_are_applied():
    scene = Scene("", start=False, divisions=2)
    rows = "Seed,Players,Division,Paid\n3,a & b,East,x\n1,c & d,West,\n4,e & f,West,20\n2,g & h,East,no"
    assert send(scene, rows)["notes"] == ["Divisions are numbered in the sheet's order: “East” is 1 and “West” is 2."]
    actions.start_season(scene.organiser, scene.season)
    placed = list(scene.season.teams.values_list("seed", "division", "paid"))
    assert placed == [(3, 1, True), (1, 2, False), (4, 2, True), (2, 1, False)]


def test_divisions_that_the_season_lacks_are_left_out_with_a_note(scene):
    answer = send(scene, "Players,Division\na & b,2")
    assert answer["teams"][0]["division"] is None
    assert "This season has one division" in answer["notes"][0]


def test_teams_past_the_cap_go_on_the_waiting_list_in_the_sheets_order():
    scene = Scene("A", start=False, max_teams=2)
    text = f"{SHEET}\nJacks,Lou,Bea"
    assert [row["waits"] for row in preview(scene, text)["rows"]] == [False, True, True]
    assert [team["status"] for team in send(scene, text)["teams"]] == ["active", "waiting", "waiting"]
    actions.withdraw_team(scene.organiser, scene.team("A"))
    assert (scene.team("Nils").status, scene.team("Jacks").status) == ("active", "waiting")


def test_the_same_sheet_again_adds_only_what_is_new_and_says_so(scene, mailoutbox):
    text = f"{HEADED},Email\nOwls,Rosa,Walt,rosa@x.org\n,June,Omar,\n,Lou,,"
    send(scene, text)
    actions.rename_team(scene.organiser, scene.team("Owls"), "Larks")
    answer = send(scene, f"{text}\nJacks,Bea,Tom,")
    assert (names(answer), answer["players"], len(mailoutbox)) == (["Jacks"], [], 1)
    assert answer["notes"] == [
        "Row 2: Owls is already entered as Larks.",
        "Row 3: June & Omar is already entered.",
        "Row 4: Lou is already looking for a partner.",
    ]


def test_a_team_whose_player_was_replaced_is_not_entered_again(scene):
    send(scene, SHEET)
    actions.replace_player(scene.organiser, scene.team("Owls"), scene.member("Walt").pk, actions.Entrant(name="Lou"))
    answer = send(scene, SHEET)
    assert (names(answer), "with one other player" in answer["notes"][0]) == ([], True)


def test_teams_with_no_name_go_on_following_their_players(scene):
    send(scene, "Rosa & Walt")
    actions.rename_member(scene.organiser, scene.member("Walt"), "Walter")
    assert scene.season.teams.get().name == "Rosa & Walter"


def test_names_on_their_own_get_their_links_and_are_paired(scene, mailoutbox):
    answer = send(scene, "Rosa Diaz, rosa@x.org\nWalt Okafor\nLou Grant")
    assert [player["name"] for player in answer["players"]] == ["Rosa Diaz", "Walt Okafor", "Lou Grant"]
    assert scene.member("Rosa Diaz").claim_path in mailoutbox[0].body
    assert [team.name for team in actions.pair_off(scene.organiser, scene.season)] == ["Rosa Diaz & Walt Okafor"]


def test_a_no_break_space_in_a_name_is_a_space(scene):
    assert names(send(scene, "Rosa\xa0Diaz & Walt")) == ["Rosa Diaz & Walt"]


def test_rows_with_errors_can_be_skipped(scene):
    answer = send(scene, f"{SHEET}\nJacks,Lou,", skip_errors=True)
    assert names(answer) == ["Owls", "Nils"]
    assert answer["notes"] == ["Row 4: Player 2 has no name. Fill it in, or delete the row."]


def test_a_row_that_is_left_out_gives_up_its_place_and_its_players():
    scene = Scene("", start=False, max_teams=2)
    answer = send(scene, f"{SHEET}\nJacks,Rosa,Bea", leave_out=["2"])
    assert [(team["name"], team["status"]) for team in answer["teams"]] == [("Nils", "active"), ("Jacks", "active")]
    assert answer["notes"] == ["Row 2: Left out, as you asked."]


def test_the_page_leaves_out_a_line_that_is_no_player(scene):
    page = Page(scene, text="Rosa & Walt\nThanks")
    assert "1 team and 1 player to import" in page.text
    page.submit(leave_out="2", update="")
    assert "Imported 1 team." in page.submit()


def test_late_teams_join_a_round_robin_and_meet_everyone():
    scene = Scene("AB", accounts=False)
    assert names(send(scene, f"{SHEET}\nA,a1,a2")) == ["Owls", "Nils"]
    assert len({tuple(pair) for pair in scene.unplayed()}) == len(scene.unplayed()) == 6


def test_late_teams_are_paired_in_a_swiss_round_that_waits():
    scene = Scene("ABCD", accounts=False, format="swiss", venue="in_person", rounds=3)
    page = Page(scene, text=SHEET)
    assert "Nothing is saved yet" in page.submit()
    assert "Imported 2 teams." in page.submit(agreed=page.soup.select_one("[name=agreed]")["value"])
    assert len(scene.unplayed()) == 3


@pytest.mark.parametrize(
    ("format_", "text", "cause"),
    [
        ("knockout", SHEET, "entries are closed"),
        ("round_robin", "Lou Grant", "A late entry needs both players"),
        ("round_robin", "\n".join(f"n{n} & s{n}" for n in range(limits.LATE_TEAMS_AT_ONCE + 1)), "at a time"),
    ],
    ids=["a bracket", "a player alone", "too many"],
)
def test_a_running_season_says_what_it_cannot_take(format_, text, cause):
    assert cause in str(send(Scene("AB", accounts=False, format=format_), text, status=400))


def test_the_page_reads_a_column_another_way_without_another_upload(scene):
    page = Page(scene, file=SimpleUploadedFile("a.csv", b"Player 1,Player 2,Alias\nRosa,Walt,Owls"))
    assert "Columns that are left out: “Alias”." in page.text
    page.submit(**{"use-C": "team", "update": ""})
    assert page.soup.select_one(".entries strong").text == "Owls"
    assert "Imported 1 team." in page.submit()
    assert scene.season.teams.get().name == "Owls"


def test_the_page_imports_nothing_that_it_has_not_shown(scene):
    page = Page(scene, text=SHEET)
    assert "the preview had changed" in page.submit(**{"use-A": "ignore"})
    assert not scene.season.teams.exists()


def test_a_preview_gone_stale_shows_what_is_now_wrong_and_can_import_the_rest(scene):
    page = Page(scene, text=SHEET)
    scene.enter("Owls")
    assert "Row 2: There is already a team called Owls." in page.submit()
    assert "Imported 1 team. Left out for errors: 1." in page.submit()


def test_the_page_shows_the_columns_of_a_sheet_that_it_cannot_read(scene):
    page = Page(scene, text="101,102\n103,104")
    assert "No column is taken for players" in page.text
    assert len(page.soup.select("select[name^=use-]")) == 2


@pytest.mark.parametrize(("text", "cause"), [("", "Choose a file, or paste"), ('a,b\n"Owls,Rosa', "quotation mark")])
def test_a_refused_form_says_why_and_keeps_what_was_pasted(scene, text, cause):
    page = Page(scene, text=text)
    assert (cause in page.text, page.soup.textarea.text.strip()) == (True, text)
