"""What the server says so that a page need not work it out."""

import pytest

from games.engine import GameState, Look, PlaceBid, Ruleset, Score, Seat, Sheet, apply, seat_view
from games.engine.deals import fair_deal


@pytest.mark.parametrize("failed_nil_tricks", ["ignored", "bags", "help"])
def test_a_nils_tricks_count_toward_the_bid_only_where_they_help(live, failed_nil_tricks):
    party = live.casual(rules={"blind_nil": "never", "failed_nil_tricks": failed_nil_tricks})
    while party.view["phase"] == "bidding":
        party.on_turn.send("bid", turn=party.number, bid="nil" if party.turn in "NE" else 4)
    party.play_until(lambda view: view["hand_number"] == 2)
    (line,) = party.anyone.latest("sheet")
    counted = {"NS": "NS", "EW": "EW"} if failed_nil_tricks == "help" else {"NS": "S", "EW": "W"}

    def expected(tricks):
        return {side: {"bid": 4, "tricks": sum(tricks[seat] for seat in seats)} for side, seats in counted.items()}

    views = [frame["view"] for frame in party.anyone.frames if frame["view"]["phase"] == "playing"]
    assert [view["progress"] for view in views] == [expected(view["tricks"]) for view in views]
    assert line["progress"] == expected(line["tricks"])


def test_the_table_says_whose_agreement_it_waits_for(live):
    party = live.casual("NES", turn_seconds=None)
    party.leave("E")
    live.wait(60)
    party["N"].send("pause")
    assert party.table["awaited"] == {"concede": ["N", "S"], "pause": ["S"], "resume": ["N", "S"]}


def dealt(rules, deficit):
    rules = Ruleset.parse(rules)
    return apply(GameState(rules, Sheet(rules, (Score(), Score(deficit)))), fair_deal("5", [""] * 4, 1, rules.cards))


@pytest.mark.parametrize(
    ("rules", "deficit", "offer"),
    [
        ({}, 99, "allowed"),
        ({}, 100, "offered"),
        ({"blind_nil": "behind", "blind_nil_deficit": 50}, 49, None),
        ({"blind_nil": "behind", "blind_nil_deficit": 50}, 50, "offered"),
        ({"blind_nil": "never"}, 300, None),
    ],
)
def test_blind_nil_is_offered_to_a_side_that_is_well_behind(rules, deficit, offer):
    assert seat_view(dealt(rules, deficit), Seat.N).blind_nil == offer


def test_blind_nil_is_not_offered_once_the_partners_bid_rules_it_out():
    state = dealt({"min_team_bid": 4}, 300)
    for _ in range(2):
        state = apply(apply(state, Look(state.turn)), PlaceBid(state.turn, 1))
    assert seat_view(state, state.turn).blind_nil is None
