"""Start times, tables and skipped dates; changing them in mid-season; and moves that have a catch."""

from collections import Counter
from datetime import UTC, date, datetime

import pytest

from leagues import actions
from leagues.models import Notice
from tests.leagues.scenes import Scene, entered, fresh, notices, refused, user
from tests.support.people import api_for, client_for

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("later")]
FIRST = {"first_round": "2027-01-05T19:00"}
TWICE = FIRST | {"start_times": ["19:00", "20:30"]}


def times(scene):
    return [f"{each.starts_at.astimezone(scene.league.zone):%m-%d %H:%M}" for each in scene.season.calendar.all()]


def days(scene):
    return [time[:5] for time in times(scene)]


def january(day, hour=19, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=UTC)


def change(scene, **settings):
    actions.update_season(scene.organiser, scene.season, **settings)


def cancel(scene, day, reason=""):
    actions.cancel_night(scene.organiser, scene.season, date(2027, 1, day), reason)


def play(scene, number):
    for match in scene.season.matches.filter(round__number=number).for_listing():
        scene.win(match.home.name, match.away.name)


def post(scene, path, **body):
    return api_for(scene.organiser).post(f"/api/v1/{path}", body, format="json")


def test_the_bar_league_fits_ten_nights_on_five_tables_around_its_holidays():
    holidays = {"skip_dates": ["2027-02-16", "2027-01-19"]}
    scene = entered(14, venue="in_person", table_limit=5, **TWICE, **holidays)
    preview = api_for().get(f"/api/v1/seasons/{scene.season.pk}/nights/").json()
    actions.start_season(scene.organiser, scene.season)
    assert times(scene)[:5] == ["01-05 19:00", "01-05 20:30", "01-12 19:00", "01-12 20:30", "01-26 19:00"]
    assert (len(times(scene)), len(set(days(scene))), times(scene)[-1]) == (19, 10, "03-23 19:00")
    assert Counter(scene.season.matches.values_list("table_number", flat=True)) == {1: 19, 2: 18, 3: 18, 4: 18, 5: 18}
    assert (preview["ends_at"], preview["matches_each"]) == ("2027-03-23T19:00:00Z", [13, 13])
    assert [night["date"] for night in preview["nights"] if night["is_skipped"]] == ["2027-01-19", "2027-02-16"]


@pytest.mark.parametrize(
    "settings",
    [{"format": "swiss"}, {"format": "knockout"}, {"format": "double_knockout"}, {"divisions": 2, "legs": 2}],
)
def test_the_preview_is_what_the_start_makes(settings):
    scene = entered(7, skip_dates=["2027-01-12"], **TWICE, **settings)
    path = f"/api/v1/seasons/{scene.season.pk}"
    foreseen = [
        each["starts_at"] for night in api_for().get(f"{path}/nights/").json()["nights"] for each in night["rounds"]
    ]
    actions.start_season(scene.organiser, scene.season)
    assert foreseen == [each["starts_at"] for each in api_for().get(f"{path}/rounds/").json()["results"]]


def test_the_preview_supposes_any_number_of_teams_and_adds_the_playoffs():
    scene = Scene("", start=False, playoff_teams=4, **FIRST)
    page = f"/seasons/{scene.season.pk}/nights/"
    assert "It takes at least 2 teams" in client_for().get(page).text
    words = " ".join(client_for().get(page, {"teams": 6}).text.split())
    assert "ends on Tuesday, February 2, 2027</strong>. The playoffs would end on Tuesday, February 16." in words


def test_start_times_keep_to_the_wall_clock_when_it_changes():
    scene = Scene("ABCDEF", league={"time_zone": "America/New_York"}, **TWICE | {"first_round": "2027-03-09T08:00"})
    assert times(scene) == ["03-09 19:00", "03-09 20:30", "03-16 19:00", "03-16 20:30", "03-23 19:00"]


def test_a_round_limit_cuts_the_season_short():
    scene = Scene("ABCDEF", round_limit=3, **FIRST)
    assert (len(times(scene)), scene.season.matches.count()) == (3, 9)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"start_times": ["7pm"]}, "“7pm” is not a time such as 19:00"),
        ({"start_times": ["19:00", "19:00"]}, "19:00 is there twice"),
        ({"skip_dates": ["2027-02-30"]}, "is not a date such as"),
        ({"skip_dates": ["0001-01-01"]}, "Choose a year"),
        ({"skip_dates": ["2027-01-12"], "days_between_rounds": 0}, "needs 1 or more days"),
        ({"start_times": ["19:00", "21:00"], "days_between_rounds": 0}, "need 1 or more days"),
        ({"tables": 0}, "greater than or equal to 1"),
    ],
)
def test_a_calendar_that_cannot_be_is_refused_by_its_field(settings, cause):
    scene = Scene("", start=False)
    answer = post(scene, f"leagues/{scene.league.slug}/seasons/", name="Fall", **FIRST, **settings)
    assert cause in answer.json()[next(iter(settings))][0]


def test_canceling_a_night_moves_the_rest_along_and_tells_each_player_once():
    scene = Scene("ABCDEF", **TWICE)
    play(scene, 1), play(scene, 2)
    stand_in = scene.join("sub")
    match = scene.season.matches.filter(round__number=4).in_full().first()
    actions.name_substitute(scene.organiser, match, match.north_id, stand_in.pk)
    Notice.objects.all().delete()
    cancel(scene, 12, "Snow.")
    assert times(scene) == ["01-05 19:00", "01-05 20:30", "01-19 19:00", "01-19 20:30", "01-26 19:00"]
    assert all(each.starts_at == each.round.starts_at for each in scene.season.matches.for_listing())
    assert Counter(Notice.objects.values_list("title", flat=True)) == {"No play on Tuesday, January 12": 13}
    assert (fresh(match).north, fresh(match).sequence) == (stand_in, 1)
    assert "Snow." in Notice.objects.first().text


def test_a_night_is_canceled_once_and_can_be_put_back():
    scene = Scene(**FIRST)
    cancel(scene, 12)
    with refused("already no play on Tuesday, January 12"):
        cancel(scene, 12)
    change(scene, skip_dates=[])
    assert days(scene) == ["01-05", "01-12", "01-19"]


def test_a_date_with_no_round_left_cannot_be_canceled():
    scene = Scene(**FIRST)
    play(scene, 1)
    for day in (5, 13):
        with refused("No round is left"):
            cancel(scene, day)
    assert scene.season.skip_dates == []


def test_a_night_can_be_canceled_the_morning_after_with_one_match_played(later):
    scene = Scene(**FIRST)
    scene.win("A", "D")
    later(days=2)
    cancel(scene, 5)
    assert days(scene) == ["01-12", "01-19", "01-26"]
    assert [scene.match(*pair).starts_at for pair in ("AD", "BC")] == [january(5), january(12)]
    assert scene.match("B", "C").status == "scheduled"


def test_an_old_night_goes_after_those_that_were_played_since(later):
    scene = Scene(**FIRST)
    later(days=9)
    play(scene, 2)
    cancel(scene, 5)
    assert days(scene) == ["01-19", "01-12", "01-26"]


def test_a_match_played_early_does_not_pin_its_round():
    scene = Scene(**FIRST)
    early = scene.season.matches.for_listing().last()
    scene.win(early.home.name, early.away.name)
    cancel(scene, 12)
    assert days(scene) == ["01-05", "01-19", "01-26"]


def test_an_agreed_time_is_kept_and_a_clash_with_it_is_named():
    scene = Scene(**FIRST)
    kept = scene.season.matches.in_full().get(round__number=3, home=scene.team("C"))
    actions.move_match(scene.organiser, kept, january(19, 19, 30))
    answer = post(scene, f"seasons/{scene.season.pk}/nights/cancel/", date="2027-01-12").json()
    assert fresh(kept).starts_at == january(19, 19, 30)
    assert [warning.split(":")[0] for warning in answer["warnings"]] == [
        f"{team} will be in two places" for team in ("D", "C")
    ]


def test_rounds_moved_by_hand_before_the_night_stay():
    scene = Scene("ABCDEF", **FIRST)
    for number, day in ((2, 14), (5, 7)):
        actions.move_round(scene.organiser, scene.season.calendar.get(number=number), january(day))
    cancel(scene, 19)
    assert days(scene) == ["01-05", "01-14", "01-26", "02-02", "01-07"]


def test_a_round_started_early_leaves_the_others_their_places():
    scene = Scene(venue="in_person", **FIRST)
    actions.call_round(scene.organiser, scene.season.calendar.get(number=1))
    change(scene, start_times=["20:00"])
    assert times(scene) == ["01-04 12:00", "01-12 20:00", "01-19 20:00"]


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ({"start_times": ["20:00"]}, ["01-12 20:00", "01-19 20:00"]),
        ({"start_times": ["19:00", "20:30"]}, ["01-12 19:00", "01-12 20:30"]),
        ({"days_between_rounds": 14}, ["01-19 19:00", "02-02 19:00"]),
        ({"days_between_rounds": 1}, ["01-07 19:00", "01-08 19:00"]),
    ],
)
def test_a_running_season_is_laid_out_again_from_now(later, settings, wanted):
    scene = Scene(**FIRST)
    play(scene, 1)
    later(days=3)
    change(scene, **settings)
    assert times(scene) == ["01-05 19:00", *wanted]
    assert notices("a1").count("New dates for Spring") == 1


def test_a_skipped_date_that_moves_nothing_tells_nobody():
    scene = Scene(**FIRST)
    change(scene, skip_dates=["2027-01-13"])
    assert "New dates for Spring" not in notices("a1")


def test_swiss_rounds_that_are_not_paired_yet_move_too():
    scene = Scene(format="swiss", rounds=3, **FIRST)
    cancel(scene, 12)
    play(scene, 1)
    assert set(scene.season.matches.unplayed().values_list("starts_at", flat=True)) == {january(19)}


@pytest.mark.parametrize(
    ("days_between", "drawn", "moved"),
    [
        (None, ["01-12 20:30", "01-19 19:00"], ["01-19 19:00", "01-19 20:30"]),
        (0, ["01-12 20:30"] * 2, ["01-19 20:30"] * 2),
    ],
)
def test_playoffs_keep_the_calendar_and_can_lose_a_night(days_between, drawn, moved):
    scene = Scene(playoff_teams=4, **TWICE)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season, days_between_rounds=days_between)
    assert times(scene)[3:] == drawn
    cancel(scene, 12)
    assert times(scene) == ["01-05 19:00", "01-05 20:30", "01-12 19:00", *moved]


@pytest.mark.django_db(transaction=True)
def test_a_large_season_moves_whole_in_steps():
    scene = entered(40, **FIRST)
    actions.start_season(scene.organiser, scene.season)
    cancel(scene, 5)
    assert days(scene)[0] == "01-12"
    assert all(each.starts_at == each.round.starts_at for each in scene.season.matches.for_listing())


def test_the_first_round_of_a_night_can_be_put_off_until_the_next_night():
    scene = Scene(**TWICE)
    assert actions.propose_times(user("a1"), scene.match("A", "D"), [january(8)]).proposed_times.count() == 1


@pytest.mark.parametrize(
    ("time", "wanted"),
    [
        ("2027-01-06T19:00", []),
        ("2027-03-01T19:00", []),
        ("2027-01-03T19:00", ["That time is in the past."]),
        ("2027-01-12T19:30", ["D will be in two places", "A will be in two places"]),
    ],
)
def test_a_moved_match_answers_with_its_warnings(time, wanted):
    scene = Scene(**FIRST)
    answer = post(scene, f"matches/{scene.match('A', 'D').pk}/move/", starts_at=time).json()
    assert ([each.split(":")[0] for each in answer["warnings"]], answer["starts_at"]) == (wanted, f"{time}:00Z")


@pytest.mark.parametrize(
    ("time", "wanted"),
    [
        ("2027-01-13T19:00", []),
        ("2027-01-20T19:00", ["Round 2 will come after Round 3."]),
        ("2027-01-04T19:00", ["Round 2 will come before Round 1."]),
        ("2027-01-19T19:00", ["6 teams will be in two places: they also play then in Round 3."]),
    ],
)
def test_a_moved_round_answers_with_its_warnings(time, wanted):
    scene = Scene("ABCDEF", **FIRST)
    assert post(scene, f"seasons/{scene.season.pk}/rounds/2/move/", starts_at=time).json()["warnings"] == wanted


def test_a_page_asks_first_and_a_program_can():
    scene = Scene(**FIRST)
    match, time = scene.match("A", "D"), {"starts_at": "2027-01-12T19:00"}
    assert "A will be in two places" in client_for(scene.organiser).post(f"/matches/{match.pk}/move/", time).text
    assert post(scene, f"matches/{match.pk}/move/?ask_first=true", **time).status_code == 409
    assert fresh(match).starts_at == january(5)


def test_a_match_that_holds_up_a_bracket_is_warned_of():
    scene = Scene(format="knockout", **FIRST)
    answer = post(scene, f"matches/{scene.match('A', 'D').pk}/move/", starts_at="2027-01-13T19:00").json()
    assert answer["warnings"] == ["It will come after Final, which is drawn from its result."]


def test_a_moved_match_takes_a_free_table_and_says_if_there_is_none():
    scene = Scene("ABCDEF", venue="in_person", table_limit=1, **FIRST)
    first = scene.season.matches.first()
    answer = post(scene, f"matches/{first.pk}/move/", starts_at="2027-01-12T19:00").json()
    assert (answer["table_number"], answer["warnings"]) == (2, ["There will be 2 matches at one time, on 1 table."])


def test_a_substitute_can_play_both_rounds_of_a_night_of_long_matches():
    scene = Scene(best_of=3, **TWICE)
    stand_in = scene.join("sub")
    for number in (1, 2):
        match = scene.season.matches.filter(round__number=number).in_full().first()
        actions.name_substitute(scene.organiser, match, match.north_id, stand_in.pk)
    assert scene.season.matches.seating([stand_in]).count() == 2
