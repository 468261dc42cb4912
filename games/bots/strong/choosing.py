"""From the search's figures to a choice that a human partner can live with."""

from games.engine import BLIND_NIL, NIL, Bid, Card, Position
from games.engine.bidding import contract

from ..counting import count_tricks, nil_chance
from ..normal.play import choose_card as usual_card
from ..situation import Situation
from .encoding import card_numbers
from .search import EFFORT, Search
from .trials import BLIND, LOOK, NO_TRICKS

# Margins are in the search's worth: about one for each percent of the chance of winning the game.
NEAR_EQUAL = 0.04
OVERTAKING_MARGIN = 0.3
BLIND_MARGIN = 3.0
SOUND_NIL = 0.68
DOUBTFUL_NIL_MARGIN = 40.0
"""For each whole unit of chance by which a nil falls short of sound."""
BLIND_DEFICIT = 100


def bids_to_try(position: Position) -> list[int]:
    """The five legal numbers nearest the hand's count, and nil unless it is hopeless."""
    deck, hand, legal = position.rules.cards, position.hand or (), position.legal.bids
    tricks = count_tricks(deck, hand)
    numbers = sorted((bid for bid in legal if isinstance(bid, int)), key=lambda bid: abs(bid - tricks))[:5]
    forced_high = not numbers or numbers[0] > tricks + 1
    return [*numbers, 0] if NIL in legal and (forced_high or nil_chance(deck, hand) > 0.02) else numbers


def cards_to_try(now: Situation) -> list[Card]:
    return list(dict.fromkeys(map(now.cheapest_equal, now.legal)))


def choose_bid(position: Position, seed: int) -> Bid:
    bids = bids_to_try(position)
    if len(bids) == 1:
        return bids[0] or NIL
    search = Search(position, seed)
    if 0 not in bids:
        return search.compare(bids).best()
    number = search.compare(bids[:-1], EFFORT // 2).best()
    return NIL if _nil_is_better(search, number) else number


def _nil_is_better(search: Search, number: int) -> bool:
    """A nil that only just pays is left unbid: its failures cost a partner's trust as well as points."""
    trials = search.compare([number, 0], EFFORT // 2, keep=[number, 0])
    behind = trials.behind()
    doubt = max(0.0, SOUND_NIL - trials.mean(0, NO_TRICKS))
    return behind[number][0] > DOUBTFUL_NIL_MARGIN * doubt


def bids_blind(position: Position, seed: int) -> bool:
    """Only from well behind, never beside a partner's nil, and only when it clearly raises the chance of winning."""
    partners_bid = position.bids[position.seat.partner.number]
    if BLIND_NIL not in position.legal.bids or position.sheet.deficit(position.seat.side) < BLIND_DEFICIT:
        return False
    if partners_bid and not contract([partners_bid]):
        return False
    gap, error = Search(position, seed).compare([LOOK, BLIND], keep=[LOOK]).behind()[LOOK]
    return gap > BLIND_MARGIN + error


def choose_card(position: Position, seed: int) -> Card:
    """The best card, unless the one that a club player expects is as good as makes no difference."""
    now, numbers = Situation(position), card_numbers(position.rules.cards)
    expected, cards = usual_card(now), {numbers[card]: card for card in cards_to_try(now)}
    if len(cards) == 1:
        return expected
    usual = numbers[now.cheapest_equal(expected)]
    trials = Search(position, seed).compare(list(cards), keep=[usual])
    best, (gap, error) = cards[trials.best()], trials.behind()[usual]
    margin = OVERTAKING_MARGIN + error if _takes_partners_trick(now, best) else NEAR_EQUAL
    return expected if gap <= margin else best


def _takes_partners_trick(now: Situation, card: Card) -> bool:
    partner_has_it = now.best is not None and now.best.seat == now.seat.partner and now.should_hold(now.best.card)
    return partner_has_it and card in now.beating() and not now.on_nil(now.seat.partner)
