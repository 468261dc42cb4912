"""The search has its own copy of the rules, on bits. These hold it to the engine's."""

from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from games.bots import Level, choose
from games.bots.selfplay import play_game, shuffled_deals
from games.bots.situation import shown_voids
from games.bots.strong import encoding
from games.bots.strong.outcome import Total, prospects, total_after
from games.bots.strong.search import Search, Trials
from games.bots.strong.table import Aims, legal_cards, play
from games.bots.strong.trials import MEASURES, NO_TRICKS
from games.engine import (
    BLIND_NIL,
    NIL,
    PRESETS,
    SEATS,
    GameState,
    Look,
    Phase,
    PlaceBid,
    PlayCard,
    Ruleset,
    apply,
    position,
)
from games.engine.bidding import contract
from games.engine.scoring import Tally
from games.engine.sheet import Score, Sheet

ODD_RULES = [
    {"failed_nil_tricks": "help", "set_scoring": "zero", "bag_points": 0, "sets_to_lose": 2},
    {"bag_limit": None, "deck": "jokers", "min_team_bid": 6, "lead_spades": "anytime"},
    {"bag_limit": 3, "bag_penalty": 30, "blind_nil_pass": 3, "deck": "jokers_deuce"},
]


@pytest.mark.parametrize("given", [{"preset": preset} for preset in PRESETS] + ODD_RULES, ids=str)
def test_the_search_scores_a_hand_as_the_engine_does(given):
    rules, random = Ruleset.parse(given), Random(1)
    choices = [1, 2, 3, 4, 5, 6, *([NIL, NIL, BLIND_NIL] if rules.nil_value else [])]
    for _ in range(300):
        bids, winners = random.choices(choices, k=4), random.choices(range(4), [1, 4, 4, 6], k=13)
        tricks = [winners.count(seat) for seat in range(4)]
        before = Score(0, random.randrange(rules.bag_limit or 1), 0)
        tallies = tuple(Tally(tuple(bids[side::2]), tuple(tricks[side::2])) for side in (0, 1))
        aims = Aims(encoding.packed(contract([bid]) for bid in bids), int(rules.failed_nil_tricks == "help"), 0)
        blind = encoding.packed(bid == BLIND_NIL for bid in bids)
        for side, score in enumerate(Sheet(rules, (before, before)).add(tallies).totals):
            after = total_after.py_func(
                encoding.terms(rules, 9), Total(0, before.bags, 0), aims, blind, encoding.packed(tricks), side
            )
            assert after == (score.points, score.bags, score.sets)


@pytest.mark.parametrize("given", [{}, {"preset": "jokers"}, *ODD_RULES], ids=str)
def test_the_search_allows_the_cards_and_awards_the_tricks_that_the_engine_does(given):
    rules, random = Ruleset.parse(given | {"blind_nil": "never"}), Random(1)
    deck, deals = rules.cards, shuffled_deals(rules.cards, 2)
    for number in range(1, 21):
        state = apply(GameState(rules, Sheet(rules)), deals(number))
        while state.phase is Phase.BIDDING:
            state = apply(state, PlaceBid(state.turn, position(state).legal.bids[-1] // 2 + 1))
        table = encoding.decision(position(state)).table
        while state.turn:
            now = position(state)
            assert table.turn == now.seat.number
            assert legal_cards(table, encoding.card_set(deck, now.hand)) == encoding.card_set(deck, now.legal.cards)
            # A search that is begun in mid-hand must start from what playing up to there would give.
            assert encoding.decision(now).table[:6] == table[:6]
            card = random.choice(now.legal.cards)
            state, table = apply(state, PlayCard(now.seat, card)), play(table, encoding.card_numbers(deck)[card])
        assert table.taken == encoding.packed(state.hand.tricks)


ENDINGS = [{}, {"floor": -200}, {"max_hands": 1}, {"max_hands": 2}, {"sets_to_lose": 2}, {"preset": "quick"}]


@pytest.mark.parametrize("time_called", [False, True])
@pytest.mark.parametrize("given", ENDINGS, ids=str)
def test_the_search_ends_the_game_when_and_as_the_engine_does(given, time_called):
    rules = Ruleset.parse(given | {"blind_nil": "never"})
    near_an_end = [0, rules.target - 61, rules.target - 60, rules.target - 1, -140, -139]
    hands = [(6, 6, 6), (6, 6, 7), (6, 7, 6), (7, 7, 6), (6, 6, 5), (7, 7, 7)]
    for ns, ew, sets, (ns_bid, ew_bid, taken) in product(near_an_end, near_an_end, product([0, 1], repeat=2), hands):
        sheet = Sheet(rules, (Score(ns, 0, sets[0]), Score(ew, 0, sets[1])))
        state = apply(GameState(rules, sheet), shuffled_deals(rules.cards, 1)(1))
        terms = encoding.decision(replace(position(state), time_called=time_called)).terms
        after = sheet.add((Tally((ns_bid,), (taken,)), Tally((ew_bid,), (13 - taken,))), last=time_called)
        chance, _ = prospects(terms, *(Total(each.points, each.bags, each.sets) for each in after.totals))
        if after.winner or after.tied_at_end:
            assert chance == {"NS": 1, "EW": 0, None: 0.5}[after.winner], after.totals
        else:
            assert 0 < chance < 1, after.totals


@pytest.mark.parametrize("preset", ["standard", "jokers", "mirror"])
def test_an_imagined_deal_fits_all_that_the_seat_has_seen(preset):
    rules = Ruleset.parse({"preset": preset, "max_hands": 2})
    numbers = encoding.card_numbers(rules.cards)
    for _, state in play_game(rules, (Level.NORMAL,) * 4, shuffled_deals(rules.cards, 3), seed=1):
        if state.phase is not Phase.PLAYING:
            continue
        now = position(state)
        for deal in Search(now, seed=1).imagine(4)[0][:, :4].tolist():
            hands = [{card for card, number in numbers.items() if cards >> number & 1} for cards in deal]
            assert hands[now.seat.number] == set(now.hand)
            assert list(map(len, hands)) == list(map(len, state.hand.held))
            assert set().union(*hands) == set().union(*state.hand.held)
            for seat in SEATS:
                assert not shown_voids(now)[seat] & {rules.cards.suit[card] for card in hands[seat.number]}


def first_decision(rules, ours, theirs):
    """The first bidder's, with the cards still face down."""
    deal = shuffled_deals(rules.cards, 1)(1)
    totals = (Score(ours), Score(theirs))[:: -1 if deal.dealer.left.side.number else 1]
    return apply(GameState(rules, Sheet(rules, totals)), deal)


def test_strong_bids_blind_only_when_nothing_else_can_win():
    rules = Ruleset.parse({"preset": "standard"})
    level, desperate = first_decision(rules, 200, 200), first_decision(rules, 150, 490)
    assert choose(position(level), Level.STRONG, 1) == Look(level.turn)
    assert choose(position(desperate), Level.STRONG, 1) == PlaceBid(desperate.turn, BLIND_NIL)


@pytest.mark.parametrize("given", [{"preset": "classic"}, *ODD_RULES], ids=str)
def test_strong_plays_out_a_hand_with_a_blind_nil_in_it(given):
    state = first_decision(Ruleset.parse(given), 0, 300)
    state = apply(state, PlaceBid(state.turn, BLIND_NIL))
    while state.turn:
        state = apply(state, choose(position(state), Level.STRONG, 1))
    assert len(state.sheet.lines) == 1


@pytest.mark.parametrize(("made", "discounted"), [((1, 1, 1, 0), 0.6), ((0, 0, 0, 0), 0), ((1, 1, 1, 1), 1)])
def test_discounting_a_nil_moves_weight_to_the_deals_on_which_it_failed(made, discounted):
    results = np.zeros((4, 1, len(MEASURES)))
    results[:, 0, NO_TRICKS] = made
    trials = Trials([0], point=0)
    trials.add(results, np.ones(4))
    trials.discount(0, NO_TRICKS, 0.8)
    assert trials.mean(0, NO_TRICKS) == pytest.approx(discounted)
