"""The decision in a finished game that a practice table goes back to."""

from dataclasses import dataclass
from itertools import chain, takewhile

from django.core.exceptions import ValidationError
from django.urls import reverse

from games.common.plurals import counted
from games.common.users import Visitor
from games.engine import Action, GameState, PlaceBid, PlayCard, Position, Seat
from games.models import Game
from games.records import history
from games.review.decisions import as_chosen, choices_in_hand, shown_steps
from games.review.findings import done_words


@dataclass(frozen=True, slots=True)
class Origin:
    game: Game
    hand: int
    step: int
    leading_up: tuple[Action, ...]
    """Every action before it, from the game's first deal."""
    position: Position
    action: PlaceBid | PlayCard
    covered: bool
    """A bot chose it for the seat's owner, or before they joined."""
    turn_number: int
    ending: GameState
    """As that hand really ended."""

    @property
    def seat(self) -> Seat:
        return self.action.seat

    def told_to(self, user: Visitor) -> str:
        is_theirs = not self.covered and self.game.places.filter(seat=self.seat, user=user.pk).exists()
        done = done_words(as_chosen(self.action), is_bid=isinstance(self.action, PlaceBid))
        return f"In the game, {'you' if is_theirs else 'this seat'} {done}. What will you try?"

    @property
    def review_url(self) -> str:
        return f"{reverse('review:replay', args=[self.game.pk])}#review"


def find_origin(game: Game, hand: int, step: int) -> Origin:
    """Only in the finished hands of a finished game, whose every card the replay shows."""
    if not game.finished_at:
        raise ValidationError("A position can be tried again once its game is over.")
    table, hands = history.read(game)
    if not 1 <= hand <= len(hands):
        raise ValidationError({"hand": f"This game has {counted(len(hands), 'finished hand')}."})
    steps = hands[hand - 1]
    asked = next((each for each in choices_in_hand(table, hand, steps) if each.step == step), None)
    if asked is None:
        raise ValidationError({"step": f"Step {step} of hand {hand} is not a bid or card that had an alternative."})
    chosen = shown_steps(steps)[step]
    earlier = tuple(each.action for each in takewhile(lambda each: each is not chosen, chain(*hands)))
    turn_number, ending = chosen.before.turn_number, steps[-1].after
    return Origin(game, hand, step, earlier, asked.position, asked.action, asked.covered, turn_number, ending)


def origin_of(table: Game) -> Origin:
    assert table.practice_of
    return find_origin(table.practice_of, table.practice_hand or 0, table.practice_step or 0)
