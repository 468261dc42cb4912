"""Two phones keep one pad, and neither overwrites what it has not seen."""

import pytest

from games.engine import Ruleset
from games.pads import actions
from games.pads.access import open_pad
from tests.games.pads.hands import EVEN, NS_BIG, typed
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db
BIDS = {"N": 3, "S": 3, "E": 3, "W": 3}
TRICKS = {"tricks-N": 1, "tricks-S": 5, "tricks-E": 4, "tricks-W": 3}


@pytest.fixture
def key():
    return actions.create_pad(Ruleset(), {"N": "Ann", "S": "Bo", "E": "Cy", "W": "Di"}).key


def phone(key, then=""):
    return Page.open(None, f"/pads/{key}/", then)


def bids(**changes):
    return {f"bids-{seat}": bid for seat, bid in (BIDS | changes).items()}


def test_a_bid_changed_to_nil_is_not_lost_to_a_phone_on_the_tricks_step(key):
    actions.record_bids(key, BIDS)
    slow = phone(key)
    phone(key, "?bids").press("Save the bids", **bids(N="nil"))
    refusal = slow.press("Score the hand", **TRICKS)
    assert refusal.changes == {"Hand 1": ("Bids: Ann 3, Cy 3, Bo 3, Di 3.", "Bids: Ann nil, Cy 3, Bo 3, Di 3.")}
    refusal.press("Score the hand")
    (hand,) = open_pad(key).pad.written
    assert (hand.bids["N"], hand.tricks["N"]) == ("nil", 1)


def test_two_phones_bids_do_not_overwrite_each_other(key):
    one, other = phone(key), phone(key)
    one.press("Save the bids", **bids(N=5))
    assert other.press("Save the bids", **bids()).status == 409
    assert open_pad(key).pad.bids["N"] == 5


def test_the_same_entry_from_two_phones_is_no_clash(key):
    one, other = phone(key), phone(key)
    one, other = (each.press("Save the bids", **bids()) for each in (one, other))
    one, other = (each.press("Score the hand", **TRICKS) for each in (one, other))
    assert (other.status, len(open_pad(key).pad.hands)) == (200, 1)


def test_two_phones_corrections_do_not_overwrite_each_other(key):
    actions.add_hand(key, EVEN)
    slow = phone(key, "hands/1/")
    corrected = actions.correct_hand(key, 1, NS_BIG).pad.hands
    assert list(slow.press("Save hand 1", **typed(EVEN)).changes) == ["Hand 1"]
    assert open_pad(key).pad.hands == corrected


def test_a_stale_page_does_not_remove_a_hand_that_has_taken_the_place_of_the_one_it_showed(key):
    actions.add_hand(key, EVEN)
    slow = phone(key, "hands/1/")
    actions.remove_hand(key, 1)
    actions.add_hand(key, NS_BIG)
    assert (slow.press("Remove this hand").status, len(open_pad(key).pad.hands)) == (409, 1)


def test_removing_the_last_hand_does_not_give_it_the_next_hands_bids(key):
    actions.add_hand(key, EVEN)
    actions.record_bids(key, BIDS)
    assert actions.remove_hand(key, 1).pad.bids == {}


@pytest.mark.parametrize(
    ("other", "status"),
    [
        ({"bids": {"N": 2, "S": 4, "EW": 7}, "tricks": {"N": 3, "S": 3, "EW": 7}}, 201),
        (EVEN | {"note": "Late"}, 201),
        ({"bids": {"N": "nil", "S": 6, "EW": 7}, "tricks": {"N": 0, "S": 6, "EW": 7}}, 400),
        (EVEN | {"renege": "NS"}, 400),
        (EVEN | {"adjust": {"NS": 10}}, 400),
    ],
)
def test_a_numbered_hand_clashes_only_if_it_differs_in_something_that_counts(key, other, status):
    actions.add_hand(key, EVEN)
    assert api_for().post(f"/api/v1/pads/{key}/hands/?number=1", other).status_code == status
    assert open_pad(key).pad.hands == [EVEN]
