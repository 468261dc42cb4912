"""The exports that the Share page offers for Excel."""

from collections import Counter
from datetime import datetime, time
from io import BytesIO

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from leagues import actions
from tests.leagues.mixers import Mixer
from tests.leagues.scenes import Scene, drawn_and_docked
from tests.support.pages import Page
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def file_of(scene, table, query="?readable=1"):
    return client_for().get(f"{scene.season.get_absolute_url()}export/{table}.xlsx{query}").content


def sheet_of(*asked):
    return openpyxl.load_workbook(BytesIO(file_of(*asked))).active


def rows_of(*asked):
    return list(sheet_of(*asked).values)


def evening(teams="AB", **settings):
    league = {"time_zone": "America/New_York"}
    return Scene(teams, accounts=False, venue="in_person", first_round="2090-01-03T20:30", league=league, **settings)


def test_the_share_page_offers_them_for_excel():
    links = Page.open(None, evening().season, "share/").soup.select('a[href*=".xlsx"]')
    assert [link["href"].partition("?")[2] for link in links] == ["readable=1"] * 4


def test_the_schedule_has_real_dates_on_the_leagues_clock():
    scene = evening()
    match, sheet = scene.match("A", "B"), sheet_of(scene, "schedule")
    day = datetime.fromisoformat("2090-01-03")
    assert list(sheet.values) == [
        ("Round", "Date", "Time (America/New York)", "Table", "Home", "Away", "Status"),
        ("Round 1", day, time(20, 30), 1, match.home.name, match.away.name, "To be played"),
    ]
    assert [sheet[cell].number_format for cell in ("B2", "C2")] == ["ddd, mmm d, yyyy", "h:mm AM/PM"]
    assert sheet.column_dimensions["B"].width > len("Wed, May 20, 2090")


def test_the_plain_export_is_the_same_before_and_after_a_readable_one():
    scene = evening()
    before = rows_of(scene, "schedule", "")
    file_of(scene, "schedule")
    assert rows_of(scene, "schedule", "") == before
    assert before[1][:6] == (1, "Round 1", 1, "2090-01-03", "20:30", "America/New_York")


def test_a_forfeit_has_no_points():
    scene = evening()
    match = scene.rule("A", "B", "forfeit", winner="home")
    headings, row = rows_of(scene, "results")
    assert dict(zip(headings[-4:], row[-4:], strict=True)) == {
        "Home points": None,
        "Away points": None,
        "Winner": match.home.name,
        "Outcome": "Forfeit",
    }


def test_a_mixers_standings_have_its_averages_as_numbers():
    scene = Mixer(5)
    scene.play_round()
    sheet = sheet_of(scene, "standings")
    headings, first, *_ = sheet.values
    assert dict(zip(headings[5:8], first[5:8], strict=True)) == {
        "Share won": 100,
        "Point difference a match": 200,
        "Points a match": 500,
    }
    assert sheet["H2"].number_format == "0.0"


def test_the_standings_have_a_division_only_where_there_are_several():
    figures = ("Played", "Won", "Lost", "Points for", "Points against", "Point difference")
    assert rows_of(evening(), "standings")[0] == ("Rank", "Team", *figures, "Notes")
    assert [row[0] for row in rows_of(evening("ABCD", divisions=2), "standings")] == ["Division", 1, 1, 2, 2]


def column_of(scene, heading, table="standings"):
    return next(values for first, *values in zip(*rows_of(scene, table), strict=True) if first == heading)


def test_draws_league_points_and_the_reason_for_an_adjustment_are_shown():
    scene = drawn_and_docked()
    assert (column_of(scene, "Drawn"), column_of(scene, "League points")) == ([1, 1], [1, -1])
    assert column_of(scene, "Notes") == [None, "Adjusted by −2: Came late."]
    assert column_of(scene, "Outcome", "results") == ["Drawn"]


def test_a_bracket_says_who_is_still_in_and_where_the_rest_went_out():
    scene = evening("ABCD", format="knockout")
    scene.win(*scene.unplayed()[0])
    assert column_of(scene, "Finish") == ["Still in"] * 3 + ["Semifinal"]


def test_pools_are_numbered_and_say_how_their_teams_did_in_the_playoffs():
    scene = evening("ABCD", divisions=2, pools=True, playoff_teams=1)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    scene.play_all()
    assert column_of(scene, "Pool") == [1, 1, 2, 2]
    finishes = dict(zip(column_of(scene, "Team"), column_of(scene, "Playoffs"), strict=True))
    assert (finishes.pop("A"), Counter(finishes.values())) == ("Champion", {"Runner-up": 1, None: 2})


@pytest.mark.parametrize("name", ["=1+1", "#N/A", "007", "1/2"])
def test_a_name_stays_text(name):
    scene = evening()
    actions.rename_team(scene.organiser, scene.team("A"), name)
    cell = sheet_of(scene, "teams")["A2"]
    assert (cell.value, cell.data_type) == (name, "s")


def test_the_file_follows_the_leagues_name_and_color():
    scene = evening()
    file_of(scene, "teams")
    actions.update_league(scene.organiser, scene.league, name="R&D", color="#f2c230")
    sheet = sheet_of(scene, "teams")
    assert (sheet["A1"].fill.fgColor.rgb[2:], sheet["A1"].font.color.rgb[2:]) == ("f2c230", "000000")
    assert sheet.oddHeader.center.text == "R&&D: Spring"


def test_the_teams_file_imports_into_another_league():
    source, other = evening(), Scene("", start=False)
    file = SimpleUploadedFile("teams.xlsx", file_of(source, "teams"))
    api_for(other.organiser).post(f"/api/v1/seasons/{other.season.pk}/teams/import/", {"file": file}, "multipart")
    assert rows_of(other, "teams") == [("Team", "Player 1", "Player 2"), ("A", "a1", "a2"), ("B", "b1", "b2")]


def test_the_api_takes_the_flag_for_csv_too_and_refuses_what_is_neither_yes_nor_no():
    path = f"/api/v1/seasons/{evening().season.pk}/export/schedule.csv?readable="
    assert "Round 1,2090-01-03,20:30:00,1," in api_for().get(f"{path}1").text
    assert list(api_for().get(f"{path}maybe").json()) == ["readable"]
