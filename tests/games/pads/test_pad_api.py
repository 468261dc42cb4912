from datetime import timedelta

import pytest
from django.utils import timezone

from games.pads import due, throttling
from games.pads.models import Pad
from tests.games.pads.hands import EVEN, EW_BIG, NS_BIG
from tests.support.people import api_for

pytestmark = pytest.mark.django_db


class Keeper:
    def __init__(self, *hands, **rules):
        self.api = api_for()
        made = self.api.post("/api/v1/pads/", {"names": {"N": "Ann", "S": "Bo", "E": "Cy"}, "rules": rules})
        assert made.status_code == 201
        self.path, self.shared = (f"/api/v1/pads/{made.json()[token]}/" for token in ("key", "id"))
        for hand in hands:
            assert self.add(hand).status_code == 201

    def add(self, hand, query=""):
        return self.api.post(f"{self.path}hands/{query}", hand)

    def correct(self, number, hand):
        return self.api.put(f"{self.path}hands/{number}/", hand)

    def read(self):
        return self.api.get(self.path).json()

    def points(self):
        return [side["points"] for side in self.read()["score"].values()]


def test_a_pad_is_kept_to_the_end_with_no_account():
    keeper = Keeper(EVEN, NS_BIG, target=150)
    assert (keeper.points(), keeper.read()["winner"]) == ([160, 30], "NS")
    assert keeper.add(EVEN).json() == {"hand": ["Hand 3: The game was already over after hand 2."]}


def test_a_side_is_named_after_its_players():
    assert Keeper().read()["names"] == {"N": "Ann", "S": "Bo", "E": "Cy", "W": "West", "NS": "Ann & Bo", "EW": "Cy"}


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("patch", "", {"names": {"N": "Eve"}}),
        ("delete", "", None),
        ("put", "bids/", {"bids": EVEN["bids"]}),
        ("post", "hands/", EVEN),
        ("put", "hands/1/", NS_BIG),
        ("delete", "hands/1/", None),
    ],
)
def test_the_shared_id_only_reads(method, route, body):
    keeper = Keeper(EVEN)
    before = keeper.read()
    assert getattr(keeper.api, method)(keeper.shared + route, body).status_code == 403
    assert keeper.api.get(keeper.shared).json() == before | {"key": None}


def test_bids_are_checked_at_once_and_shown_until_the_hand_is_scored():
    keeper = Keeper(preset="jokers")
    low = keeper.api.put(f"{keeper.path}bids/", {"bids": {"N": 1, "S": 2, "EW": 7}})
    assert low.json() == {"bids": ["Hand 1, Ann & Bo: Partners' bids must total at least 4."]}
    assert keeper.api.put(f"{keeper.path}bids/", {"bids": EVEN["bids"]}).json()["bids"] == EVEN["bids"]
    assert keeper.add(EVEN).json()["bids"] == {}


def test_a_numbered_hand_sent_twice_is_written_once_and_a_clash_is_refused():
    keeper = Keeper()
    assert [keeper.add(EVEN, "?number=1").status_code for _ in range(2)] == [201, 201]
    assert "at hand 2, not 1" in keeper.add(NS_BIG, "?number=1").json()["number"][0]
    assert keeper.read()["written"] == [EVEN]


def test_a_correction_scores_every_later_hand_again():
    bags = {"bids": {"NS": 2, "EW": 5}, "tricks": {"NS": 8, "EW": 5}}
    keeper = Keeper(EVEN, bags)
    assert keeper.points() == [86, 120]
    keeper.correct(1, bags)
    assert keeper.points() == [-48, 100]


def test_a_correction_that_ends_the_game_sooner_loses_no_hand():
    keeper = Keeper(EVEN, EVEN, target=100)
    ended = keeper.correct(1, NS_BIG).json()
    assert (ended["winner"], len(ended["hands"]), len(ended["written"])) == ("NS", 1, 2)
    assert "does not count" in keeper.correct(2, NS_BIG).json()["hand"][0]
    assert keeper.correct(1, EVEN).json()["winner"] == "EW"


def test_a_correction_that_rules_out_a_later_blind_nil_says_which_hand_to_correct_first():
    blind = {"bids": {"N": "blind_nil", "S": 5, "EW": 8}, "tricks": {"N": 0, "S": 5, "EW": 8}}
    keeper = Keeper(EW_BIG, blind, preset="classic")
    (cause,) = keeper.correct(1, EVEN).json()["hand"]
    assert "later bid wrong. Hand 2, Ann: Blind nil is only for a side 100 or more behind" in cause
    assert keeper.read()["written"] == [EW_BIG, blind]


def test_only_the_last_hand_is_removed():
    keeper = Keeper(EVEN, NS_BIG)
    assert [keeper.api.delete(f"{keeper.path}hands/{n}/").status_code for n in (1, 2, 2, 0)] == [400, 200, 404, 404]
    assert keeper.read()["written"] == [EVEN]


def test_new_rules_score_the_hands_again_unless_they_forbid_a_bid():
    keeper = Keeper(NS_BIG)
    assert keeper.api.patch(keeper.path, {"rules": {"min_team_bid": 5}, "names": {"N": "Eve"}}).status_code == 400
    assert keeper.api.patch(keeper.path, {"rules": {"preset": "jokers"}, "names": {"W": " Di  Lee"}}).status_code == 200
    assert keeper.points() == [200, -40]
    assert (keeper.read()["names"]["N"], keeper.read()["names"]["W"]) == ("Ann", "Di Lee")


@pytest.mark.parametrize("name", ["x" * 61, "a\0b", "a\x07b"])
def test_a_name_is_short_and_printable(name):
    assert api_for().post("/api/v1/pads/", {"names": {"N": name}}).status_code == 400


def test_a_deleted_pad_is_gone_by_either_link():
    keeper = Keeper(EVEN)
    assert keeper.api.delete(keeper.path).status_code == 204
    assert [keeper.api.get(path).status_code for path in (keeper.path, keeper.shared)] == [404, 404]


def test_an_empty_pad_lasts_a_week_and_a_written_one_a_year():
    Keeper(), Keeper(EVEN)
    left = []
    for days in (6, 8, 364, 366):
        due.tick(timezone.now() + timedelta(days=days))
        left.append(Pad.objects.count())
    assert left == [2, 1, 1, 0]


def test_the_page_and_the_api_share_one_allowance_of_new_pads(client, monkeypatch):
    monkeypatch.setattr(throttling._NewPads, "rate", "1/hour")
    Keeper()
    refused = api_for().post("/api/v1/pads/", {})
    assert (refused.status_code, "Retry-After" in refused) == (429, True)
    page = client.post("/pads/new/", {"N": "Ann", "rules-preset": "standard"})
    assert (page.status_code, 'value="Ann"' in page.text, "score pads an hour" in page.text) == (429, True, True)
    assert "Try again in 60 minutes." in page.text
