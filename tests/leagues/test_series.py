"""Series of nights. The clock starts at noon UTC on Monday, January 4, 2027."""

from datetime import UTC, date, datetime

import pytest
from django.core import mail
from django.urls import reverse

from leagues import actions, limits
from leagues.models import Season, Series
from leagues.models.series import WEEKDAYS
from tests.leagues.scenes import Club, notices, refused, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def club(later):
    return Club(weekdays=WEEKDAYS[:5], weekday_rules={"thursday": {"preset": "whiz"}})


def days(club, **filters):
    return [season.night.day for season in club.league.seasons.filter(**filters).order_by("night")]


def test_a_week_has_one_night_for_each_weekday_with_its_own_rules(club, later):
    for _ in range(6):
        later(days=1)
    nights = club.league.seasons.order_by("night")
    assert [(each.night.day, each.ruleset.preset) for each in nights] == [
        *((day, "standard") for day in (4, 5, 6)),
        (7, "whiz"),
        *((day, "standard") for day in (8, 11)),
    ]
    first = nights[0]
    assert (first.name, first.format, first.auto_start) == ("Nightly, Jan 4, 2027", "knockout", True)


def test_the_next_night_is_made_at_the_hour_of_the_last(club, later):
    later(hours=7, minutes=59)
    assert days(club) == [4]
    later(minutes=1)
    assert days(club) == [4, 5]


def test_nights_keep_the_leagues_wall_time_when_the_clocks_change(later):
    later(days=68)
    club = Club(league={"time_zone": "America/New_York"})
    later(days=1)
    starts = [each.first_starts_at for each in club.league.seasons.order_by("night")]
    assert starts == [datetime(2027, 3, 14, 1, tzinfo=UTC), datetime(2027, 3, 15, 0, tzinfo=UTC)]


def test_a_new_time_zone_is_followed(club, later):
    actions.update_league(club.organiser, club.league, time_zone="Europe/Athens")
    later(hours=6)
    assert days(club) == [4, 5]


def test_no_night_is_made_for_the_days_that_the_server_was_down(club, later):
    later(days=17)
    later(seconds=3)
    assert days(club) == [4, 21]


def test_a_deleted_night_is_not_made_again_until_it_is_put_back(club, later):
    actions.delete_season(club.organiser, club.night)
    later(minutes=1)
    actions.update_series(club.organiser, club.series, time="21:00")
    assert days(club) == [5]
    actions.restore_night(club.organiser, club.series, date(2027, 1, 4))
    assert days(club) == [4, 5]


def test_a_change_reaches_a_night_that_has_not_opened_and_leaves_what_the_host_set_for_it(club):
    actions.update_season(club.organiser, club.night, best_of=3)
    actions.update_series(club.organiser, club.series, time="21:00", format="swiss", name="Late")
    night = club.night
    assert (night.name, night.first_round) == ("Late, Jan 4, 2027", "2027-01-04T21:00")
    assert (night.format, night.best_of) == ("swiss", 3)


def test_a_change_leaves_a_night_whose_check_in_is_open(club, later):
    later(hours=7, minutes=40)
    actions.update_series(club.organiser, club.series, format="swiss", weekdays=["tuesday"])
    assert list(club.league.seasons.order_by("night").values_list("format", flat=True)) == ["knockout", "swiss"]


def test_a_time_that_has_passed_today_holds_from_tomorrow(club):
    actions.update_series(club.organiser, club.series, time="09:00")
    assert [each.first_round for each in club.league.seasons.order_by("night")] == [
        "2027-01-04T20:00",
        "2027-01-05T09:00",
    ]


def test_a_pause_takes_away_the_next_night_and_resuming_makes_one(club, later):
    actions.update_series(club.organiser, club.series, paused=True)
    later(days=2)
    assert days(club) == []
    actions.update_series(club.organiser, club.series, paused=False)
    assert days(club) == [6]


def test_skipping_a_night_that_has_entries_asks_first_and_tells_them(club):
    club.enter("A")
    host, skip = client_for(club.organiser), reverse("leagues:skip-series-night", args=[club.series.pk])
    asked = host.post(skip, {"date": "2027-01-04"})
    assert ("already signed up" in asked.text, days(club)) == (True, [4])
    host.post(skip, {"date": "2027-01-04", "agreed": asked.context["unconfirmed"].digest})
    assert (days(club), notices("a1")[-1]) == ([5], "Nightly, Jan 4, 2027 is canceled")


def test_a_later_night_can_be_skipped_ahead_of_time(club, later):
    actions.skip_night(club.organiser, club.series, date(2027, 1, 5))
    later(days=1)
    assert days(club) == [4, 6]


@pytest.mark.parametrize(("day", "why"), [(9, "not played on Saturdays"), (1, "has passed"), (4, "too late")])
def test_what_cannot_be_skipped_says_why(club, day, why):
    club.play("AB")
    with refused(why):
        actions.skip_night(club.organiser, club.series, date(2027, 1, day))


def test_deleting_a_series_keeps_the_nights_that_were_played(club, later):
    club.play("AB")
    later(days=1)
    actions.delete_series(club.organiser, club.series)
    later(days=1)
    assert days(club) == [4]


def test_a_series_that_nobody_plays_pauses_itself_and_can_be_resumed(later, monkeypatch):
    monkeypatch.setattr(limits, "UNPLAYED_NIGHTS", 3)
    club = Club(auto_start=False)
    for _ in range(5):
        later(days=1)
    assert (days(club), notices("olga", "decision")) == ([4, 5, 6], ["Nightly is paused"])
    actions.update_series(club.organiser, club.series, paused=False)
    later(days=1)
    assert days(club) == [4, 5, 6, 9, 10]
    assert days(club, status="open") == [9, 10]


def test_a_deleted_league_takes_its_series(club, later):
    actions.delete_league(club.organiser, club.league)
    later(days=1)
    assert (Series.objects.count(), Season.objects.count()) == (0, 0)


def test_a_league_has_only_so_many_series(club, monkeypatch):
    monkeypatch.setattr(limits, "SERIES_IN_LEAGUE", 1)
    with refused("can have 1 series"):
        actions.create_series(club.organiser, club.league, name="More", weekdays=["monday"], time="10:00")


def test_the_api_takes_a_seasons_own_names_and_gives_back_what_it_takes(club):
    api, path = api_for(club.organiser), f"/api/v1/leagues/{club.league.slug}/series/"
    body = {"name": "Sunday", "weekdays": ["sunday"], "time": "14:00", "format": "round_robin", "tables": 2}
    made = api.post(path, body | {"rules": {"preset": "quick"}, "venue": "in_person"}).json()
    assert made.items() >= (body | {"auto_start": False, "paused": False}).items()
    night = api.get(f"/api/v1/seasons/{made['next_season']}/").json()
    assert (night["series"], night["night"], night["tables"]) == (made["id"], "2027-01-10", 2)
    assert night["rules"]["target"] == 250
    assert api.patch(f"/api/v1/series/{made['id']}/", made).json() == made


def test_weekdays_are_names_in_any_case_whole_or_short(club):
    api, path = api_for(club.organiser), f"/api/v1/series/{club.series.pk}/"
    body = {"weekdays": ["THURS", "Sun", " tu", "Mondays", "Wed."], "weekday_rules": {"Thu": {"preset": "whiz"}}}
    made = api.patch(path, body | {"time": "19:30:00"}).json()
    assert made["weekdays"] == ["monday", "tuesday", "wednesday", "thursday", "sunday"]
    assert (list(made["weekday_rules"]), made["time"]) == (["thursday"], "19:30")
    for wrong in (0, 4, "T", "s", "monday tuesday"):
        assert "is not a day of the week. Give its name" in str(api.patch(path, {"weekdays": [wrong]}).json())


@pytest.mark.parametrize(
    "wrong",
    [
        {"weekdays": []},
        {"weekdays": ["someday"]},
        {"time": "8pm"},
        {"name": "x" * 50},
        {"weekday_rules": {"someday": {}}},
        {"weekday_rules": {"monday": {"preset": "nope"}}},
        {"skip_dates": ["soon"]},
        {"best_of": 2},
    ],
)
def test_a_bad_setting_is_named(club, wrong):
    answer = api_for(club.organiser).patch(f"/api/v1/series/{club.series.pk}/", wrong)
    assert (answer.status_code, answer.json().keys()) == (400, wrong.keys())


def test_the_form_keeps_a_weekdays_own_rules_that_are_no_preset(club):
    own = {"friday": {"preset": "whiz", "target": 300}}
    before = actions.update_series(club.organiser, club.series, weekday_rules=own).weekday_rules
    host, path = client_for(club.organiser), reverse("leagues:edit-series", args=[club.series.pk])
    form = host.get(path).context["form"]
    sent = {name: form[name].value() for name in form.fields if name not in ("rules", "league_points", "tiebreaks")}
    sent = {name: value for name, value in sent.items() if value is not None} | {"rules_on_monday": "mirror"}
    assert host.post(path, sent).status_code == 302
    assert club.series.weekday_rules["friday"] == before["friday"]
    assert club.night.ruleset.preset == "mirror"


def test_the_home_page_has_tonight_and_not_a_night_that_was_left_unfinished(club, later):
    club.join("meg")
    assert "Tonight at 8:00" in client_for(user("meg")).get("/").text.replace("\xa0", " ")
    club.begin("AB")
    later(hours=21)
    assert "Under way" not in client_for(user("meg")).get("/").text


def test_skipping_tonight_tells_whoever_checked_in_and_takes_back_the_call_to_the_rest(club, later):
    for name in ("meg", "eve"):
        club.join(name)
    later(hours=7, minutes=40)
    actions.check_in(user("meg"), club.night)
    actions.skip_night(club.organiser, club.series, date(2027, 1, 4))
    assert (notices("meg"), notices("eve")) == (["Nightly, Jan 4, 2027 is canceled"], [])


def test_a_night_of_a_series_starts_itself_and_a_canceled_one_counts_for_nothing(club, later):
    later(hours=7, minutes=40)
    for name in ("meg", "eve", "fay", "gus"):
        actions.check_in(club.join(name).user, club.night)
    later(minutes=20)
    assert (days(club, status="running"), days(club, status="open")) == ([4], [5])
    actions.record_result(club.organiser, club.night.matches.in_full().get(), [actions.GameScore(500, 300)])
    mail.outbox.clear()
    later(days=1)
    assert (days(club, canceled_at__isnull=False), mail.outbox) == ([5], [])
    rows = api_for().get(f"/api/v1/leagues/{club.league.slug}/leaderboard/").json()["results"]
    assert [(row["points"], row["played"]) for row in rows] == [(8, 1), (8, 1), (1, 1), (1, 1)]
