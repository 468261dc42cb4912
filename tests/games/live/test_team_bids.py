"""Team bids and blind bids over the socket, and how bots and timeouts treat a blind bid."""

import asyncio
import json
import re

import pytest

from games.engine import SEATS, Deal, Seat
from games.live import bots
from games.records import history
from games.table import draft

CARD = re.compile(r'"(?:[AKQJT2-9][SHDC]|[BL]J)"')
BLIND_WHEN_BEHIND = {"preset": "cookout", "boston": "nothing", "blind_bid": {"min": 6, "deficit": 1}}
"""Thirteen books cannot be split evenly, so one side may bid blind in the second hand."""


def at_second_hand(live, monkeypatch, humans="NESW", bot="normal", **options):
    """NS is dealt the low cards, and trails. East deals, so South suggests and North bids."""

    def stacked(secret, entropy, number, deck):
        cards = sorted(deck.cards, key=lambda card: deck.strength[card] + 100 * (deck.suit[card] == "S"))
        hands = (cards[:26:2], cards[26::2], cards[1:26:2], cards[27::2])
        return Deal(SEATS[(number - 1) % 4], tuple(map(tuple, hands)))

    monkeypatch.setattr(draft, "fair_deal", stacked)
    party = live.casual(humans, BLIND_WHEN_BEHIND, bot=bot, **options)
    party.play_until(lambda view: view["hand_number"] == 2)
    return party


def bid(party, seat, number, **more):
    return party[seat].send("bid", turn=party.number, bid=number, **more)


def cards_since_the_deal(socket):
    views = [frame["view"] for frame in socket.frames if frame.get("view", {}).get("hand_number") == 2]
    return CARD.findall(json.dumps(views))


def test_a_blind_side_is_sent_no_card_until_it_has_bid(live, monkeypatch):
    party = at_second_hand(live, monkeypatch)
    assert party["S"].view["legal"]["blind_bids"] == list(range(6, 14))
    bid(party, "S", 6, blind=True)
    bid(party, "W", 0)
    party.leave("N")
    party.come_back("N")
    assert party.view["blind"] == {"NS": "suggested", "EW": None}
    assert cards_since_the_deal(party["N"]) == cards_since_the_deal(party["S"]) == []

    bid(party, "N", 7, blind=True)
    assert [len(party[seat].view["hand"]) for seat in "NS"] == [13, 13]
    assert party["E"].events("bid")[-1] == {"type": "bid", "seat": "N", "bid": 7, "blind": True}
    assert party.view["contracts"] == {"NS": 7, "EW": None}


def test_a_blind_bid_survives_a_restart_and_is_on_the_sheet_and_in_the_record(live, monkeypatch):
    party = at_second_hand(live, monkeypatch)
    for seat, number, blind in [("S", 6, True), ("W", 0, False), ("N", 7, True), ("E", 5, False)]:
        bid(party, seat, number, blind=blind)
    live.restart()
    for seat in "NESW":
        party.come_back(seat)
    party.play_until(lambda view: view["hand_number"] == 3)
    sheet, record = party.anyone.latest("sheet"), history.record(party.game)["hands"]
    assert sheet[1]["NS"]["points"] == -140
    assert (sheet[0]["bids"], record[0]["bids"]) == (dict.fromkeys("NESW"), dict.fromkeys("NESW", 0))
    for first, second in (sheet, record):
        assert (first["bids_itself"], first["contracts"]["NS"]) == (True, None)
        assert (second["bids"], second["contracts"]) == ({"N": 7, "E": 5, "S": 6, "W": 0}, {"NS": 7, "EW": 5})
        assert second["blind"] == {"NS": "bid", "EW": None}


def test_a_blind_bid_sent_after_the_partners_look_is_refused(live, monkeypatch):
    party = at_second_hand(live, monkeypatch)
    party["N"].send("look")
    assert bid(party, "S", 6, blind=True)["code"] == "illegal"
    assert len(party["S"].view["hand"]) == 13


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_going_first_leaves_the_choice_to_its_partner(live, monkeypatch, level):
    view = at_second_hand(live, monkeypatch, "N", level).view
    assert (view["turn"]["seat"], view["blind"]["NS"], view["bids"]["S"], view["hand"]) == ("N", "suggested", 6, None)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_going_second_follows_a_blind_suggestion(live, monkeypatch, level):
    party = at_second_hand(live, monkeypatch, "S", level)
    bid(party, "S", 8, blind=True)
    assert (party.view["blind"]["NS"], party.view["contracts"]["NS"]) == ("bid", 8)


def test_a_bot_thinks_again_if_its_partner_looks_meanwhile(live, monkeypatch):
    party, think, asked = at_second_hand(live, monkeypatch, "S"), bots.think, []

    async def interrupted(position, level, seed):
        if position.seat is Seat.N and position.phase == "bidding":
            asked.append(position.hand is None)
            party["S"].post({"type": "look"})
            while party["S"].view["hand"] is None:  # noqa: ASYNC110  (a socket has no event to wait on)
                await asyncio.sleep(0)
        return await think(position, level, seed)

    monkeypatch.setattr(bots, "think", interrupted)
    bid(party, "S", 9, blind=True)
    assert (asked, party.view["blind"]["NS"], party.view["contracts"]["NS"]) == ([True, False], None, 4)


def test_a_timeout_looks_and_does_not_count_on_a_blind_suggestion(live, monkeypatch):
    party = at_second_hand(live, monkeypatch, turn_seconds=30)
    bid(party, "S", 9, blind=True)
    bid(party, "W", 5)
    live.wait(31)
    assert (party.view["blind"]["NS"], party.view["contracts"]["NS"], len(party["S"].view["hand"])) == (None, 4, 13)
