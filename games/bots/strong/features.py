"""What the playout policy notices: facts about the moment, and about each card that the seat might play.

Each fact is a small number, and picks one row of the policy's weights. All come from the seat's own hand and the
table, so an imagined player never peeks. After any change here the policy must be trained again.
"""

from itertools import accumulate

from .compiling import compiled, count, lowest
from .table import (
    NIL,
    SPADES,
    SUIT,
    Aims,
    Ints,
    Table,
    beats,
    highest,
    in_suit,
    of_seat,
    on_nil,
    tricks_needed,
)

# How many values each fact can take, in the order that `_describe_moment` and `_describe_suit` give them.
_MOMENT_SIZES = (48, 36, 36, 32, 49, 49, 35, 21, 48, 39, 9, 25, 27, 18, 25, 27)
_CARD_SIZES = (72, 48, 120, 66, 54, 96, 32, 78)
MOMENT_FACTS, CARD_FACTS = len(_MOMENT_SIZES), len(_CARD_SIZES)
*_starts, ROWS = accumulate((*_MOMENT_SIZES, *_CARD_SIZES), initial=0)
_MOMENT_STARTS, _CARD_STARTS = tuple(_starts[:MOMENT_FACTS]), tuple(_starts[MOMENT_FACTS:])

EXPERTS = 12
"""The policy has separate weights for each part that a seat may have in a nil, when leading, following or void."""

MOMENT = 13
"""A description has a line for each choice, and then this one for the moment."""
CARD = CARD_FACTS
"""The column of a choice's line that holds the card itself."""
EXPERT = MOMENT_FACTS
"""The column of the moment's line that says whose weights apply."""
DESCRIPTION_SHAPE = (MOMENT + 1, MOMENT_FACTS + 1)


@compiled
def describe(table: Table, aims: Aims, hand: int, legal: int, lines: Ints) -> int:
    """Fill in `lines` and return the number of choices. Of cards that are equals, only the lowest is a choice."""
    choices, watched = 0, _watched(table, aims)
    while legal:
        suit = lowest(legal) >> 4
        choices = _describe_suit(table, hand, suit, watched, lines, choices)
        legal ^= in_suit(legal, suit)
    if choices > 1:
        _describe_moment(table, aims, hand, lines)
    return choices


@compiled
def _within(value: int, low: int, high: int) -> int:
    """`value`, clamped and counted from `low`."""
    return min(max(value, low), high) - low


@compiled
def _watched(table: Table, aims: Aims) -> int:
    """The seat whose cards matter most: partner on nil, an opponent on nil, or else the next to play."""
    seat = table.turn
    if on_nil(table, aims, seat + 2):
        return seat + 2 & 3
    return seat + (3 if on_nil(table, aims, seat + 3) and not on_nil(table, aims, seat + 1) else 1) & 3


@compiled
def _expert(table: Table, aims: Aims, hand: int) -> int:
    seat = table.turn
    attacks = on_nil(table, aims, seat + 1) or on_nil(table, aims, seat + 3)
    part = 1 if on_nil(table, aims, seat) else 2 if on_nil(table, aims, seat + 2) else 3 * attacks
    return 3 * part + (0 if table.size == 0 else 1 if in_suit(hand, table.led) else 2)


@compiled
def _role(table: Table, aims: Aims, seat: int) -> int:
    """0 for a seat whose tricks count, 1 for a nil that stands, 2 for a failed nil whose tricks do not count."""
    if of_seat(aims.bids, seat) != NIL:
        return 0
    return 2 - 2 * aims.nils_help if of_seat(table.taken, seat) else 1


@compiled
def _threats(table: Table, suit: int) -> int:
    """For each other seat: 0 if it may follow `suit`, 1 if it is void and may trump, 2 if it can do neither."""
    threats = 0
    for step in range(1, 4):
        voids = of_seat(table.voids, table.turn + step)
        threats = 3 * threats + (voids >> suit & 1) * (1 + (voids >> SPADES & 1))
    return threats


@compiled
def _sure_winners(hand: int, unseen: int) -> int:
    """The cards above every unseen card of their suit: any number of spades, but one for each side suit."""
    winners = count((hand & SUIT) >> highest(unseen & SUIT) + 1)
    for suit in range(1, 4):
        winners += in_suit(hand, suit) > in_suit(unseen, suit) and count(in_suit(unseen, suit)) > 3
    return winners


@compiled
def _promise(hand: int, unseen: int) -> int:
    """What may yet win besides the sure winners: second-best spades, guarded second-best side cards, and voids."""
    top = highest(unseen & SUIT | 1)
    spades = count((hand & (1 << top) - 1) >> highest(unseen & (1 << top) - 1 | 1))
    guarded = voids = 0
    for suit in range(1, 4):
        mine, theirs = in_suit(hand, suit), in_suit(unseen, suit)
        voids += mine == 0
        guarded += count(mine) > 1 and theirs ^ 1 << highest(theirs | 1) < mine < theirs
    return (min(spades, 2) * 3 + min(guarded, 2)) * 3 + min(voids, 2)


@compiled
def _describe_moment(table: Table, aims: Aims, hand: int, lines: Ints) -> None:
    seat, size, unseen, left = table.turn, table.size, table.live & ~hand, count(hand)
    ours, theirs = tricks_needed(aims, table.taken, seat), tricks_needed(aims, table.taken, seat + 1)
    we_try, they_try = 0 < ours <= left, 0 < theirs <= left
    spare = left - ours * we_try - theirs * they_try
    my_share = of_seat(aims.bids, seat) - of_seat(table.taken, seat)
    partners_share = of_seat(aims.bids, seat + 2) - of_seat(table.taken, seat + 2)
    lefts_share = of_seat(aims.bids, seat + 1) - of_seat(table.taken, seat + 1)
    rights_share = of_seat(aims.bids, seat + 3) - of_seat(table.taken, seat + 3)

    standing = best_strength = threats = followers = 0
    if size:
        rivals = in_suit(unseen, table.best >> 4)
        above = count(rivals >> table.best)
        standing = (table.winner - seat & 3) * 3 + (table.led == SPADES) + (table.best >> 4 == SPADES)
        best_strength = min(above, 4) * 5 + min(count(rivals) - above, 4)
        threats = _threats(table, table.led)
        followers = min(count(in_suit(unseen, table.led)), 8) * 2 + (size == 3)
    facts = (
        standing * 4 + size,
        (_role(table, aims, seat) * 3 + _role(table, aims, seat + 2)) * 4 + size,
        (_role(table, aims, seat + 1) * 3 + _role(table, aims, seat + 3)) * 4 + size,
        _within(spare, -2, 5) * 4 + we_try * 2 + they_try,
        _within(ours, -1, 5) * 7 + _within(left - ours, -1, 5),
        _within(theirs, -1, 5) * 7 + _within(left - theirs, -1, 5),
        _within(my_share, -2, 4) * 5 + min(_sure_winners(hand, unseen), 4),
        _within(partners_share, -2, 4) * 3 + (of_seat(table.voids, seat + 2) >> SPADES & 1) + we_try,
        min(count(hand & SUIT), 5) * 8 + min(count(unseen & SUIT) * 2 // 3 + (unseen & SUIT != 0), 7),
        (left - 1) * 3 + of_seat(aims.bag_fear, seat & 1),
        of_seat(aims.bag_fear, seat & 1) * 3 + of_seat(aims.bag_fear, ~seat & 1),
        best_strength,
        threats,
        followers,
        _within(lefts_share, -1, 3) * 5 + _within(rights_share, -1, 3),
        _promise(hand, unseen),
    )
    lines[MOMENT, EXPERT] = _expert(table, aims, hand)
    for index in range(MOMENT_FACTS):
        lines[MOMENT, index] = _MOMENT_STARTS[index] + facts[index]


@compiled
def _describe_suit(table: Table, hand: int, suit: int, watched: int, lines: Ints, choices: int) -> int:
    mine, unseen = in_suit(hand, suit), in_suit(table.live & ~hand, suit)
    rivals = unseen | in_suit(1 << table.best, suit) if table.size else unseen
    out, length, top, bottom = count(unseen), count(mine), highest(mine), lowest(mine)
    is_spade = int(suit == SPADES)
    # Leading, following or unable to follow; each with a spade or with another suit.
    kind = (0 if table.size == 0 else 1 if suit == table.led else 2) * 2 + is_spade
    second_top = min(count(unseen >> highest(mine ^ 1 << top | 1)), 2)
    shape = (min(count(unseen >> top), 3) * 4 + min(out - count(unseen >> bottom), 3)) * 3 + second_top
    threats = _threats(table, suit)
    # A nil sheds its highest loser, so what it has left in the suit is likely to be beneath that.
    ducked = table.ducked >> 16 * watched + 4 * suit & 15
    beneath = unseen & (1 << 16 * suit + ducked) - 1

    won_before = False
    while mine:
        card = lowest(mine)
        next_rival = rivals >> card << card
        next_rival &= -next_rival
        equals = mine & next_rival - 1
        mine ^= equals
        above = count(unseen >> card)
        wins = table.size == 0 or beats(card, table.best)
        # The cheapest winner, or the dearest loser.
        at_edge = not won_before if wins else mine == 0 or beats(lowest(mine), table.best)
        won_before = wins
        facts = (
            (min(above, 5) * 2 + wins) * 6 + kind,
            min(out - above, 7) * 6 + kind,
            ((min(length, 5) - 1) * 4 + (card == bottom) * 2 + (mine == 0)) * 6 + kind,
            min(out, 10) * 6 + kind,
            threats * 2 + is_spade,
            shape * 2 + is_spade,
            ((wins * 2 + at_edge) * 2 + (count(equals) > 1)) * 4 + table.size,
            (1 + min(count(beneath >> card), 3) * 3 + min(count(beneath), 2)) * (ducked > 0) * 6 + kind,
        )
        for index in range(CARD_FACTS):
            lines[choices, index] = _CARD_STARTS[index] + facts[index]
        lines[choices, CARD] = card
        choices += 1
    return choices
