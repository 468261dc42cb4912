"""A review in words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.bots.verdict import LOOK_INSTEAD
from games.engine import Seat
from games.engine.cards import card_name

from .decisions import SHOWN_FOR_A_PLAYER, clear_losses
from .script import Names, bid_words


class Finding(NamedTuple):
    place: str
    """The replay's address for it."""
    hand: int
    chosen: str
    better: str
    better_card: str | None
    points: int


class Showing(NamedTuple):
    name: str
    seat: Seat
    decisions: int
    losses: int
    costliest: list[Finding]


def finding(decision: dict[str, Any]) -> Finding:
    chosen, better, is_bid = decision["chosen"], decision["better"], decision["is_bid"]
    if better == LOOK_INSTEAD:
        instead = "looking at the cards"
    else:
        instead = f"bidding {bid_words(better)}" if is_bid else f"the {card_name(better)}"
    return Finding(
        place=f"{decision['hand']}.{decision['step']}",
        hand=decision["hand"],
        chosen=f"bid {bid_words(chosen)}" if is_bid else f"played the {card_name(chosen)}",
        better=instead,
        better_card=None if is_bid else better,
        points=round(decision["points_lost"]),
    )


def showings(decisions: Sequence[dict[str, Any]], seats: Sequence[Seat], names: Names) -> list[Showing]:
    shown = []
    for seat in seats:
        losses = clear_losses(decisions, seat)
        made = sum(each["seat"] == seat and not each["covered"] for each in decisions)
        shown.append(Showing(names[seat], seat, made, len(losses), list(map(finding, losses[:SHOWN_FOR_A_PLAYER]))))
    return shown


def remarks(decisions: Sequence[dict[str, Any]]) -> dict[str, dict[str, str | None]]:
    """What the replay says at each clear loss, by its place."""
    return {
        found.place: {"says": f"Better: {found.better}, by about {found.points} points.", "card": found.better_card}
        for found in (finding(each) for each in decisions if each["clear"])
    }
