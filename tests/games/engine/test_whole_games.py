"""What holds at every step of whole random games, under random valid rulesets."""

import re
from functools import reduce
from itertools import islice
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine import (
    SEATS,
    Action,
    CallTime,
    Claim,
    Deal,
    IllegalActionError,
    Look,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Ruleset,
    Sheet,
    apply,
    new_game,
    position,
    seat_view,
)
from games.engine.deals import fair_deal
from games.engine.paper import score_sheet

from .strategies import rulesets

CARD = re.compile(r'"([AKQJT2-9][SHDC]|[BL]J)"')
EVERY_BID = ("nil", "blind_nil", -1, *range(1, 15))


def whole_games(examples):
    """Random play seldom reaches the target, so each game has a hand limit."""
    seeded = settings(max_examples=examples, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    rules = rulesets(max_hands=st.integers(1, 6), blind_nil_pass=st.sampled_from([2, 1, 3, 0]))
    # Few random rulesets bid by team with a blind bid in reach, so these make sure of some.
    blind = st.fixed_dictionaries({"min": st.integers(1, 13), "deficit": st.integers(1, 60)})
    rules |= rulesets(max_hands=st.integers(2, 6), bidding=st.just("team"), blind_bid=blind)
    return lambda test: seeded(given(rules, st.integers(0, 2**32))(test))


def on_offer(state, random):
    view = seat_view(state, state.turn)
    seat, legal = view.you, view.legal
    return [
        *(PlaceBid(seat, bid) for bid in legal.bids),
        *(PlaceBid(seat, bid, blind=True) for bid in legal.blind_bids),
        *(PlayCard(seat, card) for card in legal.cards),
        *([PassCards(seat, tuple(random.sample(view.hand, legal.pass_count)))] if legal.pass_count else []),
        *([Look(seat)] * 2 if legal.look else []),
        *([Claim(seat)] if legal.claim else []),
    ]


def steps(rules, seed):
    """Each action of a random game, and the state after it."""
    state, random = new_game(rules), Random(seed)
    while state.phase is not Phase.FINISHED:
        if state.phase is Phase.WAITING:
            action = fair_deal(str(seed), [""] * 4, state.hand_number + 1, rules.cards)
        elif random.random() < 0.02:
            action = Look(random.choice(SEATS))
        elif rules.time_limit_minutes and random.random() < 0.005:
            action = CallTime()
        else:
            actions = on_offer(state, random)
            assert actions, "the seat on turn has no legal action"
            action = random.choice(actions)
        state = apply(state, action)
        yield action, state


@whole_games(150)
def test_a_legal_action_always_exists_and_the_cards_are_conserved(rules, seed):
    deck = sorted(rules.cards.cards)
    for _, state in steps(rules, seed):
        hand = state.hand
        assert sorted([*sum(hand.held, ()), *(play.card for play in hand.plays)]) == deck
        assert sum(hand.tricks) == len(hand.plays) // 4
    assert state.sheet.winner


@whole_games(100)
def test_replaying_the_stored_moves_gives_the_same_state(rules, seed):
    actions, states = zip(*steps(rules, seed), strict=True)
    stored = msgspec.json.decode(msgspec.json.encode(actions), type=list[Action])
    cut = seed % len(stored) + 1
    assert reduce(apply, stored[:cut], new_game(rules)) == states[cut - 1]
    assert reduce(apply, stored, new_game(rules)) == states[-1]


def cards_in(value):
    return set(CARD.findall(msgspec.json.encode(value).decode()))


def dealt_face_up(rules, totals, hand_number):
    if rules.first_hand == "bids_itself" and hand_number == 1:
        return set(SEATS)
    needed = {"always": float("-inf"), "behind": rules.blind_nil_deficit, "never": float("inf")}[rules.blind_nil]
    needed = rules.blind_bid.deficit if rules.blind_bid else needed
    return {seat for seat in SEATS if totals[1 - seat.number % 2].points - totals[seat.number % 2].points < needed}


def turned_over(rules, action, bids):
    if rules.bidding != "team":
        return {action.seat}
    is_a_suggestion = isinstance(action, PlaceBid) and bids[action.seat.partner.number] is None
    return set() if is_a_suggestion else set(action.seat.side.seats)


@whole_games(100)
def test_no_view_holds_a_card_that_its_seat_may_not_see(rules, seed):
    """What each seat has been shown is followed here from the moves alone."""
    totals = Sheet(rules).totals
    # A tie can run on for 200 hands, which would show nothing new.
    for action, state in islice(steps(rules, seed), 400):
        if isinstance(action, Deal):
            own, public = dict(zip(SEATS, map(set, action.hands), strict=True)), set()
            face_up = dealt_face_up(rules, totals, state.hand_number)
        elif isinstance(action, Look | PlaceBid):
            face_up |= turned_over(rules, action, state.hand.bids)
        elif isinstance(action, PassCards):
            own[action.seat.partner] |= set(action.cards)
        elif isinstance(action, PlayCard):
            public.add(action.card)
        elif isinstance(action, Claim):
            public = set(rules.cards.cards)
        totals = state.sheet.totals
        known = {seat: public | own[seat] if seat in face_up else public for seat in SEATS} | {None: public}
        for seat, allowed in known.items():
            assert cards_in(seat_view(state, seat)) <= allowed
        if state.turn:
            assert cards_in(position(state)) <= known[state.turn]


@whole_games(40)
def test_whatever_is_not_on_offer_is_refused(rules, seed):
    for _, state in steps(rules, seed):
        if not (seat := state.turn):
            continue
        offered = on_offer(state, Random(0))
        tries = [
            *(PlaceBid(seat, bid, blind) for bid in EVERY_BID for blind in (False, True)),
            *(PlayCard(seat, c) for c in state.hand.held[seat.number]),
        ]
        tries += [Claim(seat), PlayCard(seat.left, (*state.hand.held[seat.left.number], "AS")[0])]
        for action in tries:
            if action not in offered:
                with pytest.raises(IllegalActionError):
                    apply(state, action)


@whole_games(60)
def test_the_same_hands_on_paper_give_the_same_score(rules, seed):
    written = []
    for _, state in steps(rules, seed):
        if not state.turn:
            bids, tricks = (dict(zip("NESW", row, strict=True)) for row in (state.hand.bids, state.hand.tricks))
            if rules.bidding == "team":
                bids = dict(zip(("NS", "EW"), state.hand.contracts, strict=True))
            blind = {"bid": None, **dict(zip(state.hand.blind, ("NS", "EW"), strict=True))}["bid"]
            bidding = {} if state.hand.bids_itself else {"bids": bids, "blind": blind}
            written.append({**bidding, "tricks": tricks, "last": state.time_called})
    assert score_sheet(Sheet(rules), written) == state.sheet


def test_a_game_with_no_limit_of_its_own_still_ends():
    *_, (_, state) = steps(Ruleset.parse({"target": 2000, "blind_nil": "never"}), seed=1)
    assert (state.hand_number, state.phase) == (200, Phase.FINISHED)
