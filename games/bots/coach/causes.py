"""What makes one card better than another: of all that could, whichever is worth the most points."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import BLIND_NIL, SEATS, Position, Seat

from ..situation import Situation
from .figures import Figures
from .words import often, on_average

LEAST_SHARE = 0.4
"""Of the whole gain, for a cause to be called the reason."""
PARTNERS_NIL = "to protect your partner’s nil"


class Cause(NamedTuple):
    aim: str
    """Follows what the card does: "Ducks", "to avoid bags"."""
    subject: str
    figures: str | None
    """None if the two are too near to print."""
    points: float = 0.0


def main_cause(position: Position, best: Figures, other: Figures) -> Cause | None:
    """None if no one thing explains the gain, or if the gain is not in points."""
    if (boston := _boston(position, best, other)) and boston.figures:
        return boston
    causes = [*_bids(position, best, other), *_nils(position, best, other), *_bags(position, best, other)]
    cause = max(causes, key=lambda each: each.points)
    return cause if cause.figures and 0 < LEAST_SHARE * (best.lead - other.lead) <= cause.points else None


def _boston(position: Position, best: Figures, other: Figures) -> Cause | None:
    """It wins the game and scores nothing more, so points would not show it."""
    half, trick = (best.chance - other.chance) / 2, position.rules.trick_word
    if position.rules.boston != "wins" or half <= 0:
        return None
    if (other.theirs.boston - best.theirs.boston) * best.chance > half:
        figures = often(best.theirs.boston, other.theirs.boston)
        return Cause("to stop a Boston", f"the opponents take every {trick}", figures)
    if (best.ours.boston - other.ours.boston) * (1 - other.chance) > half:
        return Cause(
            "to try for a Boston", f"your side takes every {trick}", often(best.ours.boston, other.ours.boston)
        )
    return None


def _bids(position: Position, best: Figures, other: Figures) -> Iterator[Cause]:
    ours, theirs = best.ours.bid_points - other.ours.bid_points, other.theirs.bid_points - best.theirs.bid_points
    if position.bids_itself:
        figures = on_average(best.ours.tricks, other.ours.tricks)
        yield Cause(f"while every {position.rules.trick_word} scores", "your side takes", figures, ours + theirs)
        return
    yield Cause("for your side’s bid", "it makes", often(best.ours.makes, other.ours.makes), ours)
    yield Cause("to set the opponents’ bid", "it fails", often(1 - best.theirs.makes, 1 - other.theirs.makes), theirs)


def _nils(position: Position, best: Figures, other: Figures) -> Iterator[Cause]:
    now, me, rules = Situation(position), position.seat, position.rules
    for seat in filter(now.on_nil, SEATS):
        value = rules.blind_nil_value if position.bids[seat.number] == BLIND_NIL else rules.nil_value or 0
        is_one_bet = rules.double_nil == "joint" and position.bids[seat.number] == position.bids[seat.partner.number]
        swing = (4 if is_one_bet else 2) * value
        if seat.side is me.side:
            made, before = best.ours.nil(seat), other.ours.nil(seat)
            aim = "for your double nil" if is_one_bet else "to keep your nil" if seat is me else PARTNERS_NIL
            yield Cause(aim, "it makes", often(made, before), swing * (made - before))
        else:
            made, before = best.theirs.nil(seat), other.theirs.nil(seat)
            aim = f"to break {_whose_nil(now, seat, is_one_bet)}"
            yield Cause(aim, "it fails", often(1 - made, 1 - before), swing * (before - made))


def _whose_nil(now: Situation, opponent: Seat, is_one_bet: bool) -> str:
    if is_one_bet:
        return "the opponents’ double nil"
    if now.on_nil(opponent.partner):
        return f"the nil on your {'left' if opponent is now.seat.left else 'right'}"
    return "the opponents’ nil"


def _bags(position: Position, best: Figures, other: Figures) -> Iterator[Cause]:
    """Bags are worth whatever the bids and nils leave unexplained, since that includes the penalties to come."""
    points, rules = _bag_lead(best) - _bag_lead(other), position.rules
    fewer, more_for_them = other.ours.bags - best.ours.bags, best.theirs.bags - other.theirs.bags
    if fewer + more_for_them <= 0:
        figures = on_average(best.ours.bags, other.ours.bags) if fewer < 0 else None
        earned = min(points, -(fewer + more_for_them) * rules.bag_points)
        yield Cause("for bags, which gain points here", "your side takes", figures, earned)
    elif (other.ours.penalty - best.ours.penalty) * rules.bag_penalty > points / 2 > 0:
        figures = often(best.ours.penalty, other.ours.penalty)
        yield Cause("to avoid the bag penalty", "it comes in this hand", figures, points)
    elif (best.theirs.penalty - other.theirs.penalty) * rules.bag_penalty > points / 2 > 0:
        figures = often(best.theirs.penalty, other.theirs.penalty)
        yield Cause("to give the opponents the bag penalty", "it comes in this hand", figures, points)
    elif fewer >= more_for_them:
        yield Cause("to avoid bags", "your side takes", on_average(best.ours.bags, other.ours.bags), points)
    else:
        yield Cause("to give the opponents bags", "", on_average(best.theirs.bags, other.theirs.bags), points)


def _bag_lead(figures: Figures) -> float:
    ours, theirs = figures.ours, figures.theirs
    return figures.lead - (ours.bid_points + ours.nil_points) + (theirs.bid_points + theirs.nil_points)
