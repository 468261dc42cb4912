"""The rules of Spades. Pure and immutable: an action gives a new state or raises."""

from .actions import Action, CallTime, Claim, Deal, Look, PassCards, PlaceBid, PlayCard
from .bidding import BLIND_NIL, NIL, Bid
from .cards import Card, Deck
from .errors import IllegalActionError, NotYourTurnError, RulesError
from .game import GameState, apply, new_game
from .hand import Hand, Phase
from .rules import PRESETS, Ruleset
from .seats import SEATS, SIDES, Seat, Side
from .sheet import Score, Sheet
from .view import Legal, Position, SeatView, position, seat_view

__all__ = [
    "BLIND_NIL",
    "NIL",
    "PRESETS",
    "SEATS",
    "SIDES",
    "Action",
    "Bid",
    "CallTime",
    "Card",
    "Claim",
    "Deal",
    "Deck",
    "GameState",
    "Hand",
    "IllegalActionError",
    "Legal",
    "Look",
    "NotYourTurnError",
    "PassCards",
    "Phase",
    "PlaceBid",
    "PlayCard",
    "Position",
    "RulesError",
    "Ruleset",
    "Score",
    "Seat",
    "SeatView",
    "Sheet",
    "Side",
    "apply",
    "new_game",
    "position",
    "seat_view",
]
