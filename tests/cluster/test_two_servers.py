"""Two real servers on PostgreSQL and Redis, with the players of each table split between them."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.moves import next_message
from tests.support.remote import Person, Table, assert_counted_once, league_table
from tests.support.server import manage, wait_until


@pytest.fixture
def table(cluster):
    """A league match in full flow. Afterward it must finish, whole, and count once."""
    match, table = league_table(cluster.people, cluster.urls)
    with table:
        table.play_to(10, on_to=50)
        yield table
        assert_counted_once(cluster.people[0], match, table.finish())


def casual(people, **options):
    seats = {seat: {"bot": "normal"} for seat in "NESW"} | {
        s: {"username": p.name} for s, p in zip("NESW", people, strict=False)
    }
    return people[0].post("games/", seats=seats, rules={"max_hands": 1, "blind_nil": "never"}, **options)["id"]


def health(server):
    return httpx.get(f"{server.url}/healthz", trust_env=False, timeout=30).status_code


def test_presence_and_chat_cross_between_servers(cluster, table):
    for seat in table.seats:
        wait_until(lambda seat=seat: all(sitter["present"] for sitter in seat.latest("table")["seats"].values()))
    table.seats[0].socket.send(json.dumps({"type": "chat", "text": "Good luck"}))
    with cluster.people[0].socket(table.id, cluster.urls[1]):
        wait_until(lambda: all(seat.of_type("chat") for seat in table.seats))
    table.play_to(50)
    assert [[line["text"] for line in seat.of_type("chat")] for seat in table.seats] == [["Good luck"]] * 4


def test_bots_and_clocks_act_once(cluster):
    people = cluster.people[:2]
    with Table(casual(people, turn_seconds=5, bot_delay_ms=0), people, cluster.urls) as table:
        table.wait_for_turn(1)
        wait_until(lambda: any(e["type"] == "timed_out" for f in table.seats[1].of_type("state") for e in f["events"]))
        record = table.finish()
    assert [move["type"] for move in record["hands"][0]["covered"]] == ["bid"]


def test_two_servers_racing_for_every_turn_make_one_move_each(cluster):
    people = [person for person in cluster.people for _ in cluster.urls]
    with Table(casual(cluster.people), people, cluster.urls) as table:
        record = table.finish()
    assert len(set(record["hands"][0]["plays"])) == 52
    assert {error["code"] for seat in table.seats for error in seat.of_type("error")} <= {"stale"}


def test_two_servers_given_different_bids_for_one_turn_agree_on_one(cluster):
    game = casual(cluster.people[:1], bot_delay_ms=0)

    def frames(socket):
        return iter(lambda: json.loads(socket.recv(30)), None)

    with ExitStack() as stack:
        sockets = [stack.enter_context(cluster.people[0].socket(game, url)) for url in cluster.urls]
        sockets[0].send(json.dumps({"type": "ready"}))
        asked = [next(filter(None, (next_message(frame["view"]) for frame in frames(each)))) for each in sockets]
        for socket, message, bid in zip(sockets, asked, (2, 5), strict=True):
            socket.send(json.dumps(message | {"bid": bid}))
        told = [next(filter(None, (f["view"]["bids"]["N"] for f in frames(each) if "view" in f))) for each in sockets]
    assert told in ([2, 2], [5, 5])


def test_limits_and_revocation_hold_across_servers(cluster):
    person, (here, there) = Person(cluster.urls[0]).sign_up(), cluster.urls
    game = casual([person])
    with ExitStack() as stack:
        sockets = [stack.enter_context(person.socket(game, there)) for _ in range(20)]

        def refused():
            with person.socket(game, here) as extra:
                return json.loads(extra.recv(30)).get("code") == "rate_limited"

        wait_until(refused)
        with person.browser() as browser:
            browser.cookies.set("sessionid", person.session)
            browser.get("/accounts/profile/")
            (token,) = browser.get("/api/v1/tokens/").json()["results"]
            browser.post(f"/api/v1/tokens/{token['id']}/revoke/", headers={"X-CSRFToken": browser.cookies["csrftoken"]})
        with pytest.raises(ConnectionClosed, match="4403"):
            list(iter(lambda: sockets[-1].recv(20), None))

    with httpx.Client(trust_env=False, timeout=60) as anonymous, ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda url: anonymous.get(f"{url}/api/v1/games/nothing/").status_code, cluster.urls * 155)
        assert sorted(answers) == [404] * 300 + [429] * 10


@pytest.mark.parametrize("victims", [slice(1, 2), slice(0, 2)], ids=["one", "all"])
def test_play_resumes_after_servers_are_killed(cluster, table, victims):
    for server in cluster.servers[victims]:
        server.kill()
    if victims.start:
        table.play_to(70)
    for server in [server.launch() for server in cluster.servers[victims]]:
        server.wait()


def test_sigterm_sends_the_players_to_another_server(cluster, table):
    leaving = cluster.servers[1]
    seen = len(leaving.log)
    assert leaving.stop(signal.SIGTERM) == 0
    table.play_to(70)
    assert leaving.log[seen:] == ""
    assert [seat.close_codes for seat in table.seats] == [[], [4012], [], [4012]]
    leaving.start()


def test_play_and_pages_go_on_while_redis_is_away(cluster, table):
    cluster.redis.stop()
    try:
        table.play_to(table.seats[0].state["view"]["turn"]["number"] + 12)
        assert cluster.people[0].get("leagues/")["count"]
        Person(cluster.urls[1], cluster.people[0].name).sign_in()
    finally:
        cluster.redis.start()
    wait_until(lambda: all("Redis is back" in server.log for server in cluster.servers))


def test_play_resumes_after_postgresql_restarts(cluster, table):
    cluster.postgres.stop()
    try:
        table.stop_at = 100
        wait_until(lambda: any(seat.of_type("error") for seat in table.seats))
        assert health(cluster.servers[0]) == 503
    finally:
        cluster.postgres.start()
    assert {error["code"] for seat in table.seats for error in seat.of_type("error")} <= {"unavailable", "stale"}
    wait_until(lambda: all(health(server) == 200 for server in cluster.servers))
    wait_until(lambda: cluster.postgres.run("SELECT FROM pg_locks WHERE locktype = 'advisory'") == [2], what="claims")


def test_while_the_database_refuses_writes_no_move_is_announced(cluster, table):
    table.play_to(50)
    cluster.postgres.run("ALTER SYSTEM SET default_transaction_read_only = on", "SELECT pg_reload_conf()")
    try:
        # Each session takes up the setting at its next statement.
        wait_until(lambda: cluster.people[0].request("POST", "preferences/", {"sound": True}).status_code == 503)
        table.stop_at = 100
        wait_until(lambda: sum(len(seat.of_type("error")) for seat in table.seats) > 3)
        assert {seat.state["view"]["turn"]["number"] for seat in table.seats} == {50}
        assert {error["code"] for seat in table.seats for error in seat.of_type("error")} == {"unavailable"}
    finally:
        writable = "SET default_transaction_read_only = off"
        cluster.postgres.run(writable, "ALTER SYSTEM RESET default_transaction_read_only", "SELECT pg_reload_conf()")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"REDIS_URL": ""}, "has no REDIS_URL"),
        ({"SECRET_KEY": "another"}, "different SECRET_KEY"),
        ({"DATABASE_URL": ""}, "need a PostgreSQL DATABASE_URL"),
    ],
)
def test_a_server_that_could_not_work_with_the_others_is_refused(cluster, tmp_path, change, reason):
    refused = manage(tmp_path, "serve", "--port", 0, **cluster.servers[0].variables | change)
    assert (refused.returncode, reason in refused.stderr, "Traceback" in refused.stderr) == (1, True, False)


def test_two_newcomers_on_two_servers_want_one_seat_and_one_is_dealt_in(cluster):
    host, *others = cluster.people[:3]
    seats = {seat: {"bot": "normal"} for seat in "NEW"} | {"S": {"username": host.name}}
    rules = {"max_hands": 2, "blind_nil": "never"}
    game = host.post("games/", seats=seats, rules=rules, bot_delay_ms=0, admits_newcomers=True)["id"]

    def until(socket, wanted):
        return next(frame for frame in iter(lambda: json.loads(socket.recv(30)), None) if wanted(frame))

    with Table(game, [host], cluster.urls[:1]) as table, ExitStack() as stack:
        table.wait_for_turn(1)
        sockets = [stack.enter_context(each.socket(game, url)) for each, url in zip(others, cluster.urls, strict=True)]
        for socket in sockets:
            socket.send(json.dumps({"type": "join", "seat": "N"}))
        answers = [until(socket, lambda frame: "held_for_you" in frame or "code" in frame) for socket in sockets]
        assert sorted(answer["type"] for answer in answers) == ["error", "state"]
        # Whoever won comes back by the server that the host is not on.
        winner = others[[answer["type"] for answer in answers].index("state")]
        stack.close()
        socket = stack.enter_context(winner.socket(game, cluster.urls[1]))
        wait_until(lambda: table.seats[0].latest("table")["watchers"] == 1)
        table.play_to(57)
        seated = until(socket, lambda frame: frame["view"]["you"])
        assert (seated["view"]["hand_number"], seated["table"]["seats"]["N"]["name"]) == (2, winner.name)
        wait_until(lambda: table.seats[0].latest("table")["seats"]["N"]["name"] == winner.name)
        wait_until(lambda: table.seats[0].latest("table")["seats"]["N"]["present"])
        assert not table.seats[0].latest("table")["seats"]["N"]["covered"]
