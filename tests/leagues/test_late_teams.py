"""Adding a team or a match to a running round robin, and taking a match out."""

from collections import Counter
from datetime import UTC, datetime

import pytest

from leagues import actions
from tests.leagues.scenes import Scene, entered, fresh, get_ready, notices, refused
from tests.support.people import api_for, client_for

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("later")]
FIRST = {"first_round": "2027-01-05T19:00"}


def fixtures(scene, **filters):
    return set(scene.season.matches.filter(**filters).values_list("pk", "round", "starts_at", "table_number"))


def most_at_once(scene):
    """For any one team, and any one table."""
    rows = scene.season.matches.values_list("starts_at", "home", "away", "table_number")
    uses = Counter(use for time, home, away, table in rows for use in ((time, home), (time, away), (time, -table)))
    return max(uses.values())


def opponents(scene, name):
    matches = scene.season.matches.of_team(scene.team(name)).for_listing()
    return sorted(team.name for match in matches for team in (match.home, match.away) if team.name != name)


def add(scene, one, other, number):
    return actions.add_match(scene.organiser, scene.season, scene.team(one).pk, scene.team(other).pk, number)


def test_a_team_that_joins_the_bar_league_in_week_three_plays_that_night_and_adds_one(later):
    scene = entered(14, venue="in_person", table_limit=5, start_times=["19:00", "20:30"], **FIRST)
    actions.start_season(scene.organiser, scene.season)
    later(days=10)
    before, past = fixtures(scene), fixtures(scene, round__number__lte=4)
    team = scene.enter("Late")
    assert opponents(scene, "Late") == sorted(f"Team {n}" for n in range(14))
    assert (most_at_once(scene), max(table for *_, table in fixtures(scene))) == (1, 5)
    assert fixtures(scene, round__number__lte=4) == past
    assert len(before - fixtures(scene)) == 12
    assert scene.season.matches.of_team(team).first().round.number == 5
    assert scene.season.calendar.last().starts_at == datetime(2027, 3, 16, 19, tzinfo=UTC)


def test_in_an_odd_league_the_late_team_takes_the_byes_and_nothing_moves():
    scene = Scene("ABCDE", **FIRST)
    before = fixtures(scene)
    scene.enter("F")
    assert (before <= fixtures(scene), scene.season.calendar.count()) == (True, 5)
    assert [title for title in notices("a1") if "match" in title] in (
        ["A new match: A vs. F"],
        ["A new match: F vs. A"],
    )
    assert notices("f1").count("Your matches in Spring") == 1


def test_what_has_begun_or_has_its_own_time_stays():
    scene = Scene("ABCDEF", venue="in_person", **FIRST)
    played, moved = (scene.season.matches.for_listing().filter(round__number=n).first() for n in (3, 4))
    scene.win(played.home.name, played.away.name)
    actions.move_match(scene.organiser, moved, datetime(2027, 6, 1, tzinfo=UTC))
    before = fixtures(scene, pk__in=[played.pk, moved.pk])
    scene.enter("G")
    assert before <= fixtures(scene)
    assert (opponents(scene, "G"), most_at_once(scene)) == (list("ABCDEF"), 1)


def test_a_late_team_joins_the_smallest_division_and_meets_no_team_that_has_withdrawn():
    scene = Scene("ABCDEFG", divisions=2, **FIRST)
    actions.withdraw_team(scene.organiser, scene.team("G"))
    assert (scene.enter("H").division, opponents(scene, "H")) == (2, ["E", "F"])


def test_in_a_season_cut_short_it_gets_as_many_matches_as_the_others():
    scene = Scene("ABCDEFGH", round_limit=3, **FIRST)
    scene.enter("I")
    assert len(opponents(scene, "I")) == 3


def test_a_late_team_reopens_a_season_that_awaits_seeds_but_not_one_whose_playoffs_are_drawn():
    scene = Scene("AB", playoff_teams=2, **FIRST)
    scene.play_all()
    scene.enter("C")
    assert (scene.season.awaits_seeds, scene.season.matches.unplayed().count()) == (False, 2)
    scene.play_all()
    actions.start_playoffs(scene.organiser, scene.season)
    with refused("playoffs drawn, so it is too late"):
        scene.enter("D")


def test_the_page_lists_what_a_late_team_changes_before_it_does():
    scene = Scene("ABCDEF", **FIRST)
    ids = [scene.join(name).pk for name in ("g1", "g2")]
    entry = {"name": "G", "first": ids[0], "second": ids[1]}
    page = client_for(scene.organiser).post(f"/seasons/{scene.season.pk}/teams/new/", entry).text
    assert "G will get 6 make-up matches, and the last round will be on Tuesday, February 16" in page
    assert page.count("will move to another round, and their players will be told") == 1
    assert scene.season.teams.count() == 6


def test_a_match_is_removed_and_added_again():
    scene = Scene(**FIRST)
    api, match = api_for(scene.organiser), scene.match("A", "D")
    assert api.delete(f"/api/v1/matches/{match.pk}/").status_code == 204
    assert api.delete(f"/api/v1/matches/{match.pk}/").status_code == 404
    body = {"home": match.home_id, "away": match.away_id, "round": 1}
    answers = [api.post(f"/api/v1/seasons/{scene.season.pk}/matches/", body) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 400]
    assert "already has a match in Round 1" in answers[1].json()["round"][0]
    assert notices("a1")[-2:] == ["Canceled: A vs. D", "A new match: A vs. D"]


def test_a_deciding_match_reopens_a_finished_season_and_its_round_goes_with_it():
    scene = Scene("AB", **FIRST)
    scene.play_all()
    match = add(scene, "A", "B", 2)
    assert (scene.season.status, match.starts_at) == ("running", datetime(2027, 1, 12, 19, tzinfo=UTC))
    actions.remove_match(scene.organiser, match)
    assert (scene.season.status, scene.season.calendar.count()) == ("finished", 1)


def test_a_match_that_has_begun_cannot_be_removed():
    scene = Scene(**FIRST)
    get_ready(match := scene.match("A", "D"), "A", "D")
    with refused("has begun"):
        actions.remove_match(scene.organiser, match)
    assert fresh(match).is_live


@pytest.mark.parametrize(
    ("settings", "teams", "number", "cause"),
    [
        ({"format": "swiss"}, "AB", 2, "only in a round robin"),
        ({}, "AA", 4, "two different teams"),
        ({}, "AB", 5, "from 1 to 3, or 4 for a new one"),
        ({"divisions": 2}, "AD", 2, "play apart"),
    ],
)
def test_a_match_that_cannot_be_is_refused(settings, teams, number, cause):
    with refused(cause):
        add(Scene(**FIRST, **settings), *teams, number)
