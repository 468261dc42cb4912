import msgspec
import pytest

from games.engine import (
    Action,
    GameState,
    IllegalActionError,
    Look,
    Phase,
    PlaceBid,
    RulesError,
    Score,
    Sheet,
    Side,
    apply,
    seat_view,
)
from games.engine.paper import SheetError, score_sheet

from .helpers import E, N, S, W, deal, dealt, legal, play_out, rules, suit

COOKOUT = rules(preset="cookout")


def behind(deficit, ruleset=COOKOUT):
    """A sheet on which NS trails."""
    return Sheet.carried_over(ruleset, (Score(0), Score(deficit)))


def live(deficit):
    """West deals, so North suggests and South bids."""
    return apply(GameState(COOKOUT, behind(deficit)), deal(COOKOUT))


def after(state, *actions):
    for action in actions:
        state = apply(state, action)
    return state


def hand(ns, ew, took, **more):
    return {"bids": {"NS": ns, "EW": ew}, "tricks": {"NS": took, "EW": 13 - took}, **more}


def points(sheet, written):
    return tuple(side.points for side in score_sheet(sheet, [written]).lines[-1].scored)


SINGLE = rules(preset="cookout", blind_bid={"min": 6, "deficit": 100, "lose": "single"}, set_scoring="zero")
BOOKS = {"tricks": {"NS": 3, "EW": 10}}


@pytest.mark.parametrize(
    ("sheet", "written", "scores"),
    [
        (Sheet(COOKOUT), BOOKS, (30, 100)),
        (Sheet(COOKOUT), {"tricks": {"N": 0, "E": 5, "S": 3, "W": 5}}, (30, 100)),
        (Sheet(rules(first_hand="bids_itself")), BOOKS, (30, 100)),
        (Sheet(COOKOUT), BOOKS | {"renege": "EW"}, (60, 70)),
        (Sheet(rules(preset="cookout", renege="set")), BOOKS | {"renege": "EW"}, (30, 0)),
        (behind(120), hand(6, 5, 7, blind="NS"), (121, 51)),
        (behind(120), hand(10, 4, 9, blind="NS"), (-200, 40)),
        (behind(100), hand(11, 4, 11, blind="NS"), (220, -40)),
        (behind(100, SINGLE), hand(7, 4, 6, blind="NS"), (-70, 43)),
        (behind(120), hand(10, 4, 10), (200, -40)),
        (behind(0), hand(6, 7, 6, adjust={"NS": -30, "EW": 5}, note="Table talk"), (30, 75)),
        (Sheet(rules()), hand(6, 7, 6, adjust={"EW": -2000}), (60, -1930)),
    ],
)
def test_a_hand_on_paper_scores(sheet, written, scores):
    assert points(sheet, written) == scores


@pytest.mark.parametrize(
    ("sheet", "written", "cause"),
    [
        (behind(90), hand(6, 5, 7, blind="NS"), "North and South: A blind bid is only for a side 100 or more behind"),
        (behind(120), hand(6, 6, 7, blind="EW"), "East and West: A blind bid is only"),
        (behind(120), hand(5, 5, 7, blind="NS"), "A blind bid is a number from 6 to 13"),
        (behind(120, rules()), hand(6, 5, 7, blind="NS"), "There is no blind bid"),
        (behind(120), hand(6, 5, 7, blind=True), "names the side"),
        (behind(0), hand(3, 5, 7), "A side's bid is a number from 4 to 13"),
        (behind(0), hand(0, 5, 7), "A side's bid is a number from 4 to 13"),
        (behind(0), BOOKS | {"bids": {"N": 3, "S": 3, "EW": 5}}, "Give one bid for the side"),
        (behind(0), BOOKS, "The bids are needed"),
        (Sheet(COOKOUT), hand(6, 5, 7), "The first hand bids itself"),
        (Sheet(COOKOUT), {"tricks": {"NS": 3, "EW": 9}}, "The books total 12"),
        (behind(0), hand(6, 5, 7, adjust={"NS": 2001}), "from -2000 to 2000"),
        (behind(0), hand(6, 5, 7, adjust={"NS": True}), "whole number"),
        (behind(0), hand(6, 5, 7, adjust={"N": 10}), "given by side"),
        (behind(0), hand(6, 5, 7, note="x" * 201), "at most 200"),
        (behind(0), hand(6, 5, 7, note="a\0b"), "control characters"),
    ],
)
def test_a_hand_that_cannot_be_right_is_refused(sheet, written, cause):
    with pytest.raises(SheetError, match=cause):
        score_sheet(sheet, [written])


def test_a_hand_that_bids_itself_has_no_bags_and_no_set():
    sheet = score_sheet(Sheet(rules(first_hand="bids_itself", sets_to_lose=1)), [BOOKS])
    assert (sheet.totals, sheet.winner, sheet.bids_itself) == ((Score(30), Score(100)), None, False)


def test_an_adjustment_counts_before_the_end_is_checked():
    assert score_sheet(behind(300), [hand(6, 7, 6)]).winner is Side.EW
    assert score_sheet(behind(300), [hand(6, 7, 6, adjust={"EW": -30})]).winner is None


@pytest.mark.parametrize(
    ("sheet", "written", "totals"),
    [(behind(340), hand(4, 4, 13), (49, 300)), (Sheet(COOKOUT), {"tricks": {"NS": 13, "EW": 0}}, (130, 0))],
)
def test_a_boston_wins_whatever_the_score(sheet, written, totals):
    sheet = score_sheet(sheet, [written])
    assert (sheet.winner, sheet.decided_by, tuple(side.points for side in sheet.totals)) == (Side.NS, "boston", totals)


def test_a_boston_is_nothing_in_the_standard_game_or_with_a_renege():
    assert score_sheet(Sheet(rules()), [hand(4, 4, 13)]).winner is None
    assert score_sheet(behind(0), [hand(4, 4, 13, renege="NS")]).winner is None


def test_the_first_hand_goes_straight_to_the_lead_with_every_hand_face_up():
    state = dealt(rules(first_hand="bids_itself"))
    view = seat_view(state, N)
    assert (view.phase, view.turn.seat, len(view.hand), view.bids_itself) == (Phase.PLAYING, N, 13, True)
    assert view.contracts == {"NS": None, "EW": None}


def test_a_boston_at_the_table_ends_the_game():
    state = play_out(dealt(rules(first_hand="bids_itself", boston="wins"), N=suit("S")))
    assert (state.phase, state.sheet.winner) == (Phase.FINISHED, Side.NS)


def test_the_first_partner_suggests_and_the_second_bids():
    state = live(0)
    assert legal(state).bids == tuple(range(14))
    state = after(state, PlaceBid(N, 0), PlaceBid(E, 13))
    assert legal(state).bids == tuple(range(4, 14))
    assert seat_view(state, None).contracts == {"NS": None, "EW": None}
    view = seat_view(after(state, PlaceBid(S, 13), PlaceBid(W, 4)), None)
    assert (view.bids, view.contracts) == ({N: 0, E: 13, S: 13, W: 4}, {"NS": 13, "EW": 4})
    assert (view.phase, view.turn.seat, view.progress["EW"].bid) == (Phase.PLAYING, N, 4)


def test_contracts_are_given_under_any_rules_once_both_partners_have_bid():
    state = after(dealt(rules(blind_nil="never")), PlaceBid(N, 3), PlaceBid(E, "nil"), PlaceBid(S, 4))
    assert seat_view(state, None).contracts == {"NS": 7, "EW": None}


def hidden(state):
    return {seat for seat in (N, E, S, W) if seat_view(state, seat).hand is None}


def test_a_blind_side_sees_its_cards_only_once_it_has_bid():
    state = live(100)
    assert (hidden(state), legal(state).bids, legal(state).blind_bids) == ({N, S}, (), tuple(range(6, 14)))
    assert (legal(state, S).look, legal(state, S).blind_bids, seat_view(state, N).blind_nil) == (True, (), None)
    state = after(state, PlaceBid(N, 6, blind=True), PlaceBid(E, 3))
    assert (hidden(state), seat_view(state, None).blind) == ({N, S}, {"NS": "suggested", "EW": None})
    state = after(state, PlaceBid(S, 7, blind=True), Look(N))
    assert (hidden(state), seat_view(state, None).blind) == (set(), {"NS": "bid", "EW": None})


@pytest.mark.parametrize("looker", [N, S])
@pytest.mark.parametrize("suggested", [False, True])
def test_a_look_by_either_partner_closes_the_blind_bid_for_both(looker, suggested):
    before = [PlaceBid(N, 6, blind=True), PlaceBid(E, 3)] if suggested else []
    state = after(live(100), *before, Look(looker))
    view = seat_view(state, state.turn)
    assert (hidden(state), view.blind["NS"], view.legal.blind_bids) == (set(), None, ())
    assert view.said_blind == ((N,) if suggested else ())
    with pytest.raises(IllegalActionError, match="before either partner looks"):
        apply(state, PlaceBid(state.turn, 6, blind=True))


def test_an_opponents_look_leaves_the_blind_bid_open():
    assert hidden(after(live(100), Look(E))) == {N, S}


def test_a_side_that_has_not_looked_cannot_make_an_ordinary_bid():
    with pytest.raises(IllegalActionError, match="Look at your cards"):
        apply(live(100), PlaceBid(N, 6))


def test_a_bid_that_is_not_blind_is_stored_as_it_always_was():
    stored = b'{"type":"bid","seat":"N","bid":3}'
    assert msgspec.json.encode(msgspec.json.decode(stored, type=Action)) == stored


@pytest.mark.parametrize(
    ("given", "option"),
    [
        ({"bidding": "team"}, "nil_value"),
        ({"bidding": "team", "nil_value": None}, "blind_nil"),
        ({"preset": "cookout", "bidding": "free"}, "blind_bid"),
        ({"preset": "cookout", "blind_bid": {"min": 14, "deficit": 100}}, "blind_bid"),
        ({"preset": "cookout", "blind_bid": {"min": 6}}, "blind_bid"),
        ({"preset": "cookout", "blind_bid": {"min": 6, "deficit": 100, "lose": "triple"}}, "blind_bid"),
    ],
)
def test_options_that_cannot_work_are_refused_by_name(given, option):
    with pytest.raises(RulesError) as refusal:
        rules(**given)
    assert refusal.value.option == option


def test_tricks_are_books_with_jokers_or_team_bids():
    team = rules(bidding="team", nil_value=None, blind_nil="never")
    assert [each.trick_word for each in (rules(), rules(deck="jokers"), team)] == ["trick", "book", "book"]
