"""What a careful player works out from a position: the cards still out, the voids, and who needs what."""

from collections.abc import Iterable

from games.engine import SEATS, Card, Position, Seat, Side
from games.engine.bidding import is_nil
from games.engine.cards import HAND_SIZE, SPADES, SUIT_NAMES, Suit
from games.engine.tricks import winning_play


class Situation:
    """Every list of cards here runs from highest to lowest within a suit."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.rules = position.rules
        self.deck = position.rules.cards
        self.seat = position.seat
        self.hand = self.deck.sort(position.hand or ())
        self.legal = self.deck.sort(position.legal.cards)

        tricks_done = len(position.plays) // 4
        self.tricks_left = HAND_SIZE - tricks_done
        self.trick = position.plays[4 * tricks_done :]
        self.best = winning_play(self.deck, self.trick) if self.trick else None
        self.still_to_play = self.seat.clockwise[1 : 4 - len(self.trick)]

        seen = {*self.hand, *(play.card for play in position.plays)}
        unseen = [card for card in self.deck.cards if card not in seen]
        self.unseen = {suit: self.deck.of_suit(unseen, suit) for suit in SUIT_NAMES}
        self.voids = shown_voids(position)

    def suit(self, card: Card) -> Suit:
        return self.deck.suit[card]

    def length(self, suit: Suit) -> int:
        return len(self.deck.of_suit(self.hand, suit))

    def higher_out(self, card: Card) -> int:
        """How many unseen cards of its suit beat `card`."""
        return sum(self.deck.beats(other, card) for other in self.unseen[self.suit(card)])

    def lower_out(self, card: Card) -> int:
        return len(self.unseen[self.suit(card)]) - self.higher_out(card)

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        return bool(self.unseen[suit]) and suit not in self.voids[seat]

    def can_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether `seat` is known to be out of a side suit, and may still have a spade."""
        return suit != SPADES and not self.may_hold(seat, suit) and self.may_hold(seat, SPADES)

    def beating(self) -> list[Card]:
        """The legal cards that would be winning the trick once played."""
        return [card for card in self.legal if self.best is None or self.deck.beats(card, self.best.card)]

    def should_hold(self, card: Card) -> bool:
        """Whether `card` wins against the opponents still to play, short of a void that nobody has shown."""
        led = self.suit(self.trick[0].card if self.trick else card)
        for seat in self.still_to_play:
            if seat.side == self.seat.side or self.on_nil(seat):
                continue
            if self.suit(card) != led and self.may_hold(seat, led):
                continue
            if self.higher_out(card) and self.may_hold(seat, self.suit(card)):
                return False
            if self.can_trump(seat, led) and self.suit(card) != SPADES:
                return False
        return True

    def on_nil(self, seat: Seat) -> bool:
        """Whether `seat` has a nil that can still score."""
        bids, tricks = self.position.bids, self.position.tricks
        if not is_nil(bids[seat.number]) or tricks[seat.number]:
            return False
        one_bet = self.rules.double_nil == "joint" and bids[seat.partner.number] == bids[seat.number]
        return not (one_bet and tricks[seat.partner.number])

    def counts(self, seat: Seat) -> bool:
        """Whether the seat's tricks count toward its side's contract."""
        return self.rules.failed_nil_tricks == "help" or not is_nil(self.position.bids[seat.number])

    def needs(self, side: Side) -> int:
        """The tricks that `side` lacks for its contract; negative once it has bags. With no bids, it wants all."""
        bid = HAND_SIZE if self.position.bids_itself else self.position.contracts[side.number] or 0
        return bid - sum(self.position.tricks[seat.number] for seat in side.seats if self.counts(seat))

    def lowest(self, cards: Iterable[Card]) -> Card:
        """The card least likely to win a trick."""
        return min(cards, key=self._power)

    def highest(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=self._power)

    def cheapest_equal(self, card: Card) -> Card:
        """The lowest legal card that no card still in play separates from `card`."""
        rivals = (*self.unseen[self.suit(card)], *(play.card for play in self.trick))
        suited = self.deck.of_suit(rivals, self.suit(card))

        def beaten(mine: Card) -> int:
            return sum(self.deck.beats(mine, rival) for rival in suited)

        return [mine for mine in self.deck.of_suit(self.legal, self.suit(card)) if beaten(mine) == beaten(card)][-1]

    def _power(self, card: Card) -> tuple[bool, int, int]:
        return self.suit(card) == SPADES, -self.higher_out(card), self.deck.strength[card]


def shown_voids(position: Position) -> dict[Seat, set[Suit]]:
    """The suits that each seat is proved to lack: by not following, or by leading spades unbroken."""
    suit_of = position.rules.cards.suit
    voids: dict[Seat, set[Suit]] = {seat: set() for seat in SEATS}
    spades_open = position.rules.lead_spades == "anytime"
    for index, play in enumerate(position.plays):
        suit, led = suit_of[play.card], suit_of[position.plays[index - index % 4].card]
        if suit != led:
            voids[play.seat].add(led)
        elif suit == SPADES and not spades_open:
            voids[play.seat] |= SUIT_NAMES.keys() - {SPADES}
        spades_open |= suit == SPADES
    return voids
