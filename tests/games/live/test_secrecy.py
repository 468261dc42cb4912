"""No frame, page or API answer holds a card that its reader may not know."""

import json
import re

import pytest

from games.engine import Seat
from games.records import store
from tests.support.people import client_for

CARD = re.compile(r"(?<![\w/-])(?:[2-9TJQKA][SHDC]|BJ|LJ)(?![\w/-])")
CONFIG = re.compile(r'<script id="[\w-]*config"[^>]*>(.*?)</script>', re.DOTALL)


def may_know(table, seat):
    """The cards of this hand that are face up, and the seat's own once it has looked."""
    hand = table.game.hand
    known = {play.card for play in hand.plays}
    if seat and not hand.unseen[Seat(seat).number]:
        known |= set(hand.held[Seat(seat).number])
    return known


def cards_in(frame):
    return set(CARD.findall(json.dumps(frame)))


def page_cards(client, path):
    """Leaves out the page's list of the whole deck, which is the same for every game."""
    text = client.get(path, follow=True).content.decode()
    for found in CONFIG.findall(text):
        text = text.replace(found, json.dumps(json.loads(found) | {"deck": None, "trumps": None}))
    return text, set(CARD.findall(text))


@pytest.mark.parametrize("deck", ["standard", "jokers_two_deuces"])
def test_no_seat_or_watcher_receives_a_hidden_card_in_a_whole_game(live, ann, caplog, deck):
    party = live.casual(rules={"deck": deck, "blind_nil_pass": 2, "max_hands": 2})
    readers = {**party, None: live.connect(party.game, ann)}
    clients = {seat: client_for(party.users.get(seat, ann)) for seat in readers}
    game, seen_own, read = party.game, set(), {}
    paths = ["/", "/play/", f"/games/{game.pk}/", f"/games/{game.pk}/replay/", f"/api/v1/games/{game.pk}/"]

    party.on_turn.send("bid", turn=1, bid="blind_nil")
    while (table := store.load(game)).turn:
        for seat, socket in readers.items():
            allowed = may_know(table, seat)
            for frame in socket.frames[read.get(seat, 0) :]:
                # The trick that ended the hand before comes with the new deal.
                ended = [event for event in frame["events"] if any(e["type"] == "dealt" for e in frame["events"])]
                assert all(event["type"] in ("played", "trick", "hand_scored", "dealt", "ready") for event in ended)
                assert cards_in(frame | {"events": []} if ended else frame) <= allowed
                assert game.secret not in json.dumps(frame)
            seen_own |= {seat} if socket.view["hand"] else set()
            read[seat] = len(socket.frames)
            if table.game.turn_number % 25 == 5:
                for path in paths:
                    text, cards = page_cards(clients[seat], path)
                    assert not cards
                    assert game.secret not in text
                record = clients[seat].get(f"/api/v1/games/{game.pk}/record/").json()
                assert (len(record["hands"]), record["secret"]) == (table.game.hand_number - 1, None)
        party.step()
    assert seen_own == set("NESW")
    assert not CARD.findall(caplog.text)
