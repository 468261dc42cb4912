"""Moves that are about to be stored together."""

from collections.abc import Collection

from games.engine import SEATS, SIDES, Seat
from games.engine.deals import fair_deal

from .events import Event, events_of
from .fold import advance
from .moves import End, Entry, Motion, Move, Pause, Resume, TakeOver
from .state import Table, Terms
from .timing import Attendance

_NOBODY_HERE = Attendance()


class Draft:
    """Nothing outside changes until a draft is stored, so a refused or failed one is simply dropped."""

    def __init__(
        self, table: Table, terms: Terms, now: int, spent: int = 0, attendance: Attendance = _NOBODY_HERE
    ) -> None:
        self.before = self.table = table
        self.terms = terms
        self.now = now
        self.entries: list[Entry] = []
        self.events: list[Event] = []
        self._spent = spent
        self.attendance = attendance

    def add(self, move: Move, *, covered: bool = False) -> None:
        """Add a move and whatever must follow it: newcomers and the next deal, or a motion that it carries."""
        before = self.table
        entry = Entry(before.seq + 1, self.now, move, covered, self._spent)
        self.table = table = advance(before, entry)
        self._spent = 0
        self.entries.append(entry)
        self.events += events_of(before, entry, table)
        if table.end:
            return
        if table.game.turn is None and table.started:
            self._begin_next_hand()
        elif table.votes and (outcome := _carried(table, self.terms)):
            self.add(outcome)

    def _begin_next_hand(self) -> None:
        """A newcomer who is away is not dealt in, and the bot plays another hand."""
        for seat, user in self.table.newcomers.items():
            if self.attendance.gone_at[seat.number] is None:
                self.add(TakeOver(seat, user))
                return
        self.deal()

    def deal(self) -> None:
        self.add(
            fair_deal(self.terms.secret, self.table.entropy, self.table.game.hand_number + 1, self.terms.rules.cards)
        )


def _carried(table: Table, terms: Terms) -> Move | None:
    """The move that the votes have brought about, if any."""
    for side in SIDES:
        if _all_agree(table, terms, "concede", side.seats):
            return End("concession", side.other)
    if table.paused_at:
        return Resume() if _all_agree(table, terms, "resume", SEATS) else None
    return Pause() if _all_agree(table, terms, "pause", SEATS) else None


def _all_agree(table: Table, terms: Terms, motion: Motion, among: Collection[Seat]) -> bool:
    voters = [seat for seat in table.voters(motion, terms) if seat in among]
    return bool(voters) and all((motion, seat) in table.votes for seat in voters)
