import msgspec
import pytest

from games.engine import Sheet
from games.engine.paper import PaperHand, SheetError, rescore, score_sheet

from .helpers import rules

GOOD = {"bids": {"NS": 6, "EW": 7}, "tricks": {"NS": 6, "EW": 7}}
NO_NIL = {"nil_value": None, "blind_nil": "never"}


@pytest.mark.parametrize(
    ("options", "change", "message"),
    [
        ({}, {"tricks": {"NS": 6, "EW": 6}}, "Hand 1: The tricks total 12"),
        ({}, {"tricks": {"NS": 14, "EW": -1}}, "North and South: Tricks are a whole number"),
        ({}, {"tricks": {"NS": True, "EW": 12}}, "Tricks are a whole number"),
        ({}, {"tricks": {"N": 6, "EW": 7}}, "South: The tricks are missing"),
        ({}, {"tricks": None}, "The tricks are needed"),
        ({}, {"bids": {"NS": 6}}, "East and West: The bid is missing"),
        ({}, {"bids": {"NS": 6, "N": 3, "EW": 7}}, "not both"),
        ({}, {"bids": {"NS": 6, "EW": 7, "X": 1}}, "no seat or side 'X'"),
        ({}, {"bids": {"NS": "6", "EW": 7}}, "A bid is a whole number"),
        ({}, {"bids": {"NS": [], "EW": 7}}, "A bid is a whole number"),
        ({}, {"bids": {"NS": 14, "EW": 7}}, "at most 13"),
        ({}, {"bids": {"NS": -1, "EW": 7}}, "at least 1"),
        ({}, {"bids": {"N": 14, "S": 1, "EW": 7}}, "North: A bid is from 1 to 13"),
        ({}, {"bids": {"NS": 0, "EW": 7}}, "A nil belongs to one player"),
        ({}, {"bids": {"N": "nil", "S": 6, "EW": 7}}, "each partner's tricks are needed"),
        ({}, {"renege": "N"}, "A renege names"),
        ({}, {"reneg": "NS"}, "no 'reneg'"),
        ({}, {"last": "yes"}, "true or false"),
        (NO_NIL, {"bids": {"N": 0, "S": 6, "EW": 7}}, "North: There is no nil"),
        (NO_NIL, {"bids": {"NS": 1, "EW": 7}}, "at least 2"),
        ({"min_team_bid": 4}, {"bids": {"N": 1, "S": 2, "EW": 7}}, "North and South: Partners' bids must total"),
        ({"preset": "suicide"}, {}, "each partner's bid is needed"),
        ({"preset": "suicide"}, {"bids": {"N": 4, "S": 4, "E": 0, "W": 4}}, "One partner must bid nil"),
    ],
)
def test_a_hand_that_cannot_be_right_is_refused_with_whose_entry_and_why(options, change, message):
    with pytest.raises(SheetError, match=message):
        score_sheet(Sheet(rules(**options)), [GOOD | change])


@pytest.mark.parametrize(
    ("hands", "message"),
    [([GOOD, 7], "Hand 2: A hand is an object"), ([None] * 201, "at most 200 hands"), ({}, "a list")],
)
def test_a_sheet_is_a_list_of_at_most_200_hands(hands, message):
    with pytest.raises(SheetError, match=message):
        score_sheet(Sheet(rules()), hands)


@pytest.mark.parametrize("bids", [{"NS": 5}, {"N": 3, "S": 2}])
@pytest.mark.parametrize("tricks", [{"NS": 6}, {"N": 1, "S": 5}])
def test_bids_and_tricks_are_each_by_player_or_by_side(bids, tricks):
    sheet = score_sheet(Sheet(rules()), [{"bids": {**bids, "EW": 7}, "tricks": {**tricks, "EW": 7}}])
    assert sheet.totals[0].points == 51


@pytest.mark.parametrize("bids", [{"NS": 14}, {"N": 7, "S": 7}])
def test_the_cap_of_thirteen_does_not_bind_mirror(bids):
    sheet = score_sheet(Sheet(rules(preset="mirror", deck="jokers")), [GOOD | {"bids": {**bids, "EW": 1}}])
    assert sheet.totals[0].points == -140


def test_blind_nil_behind_goes_by_the_score_before_that_hand():
    blind = {"bids": {"N": "blind_nil", "S": 6, "EW": 7}, "tricks": {"N": 0, "S": 6, "EW": 7}}
    setback = GOOD | {"bids": {"NS": 7, "EW": 7}}
    assert score_sheet(Sheet(rules(preset="classic")), [setback, blind]).totals[0].points == 190
    with pytest.raises(SheetError, match="Hand 2, North: Blind nil is only for a side 100 or more behind"):
        score_sheet(Sheet(rules(preset="classic")), [GOOD, blind])


def test_hands_written_after_the_end_are_not_counted_on_rescoring():
    assert len(rescore(rules(target=100), [PaperHand.parse(GOOD, 1)] * 5, check=True).lines) == 2


def test_a_hand_is_stored_as_it_is_sent():
    written = GOOD | {"renege": "EW", "last": True}
    assert msgspec.to_builtins(PaperHand.parse(written, 1)) == written
