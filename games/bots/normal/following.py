"""Playing second, third or fourth to a trick, with each aim."""

from games.engine import Card, Seat
from games.engine.cards import SPADES

from ..situation import Situation
from .aims import wants_tricks


def to_win(now: Situation) -> Card:
    """Leave partner's winner alone, win as cheaply as will hold, and otherwise second hand low, third hand high."""
    winners = now.beating()
    if not winners or _partner_has_it(now):
        return _throw_low(now)
    if holding := [card for card in winners if now.should_hold(card)]:
        return holding[-1]
    if now.suit(winners[0]) != now.suit(now.trick[0].card):
        return winners[-1]
    if len(now.trick) == 2 and now.best and now.higher_out(winners[0]) < now.higher_out(now.best.card):
        return winners[0]
    return _throw_low(now)


def to_lose(now: Situation) -> Card:
    """Shed the most dangerous card that loses. Forced to win in last seat, win with the highest."""
    winners = now.beating()
    if losers := [card for card in now.legal if card not in winners]:
        return max(losers, key=lambda card: (_danger(now, card), now.deck.strength[card]))
    return winners[-1] if now.still_to_play else winners[0]


def to_cover(now: Situation) -> Card:
    """Rescue the nil when it is winning, play high ahead of it, and save high cards once it is safe."""
    partner, winners = now.seat.partner, now.beating()
    led = now.suit(now.trick[0].card)
    if not winners or now.best is None:
        return _throw_low(now)
    if now.best.seat == partner:
        return winners[-1]
    if partner in now.still_to_play and now.may_hold(partner, led) and now.higher_out(now.best.card):
        return winners[0] if now.suit(winners[0]) == led else winners[-1]
    return to_win(now) if now.needs(now.seat.side) > 0 else _throw_low(now)


def under_nil(now: Situation, target: Seat) -> Card | None:
    """A card that leaves the trick to an opponent's nil, if it may yet be stuck with it."""
    if now.best is None:
        return None
    winners, led = now.beating(), now.suit(now.trick[0].card)
    if now.best.seat == target:
        return to_lose(now)
    trick_is_low = now.suit(now.best.card) == led and now.higher_out(now.best.card) > now.lower_out(now.best.card)
    if target in now.still_to_play and now.may_hold(target, led) and trick_is_low:
        return to_lose(now) if len(winners) < len(now.legal) else winners[-1]
    return None


def after_failed_nil(now: Situation) -> Card:
    """These tricks do not help the contract, so they are worth taking only from the opponents."""
    partner_needs_tricks = now.needs(now.seat.side) > 0
    if partner_needs_tricks or (now.rules.failed_nil_tricks == "bags" and not wants_tricks(now)):
        partner_may_win = now.seat.partner in now.still_to_play or (now.best and now.best.seat == now.seat.partner)
        return to_lose(now) if partner_may_win or not partner_needs_tricks else to_win(now)
    return to_win(now) if wants_tricks(now) else to_lose(now)


def _partner_has_it(now: Situation) -> bool:
    if now.best is None or now.best.seat != now.seat.partner or not now.counts(now.seat.partner):
        return False
    must_trump = now.suit(now.legal[0]) != now.suit(now.trick[0].card)
    return now.should_hold(now.best.card) or (must_trump and now.higher_out(now.best.card) == 0)


def _throw_low(now: Situation) -> Card:
    """The card least missed: no spade, no winner, and no guard of a king."""

    def worth(card: Card) -> tuple[bool, bool, bool, int, int]:
        suit = now.deck.of_suit(now.hand, now.suit(card))
        guards_honour = len(suit) == now.higher_out(suit[0]) + 1 <= 3
        return now.suit(card) == SPADES, not now.higher_out(card), guards_honour, len(suit), now.deck.strength[card]

    return min(now.legal, key=worth)


def _danger(now: Situation, card: Card) -> float:
    """How likely `card` is to win a trick later. Low cards beneath it put that day off."""
    suit = now.suit(card)
    beneath = sum(now.deck.beats(card, other) for other in now.deck.of_suit(now.hand, suit))
    share_beaten = now.lower_out(card) / max(1, len(now.unseen[suit]))
    return 1 + share_beaten if suit == SPADES else share_beaten * 0.8**beneath
