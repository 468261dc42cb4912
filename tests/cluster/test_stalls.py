"""A server or a database that stalls holds up only what it must."""

import resource
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import psycopg

from tests.cluster.test_two_servers import casual, health
from tests.support.remote import Person, Table, assert_counted_once, league_table
from tests.support.server import Server, wait_until


def session(cluster, **options):
    return psycopg.connect(cluster.servers[0].variables["DATABASE_URL"], **options)


def sessions_that(cluster, condition):
    with session(cluster) as observer:
        return observer.execute(f"SELECT count(*) FROM pg_stat_activity WHERE {condition}").fetchone()[0]


def test_a_server_that_stalls_holding_a_season_holds_up_only_that_seasons_endings(cluster):
    stalling, sound = cluster.servers
    people = [Person(sound.url, person.name, token=person.token) for person in cluster.people]
    match, ending = league_table(people, hands=1)
    with ending, Table(casual(people), people) as other, ThreadPoolExecutor() as pool:
        ending.play_to(50)
        other.play_to(4)
        with session(cluster) as holder:
            holder.execute("SELECT 1 FROM leagues_season WHERE id = %s FOR UPDATE", [match["season"]])
            pool.submit(people[0].request, "PATCH", f"seasons/{match['season']}/", {"name": "Fall"}, stalling.url)
            wait_until(lambda: sessions_that(cluster, "wait_event_type = 'Lock'"))
            stalling.process.send_signal(signal.SIGSTOP)
        try:
            ending.stop_at = 10**6
            wait_until(lambda: sessions_that(cluster, "wait_event_type = 'Lock'"), what="the ending to meet the lock")
            other.play_to(8)
            assert ending.seats[0].state["view"]["phase"] != "finished"
            assert not [frame for seat in other.seats for frame in seat.of_type("error")]
            assert_counted_once(people[0], match, ending.finish())
        finally:
            stalling.process.send_signal(signal.SIGCONT)
    assert people[0].get(f"seasons/{match['season']}/")["name"] == "Spring"
    wait_until(lambda: health(stalling) == 200)


def test_a_game_whose_row_is_locked_holds_up_no_other(cluster):
    people = cluster.people
    with Table(casual(people), people) as locked, Table(casual(people), people) as other:
        locked.play_to(4)
        with session(cluster) as holder:
            holder.execute("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", [locked.id])
            locked.stop_at = 8
            wait_until(lambda: sessions_that(cluster, "wait_event_type = 'Lock'"))
            other.play_to(12)
            assert locked.seats[0].state["view"]["turn"]["number"] == 4
        locked.wait_for_turn(8)


def test_error_pages_give_their_connections_back(cluster):
    with cluster.people[0].browser() as browser:
        browser.cookies["sessionid"] = cluster.people[0].session
        assert {browser.get(f"/nowhere/{n}/").status_code for n in range(30)} == {404}
        cluster.postgres.stop()
        cluster.postgres.start()
        wait_until(lambda: health(cluster.servers[0]) == 200)
        assert {browser.get(f"/nowhere/{n}/").status_code for n in range(30)} == {404}


if sys.platform == "linux":

    def test_healthz_fails_while_the_disk_takes_no_more(tmp_path):
        with Server(tmp_path) as site:
            assert health(site) == 200
            (process := psutil.Process(site.process.pid)).rlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
            wait_until(lambda: health(site) == 503)
            assert "disk may be full" in httpx.get(f"{site.url}/healthz", trust_env=False).text
            process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
            wait_until(lambda: health(site) == 200)
