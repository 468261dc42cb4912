"""A bot for other programs: a position in JSON, and the answer to it."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from games.engine import NIL, SEATS, SIDES, Bid, Card, Legal, Phase, PlaceBid, PlayCard, Position, Ruleset, Seat, Side
from games.engine.bidding import bid_fault, legal_bids
from games.engine.cards import HAND_SIZE, SPADES
from games.engine.seats import BySeat, with_seat
from games.engine.sheet import Score, Sheet
from games.engine.team_bids import SUGGESTIONS, bidder, blind_bid_rule, team_bid_fault, team_bids
from games.engine.tricks import Play, card_fault, legal_cards, winning_play

from .levels import Level, choose


class _Score(msgspec.Struct):
    points: Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)] = 0
    bags: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)] = 0


class _Question(msgspec.Struct):
    seat: Seat
    dealer: Seat
    hand: tuple[Card, ...]
    rules: dict[str, Any] = {}
    bids: dict[Seat, Bid | None] = {}
    blind: Side | None = None
    plays: tuple[Card, ...] = ()
    score: dict[Side, _Score] = {}


def answer(line: str | bytes, level: Level, seed: int) -> dict[str, Bid | Card]:
    """`{"bid": …}` or `{"card": …}`. A position that could not arise is a `ValueError` that says why."""
    choice = choose(read_position(line), level, seed)
    if isinstance(choice, PlaceBid):
        return {"bid": choice.bid}
    assert isinstance(choice, PlayCard)
    return {"card": choice.card}


def read_position(line: str | bytes) -> Position:
    try:
        asked = msgspec.json.decode(line, type=_Question)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    rules = Ruleset.parse(asked.rules)
    _check_cards(rules, asked)
    hand, bids = rules.cards.sort(asked.hand), _read_bids(rules, asked)
    plays, tricks, turn = _replay(rules, asked)
    sheet = _read_score(rules, asked)
    bidding = None in bids and not sheet.bids_itself
    if bidding:
        if plays:
            raise ValueError("No card is played before all four have bid.")
        turn = next(seat for seat in asked.dealer.left.clockwise if bids[seat.number] is None)
    if turn != asked.seat:
        raise ValueError(f"It is {turn.label}'s turn, not {asked.seat.label}'s.")
    if len(hand) != (left := HAND_SIZE - len(plays) // 4) or not left:
        raise ValueError(f"The hand should hold {left} cards, not {len(hand)}." if left else "The hand is over.")
    _check_plays(rules, plays, asked)

    if bidding and rules.bidding == "team":
        legal = Legal(bids=team_bids(rules) if turn is bidder(asked.dealer, turn.side) else SUGGESTIONS)
    elif bidding:
        legal = Legal(bids=legal_bids(rules, bids[turn.partner.number], len(rules.cards.of_suit(hand, SPADES))))
    else:
        legal = Legal(cards=legal_cards(rules, hand, plays[len(plays) // 4 * 4 :], _spades_broken(rules, plays)))
    phase = Phase.BIDDING if bidding else Phase.PLAYING
    known = Position(rules, turn, asked.dealer, phase, hand, legal, bids, (), plays, tricks, sheet, time_called=False)
    return _with_blind(known, asked.blind) if asked.blind else replace(known, bids_itself=sheet.bids_itself)


def _with_blind(known: Position, side: Side) -> Position:
    if known.contracts[side.number] not in known.sheet.blind_bids(side):
        raise ValueError(f"{side} cannot have made its bid blind. {blind_bid_rule(known.rules)}")
    return replace(known, blind=("bid", None) if side is Side.NS else (None, "bid"), said_blind=side.seats)


def _check_cards(rules: Ruleset, asked: _Question) -> None:
    seen: set[Card] = set()
    for card in (*asked.hand, *asked.plays):
        if card not in rules.cards.suit:
            raise ValueError(f"{card!r:.20} is not in this deck. A card is rank then suit, such as QS or TD.")
        if card in seen:
            raise ValueError(f"{card} appears twice.")
        seen.add(card)


def _read_bids(rules: Ruleset, asked: _Question) -> BySeat[Bid | None]:
    bids: BySeat[Bid | None] = (None, None, None, None)
    for place, seat in enumerate(asked.dealer.left.clockwise):
        if (given := asked.bids.get(seat)) is None:
            continue
        if bids.count(None) != len(SEATS) - place:
            raise ValueError(f"{seat.label} has bid out of turn: bidding starts left of the dealer.")
        if rules.bidding == "team":
            bid, fault = given, team_bid_fault(rules, given, suggestion=place < 2)
        else:
            bid, fault = given or NIL, bid_fault(rules, given or NIL, bids[seat.partner.number])
        if fault:
            raise ValueError(f"{seat.label} cannot have bid {bid}. {fault}")
        bids = with_seat(bids, seat, bid)
    return bids


def _replay(rules: Ruleset, asked: _Question) -> tuple[tuple[Play, ...], BySeat[int], Seat]:
    """Who played each card, the tricks taken, and whose turn it now is."""
    plays: list[Play] = []
    tricks, turn = (0, 0, 0, 0), asked.dealer.left
    for card in asked.plays:
        plays.append(Play(turn, card))
        turn = turn.left
        if len(plays) % 4 == 0:
            turn = winning_play(rules.cards, plays[-4:]).seat
            tricks = with_seat(tricks, turn, tricks[turn.number] + 1)
    return tuple(plays), tricks, turn


def _check_plays(rules: Ruleset, plays: tuple[Play, ...], asked: _Question) -> None:
    """Each card must have been legal, given the cards that its player is now known to have held."""
    for index, play in enumerate(plays):
        held = tuple(later.card for later in plays[index:] if later.seat == play.seat)
        held += asked.hand if play.seat == asked.seat else ()
        trick, broken = plays[index - index % 4 : index], _spades_broken(rules, plays[:index])
        if fault := card_fault(rules, play.card, held, trick, broken):
            raise ValueError(f"{play.seat.label} cannot have played {play.card}. {fault}")


def _spades_broken(rules: Ruleset, plays: tuple[Play, ...]) -> bool:
    return any(rules.cards.suit[play.card] == SPADES for play in plays)


def _read_score(rules: Ruleset, asked: _Question) -> Sheet:
    ns, ew = (asked.score.get(side, _Score()) for side in SIDES)
    if rules.bag_limit and max(ns.bags, ew.bags) >= rules.bag_limit:
        raise ValueError(f"A side holds fewer than {rules.bag_limit} bags, since the penalty takes that many away.")
    if ns == ew == _Score() and all(bid is None for bid in asked.bids.values()):
        return Sheet(rules)
    return Sheet.carried_over(rules, (Score(ns.points, ns.bags), Score(ew.points, ew.bags)))
