"""What the score means for this hand."""

from games.engine import Position, Side
from games.engine.bidding import contract, is_nil
from games.engine.options import MAX_HANDS
from games.engine.scoring import Tally, score_side
from games.engine.team_bids import bidder


def is_last_hand(position: Position) -> bool:
    """Whether the game ends after this hand, whatever is scored in it."""
    sheet = position.sheet
    return position.time_called or sheet.tied_at_end or len(sheet.lines) + 1 >= (position.rules.max_hands or MAX_HANDS)


def total_if_made(position: Position, side: Side, bags: int = 0) -> int:
    """The side's score if it makes its contract so far with `bags` over, and its unbroken nils stand."""
    before = position.sheet.totals[side.number]
    seats = [bidder(position.dealer, side)] if position.rules.bidding == "team" else side.seats
    bids = [(bid, position.tricks[seat.number]) for seat in seats if (bid := position.bids[seat.number])]
    entries = [(bid, taken) for bid, taken in bids if is_nil(bid)]
    if tricks := contract(bid for bid, _ in bids):
        entries.append((tricks, tricks + bags))
    tally = Tally(
        tuple(bid for bid, _ in entries), tuple(taken for _, taken in entries), position.blind[side.number] == "bid"
    )
    return before.points + score_side(position.rules, tally, before.bags).points


def wins_if_made(position: Position, side: Side) -> bool:
    """Whether `side` wins the game this hand if both sides make their bids."""
    total = total_if_made(position, side)
    ends = total >= position.rules.target or is_last_hand(position)
    return ends and total > total_if_made(position, side.other)


def may_run_a_boston(position: Position) -> bool:
    """Whether taking every trick would win the game, and the side has lost none yet."""
    lost = sum(position.tricks[position.seat.side.other.number :: 2])
    return position.rules.boston == "wins" and not lost


def bags_are_free(position: Position, most_bags: int) -> bool:
    """Whether taking up to `most_bags` can cost the side nothing, now or later."""
    rules, side = position.rules, position.seat.side
    if not rules.bag_limit or not rules.bag_penalty:
        return True
    no_penalty_now = position.sheet.totals[side.number].bags + most_bags < rules.bag_limit
    return no_penalty_now and (is_last_hand(position) or wins_if_made(position, side))
