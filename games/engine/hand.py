"""One hand, from the deal to the thirteenth trick."""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from .actions import PassCards
from .bidding import BLIND_NIL, NIL, Bid, bid_fault, blind_nil_rule
from .cards import SPADES, Card
from .claims import winning_line
from .errors import IllegalActionError
from .rules import Ruleset
from .scoring import Tally
from .seats import SIDES, BySeat, BySide, Seat, Side, with_seat
from .team_bids import Blind, bidder, blind_bid_rule, contracts, team_bid_fault
from .tricks import Play, card_fault, legal_cards, winning_play


class Phase(StrEnum):
    WAITING = "waiting"
    BIDDING = "bidding"
    PASSING = "passing"
    PLAYING = "playing"
    FINISHED = "finished"


class Hand(Struct, frozen=True):
    """Its methods act for the seat on turn."""

    rules: Ruleset
    dealer: Seat
    deal: BySeat[tuple[Card, ...]]
    held: BySeat[tuple[Card, ...]]
    unseen: BySeat[bool]
    """Whose cards are still face down, because blind nil or a blind bid is open to them."""
    turn: Seat
    phase: Phase = Phase.BIDDING
    bids: BySeat[Bid | None] = (None, None, None, None)
    passes: tuple[PassCards, ...] = ()
    plays: tuple[Play, ...] = ()
    tricks: BySeat[int] = (0, 0, 0, 0)
    spades_broken: bool = False
    blind: BySide[Blind | None] = (None, None)
    said_blind: tuple[Seat, ...] = ()
    """Who named their number with their cards face down. That stays so when a look closes the blind bid."""
    bids_itself: bool = False

    @property
    def contracts(self) -> BySide[int | None]:
        return contracts(self.rules, self.dealer, self.bids)

    @property
    def trick(self) -> tuple[Play, ...]:
        return self.plays[len(self.plays) // 4 * 4 :]

    @property
    def last_trick(self) -> tuple[Play, ...]:
        end = len(self.plays) // 4 * 4
        return self.plays[end - 4 : end] if end else ()

    def tally(self, side: Side) -> Tally:
        if self.rules.bidding == "team" or self.bids_itself:
            bid, taken = self.contracts[side.number], sum(self.tricks[side.number :: 2])
            return Tally(() if bid is None else (bid,), (taken,), self.blind[side.number] == "bid")
        bids = tuple(bid for bid in self.bids[side.number :: 2] if bid is not None)
        return Tally(bids, self.tricks[side.number :: 2])

    def legal_cards(self) -> tuple[Card, ...]:
        return legal_cards(self.rules, self.held[self.turn.number], self.trick, self.spades_broken)

    def spades_held(self, seat: Seat) -> int:
        return len(self.rules.cards.of_suit(self.held[seat.number], SPADES))

    def look(self, seat: Seat) -> Hand:
        if self.rules.bidding == "team" and self.unseen[seat.number]:
            return self._with_blind(seat, None)
        return replace(self, unseen=with_seat(self.unseen, seat, False))

    def bid(self, bid: Bid, *, blind: bool = False) -> Hand:
        seat = self.turn
        self._expect(Phase.BIDDING)
        if blind and not (self.rules.blind_bid and self.unseen[seat.number]):
            raise IllegalActionError(blind_bid_rule(self.rules))
        hand = self._bid_for_side(bid, blind) if self.rules.bidding == "team" else self._bid_alone(bid)
        hand = replace(hand, turn=seat.left)
        return hand._pass_or_lead() if seat == self.dealer else hand

    def _bid_for_side(self, bid: Bid, blind: bool) -> Hand:
        seat = self.turn
        suggestion = seat is not bidder(self.dealer, seat.side)
        if self.unseen[seat.number] and not blind:
            raise IllegalActionError("Look at your cards before you bid, or bid blind.")
        if fault := team_bid_fault(self.rules, bid, suggestion=suggestion, blind=blind):
            raise IllegalActionError(fault)
        hand = replace(self, bids=with_seat(self.bids, seat, bid))
        if not blind:
            return hand
        return replace(
            hand._with_blind(seat, "suggested" if suggestion else "bid"), said_blind=(*self.said_blind, seat)
        )

    def _with_blind(self, seat: Seat, stage: Blind | None) -> Hand:
        """Partners' cards stay face down together, for as long as a blind bid is only suggested."""
        hidden = stage == "suggested"
        unseen = with_seat(with_seat(self.unseen, seat, hidden), seat.partner, hidden)
        ns, ew = (stage if side is seat.side else self.blind[side.number] for side in SIDES)
        return replace(self, unseen=unseen, blind=(ns, ew))

    def _bid_alone(self, bid: Bid) -> Hand:
        seat = self.turn
        if bid == 0:
            bid = NIL
        if self.unseen[seat.number] and bid != BLIND_NIL:
            raise IllegalActionError("Look at your cards before you bid, or bid blind nil.")
        if bid == BLIND_NIL and not self.unseen[seat.number]:
            raise IllegalActionError(blind_nil_rule(self.rules))
        if fault := bid_fault(self.rules, bid, self.bids[seat.partner.number], self.spades_held(seat)):
            raise IllegalActionError(fault)
        return replace(self.look(seat), bids=with_seat(self.bids, seat, bid))

    def pass_cards(self, cards: tuple[Card, ...]) -> Hand:
        giver, taker, count = self.turn, self.turn.partner, self.rules.blind_nil_pass
        self._expect(Phase.PASSING)
        if len(cards) != count or len(set(cards)) != count:
            raise IllegalActionError(f"Pass {count} different cards." if count > 1 else "Pass one card.")
        if not set(cards) <= set(self.held[giver.number]):
            raise IllegalActionError("You can only pass cards that you hold.")
        held = with_seat(self.held, giver, tuple(card for card in self.held[giver.number] if card not in cards))
        held = with_seat(held, taker, self.rules.cards.sort(held[taker.number] + cards))
        return replace(self, held=held, passes=(*self.passes, PassCards(giver, cards)))._pass_or_lead()

    def play(self, card: Card) -> Hand:
        seat, deck, trick = self.turn, self.rules.cards, self.trick
        held = self.held[seat.number]
        self._expect(Phase.PLAYING)
        if fault := card_fault(self.rules, card, held, trick, self.spades_broken):
            raise IllegalActionError(fault)
        play, place = Play(seat, card), held.index(card)
        turn, tricks = seat.left, self.tricks
        if len(trick) == 3:
            turn = winning_play(deck, (*trick, play)).seat
            tricks = with_seat(tricks, turn, tricks[turn.number] + 1)
        return replace(
            self,
            held=with_seat(self.held, seat, held[:place] + held[place + 1 :]),
            plays=(*self.plays, play),
            spades_broken=self.spades_broken or deck.suit[card] == SPADES,
            turn=turn,
            tricks=tricks,
            phase=Phase.FINISHED if len(self.plays) + 1 == len(deck.cards) else self.phase,
        )

    def claim_line(self) -> tuple[Card, ...] | None:
        """The leads that take every remaining trick for certain, while more than one is left."""
        held = self.held[self.turn.number]
        if self.phase is not Phase.PLAYING or len(self.plays) % 4 or len(held) < 2:
            return None
        return winning_line(self.rules, held, [play.card for play in self.plays], self.spades_broken)

    def claim(self) -> Hand:
        """Play the claimed tricks out, so that every finished hand has all its cards in order."""
        line = self.claim_line()
        if line is None:
            raise IllegalActionError(
                f"You can claim only on lead, when every remaining {self.rules.trick_word} is certainly yours."
            )
        hand = self
        for lead in line:
            hand = hand.play(lead)
            while hand.trick:
                hand = hand.play(hand.legal_cards()[-1])
        return hand

    def _pass_or_lead(self) -> Hand:
        blind = [seat for seat in self.dealer.left.clockwise if self.bids[seat.number] == BLIND_NIL]
        passers = [giver for seat in blind if seat.partner not in blind for giver in (seat, seat.partner)]
        if self.rules.blind_nil_pass and len(self.passes) < len(passers):
            return replace(self, phase=Phase.PASSING, turn=passers[len(self.passes)])
        return replace(self, phase=Phase.PLAYING, turn=self.dealer.left)

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise IllegalActionError(f"It is time to {_TASKS[self.phase]}, not to {_TASKS[phase]}.")


_TASKS = {Phase.BIDDING: "bid", Phase.PASSING: "pass cards", Phase.PLAYING: "play a card"}
