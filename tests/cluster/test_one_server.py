"""One real server on SQLite."""

import json
import signal
import socket as sockets
import sqlite3
from contextlib import closing

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.remote import Person, Table, assert_counted_once, league_table
from tests.support.server import Server, free_port, manage, wait_until


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), SPADES_RATE_LIMITS="off") as site:
        yield site


@pytest.fixture(autouse=True)
def _running(site):
    site.revive()


@pytest.fixture(scope="module")
def people(site):
    return [Person(site.url).sign_up() for _ in range(4)]


def against_bots(person, level="normal"):
    seats = {seat: {"bot": level} for seat in "NEW"} | {"S": {"username": person.name}}
    return person.post("games/", seats=seats, rules={"max_hands": 2}, bot_delay_ms=0)["id"]


@pytest.mark.parametrize(("how", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGTERM, 0)])
def test_a_server_stopped_in_mid_hand_loses_no_announced_move(site, people, how, status):
    match, table = league_table(people)
    with table:
        table.play_to(15, on_to=55)
        assert site.stop(how) == status
        site.start()
        assert_counted_once(people[0], match, table.finish())
    assert "Traceback" not in site.log


def test_play_resumes_after_the_database_refuses_writes(site, people):
    match, table = league_table(people, hands=1)
    with table, closing(sqlite3.connect(site.data_dir / "spades.sqlite3", timeout=20)) as database:
        table.play_to(15)
        database.execute("CREATE TRIGGER full BEFORE INSERT ON games_storedmove BEGIN SELECT abs(-1 << 63); END")
        table.stop_at = 100
        wait_until(lambda: any(seat.of_type("error") for seat in table.seats))
        assert {error["code"] for seat in table.seats for error in seat.of_type("error")} == {"unavailable"}
        assert {seat.state["view"]["turn"]["number"] for seat in table.seats} == {15}
        database.execute("DROP TRIGGER full")
        assert_counted_once(people[0], match, table.finish())


def test_a_game_goes_on_when_the_bots_process_is_killed(site, people):
    def searchers():
        return [child for child in psutil.Process(site.process.pid).children() if "spawn_main" in str(child.cmdline())]

    with Table(against_bots(people[0], "strong"), people[:1]) as table:
        table.play_to(10)
        (first,) = wait_until(searchers)
        first.kill()
        table.finish()

    def replaced():
        with people[0].socket(against_bots(people[0], "strong")) as socket:
            socket.recv(30)
        return set(searchers()) - {first}

    orphans = wait_until(replaced)
    site.kill()
    wait_until(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in orphans))
    site.start()


def test_an_oversized_frame_is_refused_and_a_huge_one_closes_the_socket(people):
    with people[0].socket(against_bots(people[0])) as socket:
        socket.recv(30)
        socket.send("x" * 65536)
        assert "4 KiB" in json.loads(socket.recv(30))["message"]
        socket.send("x" * 65537)
        with pytest.raises(ConnectionClosed):
            socket.recv(30)


def test_a_refused_handshake_says_why(people):
    headers = {"Cookie": f"sessionid={people[0].session}"}
    with pytest.raises(InvalidStatus) as refusal:
        people[0].socket(against_bots(people[0]), origin="http://elsewhere.example", additional_headers=headers).recv()
    assert (refusal.value.response.status_code, "another origin" in refusal.value.response.reason_phrase) == (403, True)


def test_a_reader_that_falls_behind_is_dropped_and_the_table_plays_on(site, people):
    with Table(against_bots(people[0]), people[:1]) as table, sockets.socket() as deaf:
        table.play_to(10)
        deaf.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", site.port))
        key = "Sec-WebSocket-Key: c3BhZGVzIGxlYWd1ZSAxMw==\r\nSec-WebSocket-Version: 13"
        upgrade = f"Host: 127.0.0.1:{site.port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n{key}"
        headers = f"{upgrade}\r\nAuthorization: Bearer {people[0].token}"
        deaf.sendall(f"GET /ws/games/{table.id}/ HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert b"101" in deaf.recv(100)
        # Each of these masked frames asks for the whole state, which is never read.
        asking = b"\x81\x91\0\0\0\0" + b'{"type":"return"}'

        def dropped():
            try:
                deaf.sendall(asking * 200)
            except OSError:
                return True

        wait_until(dropped)
        table.finish()
        assert table.seats[0].close_codes == []


def test_pages_come_with_static_files_a_strict_csp_and_no_debugging(site):
    with httpx.Client(base_url=site.url, trust_env=False) as browser:
        policy = browser.get("/").headers["Content-Security-Policy"]
        assert ("default-src 'self'" in policy, "unsafe" in policy) == (True, False)
        assert browser.get("/static/site/base.css").headers["Content-Type"].startswith("text/css")
        assert "There is no such page" in browser.get("/nowhere/").text
        assert "SPADES_BASE_URL" in browser.get("/", headers={"Host": "elsewhere.example"}).text
        assert browser.get("/healthz").status_code == 200
    modes = {(site.data_dir / name).stat().st_mode & 0o777 for name in ("secret_key", "spades.sqlite3")}
    assert modes == {0o600}


def test_a_set_up_that_cannot_work_is_refused_with_the_reason(site, tmp_path):
    nothing_there = f"postgres://spades@127.0.0.1:{free_port()}/spades"
    for folder, port, variables, reason in [
        (site.data_dir, 0, {}, "another server is using"),
        (tmp_path, site.port, {}, "Address already in use"),
        (tmp_path, 0, {"SPADES_BASE_URL": "spades.example"}, "SPADES_BASE_URL must be like"),
        (tmp_path, 0, {"DATABASE_URL": "mysql://spades"}, "must begin with postgres://"),
        (tmp_path, 0, {"DATABASE_URL": nothing_there}, "Connection refused"),
        (
            tmp_path,
            0,
            {"DATABASE_URL": nothing_there, "REDIS_URL": f"redis://127.0.0.1:{free_port()}"},
            "Redis does not",
        ),
    ]:
        refused = manage(folder, "serve", "--port", port, **variables)
        assert (refused.returncode, reason in refused.stderr, "Traceback" in refused.stderr) == (1, True, False), reason
