import hashlib

import pytest

from games.bots.coach.plain import NOT_SEARCHED, Hint
from games.engine import PRESETS, PlaceBid, Ruleset, Seat
from games.live import bots
from games.records import history, store
from tests.leagues.scenes import Scene, fresh
from tests.support.moves import next_message
from tests.support.people import api_for


def test_the_game_starts_when_every_human_is_ready(live):
    party = live.casual(ready=False)
    for seat in "NES":
        party[seat].send("ready", entropy="k3x9")
    assert (party.view["phase"], party.view["turn"], party.view["hand"]) == ("waiting", None, None)
    party["W"].send("ready")
    assert all(len(socket.view["hand"]) == 13 for socket in party.values())
    assert party.view["turn"] | {"seat": "?"} == {"number": 1, "seat": "?", "ms_left": 30_000}


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_played_to_its_end(live, preset):
    # One human, so that the game is long but the test is not. The bound is for a game that drifts downward.
    party = live.casual("S", {"preset": preset, "max_hands": PRESETS[preset].get("max_hands", 20)})
    party.play_until()
    record = api_for().get(f"/api/v1/games/{party.game.pk}/record/").json()
    assert (party.view["phase"], party.table["ended_by"]) == ("finished", "score")
    assert record["winner"] == party.view["winner"]
    assert record["hands"][-1]["score"] == party.view["score"]
    assert all(len(set(hand["plays"])) == 52 for hand in record["hands"])
    assert hashlib.sha256(record["secret"].encode()).hexdigest() == record["commitment"]


def test_the_record_holds_finished_hands_only_and_no_secret_until_the_end(live):
    party = live.casual()
    assert history.record(party.game)["hands"] == []
    party.play_until(lambda view: view["hand_number"] == 2 and view["phase"] == "playing")
    record = history.record(party.game)
    assert (len(record["hands"]), record["secret"], record["winner"]) == (1, None, None)
    assert record["entropy"] == {seat: f"luck{seat}" for seat in "NESW"}


def test_cards_are_withheld_until_the_look_is_stored(live):
    party = live.casual(rules={})
    player = party.on_turn
    assert (player.view["hand"], player.view["legal"]["bids"]) == (None, ["blind_nil"])
    assert player.send("bid", turn=1, bid=3)["code"] == "illegal"
    assert party.come_back(party.turn).view["hand"] is None
    assert len(player.send("look")["view"]["hand"]) == 13
    seq = player.seq
    assert player.send("look")["seq"] == seq
    live.restart()
    assert party.come_back(player.view["you"]).send("bid", turn=1, bid="blind_nil")["code"] == "illegal"


def test_partners_exchange_cards_after_a_blind_nil(live):
    party = live.casual(rules={"blind_nil_pass": 2})
    blind = party.on_turn
    blind.send("bid", turn=1, bid="blind_nil")
    party.bid_round()
    assert (party.view["phase"], party.on_turn, blind.view["legal"]["pass"]) == ("passing", blind, 2)
    given = blind.view["hand"][:2]
    party.step()
    assert set(given) < set(party.on_turn.view["hand"])
    party.step()
    assert party.view["phase"] == "playing"
    assert [len(socket.view["hand"]) for socket in party.values()] == [13] * 4


def test_a_resent_action_changes_nothing(live):
    party = live.casual()
    player, message = party.on_turn, next_message(party.on_turn.view)
    seq = player.send(message)["seq"]
    assert player.send(message)["code"] == "stale"
    assert store.load(party.game).seq == seq


def test_two_tabs_racing_for_one_turn_make_one_move(live):
    party = live.casual()
    first, second = party.on_turn, live.connect(party.game, party.users[party.turn])
    first.post({"type": "bid", "turn": 1, "bid": 2})
    second.send("bid", turn=1, bid=5)
    assert [event["bid"] for event in second.events("bid")] == [2]
    assert second.frames[-1]["code"] == "stale"


def test_a_restart_resumes_the_game_where_it_stood(live):
    party = live.casual()
    party.play_until(lambda view: view["turn"]["number"] == 20)
    before = {seat: (socket.seq, socket.view) for seat, socket in party.items()}
    live.restart(down_for=3600)
    assert {seat: (party.come_back(seat).seq, party[seat].view) for seat in "NESW"} == before


def test_the_end_of_a_league_game_records_its_match(live):
    scene = Scene("AB", league={"rules": Ruleset.parse({"max_hands": 1, "blind_nil": "never"})})
    match = scene.match("A", "B")
    party = live.match(scene)
    party.play_until()
    shown = api_for().get(f"/api/v1/matches/{match.pk}/").json()
    score = party.view["score"]
    assert [(each["home"], each["away"]) for each in shown["games"]] == [(score["NS"]["points"], score["EW"]["points"])]
    assert fresh(match).winner == (match.home if party.view["winner"] == "NS" else match.away)


def test_an_organisers_result_closes_the_live_table(live):
    scene = Scene("AB")
    party = live.match(scene)
    scene.win("A", "B")
    live.settle()
    assert (party.view["phase"], party.table["ended_by"], party.view["winner"]) == ("finished", "closed", None)


def test_a_hint_is_given_only_against_three_bots(live):
    party = live.casual("S")
    hint = party["S"].send("hint", turn=party.number)
    assert hint["action"]["bid"] in party["S"].view["legal"]["bids"]
    assert "normal bot’s rule of thumb" in hint["why"]
    for others in (live.casual("NE"), live.match(Scene("AB"))):
        assert others.on_turn.send("hint", turn=others.number)["code"] == "illegal"


def test_a_table_with_nobody_at_it_is_dropped(live):
    live.casual("NS").leave("N", "S")
    assert (live.registry.hubs, live.registry.sockets) == ({}, {})


def test_a_hint_is_searched_for_once_a_position_but_again_if_the_search_was_not_ready(live, monkeypatch):
    answers = [None, Hint(PlaceBid(Seat.S, 3), "Safer.")]

    async def hint(position, seed):
        return answers.pop(0)

    monkeypatch.setattr(bots, "hint", hint)
    party = live.casual("S")
    lines = [party["S"].send("hint", turn=party.number)["why"] for _ in range(3)]
    assert lines == [NOT_SEARCHED, "Safer.", "Safer."]
