"""My record."""

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.actions import play_out
from games.engine import Ruleset
from games.models import Game, Place
from leagues import actions
from leagues.actions import GameScore
from leagues.actions.rated_tables import restore_rated_table, void_rated_table
from leagues.queries.players import compute_ratings
from spades_site.career.gathering import MOST_PEOPLE
from tests.leagues.rated import seated
from tests.leagues.scenes import Scene, finish, user
from tests.support.people import api_for, client_for, make_user
from tests.support.played import careless_game, joined_game, stored_games

pytestmark = pytest.mark.django_db


def record(name):
    return api_for(user(name)).get("/api/v1/me/record/").json()


def scores(rows):
    return [(row["name"], row["won"], row["lost"]) for row in rows]


def test_with_no_games_the_page_offers_one():
    assert (record("ann")["games"], record("ann")["stats"]["bags_a_hand"]) == (0, None)
    assert "Play now" in client_for(user("ann")).get("/record/").text


def test_bids_nils_and_bags_are_those_of_the_games_played():
    game = careless_game(user("ann"), blind=True, blind_nil="always", max_hands=3)
    place, stats = game.places.get(seat="S"), record("ann")["stats"]
    assert (stats["hands"], stats["nils"], stats["nils_made"], stats["bags"]) == (3, 3, place.nils_made, place.bags)
    assert stats["bags_a_hand"] == round(place.bags / 3, 2)


def test_wins_and_streaks_follow_the_order_of_play_from_any_seat():
    stored_games("LWWWLWW", S=user("ann"), E=user("bob"))
    mine, his = record("ann"), record("bob")
    assert [mine[key] for key in ("games", "won", "form", "streak", "best_streak")] == [7, 5, "LWWWLWW", 2, 3]
    assert [his[key] for key in ("won", "form", "streak", "best_streak")] == [2, "WLLLWLL", 0, 1]
    assert [(point["game"], point["win_percent"]) for point in mine["trend"]] == [(5, 60), (6, 80), (7, 80)]


def test_a_canceled_or_unfinished_game_is_not_counted():
    canceled, unfinished = stored_games("WW", S=user("ann"))
    Game.objects.filter(pk=canceled.pk).update(winner="", ended_by="closed")
    Game.objects.filter(pk=unfinished.pk).update(winner="", ended_by="", finished_at=None)
    assert [record("ann")[key] for key in ("games", "partners", "opponents")] == [0, [], []]


def test_the_score_with_a_person_is_kept_apart_from_the_score_against_them():
    stored_games("WWL", S=user("ann"), N=user("bob"), E=user("cy"))
    stored_games("WWWW", E=user("ann"), N=user("bob"), S=user("cy"))
    stored_games("L", S=user("ann"))
    assert scores(record("ann")["partners"]) == [("bob", 2, 1), ("Normal bots", 0, 5)]
    assert scores(record("ann")["opponents"]) == [("cy", 2, 5), ("bob", 0, 4), ("Normal bots", 2, 2)]


def test_a_deleted_account_is_not_listed_but_the_game_still_counts():
    stored_games("W", S=user("ann"), N=user("bob"))
    user("bob").delete()
    assert (record("ann")["won"], record("ann")["partners"]) == (1, [])


def test_a_newcomer_who_finished_no_hand_has_no_share_in_the_game():
    late, _ = stored_games("WL", S=user("ann"), N=user("bob"))
    late.places.filter(user=user("bob")).update(first_hand=9, hands=0)
    assert (record("ann")["form"], record("bob")["form"]) == ("WL", "L")
    assert (scores(record("ann")["partners"]), scores(record("bob")["partners"])) == ([("bob", 0, 1)], [("ann", 0, 1)])


def test_a_newcomer_is_not_credited_with_the_bots_hands():
    joined_game(user("ann"), user("bob"), max_hands=3)
    assert (record("ann")["stats"]["hands"], record("bob")["stats"]["hands"]) == (3, 2)


def test_a_guest_has_a_record_and_is_marked_in_other_peoples():
    guest = make_user("g1", is_guest=True, display_name="Aunt Mae")
    stored_games("W", S=user("ann"), N=guest)
    assert scores(record("ann")["partners"]) == [("Aunt Mae (guest)", 1, 0)]
    assert client_for(guest).get("/api/v1/me/record/").json()["won"] == 1
    assert 'href="/record/"' in client_for(guest).get("/leagues/").text


def test_recent_bidding_covers_the_latest_games():
    games = stored_games("W" * 25, S=user("ann"))
    Place.objects.filter(game__in=games[:5]).update(bags=50)
    assert (record("ann")["stats"]["bags"], record("ann")["recent_stats"]["bags"]) == (410, 160)


def test_a_league_game_played_with_real_cards_counts_once_it_is_confirmed():
    scene = Scene("A", start=False, best_of=3)
    scene.enter("B", accounts=False)
    actions.start_season(scene.organiser, scene.season)
    match = scene.match("A", "B")
    won, lost = GameScore(500, 300), GameScore(300, 500)
    games = [won, lost, won] if match.home.name == "A" else [lost, won, lost]
    actions.record_result(user("a1"), match, games)
    assert record("a1")["games"] == 0
    actions.confirm_result(scene.organiser, scene.match("A", "B"))
    mine = record("a1")
    assert (mine["form"], mine["entered"]) == ("WLW", 3)
    assert (scores(mine["partners"]), scores(mine["opponents"])) == ([("a2", 2, 1)], [("b1", 2, 1), ("b2", 2, 1)])


def test_a_live_game_whose_score_is_corrected_counts_once():
    scene = Scene("AB")
    finish(scene.match("A", "B"), "A")
    scene.rule("A", "B", "correct", games=scene.scores("A", "B", (510, 20)))
    assert (record("a1")["games"], record("a1")["won"]) == (1, 1)


def test_a_live_game_does_not_count_once_its_match_is_void():
    scene = Scene("ABC")
    for rival in "BC":
        finish(scene.match("A", rival), "A")
    scene.rule("A", "B", "void")
    assert (record("a1")["games"], scores(record("a1")["partners"])) == (1, [("a2", 1, 0)])
    assert [record("b1")[key] for key in ("games", "partners", "opponents")] == [0, [], []]


def test_a_rated_table_does_not_count_while_it_is_void():
    def counted():
        mine = record("a1")
        return mine["games"], mine["stats"]["hands"], len(mine["opponents"])

    scene = Scene("AB", league={"rules": Ruleset(max_hands=1)})
    play_out((table := seated(scene, "a1", "b1", "a2", "b2")).game)
    assert counted() == (1, 1, 2)
    void_rated_table(scene.organiser, table, "One player was using another's account.")
    assert counted() == (0, 0, 0)
    restore_rated_table(scene.organiser, table)
    assert counted() == (1, 1, 2)


def test_the_rating_graph_runs_over_seasons_and_follows_a_correction():
    scene = Scene("ABCD")
    scene.play_all()
    first = scene.match("A", "B")
    scene.open_season(name="Fall")
    for team in "AB":
        scene.enter(team)
    actions.start_season(scene.organiser, scene.season)
    last = scene.win("B", "A")
    (before,) = record("a1")["leagues"]
    ratings = [point["rating"] for point in before["history"]]
    assert 1500 < ratings[0] < ratings[1] < ratings[2] > ratings[3] == before["rating"]
    assert before["history"][-1]["match"] == last.pk

    actions.rule(scene.organiser, first, "void", "Misdealt.")
    (after,) = record("a1")["leagues"]
    assert len(after["history"]) == 3
    assert after["history"][-1]["rating"] == compute_ratings(scene.league)[scene.member("a1").pk].rating
    cache.clear()
    assert record("a1")["leagues"] == [after]


def test_a_long_career_takes_no_more_queries_and_has_a_bounded_answer():
    def queries():
        client = client_for(user("ann"))
        with CaptureQueriesContext(connection) as made:
            assert client.get("/record/").status_code == 200
        return len(made)

    stored_games("WL" * 11, S=user("ann"), N=user("bob"))
    few = queries()
    stored_games("WWL" * 300, S=user("ann"))
    for number in range(MOST_PEOPLE + 2):
        stored_games("W", S=user("ann"), N=user(f"p{number}"))
    assert queries() == few
    assert (len(record("ann")["trend"]), len(record("ann")["partners"])) == (40, MOST_PEOPLE + 1)
