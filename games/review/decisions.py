"""The decisions in a hand, and what the review found about each."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from games.bots.shares import is_suggesting
from games.bots.verdict import Verdict
from games.engine import SEATS, CallTime, Look, PlaceBid, PlayCard, Position, Seat, position
from games.records.history import Step
from games.table.state import Table

SHOWN_FOR_A_PLAYER = 3


class Asked(NamedTuple):
    step: int
    position: Position
    action: PlaceBid | PlayCard
    covered: bool
    followed_by: "Asked | None" = None
    """For a blind suggestion to a bot, the bid that it obliged the bot to make."""

    @property
    def judged(self) -> tuple[Position, PlaceBid | PlayCard]:
        binding = self.followed_by or self
        return binding.position, binding.action


def shown_steps(steps: Iterable[Step]) -> list[Step]:
    """The steps of a hand that a replay stops at, from the deal. Links count these, so they must not change."""
    return [step for step in steps if not isinstance(step.action, Look | CallTime)]


def choices_in_hand(table: Table, number: int, steps: Iterable[Step]) -> list[Asked]:
    not_yet_seated = [seat for seat in SEATS if number < table.seats[seat.number].first_hand]
    bots = [seat for seat in SEATS if table.seats[seat.number].bot or seat in not_yet_seated]
    return real_choices(steps, not_yet_seated, bots)


def real_choices(
    steps: Iterable[Step], not_yet_seated: Collection[Seat] = (), bots: Collection[Seat] = ()
) -> list[Asked]:
    """Every bid and card that had an alternative, but no suggestion, which binds nobody.

    A bot always follows a blind suggestion, so its blind bid is its partner's decision. What a bot chose before a
    newcomer had its seat counts as covered.
    """
    asked, suggestions = [], {}
    for number, step in enumerate(shown_steps(steps)):
        if isinstance(step.action, PlaceBid | PlayCard):
            known, action = position(step.before), step.action
            choice = Asked(number, known, action, step.covered or action.seat in not_yet_seated)
            if isinstance(action, PlaceBid) and is_suggesting(known):
                suggestions[action.seat] = choice
            elif isinstance(action, PlaceBid) and action.blind and action.seat in bots:
                asked.append(suggestions[action.seat.partner]._replace(followed_by=choice))
            elif known.legal.look or len(known.legal.bids) + len(known.legal.cards) > 1:
                asked.append(choice)
    return sorted(asked, key=lambda each: each.step)


def as_chosen(action: PlaceBid | PlayCard) -> str:
    if isinstance(action, PlayCard):
        return action.card
    return f"blind_{action.bid}" if action.blind else str(action.bid)


def as_stored(hand: int, asked: Asked, verdict: Verdict) -> dict[str, Any]:
    action = asked.action
    return {
        "hand": hand,
        "step": asked.step,
        "seat": action.seat,
        "is_bid": isinstance(action, PlaceBid),
        "chosen": as_chosen(action),
        "covered": asked.covered,
        **msgspec.structs.asdict(verdict),
    }


def clear_losses(decisions: Sequence[dict[str, Any]], seat: Seat) -> list[dict[str, Any]]:
    """The seat's own, costliest first. What a bot did while covering for them is not theirs."""
    own = (each for each in decisions if each["seat"] == seat and each["clear"] and not each["covered"])
    return sorted(own, key=lambda each: -each["points_lost"])
