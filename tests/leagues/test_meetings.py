"""Head-to-head records, and the counts on a pair."""

from collections import Counter

import pytest

from games.engine import Side
from leagues import actions
from leagues.actions import GameScore
from leagues.actions.rated_tables import void_rated_table
from leagues.queries.evidence import evidence_on
from leagues.queries.meetings import head_to_head, pairings_of
from tests.leagues.mixers import Mixer
from tests.leagues.rated import rated_game
from tests.leagues.scenes import Scene, finish, fresh, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db


def record(scene, one, other):
    """Won and lost as opponents, and then as partners."""
    pairing = head_to_head(scene.member(one), scene.member(other))
    return [(tally.won, tally.lost) for tally in (pairing.as_opponents, pairing.as_partners)]


def test_it_counts_games_of_matches_and_rated_tables_from_either_side():
    scene = Scene("AB")
    scene.win("A", "B", (512, 340))
    rated_game(scene, "a1", "b1", "a2", "b2", winner=Side.EW)
    rated_game(scene, "a1", "a2", "b1", "b2")
    assert record(scene, "a1", "b2") == [(2, 1), (0, 0)]
    assert record(scene, "b1", "a1") == [(1, 1), (1, 0)]
    against = head_to_head(scene.member("b1"), scene.member("a1")).as_opponents
    assert (against.points_for, against.points_against, against.given_up) == (340, 512, 1)


def test_forfeits_void_games_and_unconfirmed_reports_are_left_out():
    scene = Scene("ABCD")
    scene.win("A", "B", by="a1")
    scene.win("A", "C")
    scene.rule("A", "C", "void")
    actions.withdraw_team(scene.organiser, scene.team("D"))
    void_rated_table(scene.organiser, rated_game(scene, "a1", "b1", "a2", "b2"), "A test.")
    assert pairings_of(scene.member("a1")) == []


def test_a_substitute_is_credited_with_only_the_games_that_they_played():
    scene = Scene("AB", best_of=3)
    finish(match := scene.match("A", "B"), "A")
    actions.name_substitute(user("a1"), fresh(match), scene.member("a2").pk, scene.join("sub").pk)
    finish(fresh(match), "A")
    assert record(scene, "a1", "a2") == record(scene, "a1", "sub") == [(0, 0), (1, 0)]
    assert record(scene, "b1", "a1") == [(0, 2), (0, 0)]


def test_in_a_mixer_it_follows_who_sat_where():
    scene, expected = Mixer(8, rounds=3), Counter()
    while match := scene.season.matches.unplayed().in_full().first():
        actions.record_result(scene.organiser, match, [GameScore(500, 300)])
        expected.update((one, other) for one in match.seated("home") for other in match.seated("away"))
    members = scene.league.members.all()
    found = {(member, each.other): each.as_opponents.won for member in members for each in pairings_of(member)}
    assert (+Counter(found), expected.total()) == (expected, 24)


def test_the_counts_on_a_pair_part_their_games_and_nils_by_partner():
    scene = Scene("ABC")
    for names, winner, nils, made in [
        (("a1", "b1", "a2", "b2"), Side.NS, 3, 3),
        (("b1", "a1", "b2", "a2"), Side.EW, 2, 1),
        (("a1", "a2", "c1", "b2"), Side.EW, 1, 0),
    ]:
        places = rated_game(scene, *names, winner=winner).game.places
        places.update(hands=10)
        places.filter(name="a1").update(nils=nils, nils_made=made)
    scene.win("A", "C")
    found = evidence_on(scene.member("a1"), scene.member("a2"))
    counts = [
        (each.results.played, each.results.won, each.stats.hands, each.stats.nils, each.stats.nils_made)
        for player in found.players
        for each in player.samples
    ]
    assert counts == [(3, 3, 20, 5, 4), (1, 0, 10, 1, 0), (3, 3, 20, 0, 0), (1, 1, 10, 0, 0)]
    assert (found.everyone_else.hands, found.is_thin) == (60, True)
    page = client_for(scene.organiser).get(f"/members/{scene.member('a1').pk}/evidence/{scene.member('a2').pk}/").text
    assert "4 of 5" in page
    assert "Evidence, not a verdict" in page


def test_a_pair_is_two_different_members_of_one_league():
    scene, api = Scene("AB"), api_for()
    one, stranger = scene.member("a1").pk, actions.create_league(user("otto"), "Other").members.get().pk
    assert {api.get(f"/api/v1/members/{one}/head-to-head/{pk}/").status_code for pk in (one, stranger, 10**30)} == {404}


def test_the_api_lists_the_games_with_or_against_one_member():
    scene = Scene("AB")
    together, against = rated_game(scene, "a1", "a2", "b1", "b2"), rated_game(scene, "a1", "b1", "a2", "b2")
    for role, table in {"partner": together, "opponent": against}.items():
        found = api_for().get(f"/api/v1/members/{scene.member('a1').pk}/games/?{role}={scene.member('b1').pk}").json()
        assert [game["rated_table"] for game in found["results"]] == [table.pk]
