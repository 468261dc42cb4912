"""Team bids, blind bids, a first hand that bids itself, the Boston and adjustments, on a pad and in the API."""

import pytest

from games.engine import Ruleset
from games.pads import actions
from games.pads.access import open_pad
from tests.games.pads.hands import EVEN, poll_of
from tests.support.pages import Page
from tests.support.people import api_for

pytestmark = pytest.mark.django_db
COOKOUT = Ruleset.parse({"preset": "cookout"})
NS_110_BEHIND = {"tricks": {"NS": 1, "EW": 12}}
BY_PLAYER = {"bids": {"N": 2, "S": 3, "E": 4, "W": 3}, "tricks": {"N": 3, "S": 3, "E": 4, "W": 3}}


def make_pad(*hands, rules=COOKOUT):
    pad = actions.create_pad(rules, {"N": "Ann", "E": "Cy"})
    for hand in hands:
        actions.add_hand(pad.key, hand)
    return pad


def phone(pad, then=""):
    return Page.open(None, pad.keeper_url, then)


def working(page, side):
    return page.texts(f"#hands li:first-child .working.side-{side} > :not(.sum)")


def points(pad):
    return [score.points for score in open_pad(pad.id).pad.sheet.totals]


def test_a_first_hand_that_bids_itself_asks_only_for_books():
    page = phone(make_pad(), "?bids")
    assert page.texts(".entry-head h2") == ["Hand 1: books taken"]
    page = page.press("Score the hand", **{"tricks-NS": 3, "tricks-EW": 10})
    assert (working(page, "NS"), working(page, "EW")) == (["3 books +30"], ["10 books +100"])


def test_each_side_has_one_row_of_the_bids_that_it_may_make():
    assert phone(make_pad(NS_110_BEHIND)).texts("[data-part=bids] .entry-row") == ["4 5 6 7 8 9 10 11 12 13"] * 2


@pytest.mark.parametrize(("books", "offered"), [(1, ["Blind bid by Ann"]), (2, []), (12, ["Blind bid by Cy"])])
def test_a_blind_bid_is_offered_only_to_a_side_that_is_far_enough_behind(books, offered):
    pad = make_pad({"tricks": {"NS": books, "EW": 13 - books}})
    assert phone(pad).texts("[data-blind]:not([hidden])") == offered


def test_a_blind_six_goes_from_the_bids_to_the_working_and_its_correction():
    pad = make_pad(NS_110_BEHIND)
    page = phone(pad).press("Save the bids", **{"bids-NS": 6, "bids-EW": 5, "blind": "NS"})
    assert "Ann bid blind 6" in Page.open(None, pad).text
    page = page.press("Score the hand", **{"tricks-NS": 7, "tricks-EW": 6})
    assert working(page, "NS") == ["Blind 6, took 7 +120", "1 bag +1"]
    page = phone(pad, "hands/2/").press("Save hand 2", **{"tricks-NS": 5, "tricks-EW": 8})
    assert working(page, "NS") == ["Blind 6, took 5: set −120"]


def test_a_boston_wins_and_the_page_says_so():
    page = phone(make_pad({"tricks": {"NS": 0, "EW": 13}}))
    assert page.texts(".pad-winner") == ["Cy won with a Boston: all 13 books"]


@pytest.mark.parametrize(
    ("typed", "adds", "item"),
    [("30", "", "House penalty −30"), ("30", "on", "House bonus +30"), (" -30", "on", "House penalty −30")],
)
def test_a_house_adjusts_a_hand_under_any_rules_and_a_correction_keeps_it(typed, adds, item):
    pad = make_pad(EVEN, rules=Ruleset())
    phone(pad, "hands/1/").press("Save hand 1", **{"adjust-NS": typed, "adjust-NS-adds": adds, "note": "<b>Talk</b>"})
    page = phone(pad, "hands/1/").press("Save hand 1")
    assert (working(page, "NS")[-1], page.texts(".pad-note")) == (item, ["Note: <b>Talk</b>"])


@pytest.mark.parametrize("typed", ["2001", "ten", "1.5", "9" * 5000])
def test_an_adjustment_that_is_no_number_in_range_is_refused(typed):
    page = phone(make_pad(EVEN, rules=Ruleset()), "hands/1/").press("Save hand 1", **{"adjust-EW": typed})
    assert page.texts("[role=alert]") == ["Hand 1, Cy: An adjustment is a whole number from -2000 to 2000."]


def test_a_change_to_team_rules_reads_the_old_hands_by_side_and_can_be_changed_back():
    pad = make_pad(BY_PLAYER, BY_PLAYER, rules=Ruleset())
    actions.record_bids(pad.key, BY_PLAYER["bids"])
    assert actions.change_pad(pad.key, rules=COOKOUT).pad.bids == {"NS": 5, "EW": 7}
    assert points(pad) == [111, 140]
    assert actions.change_pad(pad.key, rules=Ruleset()).pad.hands == [BY_PLAYER, BY_PLAYER]
    assert points(pad) == [102, 140]


def test_new_rules_drop_saved_bids_that_they_forbid():
    pad = make_pad(NS_110_BEHIND)
    actions.record_bids(pad.key, {"NS": 6, "EW": 5}, blind="NS")
    changed = actions.change_pad(pad.key, rules=Ruleset.parse({"preset": "cookout", "blind_bid": None})).pad
    assert (changed.bids, changed.blind) == ({}, "")


@pytest.mark.parametrize(
    ("rules", "hands", "preset", "cause"),
    [
        (COOKOUT, [NS_110_BEHIND], "jokers", "Hand 1 was played with no bids"),
        (Ruleset(), [EVEN, BY_PLAYER | {"bids": {"N": "nil", "S": 5, "EW": 7}}], "cookout", "Hand 2, Ann: "),
    ],
)
def test_rules_that_cannot_score_a_written_hand_are_refused_with_the_hand(rules, hands, preset, cause):
    answer = api_for().patch(f"/api/v1/pads/{make_pad(*hands, rules=rules).key}/", {"rules": {"preset": preset}})
    assert answer.json()["rules"][0].startswith(cause)


def test_a_change_of_rules_or_names_reaches_an_open_page(client):
    pad = make_pad()
    for change in ({"rules": Ruleset()}, {"names": {"S": "Bo"}}):
        poll = poll_of(client, pad.get_absolute_url())
        actions.change_pad(pad.key, **change)
        assert client.get(poll).status_code == 200


def test_the_api_says_what_the_next_hand_allows_and_keeps_a_blind_bid():
    api, path = api_for(), f"/api/v1/pads/{make_pad().key}/"
    assert api.get(path).json()["bids_itself"]
    pad = api.post(f"{path}hands/", NS_110_BEHIND).json()
    assert pad["written"] == [NS_110_BEHIND | {"bids": {}}]
    assert pad["blind_bids"] == {"NS": [6, 7, 8, 9, 10, 11, 12, 13], "EW": []}
    bids = {"bids": {"NS": 6, "EW": 6}}
    assert [api.put(f"{path}bids/", bids | {"blind": side}).status_code for side in ("EW", "N", [], 0)] == [400] * 4
    assert api.put(f"{path}bids/", bids | {"blind": "NS"}).json()["blind"] == "NS"
    assert api.post(f"{path}hands/", EVEN).json()["blind"] is None


def test_a_count_that_is_left_out_is_called_books():
    answer = api_for().post(f"/api/v1/pads/{make_pad().key}/hands/", {"tricks": {"NS": 3}})
    assert answer.json() == {"hand": ["Hand 1, Cy: The books are missing."]}


def test_a_correction_cannot_give_bids_to_a_hand_that_bids_itself():
    answer = api_for().put(f"/api/v1/pads/{make_pad(NS_110_BEHIND).key}/hands/1/", EVEN)
    assert answer.json() == {"hand": ["Hand 1: The first hand bids itself, so it has no bids."]}


BLIND_SIX = {"bids": {"NS": 6, "EW": 5}, "tricks": {"NS": 7, "EW": 6}, "blind": "NS"}


def score_cookout(hand, **sheet):
    return api_for().post("/api/v1/score/", {"rules": {"preset": "cookout"}, "hands": [hand], **sheet}).json()


@pytest.mark.parametrize(
    ("sheet", "hand", "points"),
    [
        ({}, {"tricks": {"NS": 3, "EW": 10}}, [30, 100]),
        ({"start": {"EW": {"points": 120}}}, BLIND_SIX, [121, 51]),
        (
            {"start": {"EW": {"points": 120}}},
            {"bids": {"NS": 10, "EW": 4}, "tricks": {"NS": 9, "EW": 4}, "blind": "NS"},
            [-200, 40],
        ),
    ],
)
def test_the_api_scores_a_cookout_hand(sheet, hand, points):
    (line,) = score_cookout(hand, **sheet)["hands"]
    assert [side["points"] for side in line.values()] == points


@pytest.mark.parametrize(
    ("sheet", "hand", "cause"),
    [
        ({}, EVEN, "The first hand bids itself"),
        ({"start": {}}, {"tricks": {"NS": 3, "EW": 10}}, "The bids are needed"),
        ({"start": {"EW": {"points": 90}}}, BLIND_SIX, "only for a side 100 or more behind"),
    ],
)
def test_the_api_refuses_a_cookout_hand_that_the_score_rules_out(sheet, hand, cause):
    assert cause in score_cookout(hand, **sheet)["hands"][0]


def test_a_scored_sheet_itemizes_a_blind_bid_and_an_adjustment():
    (line,) = score_cookout(BLIND_SIX | {"adjust": {"EW": -30}}, start={"EW": {"points": 120}})["hands"]
    assert [(side["blind"], side["adjustment"], side["points"]) for side in line.values()] == [
        (True, 0, 121),
        (False, -30, 21),
    ]


def test_saving_the_same_rules_on_a_pad_from_before_these_options_is_no_change():
    pad = make_pad(rules=Ruleset())
    del pad.rules["boston"]
    pad.save()
    assert actions.change_pad(pad.key, rules=Ruleset()).pad.revision == 0
