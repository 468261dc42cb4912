"""Choosing a card."""

from games.engine import Card

from ..situation import Situation
from . import following, leading
from .aims import nil_to_attack, wants_tricks


def choose_card(now: Situation) -> Card:
    card = _follow(now) if now.trick else _lead(now)
    # Partner cannot see that two cards are equals, so a cover is shown with the higher.
    covering = now.on_nil(now.seat.partner) and now.seat.partner in now.still_to_play
    return card if covering or card not in now.beating() else now.cheapest_equal(card)


def _lead(now: Situation) -> Card:
    if now.on_nil(now.seat):
        return leading.to_lose(now)
    if now.on_nil(now.seat.partner):
        return leading.to_cover(now)
    if target := nil_to_attack(now):
        return leading.through_nil(now, target)
    return leading.to_win(now) if wants_tricks(now) else leading.to_lose(now)


def _follow(now: Situation) -> Card:
    if now.on_nil(now.seat):
        return following.to_lose(now)
    if now.on_nil(now.seat.partner):
        return following.to_cover(now)
    if (target := nil_to_attack(now)) and (card := following.under_nil(now, target)):
        return card
    if not now.counts(now.seat):
        return following.after_failed_nil(now)
    return following.to_win(now) if wants_tricks(now) else following.to_lose(now)
