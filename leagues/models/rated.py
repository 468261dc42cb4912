"""A game among four members that belongs to no season."""

from typing import Self

from django.db import models
from django.urls import reverse

from games.engine import SIDES, Seat, Side
from games.models import Game
from leagues.limits import NOTE_LENGTH
from leagues.models.league import League, Member
from leagues.models.match import SEAT_FIELDS


class RatedTableQuerySet(models.QuerySet["RatedTable"]):
    def waiting(self) -> Self:
        return self.unfinished().filter(game__started_at=None)

    def unfinished(self) -> Self:
        """Asking for no `period` lets the index pass over all that were played."""
        return self.filter(period=None, game__finished_at=None)

    def counted(self) -> Self:
        return self.filter(game__winner__in=SIDES, void_reason="")

    def in_full(self) -> Self:
        return self.select_related("league", "game", "opener__user", *(f"{s}__user" for s in SEAT_FIELDS.values()))


class RatedTable(models.Model):
    """It counts in the league's ratings as a match of one game, and in no standings."""

    league = models.ForeignKey(League, models.CASCADE, related_name="rated_tables")
    game = models.OneToOneField(Game, models.CASCADE, related_name="rated_table")
    opener = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    north = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    south = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    east = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    west = models.ForeignKey(Member, models.RESTRICT, null=True, blank=True, related_name="+")
    period = models.DateTimeField(
        null=True, blank=True, help_text="Once it has a winner: the start of the season after which it is rated."
    )
    revision = models.PositiveIntegerField(default=0, help_text="Rises each time that it is voided or restored.")
    void_reason = models.CharField(max_length=NOTE_LENGTH, blank=True, help_text="Empty unless it is void.")

    objects = RatedTableQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["league", "period", "revision"])]

    def __str__(self) -> str:
        return "Rated table"

    def get_absolute_url(self) -> str:
        return reverse("leagues:rated-table", args=[self.pk])

    @property
    def line_up(self) -> dict[Seat, Member | None]:
        return {seat: getattr(self, field) for seat, field in SEAT_FIELDS.items()}

    @property
    def players(self) -> list[Member]:
        return [member for member in self.line_up.values() if member]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, member in self.line_up.items() if member is None]

    @property
    def vacancies(self) -> list[tuple[Seat, Member | None]]:
        """Each open seat, with whoever sits across from it."""
        return [(seat, self.line_up[seat.partner]) for seat in self.open_seats]

    @property
    def sides(self) -> list[tuple[Side, list[Member | None], int]]:
        """Each with its seats and its points."""
        points = zip(SIDES, (self.game.ns_points, self.game.ew_points), strict=True)
        return [(side, [self.line_up[seat] for seat in side.seats], total) for side, total in points]

    @property
    def status(self) -> str:
        """One of `waiting`, `playing`, `finished`, `void` and `canceled`."""
        if self.game.finished_at and not self.game.winner:
            return "canceled"
        return "void" if self.void_reason else self.game.status

    def seat_of(self, member: Member | None) -> Seat | None:
        return next((seat for seat, seated in self.line_up.items() if member and seated == member), None)
