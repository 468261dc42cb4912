"""The leaderboard, and a league whose nights must not bury the rest. The clock starts on January 4, 2027."""

import pytest
from django.core import mail
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from leagues import actions
from leagues.actions import Entrant, GameScore
from leagues.models import Notice, Season, Team
from leagues.services import team_names
from tests.leagues.mixers import Mixer
from tests.leagues.scenes import Club, Scene, end_of, notices, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def board(scene, query=""):
    """Points and titles, of each team's first player."""
    rows = api_for().get(f"/api/v1/leagues/{scene.league.slug}/leaderboard/?{query}").json()["results"]
    return {row["member"]["name"]: (row["points"], row["titles"]) for row in rows if row["member"]["name"][-1] != "2"}


def page(scene, name, query="", reader="olga"):
    return client_for(user(reader)).get(reverse(f"leagues:{name}", args=[scene.league.slug]) + query).text


def test_points_are_for_playing_for_each_player_behind_and_for_the_title(later):
    club = Club()
    club.play("ABCD")
    assert board(club) == {"a1": (12, 1), "b1": (5, 0), "c1": (1, 0), "d1": (1, 0)}
    rows = api_for().get(f"/api/v1/leagues/{club.league.slug}/leaderboard/").json()["results"]
    assert [row["rank"] for row in rows] == [1, 1, 3, 3, 5, 5, 5, 5]
    assert "the champions get 12 points each, the runners-up 5" in page(club, "leaderboard")


def test_a_correction_moves_the_points_and_not_the_date(later):
    club = Club()
    club.play("AB")
    assert board(club) == {"a1": (8, 1), "b1": (1, 0)}
    later(days=3)
    club.rule("A", "B", "correct", games=club.scores("B", "A"))
    assert board(club, "to=2027-01-04") == {"b1": (8, 1), "a1": (1, 0)}
    club.rule("A", "B", "replay")
    assert board(club) == {}


def test_dates_are_on_the_leagues_clock_and_include_both_ends(later):
    club = Club(league={"time_zone": "Pacific/Auckland"})
    club.play("AB")
    assert [len(board(club, query)) for query in ("to=2027-01-04", "from=2027-01-06")] == [0, 0]
    whole = ("from=2027-01-05&to=2027-01-05", "from=&to=", "from=0001-01-01&to=9999-12-31")
    assert [len(board(club, query)) for query in whole] == [2, 2, 2]


@pytest.mark.parametrize(("query", "field"), [("from=soon", "from"), ("from=2027-02-01&to=2027-01-01", "to")])
def test_bad_dates_are_named(later, query, field):
    club = Club()
    answer = api_for().get(f"/api/v1/leagues/{club.league.slug}/leaderboard/?{query}")
    assert (answer.status_code, list(answer.json())) == (400, [field])
    assert "errorlist" in page(club, "leaderboard", f"?{query}")


def test_bots_earn_nothing_and_beating_them_earns_nothing(later):
    scene = Scene("A", start=False, format="knockout")
    actions.enter_team(scene.organiser, scene.season, "B", [Entrant(name=name, bot="easy") for name in "XY"])
    actions.start_season(scene.organiser, scene.season)
    scene.play_all()
    assert board(scene) == {"a1": (6, 1)}


def test_a_no_show_earns_nothing(later):
    club = Club()
    club.begin("ABC")
    club.rule("B", "C", "forfeit", winner=end_of(club.match("B", "C"), "B"))
    club.play_all()
    assert board(club) == {"a1": (8, 1), "b1": (1, 0)}


def test_playoffs_decide_the_top_places_and_the_standings_the_rest(later):
    scene = Scene("ABCD", playoff_teams=2)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    scene.win("B", "A")
    expected = {"b1": (12, 1), "a1": (5, 0), "c1": (3, 0), "d1": (1, 0)}
    assert board(scene) == expected
    # As for a large season, or one from an earlier release.
    Season.objects.update(places=None, version="other")
    assert board(scene) == expected


def test_teams_that_nothing_separates_share_the_title(later):
    scene = Scene("ABC")
    for winner, loser in ("AB", "BC", "CA"):
        scene.win(winner, loser)
    assert board(scene) == dict.fromkeys(("a1", "b1", "c1"), (6, 1))


def test_a_claimed_name_brings_its_points(later):
    scene = Scene("AB", accounts=False)
    scene.play_all()
    assert board(scene)["a1"] == (8, 1)
    meg = scene.join("meg")
    actions.claim_by_link(meg.user, scene.member("a1").claim_token)
    first = api_for().get(f"/api/v1/leagues/{scene.league.slug}/leaderboard/").json()["results"][0]
    assert (first["member"]["id"], first["points"]) == (meg.pk, 8)


def test_more_nights_take_no_more_queries(later):
    def queries():
        cache.clear()
        with CaptureQueriesContext(connection) as made:
            for name in ("league", "leaderboard", "club-nights", "log"):
                page(club, name)
        return len(made)

    def play(nights):
        for _ in range(nights):
            club.play("AB")
            later(days=1)

    club = Club()
    play(2)
    few = queries()
    play(3)
    assert (queries(), board(club)["a1"]) == (few, (40, 5))


def test_the_standings_go_on_following_the_regular_season(later):
    club = Club()
    club.open_season(name="Spring")
    regular = club.season
    club.enter("X"), club.enter("Y")
    actions.start_season(club.organiser, regular)
    later(hours=1)
    club.play("AB")
    assert api_for().get(f"/api/v1/leagues/{club.league.slug}/standings/").json()["season"] == regular.pk
    listed = api_for().get(f"/api/v1/leagues/{club.league.slug}/seasons/?is_night=false").json()["results"]
    assert [season["id"] for season in listed] == [regular.pk]


def test_a_nights_entries_are_in_its_own_log_and_its_rulings_in_the_leagues(later):
    club = Club()
    club.play("AB")
    club.rule("A", "B", "correct", games=club.scores("B", "A"))
    logs = [page(club, "log", query) for query in ("", "?nights", f"?night={club.season.pk}")]
    assert ["started with 2 teams" in log for log in logs] == [False, True, True]
    assert "As agreed." in logs[0]


def test_a_nights_matches_are_not_mailed_and_its_notices_go_after_a_week(later):
    club = Club()
    club.begin("ABCD")
    assert notices("a1", "schedule")
    assert [each.subject for each in mail.outbox if "has started" in each.subject or "match" in each.subject] == []
    club.play_all()
    later(days=8)
    assert not Notice.objects.filter(event__night=club.season).exists()


def test_check_in_is_mailed_only_to_those_who_are_new_or_have_come_lately(later):
    club = Club()
    for name in ("gone", "keen"):
        club.join(name)
    club.play("AB")
    later(days=40, hours=7, minutes=30)
    later(seconds=3)
    actions.check_in(user("keen"), club.night)
    club.join("new")
    later(hours=1)
    mail.outbox.clear()
    later(hours=23)
    assert sorted(each.to[0].split("@")[0] for each in mail.outbox) == ["keen", "new"]
    assert notices("gone", "check_in")[-1] == "Check-in is open: Nightly, Feb 14, 2027"


def test_in_a_mixer_each_person_has_their_own_place(later):
    mixer = Mixer(4, rounds=3)
    for margin in (100, 200, 300):
        actions.record_result(
            mixer.organiser, mixer.season.matches.unplayed().in_full().get(), [GameScore(500, margin)]
        )
    rows = api_for().get(f"/api/v1/leagues/{mixer.league.slug}/leaderboard/").json()["results"]
    assert [(row["points"], row["titles"]) for row in rows] == [(9, 1), (3, 0), (2, 0), (1, 0)]


def test_a_regulars_new_name_reaches_the_teams_of_all_their_nights_in_steps(transactional_db, later, monkeypatch):
    monkeypatch.setattr(team_names, "SEASONS_A_STEP", 1)
    club = Club(auto_start=False)
    pair = [Entrant(member=club.join(name).pk) for name in ("meg", "eve")]
    for _ in range(2):
        actions.enter_team(club.organiser, club.league.seasons.latest("night"), "", pair)
        later(days=1)
    actions.rename_member(club.organiser, club.member("meg"), "Margaret")
    assert [team.name for team in Team.objects.all()] == ["Margaret & eve"] * 2
