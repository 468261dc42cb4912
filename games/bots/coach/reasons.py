"""From the figures of some choices to one line. It speaks to the player, and never calls the opponents "they"."""

from collections.abc import Sequence

from games.common.plurals import counted
from games.engine import Card, PlaceBid, PlayCard, Position
from games.engine.bidding import contract, is_nil

from .. import normal
from ..situation import Situation
from .causes import PARTNERS_NIL, main_cause
from .figures import LEAST_CHANCE, Figures
from .words import capitalized, move, name, often, on_average, percent

POOR_ODDS = 0.6
ABOUT_AS_GOOD = 2.0
"""In points."""


def why_best(position: Position, best: Figures, others: Sequence[Figures]) -> str:
    """For a hint, which has every other choice to answer."""
    ranked = sorted(others, key=lambda each: (-round(each.chance, 3), -each.lead))
    if better := next((each for each in ranked if each.beats(best)), None):
        return _second_thoughts(position, best, better)
    worse = [each for each in ranked if best.beats(each)]
    close = [each for each in ranked if each not in worse]
    if close and not (worse and isinstance(best.choice, PlayCard)):
        return _close_call(position, best, close)
    line = why_better(position, best, _rival(position, worse))
    equal = next((each for each in close if abs(best.lead - each.lead) < ABOUT_AS_GOOD), None)
    return f"{line} {capitalized(name(equal.choice, best.choice))} is about as good." if equal else line


def why_better(position: Position, best: Figures, other: Figures) -> str:
    """For two choices of which `best` is known to be the better."""
    if isinstance(best.choice, PlayCard) and isinstance(other.choice, PlayCard):
        reason = _card_reason(position, best, other, best.choice.card, other.choice.card)
    else:
        reason = _bid_reason(position, best, other)
    return reason or _overall(best, other)


def _rival(position: Position, worse: Sequence[Figures]) -> Figures:
    """The choice that a player may have had in mind: the next best bid, a club player's card, or a middling card."""
    usual = normal.choose(position)
    if not isinstance(usual, PlayCard):
        return worse[0]
    tempting = PlayCard(usual.seat, Situation(position).cheapest_equal(usual.card))
    return next((each for each in worse if each.choice == tempting), worse[len(worse) // 2])


def _card_reason(position: Position, best: Figures, other: Figures, card: Card, others_card: Card) -> str | None:
    if (cause := main_cause(position, best, other)) is None:
        return None
    now, opening = Situation(position), f"{move(position, card, others_card)} {cause.aim}"
    if cause.aim == PARTNERS_NIL and now.trick and card in now.beating() and others_card not in now.beating():
        opening = "Covers your partner’s nil"
    figures = f"{cause.subject} {cause.figures}".lstrip()
    return f"{opening}: {figures} with {name(other.choice, best.choice)}."


def _bid_reason(position: Position, best: Figures, other: Figures) -> str | None:
    if best.lead <= other.lead:
        return None
    mine, rival = name(best.choice, other.choice), name(other.choice, best.choice)
    if _is_gamble(other) and (odds := _odds(position, other)) < _odds(position, best):
        only = "only " if 0 < odds < POOR_ODDS else ""
        return f"{capitalized(rival)} would make {only}{percent(odds)} of the time, which is not enough to pay."
    if _is_gamble(best):
        return (
            f"{capitalized(mine)} makes {percent(_odds(position, best))} of the time, which pays better than {rival}."
        )
    return None if _is_gamble(other) else _number_reason(best, other)


def _number_reason(best: Figures, other: Figures) -> str | None:
    assert isinstance(best.choice, PlaceBid)
    assert isinstance(other.choice, PlaceBid)
    ours, others, rival = best.ours, other.ours, name(other.choice, best.choice)
    makes, from_bid = often(ours.makes, others.makes), ours.bid_points - others.bid_points
    if contract([best.choice.bid]) < contract([other.choice.bid]):
        return f"Safer: your side’s bid makes {makes} with {rival}." if makes and ours.makes > others.makes else None
    still = f"your side’s bid still makes {percent(ours.makes)} of the time"
    bags = on_average(ours.bags, others.bags)
    if from_bid >= (best.lead - other.lead) / 2:
        return f"Scores more than {rival}, and {still}{f', against {percent(others.makes)}' if makes else ''}."
    return f"Fewer bags: {bags} with {rival}, and {still}." if bags and ours.bags < others.bags else None


def _is_gamble(figures: Figures) -> bool:
    return isinstance(figures.choice, PlaceBid) and (figures.choice.blind or is_nil(figures.choice.bid))


def _odds(position: Position, figures: Figures) -> float:
    """Of making what the choice bids."""
    bids_nil = isinstance(figures.choice, PlaceBid) and is_nil(figures.choice.bid)
    return figures.ours.nil(position.seat) if bids_nil else figures.ours.makes


def _points(best: Figures, other: Figures) -> str:
    return counted(max(1, round(best.lead - other.lead)), "point")


def _overall(best: Figures, other: Figures) -> str:
    rival, gain = name(other.choice, best.choice), best.lead - other.lead
    if best.chance > other.chance and (wins := often(best.chance, other.chance)):
        opening = "Gives up points for the game" if gain <= -1 else "Best for the game"
        return f"{opening}: your side wins it {wins} with {rival}."
    if gain >= 1:
        return f"Better than {rival} on average, with no one clear cause."
    if best.chance - other.chance >= LEAST_CHANCE:
        return f"Wins the game a little more often than {rival}."
    return f"Too close to call against {rival}."


def _close_call(position: Position, best: Figures, close: Sequence[Figures]) -> str:
    other, rival = close[0], name(close[0].choice, best.choice)
    if isinstance(best.choice, PlayCard) and close[1:]:
        return "Too close to call: no other card is clearly better or worse."
    if gamble := next(filter(_is_gamble, (other, best)), None):
        odds = percent(_odds(position, gamble))
        return f"Too close to call against {rival}{', which' if gamble is other else '. It'} makes {odds} of the time."
    if isinstance(best.choice, PlaceBid) and (makes := often(best.ours.makes, other.ours.makes)):
        return f"Too close to call: your side’s bid makes {makes} with {rival}."
    return f"Too close to call against {rival}."


def _second_thoughts(position: Position, best: Figures, better: Figures) -> str:
    """The bot passes up a small gain to do what a partner expects, and a search can simply be unlucky."""
    rival = name(better.choice, best.choice)
    edge = f"about {_points(better, best)} better" if better.lead - best.lead >= 1 else "better for winning the game"
    if _is_gamble(better) and not _is_gamble(best):
        return (
            f"The cautious choice: {rival} measures {edge}, but makes {percent(_odds(position, better))} of the time."
        )
    if best.choice == normal.choose(position):
        return f"The usual choice, though {rival} measures {edge} here."
    return f"The bot’s choice, though on a second look {rival} measures {edge}."
