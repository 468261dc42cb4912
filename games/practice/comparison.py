"""How a practice hand came out, beside how it came out in the game."""

from dataclasses import dataclass

from games.bots.shares import is_suggesting
from games.common.plurals import counted
from games.common.points import format_points
from games.engine import GameState, PlaceBid, PlayCard, Seat, Side
from games.engine.bidding import is_nil
from games.engine.cards import DECKS, card_name
from games.engine.scoring import contract_tricks
from games.models import Game
from games.records import store
from games.review.decisions import as_chosen
from games.review.script import bid_words

from .origin import Origin, origin_of

_CARDS = {card for deck in DECKS.values() for card in deck.cards}


@dataclass(frozen=True, slots=True)
class SideOutcome:
    points: int
    """For this hand."""
    summary: str
    """Such as "bid 5, took 6; nil failed"."""
    total: int

    @property
    def signed(self) -> str:
        return format_points(self.points, "+")


@dataclass(frozen=True, slots=True)
class Outcome:
    choice: str
    """As a review has it, or "claim"."""
    ours: SideOutcome
    theirs: SideOutcome
    wins_game: bool | None
    """None if the game would go on."""
    is_suggestion: bool

    @property
    def choice_words(self) -> str:
        if self.choice in _CARDS:
            return card_name(self.choice)
        if self.choice.isdigit():
            return f"{'said' if self.is_suggestion else 'bid'} {self.choice}"
        return bid_words(self.choice)


@dataclass(frozen=True, slots=True)
class Comparison:
    game: Outcome
    tried: Outcome

    @property
    def both(self) -> tuple[Outcome, Outcome]:
        return self.game, self.tried

    @property
    def gain(self) -> int:
        """In our points less theirs."""
        return self.tried.ours.points - self.tried.theirs.points - self.game.ours.points + self.game.theirs.points

    @property
    def says(self) -> str:
        if not self.gain:
            return "The same margin as in the game."
        return f"{counted(abs(self.gain), 'point')} {'better' if self.gain > 0 else 'worse'} than in the game."


def compare(table: Game, ending: GameState) -> Comparison:
    origin = origin_of(table)
    tried = _first_choice(table, origin.seat)
    return Comparison(_outcome(as_chosen(origin.action), origin.ending, origin), _outcome(tried, ending, origin))


def _first_choice(table: Game, seat: Seat) -> str:
    moves = (entry.move for entry in store.entries(table.pk))
    return next(
        (as_chosen(move) for move in moves if isinstance(move, PlaceBid | PlayCard) and move.seat is seat), "claim"
    )


def _outcome(choice: str, ending: GameState, origin: Origin) -> Outcome:
    side = origin.seat.side
    wins = ending.sheet.winner is side if ending.sheet.winner else None
    return Outcome(choice, _side(ending, side), _side(ending, side.other), wins, is_suggesting(origin.position))


def _side(ending: GameState, side: Side) -> SideOutcome:
    line = ending.sheet.lines[-1]
    tally, scored = line.tallies[side.number], line.scored[side.number]
    if not tally.bids:
        parts = [counted(sum(tally.tricks), ending.rules.trick_word)]
    elif scored.contract:
        bid = f"{'blind' if tally.blind else 'bid'} {scored.contract}"
        parts = [f"{bid}, {'set with' if scored.is_set else 'took'} {contract_tricks(ending.rules, tally)}"]
    else:
        parts = []
    parts += [
        f"nil {'failed' if taken else 'made'}"
        for bid, taken in zip(tally.bids, tally.tricks, strict=False)
        if is_nil(bid)
    ]
    parts += ["bag penalty"] if scored.bag_penalty else []
    return SideOutcome(scored.points, "; ".join(parts), line.totals[side.number].points)
