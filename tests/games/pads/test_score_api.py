import json
from pathlib import Path

import pytest

from tests.games.pads.hands import EVEN
from tests.support.people import api_for

CASES = json.loads(Path(__file__).with_name("scoring.json").read_text())
CAUSES = {
    "tricks total 12": ("hands", "Hand 1: The tricks total 12"),
    "partners bid 14": ("hands", "Hand 1, North and South: Partners' bids total at most 13"),
    "a bid of 2.5": ("hands", "Hand 1, North: A bid is a whole number"),
    "negative tricks": ("hands", "Hand 1, North: Tricks are a whole number from 0 to 13"),
    "a missing bid": ("hands", "Hand 1, West: The bid is missing"),
    "a hand after the game is won": ("hands", "Hand 2: The game was already over"),
    "blind nil where it is not allowed": ("hands", "Hand 1, North: There is no blind nil"),
    "blind nil when not behind": ("hands", "Hand 1, North: Blind nil is only for a side 100 or more behind"),
    "a contract under the board": ("hands", "Hand 1, North and South: Partners' bids must total at least 4"),
    "an unknown option": ("rules", "no option 'tagret'. Did you mean target?"),
    "options that cannot work together": ("rules", "min_team_bid"),
}


def score(body):
    return api_for().post("/api/v1/score/", body)


@pytest.mark.parametrize("case", CASES["scored"], ids=lambda case: case["name"])
def test_a_sheet_gets_its_right_score(case):
    answer = score(case["request"]).json()
    assert {name: answer[name] for name in case["answer"]} == case["answer"]
    for side in ("NS", "EW"):
        start = case["request"].get("start", {}).get(side, {}).get("points", 0)
        assert start + sum(hand[side]["points"] for hand in answer["hands"]) == answer["score"][side]["points"]


@pytest.mark.parametrize("case", CASES["refused"], ids=lambda case: case["name"])
def test_a_sheet_that_cannot_be_right_is_refused_with_the_hand_and_the_cause(case):
    response, (field, cause) = score(case["request"]), CAUSES[case["name"]]
    assert response.status_code == 400
    assert cause in response.json()[field][0]


def test_each_hand_shows_how_its_points_came_about():
    hand = {"bids": {"N": "nil", "S": 3, "EW": 8}, "tricks": {"N": 0, "S": 6, "EW": 7}}
    (line,) = score({"start": {"NS": {"points": 100, "bags": 8}}, "hands": [hand]}).json()["hands"]
    assert line["NS"] == {
        "points": 33,
        "contract": 3,
        "is_set": False,
        "bags": 3,
        "contract_points": 30,
        "bag_points": 3,
        "bag_penalty": -100,
        "adjustment": 0,
        "blind": False,
        "nil_points": 100,
        "total": {"points": 133, "bags": 1},
    }
    assert (line["EW"]["is_set"], line["EW"]["points"]) == (True, -80)


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ([], "non_field_errors", "Expected a dictionary"),
        ({}, "hands", "required"),
        ({"hands": {}}, "hands", "are a list"),
        ({"hands": [7]}, "hands", "Hand 1: A hand is an object"),
        ({"hands": [EVEN] * 201}, "hands", "at most 200 hands"),
        ({"hands": [EVEN | {"bids": {"NS": 10**30, "EW": 1}}]}, "hands", "at most 13"),
        ({"hands": [], "rule": {}}, "rule", "no such field"),
        ({"hands": [], "rules": "jokers"}, "rules", "Rules are an object"),
        ({"hands": [], "start": {"N": {}}}, "start", "no such field"),
        ({"hands": [], "start": {"NS": {"bags": 10}}}, "start", "at most 9 bags"),
        ({"hands": [], "start": {"NS": {"points": 1.5}}}, "start", "integer"),
    ],
)
def test_a_malformed_request_names_its_field(body, field, cause):
    response = score(body)
    assert response.status_code == 400
    assert cause in str(response.json()[field])
