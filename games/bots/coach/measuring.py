"""Playing some choices out on the same imagined deals."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache

import numpy as np
from msgspec.structs import replace

from games.engine import BLIND_NIL, NIL, Look, PlaceBid, PlayCard, Position, Side
from games.engine.bidding import contract
from games.engine.scoring import Tally
from games.engine.seats import with_seat

from ..levels import Choice
from ..situation import Situation
from ..strong.choosing import NILS_THAT_HOLD
from ..strong.deals import Doubles
from ..strong.encoding import card_numbers
from ..strong.search import Search, Trials
from ..strong.trials import BIDS, BLIND, LEAD, LOOK, NO_TRICKS, TAKEN, WIN
from .figures import Figures, SideFigures, side_figures


def measure(position: Position, choices: Sequence[Choice], seed: int, batches: int, deals: int) -> list[Figures]:
    """Deals from one walk resemble each other, so each batch has a walk of its own."""
    numbers, searched = [_number(position, choice) for choice in choices], _as_searched(position, choices)
    tried = []
    for batch in range(1, batches + 1):
        search = Search(searched, 1000 * seed + batch)
        search.sample(trials := Trials(numbers, search.point), deals)
        tried.append(trials)
    return [_figures(position, choice, number, tried) for choice, number in zip(choices, numbers, strict=True)]


def _figures(position: Position, choice: Choice, number: int, tried: Sequence[Trials]) -> Figures:
    if choice == PlaceBid(position.seat, NIL):
        # The player is told the odds that the bot itself goes by.
        tried = deepcopy(tried)
        for trials in tried:
            trials.discount(number, NO_TRICKS, NILS_THAT_HOLD)
    results = np.concatenate([trials.results[:, trials.choices.index(number)] for trials in tried])
    shares = np.concatenate([trials.weights / trials.weights.sum() / len(tried) for trials in tried])
    return Figures(
        choice,
        ours=_mean(position, choice, position.seat.side, results, shares),
        theirs=_mean(position, choice, position.seat.side.other, results, shares),
        chances=[trials.mean(number, WIN) for trials in tried],
        leads=[trials.mean(number, LEAD) for trials in tried],
    )


def _number(position: Position, choice: Choice) -> int:
    if isinstance(choice, PlayCard):
        return card_numbers(position.rules.cards)[Situation(position).cheapest_equal(choice.card)]
    if isinstance(choice, Look):
        return LOOK
    assert isinstance(choice, PlaceBid)
    return BLIND if choice.blind or choice.bid == BLIND_NIL else contract([choice.bid])


def _as_searched(position: Position, choices: Sequence[Choice]) -> Position:
    """The search's blind bid is the one that the partner suggested."""
    partner = position.seat.partner
    for choice in choices:
        if isinstance(choice, PlaceBid) and choice.blind and position.bids[partner.number] is not None:
            return replace(position, bids=with_seat(position.bids, partner, choice.bid))
    return position


def _mean(position: Position, choice: Choice, side: Side, results: Doubles, shares: Doubles) -> SideFigures:
    @cache
    def figures(bids: int, taken: int) -> SideFigures:
        return side_figures(position, side, _tally(position, choice, side, _pair(bids), _pair(taken)))

    of_the_side = results[:, [BIDS, TAKEN]].astype(np.int64) >> 4 * side.number & 0x0F0F
    rows = np.array([figures(bids, taken) for bids, taken in of_the_side.tolist()], float)
    return SideFigures(*(shares @ rows).tolist())


def _pair(packed: int) -> tuple[int, int]:
    return packed & 15, packed >> 8


def _tally(position: Position, choice: Choice, side: Side, bids: tuple[int, int], taken: tuple[int, int]) -> Tally:
    """`bids` are the search's, in which a blind nil is 0 and a team bid is shared out."""
    own = choice if isinstance(choice, PlaceBid) and side is position.seat.side else None
    if position.bids_itself:
        return Tally((), (sum(taken),))
    if position.rules.bidding == "team":
        return Tally((sum(bids),), (sum(taken),), position.blind[side.number] == "bid" or bool(own and own.blind))
    known = with_seat(position.bids, own.seat, own.bid) if own else position.bids
    return Tally(tuple(known[seat.number] or bid or NIL for seat, bid in zip(side.seats, bids, strict=True)), taken)
