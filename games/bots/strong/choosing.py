"""From the search's figures to a choice that a human partner can live with."""

from games.engine import BLIND_NIL, NIL, Bid, Card, Position
from games.engine.bidding import contract

from ..counting import count_tricks, nil_chance
from ..normal.aims import wants_tricks
from ..normal.play import choose_card as usual_card
from ..shares import partners_share
from ..situation import Situation
from ..stakes import wins_if_made
from .encoding import card_numbers
from .search import BID_EFFORT, CARD_EFFORT, Search
from .trials import BLIND, LOOK, NO_TRICKS, WIN

# Margins are in the search's worth: about one for each percent of the chance of winning the game.
NEAR_EQUAL = 0.04
CONVENTION_MARGIN = 0.3
BLIND_MARGIN = 3.0
NILS_THAT_HOLD = 0.9
"""The share of imagined nils made that are really made: searching defenders attack better than imagined ones."""
SOUND_NIL = 0.76
DOUBTFUL_NIL_MARGIN = 85.0
"""For each whole unit of chance by which a nil falls short of sound."""
CLOSING_NIL_MARGIN = 1.0
BLIND_DEFICIT = 100
HONOURS = 3


def bids_to_try(position: Position) -> list[int]:
    """The five legal numbers nearest the hand's count, and nil unless it is hopeless."""
    deck, hand, legal = position.rules.cards, position.hand or (), position.legal.bids
    tricks = count_tricks(deck, hand) + partners_share(position)
    numbers = sorted((bid for bid in legal if isinstance(bid, int)), key=lambda bid: abs(bid - tricks))[:5]
    forced_high = not numbers or numbers[0] > tricks + 1
    return [*numbers, 0] if NIL in legal and (forced_high or nil_chance(deck, hand) > 0.02) else numbers


def cards_to_try(now: Situation) -> list[Card]:
    return list(dict.fromkeys(map(now.cheapest_equal, now.legal)))


def choose_bid(position: Position, seed: int, effort: int = BID_EFFORT) -> Bid:
    bids = bids_to_try(position)
    if len(bids) == 1:
        return bids[0] or NIL
    search = Search(position, seed)
    if 0 not in bids:
        return search.compare(bids, effort).best()
    number = search.compare(bids[:-1], effort // 2).best()
    return NIL if _nil_is_better(search, number, effort // 2) else number


def _nil_is_better(search: Search, number: int, effort: int) -> bool:
    """A nil that only just pays is left unbid: its failures cost a partner's trust as well as points."""
    trials = search.compare([number, 0], effort, keep=[number, 0])
    trials.discount(0, NO_TRICKS, NILS_THAT_HOLD)
    doubt = max(0.0, SOUND_NIL - trials.mean(0, NO_TRICKS))
    # Points alone are no reason for it, least of all when the number is likely to end the game.
    closes = float((trials.results[:, trials.choices.index(number), WIN] == 1).mean())
    gain = 100 * (trials.mean(0, WIN) - trials.mean(number, WIN))
    return gain > DOUBTFUL_NIL_MARGIN * doubt + CLOSING_NIL_MARGIN * closes


def bids_blind(position: Position, seed: int) -> bool:
    """Only from well behind, never beside a partner's nil, and only when it clearly raises the chance of winning."""
    partners_bid = position.bids[position.seat.partner.number]
    is_open = BLIND_NIL in position.legal.bids or position.legal.blind_bids
    if not is_open or position.sheet.deficit(position.seat.side) < BLIND_DEFICIT:
        return False
    if partners_bid and not contract([partners_bid]):
        return False
    gap, error = Search(position, seed).compare([LOOK, BLIND], BID_EFFORT, keep=[LOOK]).behind()[LOOK]
    return gap > BLIND_MARGIN + error


def choose_card(position: Position, seed: int, effort: int = CARD_EFFORT) -> Card:
    """The best card, unless the one that a club player expects is as good as makes no difference."""
    now, numbers = Situation(position), card_numbers(position.rules.cards)
    expected, cards = usual_card(now), {numbers[card]: card for card in cards_to_try(now)}
    if len(cards) == 1:
        return expected
    usual = numbers[now.cheapest_equal(expected)]
    trials = Search(position, seed).compare(list(cards), effort, keep=[usual])
    behind = trials.behind()
    ranked = sorted(behind, key=behind.__getitem__)
    plain = next(number for number in ranked if number == usual or not _would_surprise(now, cards[number], expected))
    gap, error = behind[plain]
    if gap > CONVENTION_MARGIN + 2 * error:
        return cards[ranked[0]]
    return cards[plain] if behind[usual][0] - gap > NEAR_EQUAL + behind[usual][1] / 2 else expected


def _would_surprise(now: Situation, card: Card, expected: Card) -> bool:
    """Whether playing `card` for `expected` breaks a habit that partners rely on."""
    side, partner, winners = now.seat.side, now.seat.partner, now.beating()
    if now.on_nil(partner):
        return expected in winners
    if now.best is None:
        return now.on_nil(now.seat) and now.higher_out(card) <= HONOURS < now.lower_out(card)
    if now.best.seat == partner and now.should_hold(now.best.card) and card in winners:
        return True
    if not wants_tricks(now) or now.on_nil(now.seat):
        return False
    if expected in winners and card not in winners:
        return now.needs(side) <= 0 or wins_if_made(now.position, side) or not now.still_to_play
    if card in winners:
        return expected in winners and now.should_hold(expected) and now.deck.beats(card, expected)
    if now.suit(card) == now.suit(expected):
        return now.deck.beats(card, expected)
    return now.higher_out(card) < HONOURS <= now.higher_out(expected)
