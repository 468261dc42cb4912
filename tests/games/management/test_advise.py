import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots import Level
from games.bots.advice import read_position
from games.bots.selfplay import play_game, shuffled_deals
from games.engine import PRESETS, SEATS, Ruleset, position

HAND = ["2C", "9C", "KC", "4D", "TD", "AD", "3H", "7H", "JH", "5S", "8S", "QS", "AS"]
BIDDING = {
    "rules": {"preset": "standard", "blind_nil": "never"},
    "seat": "S",
    "dealer": "W",
    "hand": HAND,
    "bids": {"N": 3, "E": "nil", "S": None, "W": None},
    "plays": [],
    "score": {"NS": {"points": 123, "bags": 3}, "EW": {"points": 70, "bags": 0}},
}
PLAYING = BIDDING | {"bids": {"N": 3, "E": 0, "S": 4, "W": 4}, "plays": ["AH", "2H"]}


def advise(lines, *flags, out=None):
    out = out or StringIO()
    call_command("advise", *flags, stdin=StringIO("\n".join(lines)), stdout=out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.mark.parametrize("level", Level)
def test_each_position_gets_one_line_of_answer(level):
    bid, card = advise([json.dumps(BIDDING), "", json.dumps(PLAYING)], "--level", level.value)
    assert bid["bid"] in (3, 4, 5)
    assert card["card"] in ("3H", "7H", "JH")


def test_a_bad_line_is_answered_with_its_fault_and_the_rest_go_on():
    out = StringIO()
    with pytest.raises(CommandError, match="1 of the positions"):
        advise(["{", json.dumps(BIDDING)], out=out)
    assert [list(json.loads(line)) for line in out.getvalue().splitlines()] == [["error"], ["bid"]]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"seat": "X"}, r"\$.seat"),
        ({"seat": "W"}, "It is South's turn"),
        ({"rules": {"preset": "bridge"}}, "preset"),
        ({"hand": HAND[1:]}, "should hold 13 cards, not 12"),
        ({"hand": ["10C", *HAND[1:]]}, "'10C' is not in this deck"),
        ({"plays": ["AH", "3H"]}, "3H appears twice"),
        ({"plays": ["AH", "3C", "3H", "4H", "KH", "2H"], "hand": [*HAND[:6], *HAND[7:]]}, "East cannot have played 3C"),
        ({"bids": {"N": 3, "E": 3}}, "before all four have bid"),
        ({"bids": {"E": 3}, "plays": []}, "East has bid out of turn"),
        ({"bids": {"N": 9, "E": 3, "S": 9, "W": 3}}, "total at most 13"),
        ({"score": {"NS": {"points": 0, "bags": 10}}}, "fewer than 10 bags"),
    ],
)
def test_a_position_that_could_not_arise_is_refused_with_the_reason(change, fault):
    with pytest.raises(ValueError, match=fault):
        read_position(json.dumps(PLAYING | change))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_position_is_read_as_the_engine_would_give_it(preset):
    rules = Ruleset.parse({"preset": preset, "max_hands": 1, "blind_nil": "never"})
    for _, state in play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, preset), seed=1):
        if state.turn:
            true = position(state)
            question = {
                "rules": rules.to_dict(),
                "seat": true.seat,
                "dealer": true.dealer,
                "hand": true.hand[::-1],
                "bids": dict(zip(SEATS, true.bids, strict=True)),
                "plays": [play.card for play in true.plays],
            }
            read = read_position(json.dumps(question))
            assert (read.hand, read.bids, read.plays, read.tricks) == (true.hand, true.bids, true.plays, true.tricks)
            assert (read.legal.bids, read.legal.cards) == (true.legal.bids, true.legal.cards)
