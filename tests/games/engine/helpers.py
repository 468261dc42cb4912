"""Short ways to set a game up."""

from games.engine import SEATS, Deal, Look, PlaceBid, PlayCard, Ruleset, Seat, apply, new_game, seat_view

N, E, S, W = SEATS


def rules(**options):
    return Ruleset.parse(options)


def cards(text):
    return tuple(text.split())


def deal(ruleset, dealer=W, **given):
    """Each seat gets the cards named, and is filled up in turn from the rest of the deck."""
    hands = [list(cards(given.get(seat, ""))) for seat in SEATS]
    rest = [card for card in ruleset.cards.cards if not any(card in hand for hand in hands)]
    while rest:
        for hand in hands:
            if len(hand) < 13:
                hand.append(rest.pop())
    return Deal(dealer, tuple(map(tuple, hands)))


def suit(letter):
    return " ".join(rank + letter for rank in "AKQJT98765432")


def dealt(ruleset=None, dealer=W, **hands):
    ruleset = ruleset or rules()
    return apply(new_game(ruleset), deal(ruleset, dealer, **hands))


def bid(state, *bids):
    """Bid in turn, looking at the cards first unless the bid is blind."""
    for value in bids:
        if value != "blind_nil":
            state = apply(state, Look(state.turn))
        state = apply(state, PlaceBid(state.turn, value))
    return state


def play(state, text):
    for card in cards(text):
        state = apply(state, PlayCard(state.turn, card))
    return state


def legal(state, seat: Seat | None = None):
    return seat_view(state, seat or state.turn).legal


def play_out(state):
    while state.turn:
        state = play(state, legal(state).cards[0])
    return state
