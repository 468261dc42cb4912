"""A review in words."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.urls import reverse

from games.bots.verdict import LOOK_INSTEAD
from games.engine import Seat
from games.engine.cards import card_name

from .decisions import SHOWN_FOR_A_PLAYER, clear_losses
from .script import Names, bid_words

_THIRD_PERSON = {"You": "They", "you": "they", "Your": "Their", "your": "their"}


class Finding(NamedTuple):
    place: str
    """The replay's address for it."""
    hand: int
    step: int
    chosen: str
    better: str
    better_card: str | None
    points: int
    why: str
    """Empty in a review that was made before reasons were given."""


class Showing(NamedTuple):
    name: str
    seat: Seat
    decisions: int
    losses: int
    costliest: list[Finding]


def done_words(chosen: str, *, is_bid: bool) -> str:
    return f"bid {bid_words(chosen)}" if is_bid else f"played the {card_name(chosen)}"


def finding(decision: dict[str, Any], reader: Seat | None) -> Finding:
    why = decision.get("why") or ""
    chosen, better, is_bid = decision["chosen"], decision["better"], decision["is_bid"]
    if better == LOOK_INSTEAD:
        instead = "looking at the cards"
    else:
        instead = f"bidding {bid_words(better)}" if is_bid else f"the {card_name(better)}"
    return Finding(
        place=f"{decision['hand']}.{decision['step']}",
        hand=decision["hand"],
        step=decision["step"],
        chosen=done_words(chosen, is_bid=is_bid),
        better=instead,
        better_card=None if is_bid else better,
        points=round(decision["points_lost"]),
        why=why if decision["seat"] == reader else _of_another(why),
    )


def _of_another(why: str) -> str:
    """The coach speaks to the player, and never calls the opponents "they"."""
    return re.sub(r"\b[Yy]our?\b", lambda word: _THIRD_PERSON[word[0]], why)


def showings(
    decisions: Sequence[dict[str, Any]], seats: Sequence[Seat], names: Names, reader: Seat | None
) -> list[Showing]:
    shown = []
    for seat in seats:
        losses = clear_losses(decisions, seat)
        made = sum(each["seat"] == seat and not each["covered"] for each in decisions)
        costliest = [finding(each, reader) for each in losses[:SHOWN_FOR_A_PLAYER]]
        shown.append(Showing(names[seat], seat, made, len(losses), costliest))
    return shown


def remarks(decisions: Sequence[dict[str, Any]], game_id: str, reader: Seat | None) -> dict[str, dict[str, str | None]]:
    """What the replay says at each clear loss, by its place."""
    return {
        found.place: {
            "says": f"Better: {found.better}, by about {found.points} points.",
            "card": found.better_card,
            "why": found.why,
            "practice_url": reverse("practice:try", args=[game_id, found.hand, found.step]),
        }
        for found in (finding(each, reader) for each in decisions if each["clear"])
    }
