"""A finished game as the replay's page reads it: each hand's deal, and what every step changes and says."""

from collections.abc import Mapping
from typing import Any

from games.common.plurals import counted
from games.engine import SEATS, SIDES, Bid, Claim, PassCards, Phase, PlaceBid, PlayCard, Seat, Side
from games.engine.cards import card_name
from games.engine.hand import Hand
from games.engine.sheet import DecidedBy
from games.engine.team_bids import bidder
from games.records.history import Step

from .decisions import shown_steps

Names = Mapping[Seat | Side, str]


def bid_words(bid: Bid | str) -> str:
    return str(bid).replace("_", " ")


def hand_script(steps: list[Step], names: Names) -> dict[str, Any]:
    first, *rest = shown_steps(steps)
    dealt = first.after.hand
    assert dealt
    before = first.after.sheet.totals
    score = ", ".join(
        f"{names[side]} {total.points}" + (f" with {counted(total.bags, 'bag')}" if total.bags else "")
        for side, total in zip(SIDES, before, strict=True)
    )
    unbid = f" This hand bids itself: each {dealt.rules.trick_word} scores 10." if dealt.bids_itself else ""
    opening = {"says": f"{names[dealt.dealer]} dealt. Score: {score}.{unbid}", "turn": dealt.turn}
    return {
        "bids_itself": dealt.bids_itself,
        "names": {seat: names[seat] for seat in SEATS},
        "deal": dict(zip(SEATS, dealt.deal, strict=True)),
        "steps": [opening, *(_step(s, names) for s in rest)],
    }


def _step(step: Step, names: Names) -> dict[str, Any]:
    action, before, after = step.action, step.before.hand, step.after.hand
    assert before
    assert after
    assert isinstance(action, PlaceBid | PassCards | PlayCard | Claim)
    who = f"A bot, covering for {names[action.seat]}," if step.covered else names[action.seat]
    word = after.rules.trick_word
    shown: dict[str, Any] = {"seat": action.seat, "turn": step.after.turn}
    match action:
        case PlaceBid():
            shown |= _bid(action, before, who)
        case PassCards():
            cards = " and the ".join(map(card_name, action.cards))
            shown |= {"passed": action.cards, "to": action.seat.partner, "says": f"{who} passed the {cards}."}
        case PlayCard():
            shown |= {"card": action.card, "says": f"{who} {'played' if before.trick else 'led'} the "}
            shown["says"] += f"{card_name(action.card)}."
            if not after.trick:
                shown |= {"winner": after.turn, "says": f"{shown['says']} {names[after.turn]} took the {word}."}
        case Claim():
            claimed = sum(after.tricks) - sum(before.tricks)
            shown |= {"claimed": claimed, "says": f"{who} claimed the last {claimed} {word}s."}
    if after.phase is Phase.FINISHED:
        scored = zip(SIDES, step.after.sheet.lines[-1].scored, strict=True)
        shown["says"] += f" This hand: {', '.join(f'{names[side]} {each.points:+}' for side, each in scored)}."
        if step.after.sheet.decided_by is DecidedBy.BOSTON and step.after.sheet.winner:
            shown["says"] += f" A Boston wins the game for {names[step.after.sheet.winner]}."
    return shown


def _bid(action: PlaceBid, before: Hand, who: str) -> dict[str, str]:
    """`bid` goes beside the player's name. A side's bid also has `contract`."""
    bid = f"{'blind ' if action.blind else ''}{bid_words(action.bid)}"
    if before.rules.bidding != "team":
        return {"bid": f"bid {bid}", "says": f"{who} bid {bid}."}
    if action.seat is not bidder(before.dealer, action.seat.side):
        return {"bid": f"{bid}?" if action.blind else f"said {bid}", "says": f"{who} suggested {bid}."}
    return {"bid": bid if action.blind else f"bid {bid}", "contract": bid, "says": f"{who} bid {bid} for the side."}
