"""What to play for at this point of the hand."""

from games.engine import Seat

from ..situation import Situation
from ..stakes import bags_are_free, may_run_a_boston, wins_if_made


def wants_tricks(now: Situation) -> bool:
    side = now.seat.side
    ours, theirs = now.needs(side), now.needs(side.other)
    if ours > 0 or may_run_a_boston(now.position) or bags_are_free(now.position, now.tricks_left - ours):
        return True
    if not 0 < theirs <= now.tricks_left:
        return False
    tricks_they_can_spare = now.tricks_left - theirs
    return tricks_they_can_spare <= _bags_worth_a_set(now) or wins_if_made(now.position, side.other)


def _bags_worth_a_set(now: Situation) -> int:
    side = now.seat.side
    bags = now.position.sheet.totals[side.number].bags - now.needs(side)
    return 0 if (now.rules.bag_limit or 0) - bags in (1, 2) else 1


def nil_to_attack(now: Situation) -> Seat | None:
    """An opponent's nil that we can afford to play against. A contract that wins the game comes first."""
    side = now.seat.side
    needed = now.needs(side)
    if 0 < needed <= now.tricks_left and (wins_if_made(now.position, side) or needed >= now.tricks_left - 1):
        return None
    targets = [seat for seat in side.other.seats if now.on_nil(seat)]
    winning = [seat for seat in targets if now.best and now.best.seat == seat]
    return next(iter(winning or targets), None)
