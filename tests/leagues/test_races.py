"""Two things at the same moment, each on a database connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.db import connection
from django.utils import timezone

from games.actions.changing import change
from games.engine import Seat, Side
from games.models import Game
from games.records import store
from games.table.moves import End
from leagues import actions
from leagues.actions import Entrant, members
from leagues.due import make_nights, tick
from leagues.models import Notice
from spades_site.mail.models import OutgoingMail
from tests.leagues.scenes import Club, Scene, finish, get_ready, notices, user, wall_time

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*jobs):
    """What each job returned, or the refusal that it met."""
    together = Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            together.wait()
            return job()
        except ValidationError as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_a_match_that_both_teams_report_at_once_counts_once():
    scene = Scene("AB")
    at_once(lambda: scene.win("A", "B", by="a1"), lambda: scene.win("A", "B", by="b1"))
    assert (scene.table()[0], scene.match("A", "B").games.count()) == ((1, "A", 1, 0), 1)


def test_players_who_go_to_the_table_at_once_get_one_game():
    scene = Scene("AB")
    games = at_once(*[lambda: actions.match_game(scene.organiser, scene.match("A", "B"))] * 4)
    assert set(games) == set(Game.objects.all()) == {scene.match("A", "B").live_game}


def test_a_player_who_is_entered_twice_at_once_has_one_team():
    scene = Scene("", start=False)
    scene.join("ann")

    def enter(name):
        return lambda: actions.enter_team(scene.organiser, scene.season, name, [Entrant("ann"), Entrant(name=name)])

    assert sum(isinstance(outcome, ValidationError) for outcome in at_once(enter("Aces"), enter("Kings"))) == 1
    assert scene.season.teams.count() == 1


def test_an_organisers_result_stands_over_a_game_that_ends_at_that_moment():
    scene = Scene("AB")
    game = get_ready(scene.match("A", "B"), "A", "B")

    def concede(draft):
        if not draft.table.end:
            draft.add(End("concession", Side.NS))

    at_once(lambda: change(game, concede), lambda: scene.win("B", "A"))
    assert scene.table() == [(1, "B", 1, 0), (2, "A", 0, 1)]


def test_servers_that_tick_at_once_do_nothing_twice(settings, caplog):
    with time_machine.travel("2027-01-04T12:00Z", tick=False) as clock:
        reminded = Scene("AB", first_round=wall_time(hours=49))
        overdue = Scene("CD", first_round=wall_time(hours=47))
        unanswered, warned = Scene("EF"), Scene("GH", first_round=wall_time(hours=47))
        knockout = Scene("IJKL", format="knockout", first_round=wall_time(days=30))
        unanswered.win("E", "F", by="e1")
        knockout.win("I", "L")
        finish(knockout.match("J", "K"), "J")
        clock.shift((47 * 60 + 58) * 60)
        get_ready(warned.match("G", "H"), "G")
        actions.claim_no_show(user("g1"), warned.match("G", "H"))
        clock.shift(2 * 60)
        Notice.objects.all().delete()
        settings.EMAIL_BACKEND = "spades_site.mail.backend.OutboxBackend"
        at_once(*[lambda: tick(timezone.now())] * 4)

    assert notices("a1") == [f"Within the hour: {reminded.match('A', 'B')}"]
    assert (notices("olga"), overdue.match("C", "D").status) == (["Overdue in Round 1"], "overdue")
    assert sum("Counted after 48 hours" in line for line in unanswered.log()) == 1
    assert [len(notices(name)) for name in ("e1", "e2", "f1", "f2")] == [1, 1, 1, 1]
    assert notices("h1") == ["No-show: G vs. H"]
    assert (notices("i1"), knockout.unplayed()) == (["Your next match: I vs. J"], [["I", "J"]])
    assert OutgoingMail.objects.count() == Notice.objects.count() == 17
    assert not caplog.records


GOINGS = {
    "deleted": lambda scene: user("a1").delete(),
    "left": lambda scene: actions.leave_league(user("a1"), scene.league),
    "removed": lambda scene: actions.remove_member(scene.organiser, scene.league.members.get(name="a1")),
}


@pytest.mark.parametrize("going", GOINGS)
def test_a_player_who_goes_as_their_game_ends_deadlocks_nothing(going, monkeypatch):
    scene = Scene("AB")
    game = get_ready(scene.match("A", "B"), "A", "B")
    statistics, has_season, has_seats = store._statistics, Event(), Event()

    def pause_among_the_seats(sheet, seat, first_hand):
        if seat is Seat.W:
            has_seats.set()
            has_season.wait(0.5)
        return statistics(sheet, seat, first_hand)

    def go():
        has_seats.wait(30)
        GOINGS[going](scene)

    monkeypatch.setattr(store, "_statistics", pause_among_the_seats)
    monkeypatch.setattr(members, "end_substitutions", lambda *_: has_season.set())
    at_once(lambda: change(game, lambda draft: draft.add(End("concession", Side.NS))), go)
    assert scene.match("A", "B").status == "final"
    assert game.places.filter(name="Former player").count() == (going == "deleted")
    assert not scene.league.members.filter(name="a1", status="active").exists()


def test_nine_clients_entering_teams_at_once_all_get_in():
    scene = Scene("", start=False)

    def enter(client):
        return lambda: [scene.enter(f"T{client}-{number}x", accounts=False) for number in range(5)]

    at_once(*map(enter, range(9)))
    assert scene.season.teams.count() == 45


def test_two_servers_make_a_series_next_night_once(caplog):
    club = Club(auto_start=False)
    due_at = club.series.due_at
    at_once(*[lambda: make_nights(due_at)] * 2)
    assert (club.league.seasons.count(), caplog.text) == (2, "")
