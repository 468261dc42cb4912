from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from games.actions import play_out
from games.engine import Seat, Side
from leagues import actions, due
from leagues.actions import rated_tables as tables
from leagues.models import League, RatedTable
from leagues.queries.players import compute_ratings, ratings
from tests.leagues.rated import deal, rated_game, seated
from tests.leagues.scenes import Scene, notices, refused, user
from tests.support.people import api_for

pytestmark = pytest.mark.django_db
FOUR = ("a1", "b1", "a2", "b2")


def names_at(table):
    return {place.seat: place.name for place in table.game.places.all()}


def status(table):
    return RatedTable.objects.get(pk=table.pk).status


def test_four_members_fill_a_table_and_it_counts_in_the_ratings_and_in_no_standings():
    scene = Scene("AB")
    before, table = scene.table(), tables.open_rated_table(user("a1"), scene.league)
    for name in ("b1", "a2", "b2"):
        tables.take_rated_seat(user(name), table)
    assert names_at(table) == {"S": "a1", "N": "b1", "E": "a2", "W": "b2"}
    play_out(table.game, "easy")
    winners = {place.name for place in table.game.places.all() if place.seat in table.game.winner}
    rated = ratings(scene.league)
    assert {name for name in FOUR if rated[scene.member(name).pk].rating > 1500} == winners
    assert scene.table() == before


def test_a_league_with_no_season_has_ratings_too():
    scene = Scene("AB", start=False)
    rated_game(scene, *FOUR, winner=Side.EW)
    assert [(each.won, each.lost) for each in ratings(scene.league).values()] == [(1, 0), (1, 0), (0, 1), (0, 1)]


def test_kept_ratings_equal_a_full_computation_through_seasons_tables_and_voiding():
    scene = Scene("ABCD")
    seen = []

    def check():
        assert ratings(scene.league) == compute_ratings(scene.league)
        seen.append(ratings(scene.league))

    first = rated_game(scene, *FOUR)
    check()
    scene.win("A", "B")
    check()
    scene.open_season(name="Summer")
    scene.enter("A"), scene.enter("C")
    actions.start_season(scene.organiser, scene.season)
    rated_game(scene, "c1", "a1", "d1", "b2")
    check()
    tables.void_rated_table(scene.organiser, first, "A shared account.")
    check()
    tables.restore_rated_table(scene.organiser, first)
    check()
    assert seen[0] != seen[1] != seen[2] != seen[3]
    assert seen[4] == seen[2]


def test_voiding_is_logged_and_its_players_are_told():
    scene = Scene("AB")
    table = rated_game(scene, *FOUR)
    for _ in range(2):
        tables.void_rated_table(scene.organiser, table, "A shared account.")
    assert ratings(scene.league) == {}
    assert [entry.reason for entry in scene.league.log.filter(is_ruling=True)] == ["A shared account."]
    assert notices("b2", "ruling") == ["Your rated table is void"]


def test_voiding_a_game_under_way_stops_it_for_good():
    scene = Scene("AB")
    table = tables.void_rated_table(scene.organiser, deal(seated(scene, *FOUR)), "Table talk.")
    assert status(table) == "canceled"
    with refused("no winner"):
        tables.restore_rated_table(scene.organiser, table)


def test_a_second_tap_opens_no_second_table_and_tells_nobody_twice():
    scene = Scene("AB")
    assert seated(scene, "a1", "b1") == seated(scene, "a1", "b1")
    assert notices("b1").count("A seat is kept for you") == 1
    with refused("already have a rated table"):
        seated(scene, "a1", "b2")
    assert RatedTable.objects.count() == 1


def test_all_four_who_play_again_get_the_same_table():
    table = rated_game(Scene("AB"), *FOUR)
    (new,) = {tables.play_again(user(name), table) for name in FOUR}
    assert (new != table, names_at(new)) == (True, names_at(table))


def test_only_members_with_accounts_can_be_seated_and_each_only_once():
    scene = Scene("AB", start=False)
    scene.enter("P", accounts=False)
    for names, words in [(("a1", "p1"), "have an account"), (("a1", "b1", "b1"), "only one seat")]:
        with refused(words):
            seated(scene, *names)
    stranger = actions.create_league(user("otto"), "Other").members.get()
    with refused("members of this league"):
        tables.open_rated_table(user("a1"), scene.league, {Seat.N: stranger.pk})


def test_a_stale_page_cannot_take_a_taken_seat_or_change_a_dealt_table():
    scene = Scene("ABC")
    table = seated(scene, "a1", "b1")
    with refused("b1 has just taken East"):
        tables.take_rated_seat(user("c1"), table, Seat.E)
    for name in ("a2", "b2"):
        tables.take_rated_seat(user(name), table)
    deal(table)
    with refused("seats are fixed"):
        tables.free_rated_seat(user("b1"), table)
    with refused("has begun"):
        tables.cancel_rated_table(user("a1"), table)


def test_only_the_opener_or_an_organizer_frees_another_seat_and_an_empty_table_closes():
    scene = Scene("AB")
    table = seated(scene, "a1", "b1", "a2")
    with pytest.raises(PermissionDenied):
        tables.free_rated_seat(user("b1"), table, scene.member("a2").pk)
    tables.free_rated_seat(user("a1"), table, scene.member("a2").pk)
    actions.leave_league(user("b1"), scene.league)
    assert names_at(table) == {"N": "a1"}
    tables.free_rated_seat(user("a1"), table)
    assert status(table) == "canceled"


def test_a_table_that_nobody_is_at_closes_after_an_hour_or_once_begun_a_day():
    scene = Scene("ABC")
    waiting, begun = seated(scene, "c1"), deal(seated(scene, *FOUR))
    for minutes, expected in [(59, "waiting playing"), (61, "canceled playing"), (1441, "canceled canceled")]:
        due.expire_rated_tables(timezone.now() + timedelta(minutes=minutes))
        assert f"{status(waiting)} {status(begun)}" == expected
    assert ratings(scene.league) == {}


def test_the_end_of_a_game_and_my_record_show_what_it_did():
    table, api = rated_game(Scene("AB"), *FOUR), api_for(user("a1"))
    told = api.get(f"/api/v1/games/{table.game_id}/result/").json()["league"]
    assert (told["next_step"]["label"], told["standings"]) == ("Play again", [])
    assert [player["change"] > 0 for player in told["ratings"]] == [True, True, False, False]
    (league,) = api.get("/api/v1/me/record/").json()["leagues"]
    assert league["history"] == [{"match": None, "rated_table": table.pk, "rating": league["rating"]}]


def test_a_league_with_rated_results_is_kept_and_one_without_closes_its_tables():
    scene = Scene("AB", start=False)
    played, waiting = rated_game(scene, *FOUR), seated(scene, "a1")
    with refused("has results"):
        actions.delete_league(scene.organiser, scene.league)
    tables.void_rated_table(scene.organiser, played, "A test.")
    actions.delete_league(scene.organiser, scene.league)
    waiting.game.refresh_from_db()
    assert (League.objects.count(), waiting.game.ended_by) == (0, "closed")
