"""What is built once and shown many times is never stale, and never another reader's."""

import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from io import BytesIO

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from icalendar import Calendar

from leagues import actions, calendars
from leagues.competition import ratings as rating
from leagues.queries import cache
from leagues.queries.players import compute_ratings, ratings
from leagues.views import seasons
from tests.leagues.scenes import Scene, user
from tests.support.pages import Page
from tests.support.people import client_for

db = pytest.mark.django_db


def texts(path, selector, reader=None):
    return Page.open(reader and user(reader), path).texts(selector)


def page_of(scene, tail=""):
    return f"{scene.season.get_absolute_url()}{tail}"


def calendar_of(scene):
    return f"/api/v1/seasons/{scene.season.pk}/calendar.ics"


@db
def test_each_reader_of_one_version_sees_only_their_own_team_marked():
    scene = Scene("ABC")
    marked = [texts(page_of(scene), "tr.mine a", name) for name in ("a1", None, "b2", "olga")]
    assert marked == [["A"], [], ["B"], []]


@db
def test_a_name_cannot_pass_for_the_mark_of_a_readers_team():
    scene = Scene("AB")
    name = f'class="team-{scene.team("A").pk} x'
    actions.rename_team(scene.organiser, scene.team("B"), name)
    assert texts(page_of(scene), ".standings th a", "a1") == ["A", name]


@db
def test_the_standings_page_follows_a_result_a_new_name_and_a_withdrawal():
    scene = Scene("ABC")
    assert texts(page_of(scene), ".standings th a") == ["A", "B", "C"]
    scene.win("C", "A")
    assert texts(page_of(scene), ".standings th a") == ["C", "B", "A"]
    actions.rename_team(scene.organiser, scene.team("C"), "Kings")
    assert texts(page_of(scene), ".standings th a") == ["Kings", "B", "A"]
    actions.withdraw_team(scene.organiser, scene.team("A"))
    assert texts(page_of(scene), ".standings .badge") == ["Withdrawn"]


@db
def test_a_claimed_name_brings_the_mark_of_its_team():
    scene = Scene("AB", accounts=False)
    scene.join("ann")
    assert texts(page_of(scene), "tr.mine a", "ann") == []
    actions.claim_by_link(user("ann"), scene.member("b1").claim_token)
    assert texts(page_of(scene), "tr.mine a", "ann") == ["B"]


@db
def test_an_unchanged_standings_page_takes_one_query():
    path, client = page_of(Scene("AB")), client_for()
    client.get(path)
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200
    assert len(made) == 1


@db
def test_nothing_cached_outlasts_a_leagues_going_private():
    scene, client = Scene("AB"), client_for()
    paths = [page_of(scene, tail) for tail in ("", "progress/", "export/schedule.csv")] + [calendar_of(scene)]
    tags = [client.get(path).get("ETag", "") for path in paths]
    actions.update_league(scene.organiser, scene.league, visibility="private")
    answers = [client.get(path, headers={"If-None-Match": tag}) for path, tag in zip(paths, tags, strict=True)]
    assert [answer.status_code for answer in answers] == [302, 302, 302, 404]


@db
def test_a_large_seasons_progress_shows_one_division_beginning_with_the_readers(monkeypatch):
    monkeypatch.setattr(seasons, "MOST_TEAMS_ON_A_PROGRESS_PAGE", 3)
    scene = Scene("ABCD", divisions=2)
    lower = scene.season.teams.filter(division=2).first().members[0].name
    for query, name, level in (("", None, 1), ("", lower, 2), ("?division=1", lower, 1), ("?division=9", None, 1)):
        headings = texts(page_of(scene, f"progress/{query}"), "h2", name)
        assert [each for each in headings if "Cross" in each] == [f"Cross-table: division {level}"]


@db
def test_the_cross_table_gives_each_team_its_own_side_of_a_result():
    scene = Scene("AB")
    match = scene.win("B", "A", (500, -20))
    page = Page.open(None, page_of(scene, "progress/"))
    assert page.texts(".cross td") == ["", "W 500 to −20", "L −20 to 500", ""]
    assert {link["href"] for link in page.soup.select(".cross a")} == {match.get_absolute_url()}


def move(scene):
    actions.move_match(scene.organiser, scene.match("A", "B"), datetime(2090, 1, 2, tzinfo=UTC))


CHANGES = {
    "a move": ("export/schedule.csv", move, "2090-01-02"),
    "a move, in the calendar": (None, move, "DTSTART:20900102"),
    "going overdue": ("export/schedule.csv", lambda s: s.season.matches.update(status="overdue"), "overdue"),
    "a result": ("export/results.csv", lambda s: s.win("A", "B", (512, 3)), "512"),
    "a team's name": (None, lambda s: actions.rename_team(s.organiser, s.team("A"), "Kings"), "Kings"),
    "the league's name": (None, lambda s: actions.update_league(s.organiser, s.league, name="Fridays"), "Fridays"),
    "the league's zone": (
        "export/schedule.csv",
        lambda s: actions.update_league(s.organiser, s.league, time_zone="Asia/Tokyo"),
        "Asia/Tokyo",
    ),
    "a player's name": ("export/teams.csv", lambda s: actions.rename_member(s.organiser, s.member("a1"), "Zed"), "Zed"),
}


@db
@pytest.mark.parametrize("change", CHANGES)
def test_a_file_is_not_sent_again_until_what_it_shows_changes(change):
    (tail, act, shown), scene, client = CHANGES[change], Scene("AB", accounts=False), client_for()
    path = page_of(scene, tail) if tail else calendar_of(scene)
    known = {"If-None-Match": client.get(path)["ETag"]}
    assert client.get(path, headers=known).status_code == 304
    act(scene)
    assert shown in client.get(path, headers=known).text


@db
def test_a_personal_calendar_holds_its_owners_matches_as_they_now_stand():
    scene = Scene("ABC")
    feeds = [actions.subscription_of(user(name)).calendar_path for name in ("a1", "c1")]
    assert [client_for().get(feed).text.count("DTSTART:20900102") for feed in feeds] == [0, 0]
    move(scene)
    assert [client_for().get(feed).text.count("DTSTART:20900102") for feed in feeds] == [1, 0]


@db
def test_a_file_is_built_once_and_sent_compressed_only_to_those_who_take_it(monkeypatch):
    path, client = calendar_of(Scene("AB")), client_for()
    plain = client.get(path).content
    monkeypatch.delattr(calendars, "_calendar")
    assert gzip.decompress(client.get(path, headers={"Accept-Encoding": "gzip, br"}).content) == plain
    assert client.get(path, headers={"Accept-Encoding": "br, gzip;q=0"}).content == plain


@db
def test_a_calendar_is_what_icalendar_itself_would_write():
    scene = Scene("AB", venue="in_person", league={"name": "Zoë's; league, " + "李" * 40})
    actions.rename_team(scene.organiser, scene.team("A"), "a\\b;c," + "é" * 50)
    written = client_for().get(calendar_of(scene)).content
    calendar = Calendar.from_ical(written)
    assert calendar.to_ical() == written
    assert calendar.events[0]["summary"] == str(scene.season.matches.get())


@db
def test_a_workbook_has_bold_frozen_headings_and_takes_no_name_for_an_error():
    scene = Scene("AB")
    actions.rename_team(scene.organiser, scene.team("A"), "#N/A")
    sheet = openpyxl.load_workbook(BytesIO(client_for().get(page_of(scene, "export/teams.xlsx")).content)).active
    assert (sheet.freeze_panes, sheet["A1"].font.bold, sheet["A2"].font.bold) == ("A2", True, False)
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("#N/A", "s")


def test_of_many_who_ask_at_once_one_builds():
    builds, everyone, twice = [], threading.Barrier(8), threading.Event()

    def build():
        builds.append(1)
        twice.set() if len(builds) > 1 else twice.wait(0.2)
        return b"file"

    def ask(_):
        everyone.wait()
        return cache.cached_output("crowd", "1", build)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(8))) == [b"file"] * 8
    assert builds == [1]


def test_outputs_past_the_size_limit_push_out_the_least_used():
    third = bytes(cache.OUTPUT_BYTES // 3)
    for name in "abc":
        cache.cached_output(name, "1", lambda: third)
    assert cache.cached_output("huge", "1", lambda: third * 4) == third * 4
    assert [cache.cached_output(name, "1", lambda: b"new") == b"new" for name in "cba"] == [False, False, True]
    cache.forget_outputs()


@pytest.fixture
def two_seasons(db, monkeypatch):
    """With a mark every 12 matches, the first season's 30 have three. The second has one match left."""
    monkeypatch.setattr("leagues.queries.ladders.LEAST_BETWEEN_MARKS", 12)
    scene = Scene("ABCDEF", accounts=False, legs=2)
    first = list(scene.season.matches.in_full())
    for match in first:
        actions.record_result(scene.organiser, match, [actions.GameScore(500, match.pk * 7 % 3 * 300)])
    scene.open_season(name="Fall")
    for name in "ABC":
        scene.enter(name, accounts=False)
    actions.start_season(scene.organiser, scene.season)
    scene.win("A", "B")
    scene.win("C", "A")
    return scene, first


def test_a_corrected_old_result_gives_exactly_what_a_full_computation_does(two_seasons):
    scene, first = two_seasons
    for match in (first[0], first[17], first[-1]):
        before = ratings(scene.league)
        match.refresh_from_db()
        scores = [actions.GameScore(match.away_points, match.home_points)]
        actions.rule(scene.organiser, match, "correct", "Written backward.", games=scores)
        assert before != ratings(scene.league) == compute_ratings(scene.league)
    actions.rule(scene.organiser, first[3], "void", "Never played.")
    assert ratings(scene.league) == compute_ratings(scene.league)


def test_a_new_result_rates_only_the_matches_since_the_last_mark(two_seasons, monkeypatch):
    scene, _ = two_seasons
    ratings(scene.league)
    scene.win("B", "C")
    rated, add = [], rating.Ladder.add
    monkeypatch.setattr(rating.Ladder, "add", lambda ladder, some: rated.extend(some) or add(ladder, some))
    ratings(scene.league)
    assert len(rated) == 3


@db
def test_teams_that_share_a_form_each_show_it():
    scene = Scene("ABCD")
    scene.win("A", "B")
    scene.win("C", "D")
    assert texts(page_of(scene, ""), "td .form-guide .w") == ["W", "W"]
    assert texts(page_of(scene, ""), "td .form-guide .l") == ["L", "L"]
