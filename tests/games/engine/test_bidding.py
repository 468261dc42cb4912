import pytest
from msgspec.structs import replace

from games.engine import (
    IllegalActionError,
    Look,
    NotYourTurnError,
    PassCards,
    Phase,
    PlaceBid,
    Score,
    Sheet,
    apply,
    new_game,
    position,
    seat_view,
)
from games.engine.bidding import legal_bids

from .helpers import E, N, S, W, bid, cards, deal, dealt, legal, play, rules, suit

NO_NIL = {"nil_value": None, "blind_nil": "never"}


def upto(low, high):
    return tuple(range(low, high + 1))


@pytest.mark.parametrize(
    ("options", "partner", "spades", "bids"),
    [
        ({}, None, 3, ("nil", *upto(1, 13))),
        ({}, 9, 3, ("nil", *upto(1, 4))),
        ({}, 13, 3, ("nil",)),
        ({}, "blind_nil", 3, ("nil", *upto(1, 13))),
        (NO_NIL, None, 3, upto(1, 12)),
        (NO_NIL, 12, 3, (1,)),
        ({"min_team_bid": 4}, None, 3, ("nil", *upto(1, 13))),
        ({"min_team_bid": 4}, 1, 3, upto(3, 12)),
        ({"min_team_bid": 4}, 4, 3, ("nil", *upto(1, 9))),
        ({"min_team_bid": 4}, "nil", 3, upto(4, 13)),
        ({"preset": "whiz"}, None, 4, ("nil", 4)),
        ({"preset": "whiz"}, None, 0, ("nil",)),
        ({"preset": "whiz", "deck": "jokers"}, 8, 7, ("nil", 7)),
        ({"preset": "mirror"}, "nil", 4, (4,)),
        ({"preset": "mirror"}, 5, 0, ("nil",)),
        ({"preset": "suicide"}, None, 3, ("nil", *upto(4, 13))),
        ({"preset": "suicide"}, "nil", 3, upto(4, 13)),
        ({"preset": "suicide"}, 4, 3, ("nil",)),
    ],
)
def test_the_bids_on_offer(options, partner, spades, bids):
    assert legal_bids(rules(**options), partner, spades) == bids


@pytest.mark.parametrize("board", range(14))
@pytest.mark.parametrize("options", [{}, NO_NIL])
def test_every_bid_leaves_the_partner_a_bid(options, board):
    ruleset = rules(**options, min_team_bid=board)
    assert all(legal_bids(ruleset, first, 3) for first in (*legal_bids(ruleset, None, 3), "blind_nil"))


def test_the_player_left_of_the_dealer_bids_first_and_leads():
    state = dealt(dealer=E)
    assert state.turn == S
    with pytest.raises(NotYourTurnError):
        apply(state, PlaceBid(N, "blind_nil"))
    state = bid(state, 3, 3, 3, 3)
    assert (state.phase, state.turn) == (Phase.PLAYING, S)


def test_zero_means_nil():
    assert bid(dealt(), 0).hand.bids[0] == "nil"


@pytest.mark.parametrize(("bids", "reason"), [((14,), "1 to 13"), ((-1,), "1 to 13"), ((7, 1, 7), "at most 13")])
def test_an_illegal_bid_is_refused_with_the_reason(bids, reason):
    with pytest.raises(IllegalActionError, match=reason):
        bid(dealt(), *bids)


def test_jokers_and_the_trump_deuce_count_as_spades_in_a_mirror_bid():
    state = dealt(rules(preset="mirror", deck="jokers_two_deuces"), N="BJ LJ 2D 3S AH KH QH JH TH 9H 8H 7H 6H")
    assert legal(state).bids == (4,)


def test_cards_stay_face_down_while_blind_nil_is_open():
    state = dealt()
    assert seat_view(state, N).hand is None
    assert position(state).hand is None
    assert (legal(state, N).look, legal(state, N).bids) == (True, ("blind_nil",))
    assert (legal(state, E).look, legal(state, E).bids) == (True, ())
    with pytest.raises(IllegalActionError, match="Look at your cards"):
        apply(state, PlaceBid(N, 3))


def test_a_look_out_of_turn_shows_the_cards_and_is_not_a_turn():
    state = apply(dealt(), Look(S))
    assert len(seat_view(state, S).hand) == 13
    assert state.turn_number == 1
    assert apply(state, Look(S)) == state


def test_a_blind_bidder_then_sees_the_cards():
    assert len(seat_view(bid(dealt(), "blind_nil"), N).hand) == 13


@pytest.mark.parametrize(
    ("mode", "reason"), [("always", "seen your cards"), ("never", "no blind nil"), ("behind", "100 or more behind")]
)
def test_a_refused_blind_nil_gives_the_real_reason(mode, reason):
    with pytest.raises(IllegalActionError, match=reason):
        bid(apply(dealt(rules(blind_nil=mode)), Look(N)), "blind_nil")


@pytest.mark.parametrize(("lead", "is_open"), [(99, False), (100, True), (-100, False)])
def test_blind_nil_behind_opens_at_the_deficit(lead, is_open):
    ruleset = rules(blind_nil="behind")
    state = replace(new_game(ruleset), sheet=Sheet(ruleset, (Score(0), Score(lead))))
    assert legal(apply(state, deal(ruleset)), N).look is is_open


def test_blind_nil_is_not_offered_when_it_would_leave_the_side_under_the_board():
    state = bid(dealt(rules(min_team_bid=4)), 2, 3)
    assert (legal(state).look, legal(state).bids) == (True, ())
    with pytest.raises(IllegalActionError, match="at least 4"):
        bid(state, "blind_nil")


def passing(*bids):
    return bid(dealt(rules(blind_nil_pass=2), N=suit("S"), E=suit("H"), S=suit("C"), W=suit("D")), *bids)


def test_the_blind_bidder_passes_first_and_the_partner_may_pass_the_same_cards_back():
    state = passing(3, 3, "blind_nil", 3)
    assert (state.phase, state.turn, legal(state).pass_count) == (Phase.PASSING, S, 2)
    state = apply(state, PassCards(S, cards("AC KC")))
    assert len(seat_view(state, N).hand) == 15
    state = apply(state, PassCards(N, cards("AC 2S")))
    assert seat_view(state, S).hand[:3] == cards("2S AC QC")
    assert (state.phase, state.turn, state.turn_number) == (Phase.PLAYING, N, 7)


def test_two_exchanges_go_in_bidding_order_and_each_is_private():
    state, order = passing(3, "blind_nil", "blind_nil", 3), []
    while state.phase is Phase.PASSING:
        order.append(state.turn)
        state = apply(state, PassCards(state.turn, position(state).hand[:2]))
    assert order == [E, W, S, N]
    assert [passed.seat for passed in position(state).passes] == [S, N]


@pytest.mark.parametrize("bids", [("blind_nil", 3, "blind_nil", 3), ("nil", 3, 3, 3)])
def test_no_cards_pass_when_both_or_neither_partner_is_blind(bids):
    assert passing(*bids).phase is Phase.PLAYING


@pytest.mark.parametrize(("text", "reason"), [("AS", "Pass 2"), ("AS AS", "different"), ("AS AH", "that you hold")])
def test_a_bad_pass_is_refused(text, reason):
    with pytest.raises(IllegalActionError, match=reason):
        apply(passing("blind_nil", 3, 3, 3), PassCards(N, cards(text)))


def test_no_card_is_played_before_the_exchange():
    with pytest.raises(IllegalActionError, match="time to pass"):
        play(passing("blind_nil", 3, 3, 3), "AS")
