"""A night that runs itself on two real servers. Only the waiting is cut short, by moving its times in the database."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg

from tests.support.remote import Person, Table
from tests.support.server import manage, wait_until

MAKE_MEMBERS = """
import json
from django.contrib.auth import get_user_model
from spades_site.accounts.actions import create_token
users = [get_user_model().objects.create_user(f"member{number}") for number in range(19)]
print(json.dumps({user.username: create_token(user, "test", False)[1] for user in users}))
"""


def sql(cluster, query, *values):
    with psycopg.connect(cluster.servers[0].variables["DATABASE_URL"]) as database:
        cursor = database.execute(query, values)
        return cursor.fetchall() if cursor.description else None


def wall_time(**from_now):
    return f"{datetime.now(UTC) + timedelta(**from_now):%Y-%m-%dT%H:%M}"


def test_nineteen_members_reach_a_champion_through_a_no_show_and_a_crash_and_nothing_happens_twice(cluster):
    host, first = cluster.people[0], cluster.servers[0]
    made = manage(first.data_dir, "shell", "--no-imports", "-c", MAKE_MEMBERS, **first.variables)
    tokens = json.loads(made.stdout).items()
    people = {name: Person(cluster.urls[n % 2], name, token=token) for n, (name, token) in enumerate(tokens)}
    rules = {"max_hands": 1, "blind_nil": "never"}
    league = host.post("leagues/", name="Night Owls", visibility="public", time_zone="UTC", rules=rules)["slug"]
    for person in people.values():
        person.post(f"leagues/{league}/members/")
    settings = {"format": "knockout", "check_in_minutes": 30, "auto_start": True, "turn_seconds": 600}
    pk = host.post(f"leagues/{league}/seasons/", name="Tonight", first_round=wall_time(minutes=20), **settings)["id"]
    season = f"seasons/{pk}"

    def called():
        matches = host.get(f"{season}/matches/")["results"]
        return [match for match in matches if match["status"] == "scheduled" and match["grace_ends_at"]]

    def table(match, seats="NESW"):
        players = [people[match["line_up"][seat]["username"]] for seat in seats]
        return Table(players[0].post(f"matches/{match['id']}/game/")["id"], players, cluster.urls)

    def play(match):
        with table(match) as playing:
            playing.play_to(10**6)

    wait_until(lambda: sql(cluster, "SELECT 1 FROM leagues_notice WHERE kind = 'check_in'"), what="check-in")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda person: person.post(f"{season}/check-in/"), list(people.values()) * 2))
    sql(cluster, "UPDATE leagues_season SET first_round = %s WHERE id = %s", wall_time(), pk)
    missed, interrupted, *_ = wait_until(called, what="the draw")

    with table(missed, "NS") as waiting:
        seats = waiting.seats[0]
        wait_until(lambda: (shown := seats.latest("table")) and all(shown["seats"][each]["ready"] for each in "NS"))
        sql(cluster, "UPDATE leagues_match SET grace_ends_at = now() WHERE id = %s", missed["id"])
        wait_until(lambda: host.get(f"matches/{missed['id']}/")["outcome"] == "forfeit", what="the forfeit")
    with table(interrupted) as playing:
        playing.play_to(10)
        for server in cluster.servers:
            server.kill()
            server.launch()
        for server in cluster.servers:
            server.wait()
        playing.finish()
    while wait_until(lambda: called() or host.get(f"{season}/")["champion"]) and (matches := called()):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(play, matches))

    assert host.get(f"{season}/")["champion"]
    assert dict(sql(cluster, "SELECT kind, count(*) FROM leagues_event WHERE subjects ? 'season' GROUP BY 1")) == {
        "season_opened": 1,
        "check_in_opened": 1,
        "partners_drawn": 1,
        "partner_found": 9,
        "reserve_named": 1,
        "season_started": 1,
        "match_called": 8,
        "no_show": 1,
        "match_played": 7,
    }
    assert sql(cluster, "SELECT 1 FROM leagues_notice GROUP BY user_id, title HAVING count(*) > 1") == []
    assert not any("Traceback" in server.log for server in cluster.servers)
