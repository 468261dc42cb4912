"""The score sheet: running totals, and when the game is over."""

from __future__ import annotations

from enum import StrEnum
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from .cards import HAND_SIZE
from .errors import IllegalActionError
from .options import MAX_HANDS
from .rules import Ruleset
from .scoring import SideScore, Tally, renege_tricks, score_side
from .seats import SIDES, BySide, Side
from .team_bids import blind_bids


class DecidedBy(StrEnum):
    """The rule that ended a game."""

    TARGET = "target"
    FLOOR = "floor"
    SETS = "sets"
    HANDS = "hands"
    TIME = "time"
    TIEBREAK = "tiebreak"
    BOSTON = "boston"


class Score(Struct, frozen=True):
    points: int = 0
    bags: int = 0
    sets: int = 0


class Line(Struct, frozen=True):
    """One scored hand, and the totals after it."""

    tallies: BySide[Tally]
    scored: BySide[SideScore]
    totals: BySide[Score]
    note: str = ""
    """Why the house adjusted it."""
    boston: Side | None = None
    """The side that took every trick, whether or not the rules reward it."""


class Sheet(Struct, frozen=True):
    rules: Ruleset
    totals: BySide[Score] = (Score(), Score())
    lines: tuple[Line, ...] = ()
    winner: Side | None = None
    tied_at_end: bool = False
    """The game would be over but for a tie, so the first hand to break it decides."""
    is_carried_over: bool = False

    @classmethod
    def carried_over(cls, rules: Ruleset, totals: BySide[Score]) -> Sheet:
        """A sheet that takes up a game part-way through, or `ValueError`."""
        if not rules.bag_limit:
            totals = replace(totals[0], bags=0), replace(totals[1], bags=0)
        elif any(score.bags >= rules.bag_limit for score in totals):
            raise ValueError(f"A side holds at most {rules.bag_limit - 1} bags: the count drops with each penalty.")
        level = totals[0].points == totals[1].points
        return cls(rules, totals, tied_at_end=level and _reached_an_end(rules, totals, hands=0), is_carried_over=True)

    @property
    def bids_itself(self) -> bool:
        """Whether the next hand has no bidding."""
        return self.rules.first_hand == "bids_itself" and not self.lines and not self.is_carried_over

    @property
    def decided_by(self) -> DecidedBy | None:
        """Where several rules end it at once, the one that says most about who won."""
        if self.winner is None:
            return None
        rules, won, lost = self.rules, self.totals[self.winner.number], self.totals[self.winner.other.number]
        earlier = reversed(list(enumerate((line.totals for line in self.lines[:-1]), 1)))
        ties = takewhile(lambda hand: hand[1][0].points == hand[1][1].points, earlier)
        causes = (
            (DecidedBy.BOSTON, rules.boston == "wins" and any(line.boston for line in self.lines[-1:])),
            (DecidedBy.SETS, _set_too_often(rules, lost) and not _set_too_often(rules, won)),
            (DecidedBy.HANDS, won.points == lost.points),
            (DecidedBy.TIEBREAK, any(_reached_an_end(rules, totals, hands) for hands, totals in ties)),
            (DecidedBy.TARGET, won.points >= rules.target),
            (DecidedBy.FLOOR, rules.floor is not None and lost.points <= rules.floor),
            (DecidedBy.SETS, _set_too_often(rules, lost)),
            (DecidedBy.HANDS, len(self.lines) >= (rules.max_hands or MAX_HANDS)),
        )
        return next((rule for rule, holds in causes if holds), DecidedBy.TIME)

    def deficit(self, side: Side) -> int:
        """How far `side` trails; negative when it leads."""
        return self.totals[side.other.number].points - self.totals[side.number].points

    def blind_bids(self, side: Side) -> tuple[int, ...]:
        """The numbers that `side` may bid blind in the next hand."""
        return () if self.bids_itself else blind_bids(self.rules, self.deficit(side))

    def add(
        self,
        tallies: BySide[Tally],
        *,
        renege: Side | None = None,
        last: bool = False,
        adjust: BySide[int] = (0, 0),
        note: str = "",
    ) -> Sheet:
        """The sheet after one more hand. `last` says that time was called."""
        if self.winner:
            raise IllegalActionError("The game was already over.")
        ns, ew = (self._score(side, tallies, renege, adjust[side.number]) for side in SIDES)
        totals = self._total(Side.NS, ns), self._total(Side.EW, ew)
        boston = next((s for s in SIDES if s != renege and sum(tallies[s.number].tricks) == HAND_SIZE), None)
        lines = (*self.lines, Line(tallies, (ns, ew), totals, note, boston))
        if boston and self.rules.boston == "wins":
            return replace(self, totals=totals, lines=lines, winner=boston, tied_at_end=False)
        over = last or self.tied_at_end or _reached_an_end(self.rules, totals, len(lines))
        winner = _winner(self.rules, totals, len(lines)) if over else None
        return replace(self, totals=totals, lines=lines, winner=winner, tied_at_end=over and winner is None)

    def _score(self, side: Side, tallies: BySide[Tally], renege: Side | None, adjustment: int) -> SideScore:
        awarded = renege_tricks(self.rules, tallies[side.other.number]) if renege == side.other else 0
        bags = self.totals[side.number].bags
        scored = score_side(self.rules, tallies[side.number], bags, reneged=renege == side, awarded=awarded)
        return replace(scored, adjustment=adjustment, points=scored.points + adjustment)

    def _total(self, side: Side, hand: SideScore) -> Score:
        before, limit = self.totals[side.number], self.rules.bag_limit
        bags = (before.bags + hand.bags) % limit if limit else 0
        return Score(before.points + hand.points, bags, before.sets + hand.is_set)


def _set_too_often(rules: Ruleset, score: Score) -> bool:
    return rules.sets_to_lose is not None and score.sets >= rules.sets_to_lose


def _reached_an_end(rules: Ruleset, totals: BySide[Score], hands: int) -> bool:
    return hands >= (rules.max_hands or MAX_HANDS) or any(
        score.points >= rules.target
        or (rules.floor is not None and score.points <= rules.floor)
        or _set_too_often(rules, score)
        for score in totals
    )


def _winner(rules: Ruleset, totals: BySide[Score], hands: int) -> Side | None:
    ns, ew = totals
    if _set_too_often(rules, ns) != _set_too_often(rules, ew):
        return Side.EW if _set_too_often(rules, ns) else Side.NS
    if ns.points != ew.points:
        return Side.NS if ns.points > ew.points else Side.EW
    return Side.EW if hands >= MAX_HANDS else None
