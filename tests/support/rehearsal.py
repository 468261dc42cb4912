"""A test that holds all four seats can see every hand, and so can make one side win in three hands or so."""

from random import Random

from games.engine import SEATS, Look, Phase, PlaceBid, PlayCard, apply, position


def rehearse(state, side):
    """For a hand still being bid: each seat's bid, and the cards in the order that they are to be played."""
    for seat in SEATS:
        if state.hand.unseen[seat.number]:
            state = apply(state, Look(seat))
    while state.phase is Phase.BIDDING:
        state = apply(state, PlaceBid(state.turn, 1))
    chance = Random(1)

    def worth(hand):
        tricks = [hand.tricks[seat.number] for seat in side.seats]
        return sum(tricks) + 10 * (0 in tricks)

    hand = max((_play(state, star, chance) for star in side.seats * 3), key=worth)
    bids = {seat: (hand.tricks[seat.number] or "nil") if seat.side is side else 1 for seat in SEATS}
    return bids, [play.card for play in hand.plays]


def _play(state, star, chance):
    """Of some random ways to play each trick, takes one that `star` wins, or else one that their partner does not."""

    def trick(state):
        for _ in SEATS:
            state = apply(state, PlayCard(state.turn, chance.choice(position(state).legal.cards)))
        return state

    for _ in range(13):
        ways = [trick(state) for _ in range(12)]
        state = max(ways, key=lambda way: way.hand.tricks[star.number] - way.hand.tricks[star.partner.number])
    return state.hand
