"""What one seat may know. Both forms are built from allow-lists, and take cards only from `visible_cards`."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from .actions import PassCards
from .bidding import BLIND_NIL, Bid, bid_fault, contract, legal_bids
from .cards import Card
from .errors import IllegalActionError
from .game import GameState
from .hand import Hand, Phase
from .rules import Ruleset
from .scoring import Tally, contract_tricks
from .seats import SEATS, SIDES, BySeat, BySide, Seat, Side
from .sheet import Sheet
from .team_bids import SUGGESTIONS, Blind, blind_bids, contracts, team_bids
from .tricks import Play

BLIND_NIL_OFFERED_BEHIND = 100
"""Where blind nil is always allowed, a side this far behind is asked. Others rarely want it."""

BlindNilOffer = Literal["offered", "allowed"]


class Legal(Struct, frozen=True):
    look: bool = False
    bids: tuple[Bid, ...] = ()
    pass_count: int = field(default=0, name="pass")
    cards: tuple[Card, ...] = ()
    claim: bool = False
    blind_bids: tuple[int, ...] = ()


class Turn(Struct, frozen=True):
    number: int
    seat: Seat
    ms_left: int | None = None


class Progress(Struct, frozen=True):
    """A side's number bids so far, added up, and the tricks that count toward them."""

    bid: int = 0
    tricks: int = 0


class SeatView(Struct, frozen=True):
    """The table as a player or a watcher sees it."""

    phase: Phase
    you: Seat | None
    hand_number: int
    dealer: Seat | None
    turn: Turn | None
    hand: tuple[Card, ...] | None
    legal: Legal
    bids: dict[Seat, Bid | None]
    tricks: dict[Seat, int]
    trick: tuple[Play, ...]
    last_trick: tuple[Play, ...]
    spades_broken: bool
    score: dict[Side, dict[str, int]]
    winner: Side | None
    progress: dict[Side, Progress] = field(default_factory=lambda: dict.fromkeys(SIDES, Progress()))
    blind_nil: BlindNilOffer | None = None
    contracts: dict[Side, int | None] = field(default_factory=lambda: dict.fromkeys(SIDES))
    blind: dict[Side, Blind | None] = field(default_factory=lambda: dict.fromkeys(SIDES))
    said_blind: tuple[Seat, ...] = ()
    bids_itself: bool = False


class Position(Struct, frozen=True):
    """All that the seat on turn knows of the hand, as a player with a perfect memory would."""

    rules: Ruleset
    seat: Seat
    dealer: Seat
    phase: Phase
    hand: tuple[Card, ...] | None
    legal: Legal
    bids: BySeat[Bid | None]
    passes: tuple[PassCards, ...]
    """Only those between this seat and its partner."""
    plays: tuple[Play, ...]
    tricks: BySeat[int]
    sheet: Sheet
    time_called: bool
    blind: BySide[Blind | None] = (None, None)
    said_blind: tuple[Seat, ...] = ()
    bids_itself: bool = False

    @property
    def contracts(self) -> BySide[int | None]:
        return contracts(self.rules, self.dealer, self.bids)


NOTHING_LEGAL = Legal()
_ONLY_LOOK = Legal(look=True)


def visible_cards(hand: Hand, seat: Seat) -> tuple[Card, ...] | None:
    return None if hand.unseen[seat.number] else hand.held[seat.number]


def legal(hand: Hand, seat: Seat) -> Legal:
    unseen = hand.unseen[seat.number]
    if seat != hand.turn or hand.phase is Phase.FINISHED:
        return _ONLY_LOOK if unseen else NOTHING_LEGAL
    if hand.phase is Phase.PLAYING:
        return Legal(cards=hand.legal_cards(), claim=hand.claim_line() is not None)
    if hand.phase is Phase.PASSING:
        return Legal(pass_count=hand.rules.blind_nil_pass)
    partner_bid = hand.bids[seat.partner.number]
    if hand.rules.bidding == "team":
        if unseen:
            return Legal(look=True, blind_bids=blind_bids(hand.rules))
        return Legal(bids=SUGGESTIONS if partner_bid is None else team_bids(hand.rules))
    if unseen:
        return Legal(look=True, bids=() if bid_fault(hand.rules, BLIND_NIL, partner_bid) else (BLIND_NIL,))
    return Legal(bids=legal_bids(hand.rules, partner_bid, hand.spades_held(seat)))


def progress(rules: Ruleset, tally: Tally) -> Progress:
    return Progress(contract(tally.bids), contract_tricks(rules, tally) if any(tally.tricks) else 0)


def _blind_nil_offer(state: GameState, seat: Seat, choices: Legal) -> BlindNilOffer | None:
    if not choices.look or state.rules.blind_nil == "never" or (seat is state.turn and not choices.bids):
        return None
    is_behind = state.rules.blind_nil == "behind" or state.sheet.deficit(seat.side) >= BLIND_NIL_OFFERED_BEHIND
    return "offered" if is_behind else "allowed"


def public_view(state: GameState) -> SeatView:
    """What a watcher sees."""
    hand, turn = state.hand, state.turn
    return SeatView(
        phase=state.phase,
        you=None,
        hand_number=state.hand_number,
        dealer=hand.dealer if hand else None,
        turn=Turn(state.turn_number, turn) if turn else None,
        hand=None,
        legal=NOTHING_LEGAL,
        bids=dict(zip(SEATS, hand.bids, strict=True)) if hand else dict.fromkeys(SEATS),
        tricks=dict(zip(SEATS, hand.tricks, strict=True)) if hand else dict.fromkeys(SEATS, 0),
        trick=hand.trick if hand else (),
        last_trick=hand.last_trick if hand else (),
        spades_broken=hand.spades_broken if hand else False,
        score={
            side: {"points": total.points, "bags": total.bags}
            for side, total in zip(SIDES, state.sheet.totals, strict=True)
        },
        winner=state.sheet.winner,
        progress={side: progress(state.rules, hand.tally(side)) if hand else Progress() for side in SIDES},
        contracts=dict(zip(SIDES, hand.contracts, strict=True)) if hand else dict.fromkeys(SIDES),
        blind=dict(zip(SIDES, hand.blind, strict=True)) if hand else dict.fromkeys(SIDES),
        said_blind=hand.said_blind if hand else (),
        bids_itself=hand.bids_itself if hand else False,
    )


def seat_view(state: GameState, seat: Seat | None, public: SeatView | None = None) -> SeatView:
    """The public view plus the seat's own cards and choices. Pass `public` to share one among the viewers."""
    view = public or public_view(state)
    if seat is None:
        return view
    if state.hand is None:
        return replace(view, you=seat)
    choices = legal(state.hand, seat) if view.turn else NOTHING_LEGAL
    offer = _blind_nil_offer(state, seat, choices)
    return replace(view, you=seat, hand=visible_cards(state.hand, seat), legal=choices, blind_nil=offer)


def position(state: GameState) -> Position:
    hand = state.hand
    if hand is None or state.turn is None:
        raise IllegalActionError("Nobody is on turn.")
    seat = hand.turn
    return Position(
        rules=state.rules,
        seat=seat,
        dealer=hand.dealer,
        phase=hand.phase,
        hand=visible_cards(hand, seat),
        legal=legal(hand, seat),
        bids=hand.bids,
        passes=tuple(passed for passed in hand.passes if passed.seat.side == seat.side),
        plays=hand.plays,
        tricks=hand.tricks,
        sheet=state.sheet,
        time_called=state.time_called,
        blind=hand.blind,
        said_blind=hand.said_blind,
        bids_itself=hand.bids_itself,
    )
