"""A whole game: hands in turn, scored until one side wins."""

from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from .actions import Action, CallTime, Claim, Deal, Look, PassCards, PlaceBid, PlayCard, TurnAction
from .bidding import Bid, blind_nil_allowed
from .cards import HAND_SIZE
from .errors import IllegalActionError, NotYourTurnError
from .hand import Hand, Phase
from .rules import Ruleset
from .seats import SIDES, BySeat, Seat, Side
from .sheet import Sheet


class SeatLine(Struct, frozen=True):
    bids: BySeat[Bid | None]
    tricks: BySeat[int]


class GameState(Struct, frozen=True):
    rules: Ruleset
    sheet: Sheet
    hand: Hand | None = None
    """The hand in progress. A finished one stays here until the next deal."""
    hand_number: int = 0
    turn_number: int = 1
    """Rises with every bid, pass and card, and with nothing else."""
    time_called: bool = False
    by_seat: tuple[SeatLine, ...] = ()
    """One for each finished hand, since the sheet has only the sides' figures where they bid as teams."""

    @property
    def phase(self) -> Phase:
        """`WAITING` whenever a deal is due."""
        if self.sheet.winner:
            return Phase.FINISHED
        return Phase.WAITING if self.hand is None or self.hand.phase is Phase.FINISHED else self.hand.phase

    @property
    def turn(self) -> Seat | None:
        return None if self.hand is None or self.hand.phase is Phase.FINISHED else self.hand.turn


def new_game(rules: Ruleset) -> GameState:
    return GameState(rules, Sheet(rules))


def apply(state: GameState, action: Action) -> GameState:
    """The game after `action`, or `IllegalActionError`."""
    if state.sheet.winner:
        raise IllegalActionError("The game is over.")
    if isinstance(action, Deal):
        return _deal(state, action)
    hand = state.hand
    if hand is None or hand.phase is Phase.FINISHED:
        raise IllegalActionError("The cards have not been dealt yet.")
    if isinstance(action, Look):
        return replace(state, hand=hand.look(action.seat))
    if isinstance(action, CallTime):
        return replace(state, time_called=True)
    return _take_turn(state, hand, action)


def _deal(state: GameState, deal: Deal) -> GameState:
    rules, deck = state.rules, state.rules.cards
    if state.turn:
        raise IllegalActionError("This hand is not finished.")
    if state.hand and deal.dealer != state.hand.dealer.left:
        raise IllegalActionError("The deal passes to the left.")
    if sorted(chain(*deal.hands)) != sorted(deck.cards) or any(len(cards) != HAND_SIZE for cards in deal.hands):
        raise IllegalActionError("A deal is the whole deck, thirteen cards each.")
    north, east, south, west = map(deck.sort, deal.hands)
    ns, ew = (_starts_face_down(state.sheet, side) for side in SIDES)
    hand = Hand(rules, deal.dealer, deal.hands, (north, east, south, west), (ns, ew, ns, ew), turn=deal.dealer.left)
    if state.sheet.bids_itself:
        hand = replace(hand, phase=Phase.PLAYING, bids_itself=True)
    return replace(state, hand=hand, hand_number=state.hand_number + 1)


def _starts_face_down(sheet: Sheet, side: Side) -> bool:
    if sheet.bids_itself:
        return False
    return blind_nil_allowed(sheet.rules, sheet.deficit(side)) or bool(sheet.blind_bids(side))


def _take_turn(state: GameState, hand: Hand, action: TurnAction) -> GameState:
    if action.seat != hand.turn:
        raise NotYourTurnError(f"It is not your turn: {hand.turn.label} is to act.")
    match action:
        case PlayCard():
            after = hand.play(action.card)
        case PlaceBid():
            after = hand.bid(action.bid, blind=action.blind)
        case PassCards():
            after = hand.pass_cards(action.cards)
        case Claim():
            after = hand.claim()
    if after.phase is Phase.FINISHED:
        sheet = state.sheet.add((after.tally(Side.NS), after.tally(Side.EW)), last=state.time_called)
        state = replace(state, sheet=sheet, by_seat=(*state.by_seat, SeatLine(after.bids, after.tricks)))
    turns_taken = len(after.plays) - len(hand.plays) or 1
    return replace(state, hand=after, turn_number=state.turn_number + turns_taken)
