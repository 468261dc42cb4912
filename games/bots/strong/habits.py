"""A second kind of imagined player, who goes by a club player's rules of thumb and never by the network.

The network is trained among such players, and the search seats them now and then, so that neither comes to rely on
a reply that only the network would make.
"""

from .compiling import compiled, count, lowest
from .table import SPADES, SUIT, Aims, Table, highest, in_suit, is_void, of_seat, on_nil, tricks_needed


@compiled
def by_habit(table: Table, aims: Aims, hand: int, legal: int) -> int:
    seat, left = table.turn, count(hand)
    ours, theirs = tricks_needed(aims, table.taken, seat), tricks_needed(aims, table.taken, seat + 1)
    wants_tricks = ours > 0 or of_seat(aims.bag_fear, seat & 1) == 0 or (theirs > 0 and 0 <= left - theirs <= 1)
    # The opponent whose nil is worth attacking, as a number of seats to the left.
    prey = 1 if on_nil(table, aims, seat + 1) else 3 if on_nil(table, aims, seat + 3) else 0
    prey *= not 0 < ours <= left <= ours + 1
    if table.size:
        return _follow(table, aims, hand, legal, wants_tricks, prey)
    best, best_appeal = 0, -999
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        appeal = _appeal_of_lead(table, aims, hand, card, wants_tricks, prey)
        if appeal > best_appeal:
            best, best_appeal = card, appeal
    return best


@compiled
def _appeal_of_lead(table: Table, aims: Aims, hand: int, card: int, wants_tricks: bool, prey: int) -> int:
    seat, suit = table.turn, card >> 4
    mine, unseen = in_suit(hand, suit), in_suit(table.live & ~hand, suit)
    above = count(unseen >> card)
    loses = above - 16 * (count(unseen) - above) - 300 * (above == 0)
    if on_nil(table, aims, seat):
        return loses
    if on_nil(table, aims, seat + 2):
        return -2 * above * (not is_void(table, seat + 2, suit)) - (suit == SPADES)
    if prey and above and not is_void(table, seat + prey, suit):
        return 500 + loses
    if not wants_tricks:
        return loses
    if suit == SPADES:
        return -100 - (card & 15) if above else 80 if 2 * count(mine) >= count(unseen) > 0 else -90
    if _may_trump(table, hand, seat + 1, suit) or _may_trump(table, hand, seat + 3, suit):
        return -70 - (card & 15)
    if above == 0:
        return 100 + count(unseen)
    if _may_trump(table, hand, seat + 2, suit):
        return 60 - (card & 15)
    return -4 * count(mine) - 20 * (count(unseen >> highest(mine)) == 1) - (card & 15)


@compiled
def _follow(table: Table, aims: Aims, hand: int, legal: int, wants_tricks: bool, prey: int) -> int:
    seat, to_play, unseen = table.turn, 3 - table.size, table.live & ~hand
    winners = in_suit(legal, table.best >> 4) >> table.best << table.best
    winners |= legal & SUIT if table.best >> 4 != SPADES else 0
    losers, rivals = legal ^ winners, in_suit(unseen, table.best >> 4)
    best_is_low = table.best >> 4 == table.led and 2 * count(rivals >> table.best) > count(rivals)
    prey_to_play = 0 < prey <= to_play and not is_void(table, seat + prey, table.led)
    ducks = (table.winner ^ seat) & 1 and prey and on_nil(table, aims, table.winner)
    if on_nil(table, aims, seat + 2):
        if winners and table.winner == seat ^ 2:
            return lowest(winners)
        if winners and to_play > 1 and rivals >> table.best and not is_void(table, seat + 2, table.led):
            return highest(winners) if in_suit(hand, table.led) else lowest(winners)
        if not wants_tricks:
            return _cheapest(hand, legal, unseen)
    elif on_nil(table, aims, seat) or ducks or (prey_to_play and best_is_low) or not wants_tricks:
        return _most_dangerous(hand, losers, unseen) if losers else lowest(winners) if to_play else highest(winners)
    if not winners or (table.winner == seat ^ 2 and (to_play == 0 or rivals >> table.best == 0)):
        return _cheapest(hand, losers if losers else legal, unseen)
    if to_play == 0 or not in_suit(hand, table.led):
        return lowest(winners)
    sure = winners >> highest(rivals | 1) << highest(rivals | 1)
    if sure:
        return lowest(sure)
    return highest(winners) if to_play == 1 else lowest(legal)


@compiled
def _may_trump(table: Table, hand: int, seat: int, suit: int) -> bool:
    is_out = is_void(table, seat, suit) or in_suit(table.live & ~hand, suit) == 0
    return is_out and not is_void(table, seat, SPADES) and table.live & ~hand & SUIT != 0


@compiled
def _cheapest(hand: int, cards: int, unseen: int) -> int:
    """The card least missed: no spade, no winner, and from a short suit."""
    best, best_cost = 0, 999
    while cards:
        card = lowest(cards)
        suit = card >> 4
        cards ^= in_suit(cards, suit)
        cost = 200 * (suit == SPADES) + 100 * (in_suit(unseen, suit) >> card == 0)
        cost += 4 * count(in_suit(hand, suit)) + (card & 15)
        if cost < best_cost:
            best, best_cost = card, cost
    return best


@compiled
def _most_dangerous(hand: int, cards: int, unseen: int) -> int:
    """The card most likely to win a trick later. Low cards beneath it put that day off."""
    best, best_danger = 0, -1.0
    while cards:
        card = highest(cards)
        suit, below = card >> 4, (1 << card) - 1
        cards ^= in_suit(cards, suit)
        beaten = count(in_suit(unseen, suit) & below) / max(1, count(in_suit(unseen, suit)))
        danger = 1 + beaten if suit == SPADES else beaten / (1 + 0.3 * count(in_suit(hand, suit) & below))
        if danger > best_danger:
            best, best_danger = card, danger
    return best
