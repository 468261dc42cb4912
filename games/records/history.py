"""A stored game, read back. Only finished hands are given out, so nothing here is hidden from anyone."""

from typing import Any, NamedTuple

from games.engine import SEATS, SIDES, Action, Deal, GameState, PlayCard
from games.engine.actions import TurnAction
from games.engine.sheet import Line
from games.models import Game
from games.table.fold import advance
from games.table.state import Table, new_table

from . import store


class Step(NamedTuple):
    action: Action
    before: GameState
    after: GameState
    covered: bool
    """A bot made it for the seat's owner."""


class History(NamedTuple):
    table: Table
    hands: list[list[Step]]
    """Each finished hand's actions, from its deal on."""


def read(game: Game) -> History:
    table = new_table(game.ruleset)
    hands: list[list[Step]] = []
    for entry in store.entries(game.pk):
        before, table = table, advance(table, entry)
        if isinstance(entry.move, Deal):
            hands.append([])
        if isinstance(entry.move, Action):
            hands[-1].append(Step(entry.move, before.game, table.game, entry.covered))
    return History(table, hands[: len(table.game.sheet.lines)])


def record(game: Game) -> dict[str, Any]:
    table, hands = read(game)
    return {
        "rules": game.ruleset.to_dict(),
        "commitment": game.commitment,
        "secret": game.secret if table.end else None,
        "entropy": dict(zip(SEATS, table.entropy, strict=True)),
        "first_hands": {seat: table.seats[seat.number].first_hand for seat in SEATS},
        "winner": table.end.winner if table.end else None,
        "ended_by": table.end.by if table.end else None,
        "hands": [_hand_record(steps, line) for steps, line in zip(hands, table.game.sheet.lines, strict=True)],
    }


def running_score(line: Line) -> dict[str, dict[str, int]]:
    return {side: {"points": total.points, "bags": total.bags} for side, total in zip(SIDES, line.totals, strict=True)}


def side_bids(line: Line) -> dict[str, Any]:
    """What each side bid, and which did so blind. In a hand that bids itself, neither did."""
    sides = list(zip(SIDES, line.tallies, line.scored, strict=True))
    return {
        "contracts": {side: scored.contract if tally.bids else None for side, tally, scored in sides},
        "blind": {side: "bid" if tally.blind else None for side, tally, _ in sides},
        "bids_itself": not line.tallies[0].bids,
    }


def _hand_record(steps: list[Step], line: Line) -> dict[str, Any]:
    hand = steps[-1].after.hand
    assert hand
    return {
        "dealer": hand.dealer,
        "deal": dict(zip(SEATS, hand.deal, strict=True)),
        "bids": {seat: bid or 0 for seat, bid in zip(SEATS, hand.bids, strict=True)},
        **side_bids(line),
        "passes": [{"seat": passed.seat, "cards": passed.cards} for passed in hand.passes],
        "plays": [play.card for play in hand.plays],
        "tricks": dict(zip(SEATS, hand.tricks, strict=True)),
        "score": running_score(line),
        "covered": [
            {
                "seat": step.action.seat,
                "type": step.action.__struct_config__.tag,
                "card": step.action.card if isinstance(step.action, PlayCard) else None,
            }
            for step in steps
            if step.covered and isinstance(step.action, TurnAction)
        ],
    }
