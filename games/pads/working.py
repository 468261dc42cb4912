"""How a sheet's numbers came about, in words. The numbers themselves are all the engine's."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.common.plurals import counted
from games.common.points import format_points
from games.engine import SIDES, Bid, Ruleset, Score, Sheet, Side
from games.engine.bidding import is_nil
from games.engine.paper import PaperHand, Who
from games.engine.scoring import contract_tricks, renege_tricks
from games.engine.sheet import Line

WARN_WITHIN_BAGS = 3


class Item(NamedTuple):
    label: str
    points: str


class Working(NamedTuple):
    """One side's part of one hand."""

    items: list[Item]
    points: str
    total: str


class SideTotal(NamedTuple):
    side: Side
    name: str
    points: str
    bags: int
    warning: str
    won: bool


def bid_text(bid: Bid) -> str:
    return str(bid).replace("_", " ")


def totals(sheet: Sheet, names: Mapping[Who, str]) -> list[SideTotal]:
    return [
        SideTotal(side, names[side], format_points(each.points), each.bags, _warning(sheet, each), side == sheet.winner)
        for side, each in zip(SIDES, sheet.totals, strict=True)
    ]


def working(rules: Ruleset, hand: PaperHand, line: Line, side: Side, names: Mapping[Who, str]) -> Working:
    scored = line.scored[side.number]
    items = [Item(label, format_points(points, "+")) for label, points in _items(rules, hand, line, side, names)]
    if note := _renege_note(rules, hand, line, side):
        items.insert(0, Item(note, ""))
    return Working(items, format_points(scored.points, "+"), format_points(line.totals[side.number].points))


def _items(
    rules: Ruleset, hand: PaperHand, line: Line, side: Side, names: Mapping[Who, str]
) -> Iterator[tuple[str, int]]:
    scored, tally = line.scored[side.number], line.tallies[side.number]
    if not tally.bids:
        yield counted(sum(tally.tricks), rules.trick_word), scored.contract_points
    elif scored.contract:
        bid, took = f"{'Blind' if tally.blind else 'Bid'} {scored.contract}", contract_tricks(rules, tally)
        yield f"{bid}, took {took}" + (": set" if scored.is_set else ""), scored.contract_points
    if scored.bags:
        yield counted(scored.bags, "bag"), scored.bag_points
    if scored.bag_penalty:
        yield "Bag penalty", scored.bag_penalty
    if nils := [seat for seat in side.seats if is_nil(hand.bids.get(seat))]:
        bets = (_nil(names[seat], hand.bids[seat], hand.tricks[seat], hand.renege == side) for seat in nils)
        yield "; ".join(bets), scored.nil_points
    if scored.adjustment:
        yield "House bonus" if scored.adjustment > 0 else "House penalty", scored.adjustment


def _nil(name: str, bid: Bid, taken: int, reneged: bool) -> str:
    outcome = f"took {taken}" if taken else "lost" if reneged else "made"
    return f"{name}: {bid_text(bid)}, {outcome}"


def _renege_note(rules: Ruleset, hand: PaperHand, line: Line, side: Side) -> str:
    moved = renege_tricks(rules, line.tallies[hand.renege.number]) if hand.renege else 0
    if hand.renege == side:
        return "Reneged" + (f": gave {counted(moved, rules.trick_word)}" if moved else "")
    return f"Given {counted(moved, rules.trick_word)}" if moved else ""


def _warning(sheet: Sheet, score: Score) -> str:
    rules = sheet.rules
    if sheet.winner or not (rules.bag_limit and rules.bag_penalty and score.bags):
        return ""
    room = rules.bag_limit - score.bags
    if room > WARN_WITHIN_BAGS:
        return ""
    return f"{counted(room, 'more bag')} will cost {rules.bag_penalty}"
