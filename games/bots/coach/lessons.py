"""A hint, and a review's verdict, each with its reason."""

from msgspec.structs import replace

from games.engine import BLIND_NIL, NIL, Bid, Look, PlaceBid, PlayCard, Position

from ..levels import Choice, Level, choose
from ..shares import blind_number
from ..situation import Situation
from ..strong.choosing import bids_to_try, cards_to_try
from ..strong.judging import judge
from ..verdict import LOOK_INSTEAD, Verdict
from .measuring import measure
from .plain import Hint, plain_hint
from .reasons import why_best, why_better

HINT_BATCHES, HINT_DEALS = 16, 72
REVIEW_BATCHES, REVIEW_DEALS = 24, 96


def hint(position: Position, seed: int) -> Hint:
    """The figures are from fresh deals: those that picked the choice would flatter it."""
    if plain := plain_hint(position):
        return plain
    choice = choose(position, Level.STRONG, seed)
    best, *others = measure(position, [choice, *alternatives(position, choice)], seed, HINT_BATCHES, HINT_DEALS)
    return Hint(choice, why_best(position, best, others))


def review(position: Position, action: PlaceBid | PlayCard, seed: int) -> Verdict:
    verdict = judge(position, action, seed)
    if not (verdict.clear and verdict.better):
        return verdict
    figures = measure(position, [_as_choice(verdict.better, action), action], seed, REVIEW_BATCHES, REVIEW_DEALS)
    return replace(verdict, why=why_better(position, *figures))


def alternatives(position: Position, choice: Choice) -> list[Choice]:
    """One of each set of equal cards, or the bids that are worth a thought."""
    seat, legal = position.seat, position.legal
    options: list[Choice]
    if isinstance(choice, PlayCard):
        now = Situation(position)
        return [PlayCard(seat, card) for card in cards_to_try(now) if card != now.cheapest_equal(choice.card)]
    if position.hand is None:
        blind = PlaceBid(seat, blind_number(position), blind=True) if legal.blind_bids else PlaceBid(seat, BLIND_NIL)
        options = [Look(seat), blind]
    else:
        likely: list[Bid] = [bid or NIL for bid in bids_to_try(position)]
        options = [PlaceBid(seat, bid) for bid in (likely if len(likely) > 1 else legal.bids)]
    return [option for option in options if option != choice]


def _as_choice(better: str, action: PlaceBid | PlayCard) -> Choice:
    if isinstance(action, PlayCard):
        return PlayCard(action.seat, better)
    return Look(action.seat) if better == LOOK_INSTEAD else PlaceBid(action.seat, NIL if better == NIL else int(better))
