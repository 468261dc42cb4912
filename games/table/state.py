"""What the moves so far add up to."""

from collections.abc import Iterable

from msgspec import Struct

from games.engine import SEATS, GameState, Ruleset, Seat, new_game
from games.engine.seats import BySeat

from .moves import End, Motion


class Terms(Struct, frozen=True):
    """What is set when a game is made. Only the bots' delay can change."""

    rules: Ruleset
    secret: str
    turn_seconds: int | None
    bot_delay_ms: int
    hosted: bool

    def __repr__(self) -> str:
        return "Terms(…)"


class Sitter(Struct, frozen=True):
    user: int | None = None
    bot: str | None = None
    entropy: str | None = None
    ready_at: int | None = None
    covered_at: int | None = None
    timeouts: int = 0
    first_hand: int = 1
    """Any earlier hands were a bot's."""
    held_for: int | None = None
    held_at: int = 0

    @property
    def is_open(self) -> bool:
        return self.user is None and self.bot is None

    @property
    def is_ready(self) -> bool:
        return self.bot is not None or self.ready_at is not None


class Table(Struct, frozen=True):
    game: GameState
    seq: int = 0
    seats: BySeat[Sitter] = (Sitter(), Sitter(), Sitter(), Sitter())
    votes: frozenset[tuple[Motion, Seat]] = frozenset()
    paused_at: int | None = None
    resumed_at: int = 0
    turn_began_at: int = 0
    moved_at: int = 0
    spent: int = 0
    end: End | None = None
    admits_newcomers: bool = False
    is_practice: bool = False

    @property
    def started(self) -> bool:
        return self.game.hand_number > 0

    @property
    def turn(self) -> Seat | None:
        return None if self.end else self.game.turn

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat, sitter in zip(SEATS, self.seats, strict=True) if sitter.user is not None]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, sitter in zip(SEATS, self.seats, strict=True) if sitter.is_open]

    @property
    def newcomers(self) -> dict[Seat, int]:
        """The users who are waiting for a bot's seat."""
        held = zip(SEATS, self.seats, strict=True)
        return {} if self.end else {seat: sitter.held_for for seat, sitter in held if sitter.held_for}

    @property
    def seats_on_offer(self) -> list[Seat]:
        """The bots' seats that a newcomer may ask for."""
        if self.end or not self.admits_newcomers:
            return []
        return [seat for seat, sitter in zip(SEATS, self.seats, strict=True) if sitter.bot and not sitter.held_for]

    @property
    def can_start(self) -> bool:
        return not (self.started or self.end) and all(sitter.is_ready for sitter in self.seats)

    @property
    def entropy(self) -> list[str]:
        return [sitter.entropy or "" for sitter in self.seats]

    def seat_of(self, user: int | None) -> Seat | None:
        return next((seat for seat in self.humans if self.seats[seat.number].user == user), None)

    def seat_held_for(self, user: int | None) -> Seat | None:
        return next((seat for seat, newcomer in self.newcomers.items() if newcomer == user), None)

    def best_of(self, seats: Iterable[Seat]) -> Seat:
        """For someone with no wish of their own: as a person's partner, if possible."""
        return min(seats, key=lambda seat: seat.partner not in self.humans)

    def in_favor(self, motion: Motion) -> list[Seat]:
        return [seat for seat in SEATS if (motion, seat) in self.votes]

    def voters(self, motion: Motion, terms: Terms) -> list[Seat]:
        """Bots agree to anything. A covered player holds nothing up, but is never conceded for in a league."""
        everyone = motion == "concede" and terms.hosted
        return [seat for seat in self.humans if everyone or not self.seats[seat.number].covered_at]

    def awaited(self, motion: Motion, terms: Terms) -> list[Seat]:
        """The voters who have not agreed. A concession needs only those of one side."""
        return [seat for seat in self.voters(motion, terms) if (motion, seat) not in self.votes]

    def is_last_player(self, seat: Seat | None, terms: Terms) -> bool:
        """Whether bots play for everyone else in a casual game, so that canceling it spoils nobody's."""
        others = (self.seats[each.number] for each in self.humans if each is not seat)
        return not terms.hosted and all(sitter.covered_at for sitter in others)


def new_table(rules: Ruleset) -> Table:
    return Table(new_game(rules))
