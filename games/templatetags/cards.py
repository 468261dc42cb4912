"""Draws a card in a template, as `cards.js` does in the browser. The page needs `games/cards.css`."""

from typing import Any

from django import template

from games.engine.cards import Card, card_name
from games.engine.rules import Ruleset

register = template.Library()


@register.inclusion_tag("games/_card.html")
def card(code: Card | None = None, rules: Ruleset | None = None) -> dict[str, Any]:
    """A card face up, or with no `code` its back. Given `rules`, a card that their deck promotes is marked."""
    if not code:
        return {"label": "a card, face down"}
    rank, suit = code[0], code[1]
    is_joker = suit == "J"
    promoted = rules is not None and code in rules.cards.top_trumps
    return {
        "code": code,
        "rank": rank,
        "suit": suit,
        "figure": "joker" if is_joker else rank if rank in "KQJ" else None,
        "promoted": promoted,
        "label": card_name(code) + (", a high trump" if promoted and not is_joker else ""),
    }
