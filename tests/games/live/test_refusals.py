import pytest
from django.db import OperationalError

from games.records import store
from leagues.host import LeagueHost
from tests.leagues.scenes import Scene, fresh
from tests.support.moves import next_message

MALFORMED = [
    b'{"type": "ping"}',
    "{not json",
    "[]",
    "[" * 4000,
    *(f'{{"type": "bid", "turn": 1, "bid": {"[" * deep}{"]" * deep}}}' for deep in (940, 2000)),
    *(f'{{"other": {"[" * deep}{"]" * deep}, "type": "bid"}}' for deep in (940, 2000)),
    {},
    {"type": "deal"},
    {"type": "bid", "bid": 3},
    {"type": "bid", "turn": "1", "bid": 3},
    {"type": "bid", "turn": True, "bid": 3},
    {"type": "bid", "turn": 1, "bid": 3.5},
    {"type": "bid", "turn": 1, "bid": "three"},
    {"type": "play", "turn": 1, "card": 7},
    {"type": "pass", "turn": 1, "cards": "AS"},
    {"type": "ready", "entropy": "a:b"},
    {"type": "chat", "text": None},
    '{"type": "chat", "text": "\\ud800"}',
    {"type": "chat", "text": "x" * 4097},
]


def test_a_malformed_message_is_answered_to_its_sender_alone(live):
    party = live.casual()
    sender = party.on_turn
    others = {socket: len(socket.frames) for socket in party.values() if socket is not sender}
    assert [sender.send(message)["code"] for message in MALFORMED] == ["malformed"] * len(MALFORMED)
    assert "4 KiB" in sender.frames[-1]["message"]
    assert others == {socket: len(socket.frames) for socket in others}
    party.step()


def test_refusals_come_in_the_stated_order_and_change_nothing(live):
    party = live.casual()
    seq, waiting = party.anyone.seq, next(socket for socket in party.values() if socket is not party.on_turn)
    assert live.connect(party.game).send("bid", turn=9, bid=99)["code"] == "not_seated"
    assert waiting.send("bid", turn=9, bid=99)["code"] == "stale"
    assert waiting.send("bid", turn=1, bid=99)["code"] == "not_your_turn"
    assert party.on_turn.send("bid", turn=1, bid=99)["code"] == "illegal"
    assert party.on_turn.send("play", turn=1, card=party.on_turn.view["hand"][0])["code"] == "illegal"
    assert store.load(party.game).seq == seq


def test_an_illegal_card_is_refused_in_a_players_words(live):
    party = live.casual()

    def must_follow(view):
        return view["trick"] and len(party.on_turn.view["legal"]["cards"]) < len(party.on_turn.view["hand"])

    party.play_until(must_follow)
    view = party.on_turn.view
    card = next(card for card in view["hand"] if card not in view["legal"]["cards"])
    suit = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}[view["trick"][0]["card"][1]]
    answer = party.on_turn.send("play", turn=party.number, card=card)
    assert answer == {"type": "error", "code": "illegal", "message": f"You must follow {suit}."}


def test_idle_messages_are_limited_but_a_move_is_still_made(live):
    party = live.casual()
    assert [party.on_turn.send("ping")["type"] for _ in range(60)] == ["pong"] * 60
    refusal = party.on_turn.send("{not json")
    assert (refusal["code"], "60 messages in 10 seconds" in refusal["message"]) == ("rate_limited", True)
    party.step()


def test_a_user_has_at_most_twenty_sockets(live):
    party = live.casual("S")
    tabs = [live.connect(party.game, party.users["S"]) for _ in range(20)]
    assert [tab.closed for tab in tabs] == [None] * 19 + [4429]
    assert "20 tables" in tabs[-1].frames[0]["message"]
    tabs[0].close()
    assert live.connect(party.game, party.users["S"]).view["you"] == "S"


def fail(*args, **kwargs):
    raise OperationalError("disk I/O error")


def test_a_move_that_cannot_be_stored_is_not_announced_and_costs_no_time(live):
    party = live.casual()
    player, message, seq = party.on_turn, next_message(party.on_turn.view), party.anyone.seq
    live.wait(29)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "insert", fail)
        assert player.send(message)["code"] == "unavailable"
    live.wait(29)
    assert {socket.seq for socket in party.values()} == {seq}
    assert player.send(message)["seq"] == seq + 1


def test_the_last_move_is_stored_with_its_result_or_not_at_all(live):
    scene = Scene("AB")
    party = live.match(scene)
    party["N"].send("concede")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(LeagueHost, "game_finished", fail)
        assert party["S"].send("concede")["code"] == "unavailable"
    assert (store.load(party.game).end, fresh(scene.match("A", "B")).winner) == (None, None)
    party["S"].send("concede")
    assert scene.match("A", "B").winner == scene.match("A", "B").away
