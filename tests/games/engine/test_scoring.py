"""Scoring and the end of the game, beyond the sheets of scoring.json, which run through the API."""

import pytest

from games.engine import Score, Sheet, Side
from games.engine.paper import score_sheet
from games.engine.scoring import Tally, score_side

from .helpers import rules

TEN_FOR_TWO = {"ten_bid": {"made": 200, "set": 100}}


@pytest.mark.parametrize(
    ("options", "bids", "tricks", "bags_held", "points", "bags"),
    [
        ({}, (3, 2), (4, 3), 7, 52, 2),
        ({}, (3, 2), (4, 3), 8, -48, 2),
        ({}, (3, 2), (2, 2), 9, -50, 0),
        ({"bag_points": 0}, (3, 2), (4, 3), 8, -50, 2),
        ({"bag_limit": None}, (1, 1), (6, 7), 0, 31, 11),
        ({"bag_limit": 5, "bag_penalty": 50}, (3, 2), (4, 3), 3, 2, 2),
        ({"nil_value": 50}, ("nil", 4), (0, 4), 0, 90, 0),
        ({"nil_value": 50}, ("nil", "nil"), (0, 0), 0, 100, 0),
        ({"blind_nil_value": 200}, ("blind_nil", 4), (1, 4), 0, -160, 0),
        ({"double_nil": "separate"}, ("blind_nil", "blind_nil"), (0, 1), 0, 0, 0),
        ({"failed_nil_tricks": "bags"}, ("nil", 4), (2, 5), 7, -157, 3),
        ({"failed_nil_tricks": "help"}, ("nil", 4), (1, 2), 0, -140, 0),
        ({"failed_nil_tricks": "help"}, ("nil", "nil"), (1, 2), 0, -197, 3),
        ({"set_scoring": "zero"}, ("nil", 4), (1, 3), 0, -100, 0),
        (TEN_FOR_TWO, (5, 4), (5, 4), 0, 90, 0),
        (TEN_FOR_TWO, (6, 6), (7, 6), 0, 201, 1),
        ({**TEN_FOR_TWO, "set_scoring": "zero"}, (6, 6), (5, 6), 0, -100, 0),
    ],
)
def test_a_sides_points_for_a_hand(options, bids, tricks, bags_held, points, bags):
    scored = score_side(rules(**options), Tally(bids, tricks), bags_held)
    assert (scored.points, scored.bags) == (points, bags)
    assert points == scored.contract_points + scored.bag_points + scored.bag_penalty + scored.nil_points


def hand(ns, ew, ns_tricks, **extra):
    return {"bids": {"NS": ns, "EW": ew}, "tricks": {"NS": ns_tricks, "EW": 13 - ns_tricks}, **extra}


def sheet(hands, start=(0, 0), **options):
    return score_sheet(Sheet.carried_over(rules(**options), (Score(start[0]), Score(start[1]))), hands)


@pytest.mark.parametrize(
    ("written", "options", "points"),
    [
        (hand(4, 2, 10, renege="NS"), {}, (43, 21)),
        (hand(2, 12, 2, renege="NS"), {}, (-20, 120)),
        (hand(1, 13, 1, renege="EW"), {}, (10, -130)),
        (hand(2, 9, 5, renege="NS"), {"renege": "set"}, (-20, -90)),
    ],
)
def test_a_renege_moves_at_most_three_tricks_which_are_never_bags(written, options, points):
    assert tuple(total.points for total in sheet([written], **options).totals) == points


def test_a_renege_moves_only_tricks_that_counted_toward_the_contract():
    written = {"bids": {"N": "nil", "S": 1, "EW": 10}, "tricks": {"N": 4, "S": 1, "EW": 8}, "renege": "NS"}
    assert sheet([written]).totals[1].points == -100


def test_without_a_bag_limit_no_bags_are_counted():
    assert sheet([hand(1, 1, 12)], bag_limit=None).totals[0] == Score(21, 0, 0)


def test_a_failed_nil_is_not_a_set():
    written = {"bids": {"N": "nil", "S": 3, "EW": 8}, "tricks": {"N": 2, "S": 3, "EW": 8}}
    assert sheet([written], sets_to_lose=1).winner is None


@pytest.mark.parametrize(
    ("hands", "start", "options", "winner"),
    [
        ([hand(6, 7, 6)], (439, 0), {}, None),
        ([hand(6, 7, 6)], (240, 0), {"target": 300}, Side.NS),
        ([hand(6, 8, 5)], (-139, 0), {"floor": -200}, None),
        ([hand(7, 8, 6)], (-130, -130), {"floor": -200}, Side.NS),
        ([hand(7, 8, 6)], (0, 0), {"sets_to_lose": 1}, Side.NS),
        ([hand(7, 6, 6)], (900, 0), {"sets_to_lose": 1}, Side.EW),
        ([hand(8, 8, 6)], (0, 0), {"sets_to_lose": 1}, None),
        ([hand(8, 8, 6)], (0, 0), {"max_hands": 1}, None),
        ([hand(8, 8, 6), hand(8, 8, 6), hand(7, 6, 7)], (0, 0), {"max_hands": 1}, Side.NS),
        ([hand(8, 8, 6, last=True)], (0, 0), {}, None),
        ([hand(8, 8, 6, last=True), hand(6, 7, 6)], (0, 0), {}, Side.EW),
        ([hand(7, 8, 6)], (510, 510), {}, Side.NS),
        ([hand(8, 8, 6)] * 199, (0, 0), {}, None),
        ([hand(8, 8, 6)] * 200, (0, 0), {}, Side.EW),
        ([hand(8, 8, 6)] * 200, (1, 0), {}, Side.NS),
    ],
)
def test_who_has_won(hands, start, options, winner):
    assert sheet(hands, start, **options).winner == winner


MADE, SET = Tally((3, 3), (3, 3)), Tally((3, 3), (2, 2))
SMALL = Tally((1, 1), (1, 1))


@pytest.mark.parametrize(
    ("options", "hands", "last", "rule"),
    [
        ({"target": 100}, [(MADE, SMALL)], False, None),
        ({"target": 100}, [(MADE, SMALL)] * 2, False, "target"),
        ({"target": 100, "max_hands": 2, "floor": -100}, [(MADE, SET)] * 2, True, "target"),
        ({"floor": -100}, [(SMALL, SET)] * 2, False, "floor"),
        ({"sets_to_lose": 1, "target": 100}, [(MADE, SMALL), (MADE, SET)], False, "sets"),
        ({"max_hands": 2}, [(MADE, SMALL)] * 2, False, "hands"),
        ({}, [(MADE, SMALL)], True, "time"),
        ({"max_hands": 1}, [(MADE, MADE), (MADE, SMALL)], False, "tiebreak"),
        ({"target": 100}, [(MADE, MADE), (MADE, MADE), (SET, SET), (SMALL, SET)], False, "tiebreak"),
        ({"target": 100}, [(MADE, MADE), (MADE, SMALL)], False, "target"),
    ],
)
def test_a_sheet_names_the_rule_that_ended_the_game(options, hands, last, rule):
    sheet = Sheet(rules(**options))
    for number, tallies in enumerate(hands, 1):
        sheet = sheet.add(tallies, last=last and number == len(hands))
    assert sheet.decided_by == rule
