"""A `Position` in the search's terms."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from games.engine import BLIND_NIL, NIL, SEATS, SIDES, Bid, Card, Deck, Position, Ruleset, Seat, Side
from games.engine.bidding import contract, legal_bids
from games.engine.cards import HAND_SIZE, SPADES, SUIT_NAMES
from games.engine.options import MAX_HANDS
from games.engine.scoring import TEN_BID
from games.engine.tricks import winning_play

from ..shares import blind_number, shares
from ..situation import shown_voids
from ..stakes import is_last_hand, wins_if_made
from .auction import Auction
from .deals import TRUST, Evidence
from .features import EXPERTS
from .hands import HAND_FACTS
from .outcome import Terms, Total
from .policy import OUTPUT
from .table import SCORED_BLIND, SUIT, UNTOLD, Aims, Floats, Ints, Table, replay
from .trials import Decision
from .vectors import WIDTH, Rows, rounded

OUT_OF_REACH = 10**6
_EVERY_TRICK_MATTERS = (4, 4, 3, 3)
"""The bids that imagined players go by in a hand that bids itself."""
_SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUIT_NAMES)}


@cache
def weights(name: str) -> Floats:
    with np.load(Path(__file__).with_name("weights.npz")) as stored:
        return np.ascontiguousarray(stored[name], np.float32)


@cache
def policy_rows() -> Rows:
    # Compiled code checks no index, so weights for other features must never reach it.
    return rounded(weights("policy").reshape(EXPERTS, OUTPUT + 1, WIDTH))


@cache
def card_numbers(deck: Deck) -> Mapping[Card, int]:
    """Each suit hangs from its top card, so that a number is as strong in one deck as in another."""
    return {
        card: 16 * number + (15 if suit == SPADES else 12) - place
        for suit, number in _SUIT_NUMBERS.items()
        for place, card in enumerate(deck.of_suit(deck.cards, suit))
    }


def card_set(deck: Deck, cards: Iterable[Card]) -> int:
    numbers = card_numbers(deck)
    return sum(1 << numbers[card] for card in cards)


def packed(values: Iterable[int]) -> int:
    return sum(value << 4 * place for place, value in enumerate(values))


@lru_cache(maxsize=64)
def _allowed_bids(rules: Ruleset) -> Ints:
    partners: tuple[Bid | None, ...] = (NIL, *range(1, HAND_SIZE + 1), None)
    return np.array(
        [
            [sum(1 << contract([bid]) for bid in legal_bids(rules, partner, spades)) for spades in range(HAND_SIZE + 1)]
            for partner in partners
        ],
        np.int64,
    )


def auction(position: Position) -> Auction:
    rules = position.rules
    return Auction(
        side=position.seat.side.number,
        first=position.dealer.left.number,
        made=len(SEATS) if position.bids_itself else sum(bid is not None for bid in position.bids),
        bids=_bids(position),
        blind=packed(_blindness(position, seat) for seat in SEATS),
        cards_to_pass=rules.blind_nil_pass if BLIND_NIL in (*position.bids, *position.legal.bids) else 0,
        jokers=bool(rules.cards.top_trumps),
        allowed=_allowed_bids(rules),
        counts=weights("counts"),
        rows=np.zeros(HAND_FACTS, np.int64),
        by_team=rules.bidding == "team",
        blind_bid=blind_number(position) if position.legal.blind_bids else 0,
    )


def _bids(position: Position) -> int:
    return packed(_EVERY_TRICK_MATTERS if position.bids_itself else (share or 0 for share in shares(position)))


def _blindness(position: Position, seat: Seat) -> int:
    if position.bids[seat.number] == BLIND_NIL or position.blind[seat.side.number] == "bid":
        return SCORED_BLIND
    is_too_small_to_share = position.rules.bidding == "team" and position.contracts[seat.side.number] == 1
    return UNTOLD if position.bids_itself or seat in position.said_blind or is_too_small_to_share else 0


def terms(rules: Ruleset, hands_allowed: int, bids_itself: bool = False) -> Terms:
    return Terms(
        target=rules.target,
        floor=rules.floor or -OUT_OF_REACH,
        hands_allowed=hands_allowed,
        sets_to_lose=rules.sets_to_lose or OUT_OF_REACH,
        set_points=-10 if rules.set_scoring == "minus_bid" else 0,
        bag_points=rules.bag_points,
        bag_limit=rules.bag_limit or 0,
        bag_penalty=rules.bag_penalty,
        nil_value=rules.nil_value or 0,
        blind_nil_value=rules.blind_nil_value if rules.nil_value else 0,
        nil_tricks_are_bags=int(rules.failed_nil_tricks == "bags"),
        double_nil_is_joint=int(rules.double_nil == "joint"),
        big_contract=TEN_BID if rules.ten_bid else OUT_OF_REACH,
        big_made=rules.ten_bid.made if rules.ten_bid else 0,
        big_set=rules.ten_bid.set if rules.ten_bid else 0,
        blind_set_points={"double": -20, "single": -10}[rules.blind_bid.lose] if rules.blind_bid else 0,
        bids_itself=int(bids_itself),
        boston_wins=int(rules.boston == "wins"),
    )


def decision(position: Position) -> Decision:
    rules, sheet = position.rules, position.sheet
    hands_allowed = 0 if is_last_hand(position) else (rules.max_hands or MAX_HANDS) - len(sheet.lines) - 1
    aims = Aims(
        bids=_bids(position),
        nils_help=int(rules.failed_nil_tricks == "help" or rules.bidding == "team"),
        bag_fear=packed(_bag_fear(position, side) for side in SIDES),
    )
    ns, ew = (Total(total.points, total.bags, total.sets) for total in sheet.totals)
    return Decision(
        position.seat.number, _table(position), aims, terms(rules, hands_allowed, position.bids_itself), (ns, ew)
    )


def _bag_fear(position: Position, side: Side) -> int:
    rules, total = position.rules, position.sheet.totals[side.number]
    if not rules.bag_limit or not rules.bag_penalty or position.bids_itself:
        return 0
    room = rules.bag_limit - total.bags
    to_go = rules.target - max(score.points for score in position.sheet.totals)
    hands_to_go = 1 if is_last_hand(position) or wins_if_made(position, side) else 1 + to_go // 60
    if room > 3 + hands_to_go:
        return 0
    return 2 if room <= 3 and hands_to_go <= 3 else 1


def _opening(position: Position) -> Table:
    deck, spades_open = position.rules.cards, int(position.rules.lead_spades == "anytime")
    return Table(card_set(deck, deck.cards), 0, 0, spades_open, position.dealer.left.number, 0, 0, 0, 0, 0)


def _plays(position: Position) -> Ints:
    numbers = card_numbers(position.rules.cards)
    return np.array([numbers[play.card] for play in position.plays], np.int64)


def _table(position: Position) -> Table:
    deck, opening = position.rules.cards, _opening(position)
    if not position.plays:
        return opening
    gone, voids = card_set(deck, (play.card for play in position.plays)), shown_voids(position)
    table = opening._replace(
        live=opening.live ^ gone,
        voids=packed(sum(1 << _SUIT_NUMBERS[suit] for suit in voids[seat]) for seat in SEATS),
        taken=packed(position.tricks),
        spades_open=int(opening.spades_open or gone & SUIT != 0),
        turn=position.seat.number,
        ducked=replay(opening, _plays(position)).ducked,
    )
    if trick := position.plays[len(position.plays) // 4 * 4 :]:
        best, led = winning_play(deck, trick), _SUIT_NUMBERS[deck.suit[trick[0].card]]
        return table._replace(size=len(trick), led=led, best=card_numbers(deck)[best.card], winner=best.seat.number)
    return table


def evidence(position: Position, table: Table, aims: Aims) -> Evidence:
    deck, me = position.rules.cards, position.seat
    mine = card_set(deck, position.hand or ())
    given = card_set(deck, (card for passed in position.passes if passed.seat == me for card in passed.cards))
    played = [card_set(deck, (play.card for play in position.plays if play.seat == seat)) for seat in SEATS]
    possible = []
    for seat in SEATS:
        lacks = sum(SUIT << 16 * suit for suit in range(4) if table.voids >> 4 * seat.number + suit & 1)
        possible.append(table.live & ~(mine | lacks | (0 if seat == me.partner else given)))
    if position.hand is not None:
        possible[me.number] = mine
    in_doubt = [seat for seat in SEATS if seat != me or position.hand is None]
    return Evidence(
        me=me.number,
        opening=_opening(position),
        aims=aims,
        plays=_plays(position),
        played=np.array(played, np.int64),
        possible=np.array(possible, np.int64),
        hidden=np.array([seat.number for seat in in_doubt if played[seat.number].bit_count() < HAND_SIZE], np.int64),
        trust=TRUST,
    )
