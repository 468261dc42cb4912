"""The published recipe, worked here with nothing from the engine but the deck's cards."""

import hashlib
from collections import Counter

import pytest

from games.engine.cards import DECKS
from games.engine.deals import commitment, fair_deal

SECRET = "0123456789abcdef" * 4
ENTROPY = ("k3x9", "", "Zebra7", "q")


def mac(text):
    """HMAC-SHA256 from its definition. The secret's 64 digits fill the hash's block exactly."""
    inner, outer = (bytes(byte ^ pad for byte in SECRET.encode()) for pad in (0x36, 0x5C))
    return hashlib.sha256(outer + hashlib.sha256(inner + text.encode()).digest()).hexdigest()


def test_the_commitment_is_the_hash_of_the_secrets_text():
    assert commitment(SECRET) == "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e"


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("number", [1, 2, 5, 200])
def test_a_deal_follows_the_recipe(deck, number):
    order = [card for _, card in sorted((mac(f"k3x9::Zebra7:q:{number}:{card}"), card) for card in DECKS[deck].cards)]
    first_dealer = int(mac("k3x9::Zebra7:q:dealer")[:2], 16) % 4
    deal = fair_deal(SECRET, ENTROPY, number, DECKS[deck])
    assert [card for hand in deal.hands for card in hand] == order
    assert deal.dealer == ("NESW" * 51)[first_dealer + number - 1]


@pytest.mark.parametrize("seat", range(4))
def test_every_seats_entropy_changes_the_deal(seat):
    changed = [text + "x" * (place == seat) for place, text in enumerate(ENTROPY)]
    assert fair_deal(SECRET, changed, 1, DECKS["standard"]) != fair_deal(SECRET, ENTROPY, 1, DECKS["standard"])


def test_no_seat_is_favoured_with_the_deal_or_the_ace_of_spades():
    deals = [fair_deal(SECRET, [str(n), "", "", ""], 1, DECKS["standard"]) for n in range(800)]
    dealers = Counter(deal.dealer for deal in deals)
    holders = Counter(seat for deal in deals for seat, hand in enumerate(deal.hands) if "AS" in hand)
    # 200 each, with a standard deviation of 12.
    assert all(160 < count < 240 for count in (*dealers.values(), *holders.values()))
