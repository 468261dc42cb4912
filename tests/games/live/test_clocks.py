from datetime import timedelta
from unittest.mock import Mock

from django.db import OperationalError
from django.utils import timezone

from games import actions, due, queries
from games.bots import choose
from games.engine import position
from games.live.services import CROWD
from games.records import history, store
from tests.games.live.harness import Socket
from tests.leagues.scenes import Scene
from tests.support.moves import next_message
from tests.support.people import make_user

MINUTE = 60


def covered(party):
    return {seat for seat, sitter in party.table["seats"].items() if sitter["covered"]}


def time_out(party, seat):
    party.play_until(lambda view: view["turn"]["seat"] == seat)
    party.live.wait(30)


def test_when_the_clock_runs_out_a_bot_makes_that_one_move(live):
    party = live.casual()
    seat = party.turn
    live.wait(29.999)
    assert live.connect(party.game).view["turn"] == {"number": 1, "seat": seat, "ms_left": 1}
    live.wait(0.001)
    assert party.anyone.events("timed_out") == [{"type": "timed_out", "seat": seat}]
    assert (party.number, party.view["turn"]["ms_left"], covered(party)) == (2, 30_000, set())


def test_a_look_does_not_restart_the_clock_and_the_bot_never_bids_blind(live):
    party = live.casual(rules={})
    live.wait(20)
    party.on_turn.send("look")
    live.wait(10)
    late = party.on_turn
    live.wait(30)
    assert party.number == 3
    assert late.view["bids"][late.view["you"]] not in (None, "blind_nil")
    assert len(late.view["hand"]) == 13


def test_two_timeouts_running_bring_cover_and_a_move_between_them_does_not(live):
    party = live.casual()
    time_out(party, "S")
    party.play_until(lambda view: view["turn"]["seat"] == "S")
    party.step()
    time_out(party, "S")
    assert covered(party) == set()
    time_out(party, "S")
    assert covered(party) == {"S"}
    party["S"].send("return")
    assert covered(party) == set()


def test_any_move_takes_the_seat_back(live):
    party = live.casual(bot_delay_ms=700)
    time_out(party, "S")
    time_out(party, "S")
    party.play_until(lambda view: view["turn"]["seat"] == "S")
    party["S"].send(next_message(party["S"].view))
    assert covered(party) == set()


def test_a_minute_away_brings_cover_by_normal_which_the_record_marks(live):
    party = live.casual(turn_seconds=None)
    party.leave("S")
    assert party.table["seats"]["S"]["present"] is False
    live.wait(MINUTE - 1)
    assert covered(party) == set()
    live.wait(1)
    party.play_until(lambda view: view["hand_number"] == 2)
    assert [move["seat"] for move in history.record(party.game)["hands"][0]["covered"]] == ["S"] * 14
    steps = [step for step in history.read(party.game).hands[0] if step.covered]
    assert all(step.action == choose(position(step.before), "normal", 0) for step in steps)
    assert party.come_back("S").table["seats"]["S"] | {"name": "", "face": ""} == {
        "name": "",
        "face": "",
        "bot": None,
        "present": True,
        "ready": True,
        "covered": True,
        "entropy": "luckS",
        "guest": False,
        "first_hand": 1,
        "held_for": None,
    }


def test_a_player_with_another_tab_open_is_still_there(live):
    party = live.casual(turn_seconds=None)
    live.connect(party.game, party.users["S"])
    party.leave("S")
    live.wait(2 * MINUTE)
    assert (party.table["seats"]["S"]["present"], covered(party)) == (True, set())


def test_a_game_with_one_human_has_no_clock(live):
    party = live.casual("S")
    number = party.number
    live.wait(60 * MINUTE)
    assert party.view["turn"] == {"number": number, "seat": "S", "ms_left": None}


def test_a_league_side_that_stays_away_five_minutes_forfeits(live):
    scene = Scene("AB", turn_seconds=600)
    party = live.match(scene)
    party.leave("N")
    live.wait(MINUTE)
    party.leave("S")
    assert party.table["walkout"] == {"side": "NS", "ms_left": 5 * MINUTE * 1000}
    live.wait(5 * MINUTE - 1)
    assert party.view["winner"] is None
    live.wait(1)
    assert (party.view["winner"], party.table["ended_by"]) == ("EW", "walkout")
    assert [(game.ended_by, game.away) for game in scene.match("A", "B").games.all()] == [("walkout", 500)]


def test_a_casual_side_never_forfeits(live):
    party = live.casual(turn_seconds=None)
    party.leave("N", "S")
    live.wait(10 * MINUTE)
    assert (party.view["winner"], covered(party)) == (None, {"N", "S"})


def test_with_everyone_away_the_game_stands_still_even_for_a_watcher(live):
    party = live.match(Scene("AB"))
    watcher, seq = live.connect(party.game), party.anyone.seq
    party.leave(*"NESW")
    live.wait(30 * MINUTE)
    assert (watcher.seq, watcher.table["paused"]) == (seq, {"reason": "away", "ms_left": None})
    assert party.come_back("N").view["turn"]["ms_left"] == 30_000


def test_downtime_is_charged_to_nobody(live):
    party = live.match(Scene("AB"))
    seq = party.anyone.seq
    live.wait(29)
    live.restart(down_for=20 * MINUTE)
    first = party.come_back("N")
    live.wait(29)
    assert (first.seq, first.table["walkout"]["ms_left"]) == (seq, 5 * MINUTE * 1000)


def test_readiness_outlasts_a_dropped_connection_by_ten_minutes(live):
    party = live.casual(ready=False)
    for seat in "NE":
        party[seat].send("ready")
    party.leave("N")
    live.wait(MINUTE)
    party.leave("E")
    live.wait(9 * MINUTE)
    assert [party.table["seats"][seat]["ready"] for seat in "NE"] == [False, True]
    for socket in (party.come_back("N"), party["S"], party["W"]):
        socket.send("ready")
    assert party.view["phase"] == "bidding"


def test_the_time_limit_makes_this_hand_the_last_and_leaves_out_downtime(live):
    party = live.casual("S", {"time_limit_minutes": 10, "blind_nil": "never"})
    live.wait(6 * MINUTE)
    party.step()
    live.restart(down_for=60 * MINUTE)
    assert party.come_back("S").table["time_limit"] == {"ms_left": 4 * MINUTE * 1000, "called": False}
    live.wait(4 * MINUTE)
    assert party.table["time_limit"]["called"]
    party.play_until()
    # A level game goes on until one side leads.
    level = [line["score"]["NS"]["points"] == line["score"]["EW"]["points"] for line in party["S"].latest("sheet")]
    assert level == [True] * (len(level) - 1) + [False]


def test_an_abandoned_casual_game_expires_but_a_league_game_goes_to_its_organiser(live):
    casual, league = live.casual("S"), live.match(Scene("AB"))
    casual.leave("S")
    league.leave(*"NESW")
    now = timezone.now()
    assert list(queries.stalled_games(now + timedelta(minutes=59))) == []
    assert list(queries.stalled_games(now + timedelta(hours=1))) == [league.game]
    due.tick(now + timedelta(hours=23))
    assert store.load(casual.game).end is None
    for _ in range(2):
        due.tick(now + timedelta(days=1))
    assert (store.load(casual.game).end.by, store.load(league.game).end) == ("expired", None)


def test_time_spent_queueing_in_a_crowd_of_handshakes_is_charged_to_nobody(live):
    party, other = live.casual(), actions.play_now(make_user("host"))
    live.wait(25)
    crowd = [Socket(live, f"/ws/games/{other.pk}/", {}) for _ in range(CROWD)]
    live.sockets += crowd
    live.settle()
    live.wait(5)
    assert (party.number, party.view["turn"]["ms_left"]) == (1, 25_000)
    live.wait(25)
    assert party.number == 2


def test_a_timeout_that_cannot_be_stored_is_tried_again(live, monkeypatch):
    party = live.casual()
    with monkeypatch.context() as patch:
        patch.setattr(store, "insert", Mock(side_effect=OperationalError("disk I/O error")))
        live.wait(30)
    assert party.number == 1
    live.wait(30)
    assert party.number == 2
