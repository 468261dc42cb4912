"""Bidding, and the exchange after a blind nil."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine import BLIND_NIL, NIL, Bid, Card, Position, Ruleset
from games.engine.bidding import is_nil
from games.engine.seats import with_seat

from ..counting import count_tricks, nil_chance
from ..shares import USUAL_SHARE, is_suggesting, partners_share, shares
from ..stakes import is_last_hand, wins_if_made

SAFE_NIL = 0.5
DESPERATE_NIL = 0.25
DESPERATE_DEFICIT = 200


def choose_bid(position: Position, hand: Sequence[Card]) -> Bid:
    legal, deck = position.legal.bids, position.rules.cards
    if is_suggesting(position):
        return round(count_tricks(deck, hand))
    numbers = [bid for bid in legal if isinstance(bid, int)]
    if not numbers:
        return NIL
    expected = _expected_tricks(position, hand) + partners_share(position)
    number = min(numbers, key=lambda bid: abs(bid - expected))
    nil = nil_chance(deck, hand) if NIL in legal else 0.0

    if position.seat == position.dealer and (closing := _closing_bid(position, numbers, number, nil)):
        return closing
    # A bid that the rules force above the hand's worth makes a doubtful nil the lesser risk.
    overbid = max(0.0, number - expected - 0.5)
    partner_is_nil = is_nil(position.bids[position.seat.partner.number])
    if nil > max(0.05, SAFE_NIL - 0.25 * overbid) and expected < 3.5 and not partner_is_nil:
        return NIL
    return number


def goes_blind(position: Position) -> bool:
    """A blind bid is a gamble, which it keeps for a game that is all but lost."""
    is_desperate = is_last_hand(position) or position.sheet.deficit(position.seat.side) >= DESPERATE_DEFICIT
    return bool(position.legal.blind_bids) and is_desperate


def _expected_tricks(position: Position, hand: Sequence[Card]) -> float:
    """The hand's count, shaded by what the others have bid and by the side's bags."""
    rules, seat = position.rules, position.seat
    expected = count_tricks(rules.cards, hand)
    for share in shares(position):
        if share is not None:
            expected += 0.12 * (USUAL_SHARE - share)
    bags = position.sheet.totals[seat.side.number].bags
    near_penalty = rules.bag_limit is not None and rules.bag_limit - bags <= 3
    return expected - (0.0 if near_penalty else 0.2)


def _closing_bid(position: Position, numbers: list[int], number: int, nil: float) -> Bid | None:
    """The last bidder can count the game: bid no more than wins it, and stretch rather than lose it."""
    side = position.seat.side

    def after(bid: Bid) -> Position:
        return replace(position, bids=with_seat(position.bids, position.seat, bid))

    winning = [bid for bid in numbers if bid <= number + 1 and wins_if_made(after(bid), side)]
    if winning and winning[0] <= number:
        return next(bid for bid in winning if bid >= number - 1)
    if not wins_if_made(after(number), side.other):
        return None
    if winning:
        return winning[0]
    return NIL if nil > DESPERATE_NIL and not wins_if_made(after(NIL), side.other) else None


def choose_pass(rules: Ruleset, hand: Sequence[Card], bid: Bid | None) -> tuple[Card, ...]:
    """The blind bidder sheds what most endangers the nil; the partner sends back what least does."""
    deck, kept = rules.cards, list(hand)
    for _ in range(rules.blind_nil_pass):
        if bid == BLIND_NIL:
            kept.remove(max(kept, key=lambda card: nil_chance(deck, [other for other in kept if other != card])))
        else:
            kept.remove(max(kept, key=lambda card: (deck.suit[card] != "S", nil_chance(deck, [card]))))
    return tuple(card for card in hand if card not in kept)
