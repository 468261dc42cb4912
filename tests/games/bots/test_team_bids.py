"""Bots under team bidding, blind bids, a first hand that bids itself and the Boston."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from games.bots import Level, choose
from games.bots.advice import answer, read_position
from games.bots.selfplay import shuffled_deals
from games.bots.shares import shares
from games.bots.strong import encoding
from games.bots.strong.judging import judge
from games.bots.strong.outcome import Total, after_boston, total_after
from games.engine import GameState, Look, Phase, PlaceBid, PlayCard, Score, Sheet, apply, position
from tests.games.engine.helpers import E, N, S, W, deal, rules

COOKOUT = rules(preset="cookout")
FOUR_BOOKS = "BJ LJ 3S AH 4H 3H AD 4D 3D 6C 5C 4C 3C"


def south_to_bid(suggestion, *, ns=0, ew=0, blind=False, hand=FOUR_BOOKS):
    state = apply(GameState(COOKOUT, Sheet.carried_over(COOKOUT, (Score(ns), Score(ew)))), deal(COOKOUT, S=hand))
    return apply(apply(state, PlaceBid(N, suggestion, blind)), PlaceBid(E, 3))


@pytest.mark.parametrize("level", Level)
def test_the_second_partner_adds_its_own_books_to_the_suggestion(level):
    low, high = (choose(position(south_to_bid(suggestion)), level, 1).bid for suggestion in (1, 4))
    assert low in (4, 5)
    assert high - low in (2, 3)


@pytest.mark.parametrize("level", Level)
def test_a_number_suggested_blind_is_not_taken_for_a_count_of_books(level):
    state = apply(south_to_bid(10, ew=100, blind=True), Look(S))
    assert 5 <= choose(position(state), level, 1).bid <= 8


def test_strong_takes_a_long_shot_blind_only_when_nothing_else_can_win():
    last_hand = replace(south_to_bid(9, ns=0, ew=220, blind=True), time_called=True)
    assert choose(position(last_hand), Level.STRONG, 1) == PlaceBid(S, 9, blind=True)
    assert choose(position(south_to_bid(9, ew=100, blind=True)), Level.STRONG, 1) == Look(S)


def test_a_review_finds_that_a_blind_thirteen_was_costly():
    verdict = judge(position(south_to_bid(6, ew=100, blind=True)), PlaceBid(S, 13, blind=True), seed=1)
    assert (verdict.better, verdict.clear) == ("look", True)
    assert verdict.points_lost > 200


@pytest.mark.parametrize(("suggestion", "bid", "split"), [(3, 7, (3, 4)), (0, 4, (1, 3)), (9, 5, (4, 1))])
def test_a_team_bid_is_shared_out_with_no_share_that_reads_as_nil(suggestion, bid, split):
    assert shares(position(apply(south_to_bid(suggestion), PlaceBid(S, bid))))[::2] == split


@pytest.mark.parametrize("lose", ["double", "single"])
def test_the_search_scores_and_ends_a_hand_as_the_engine_does(lose):
    ruleset = rules(preset="cookout", min_team_bid=0, bag_limit=5, blind_bid={"min": 1, "deficit": 10, "lose": lose})
    random, deals = Random(1), shuffled_deals(ruleset.cards, 1)
    for number in range(300):
        start = Sheet.carried_over(ruleset, (Score(0, 3), Score(10, 4))) if number % 10 else Sheet(ruleset)
        state = apply(GameState(ruleset, start), deals(number))
        while state.phase is Phase.BIDDING:
            legal = position(state).legal
            if legal.look and random.random() < 0.3:
                state = apply(state, Look(state.turn))
            else:
                state = apply(state, PlaceBid(state.turn, random.choice(legal.blind_bids or legal.bids), legal.look))
        known, winners = position(state), random.choices(range(4), random.choice([(1, 1, 1, 1), (9, 0, 9, 1)]), k=13)
        hand = replace(state.hand, tricks=tuple(map(winners.count, range(4))))
        sheet = start.add((hand.tally(N.side), hand.tally(E.side)))
        decision, blind, taken = encoding.decision(known), encoding.auction(known).blind, encoding.packed(hand.tricks)
        for side, score in enumerate(sheet.totals):
            after = total_after.py_func(decision.terms, decision.totals[side], decision.aims, blind, taken, side)
            assert after == Total(score.points, score.bags, score.sets)
        assert (
            after_boston.py_func(decision.terms, taken, 0, 0.5) == {"NS": 1, "EW": 0, None: 0.5}[sheet.lines[0].boston]
        )


@pytest.mark.parametrize("level", Level)
def test_in_a_hand_that_bids_itself_the_last_player_takes_the_book(level):
    state = apply(GameState(COOKOUT, Sheet(COOKOUT)), deal(COOKOUT, N="KH", E="3H", S="4H", W="AH 5H"))
    for seat, card in zip((N, E, S), ("KH", "3H", "4H"), strict=True):
        state = apply(state, PlayCard(seat, card))
    assert choose(position(state), level, 2) == PlayCard(W, "AH")


QUESTION = {"rules": {"preset": "cookout"}, "seat": "N", "dealer": "W", "hand": FOUR_BOOKS.split()}
BEHIND = {"score": {"EW": {"points": 100}}}


def test_advise_leads_in_a_first_hand_and_suggests_in_a_later_one():
    assert list(answer(json.dumps(QUESTION), Level.NORMAL, 1)) == ["card"]
    assert answer(json.dumps(QUESTION | BEHIND), Level.NORMAL, 1) == {"bid": 4}


def test_advise_reads_team_bids_and_a_blind_one():
    bids = {"bids": {"N": 6, "E": 0, "S": 6, "W": 4}, "blind": "NS"}
    known = read_position(json.dumps(QUESTION | BEHIND | bids))
    assert (known.contracts, known.blind) == ((6, 4), ("bid", None))
    with pytest.raises(ValueError, match="100 or more behind"):
        read_position(json.dumps(QUESTION | bids))
