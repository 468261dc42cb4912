"""What a season's matches are drawn into: rounds, with their byes and pairings, and brackets."""

from datetime import date, datetime

from django.db import models
from django.urls import reverse

from leagues.models.season import BEST_OF, Season
from leagues.models.team import Team


class Round(models.Model):
    """A date in the season's calendar, shared by its divisions."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="calendar")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=40)
    starts_at = models.DateTimeField()
    moved_from = models.DateTimeField(
        null=True, blank=True, help_text="Its place in the calendar, once it is moved or started at another time."
    )
    is_playoff = models.BooleanField(default=False)
    called = models.BooleanField(default=False, help_text="The organizer of an in-person season has started it.")
    was_added = models.BooleanField(default=False, help_text="By raising `rounds`, so it can be removed again.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["season", "number"], name="round_numbers_differ")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:round", args=[self.season_id, self.number])

    @property
    def night(self) -> date:
        """Its date on the league's clock."""
        return self.starts_at.astimezone(self.season.league.zone).date()

    @property
    def planned_at(self) -> datetime:
        return self.moved_from or self.starts_at


class Bye(models.Model):
    """A round that a team sat out. In a Swiss it counts as a win."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="byes")
    team = models.ForeignKey(Team, models.CASCADE, related_name="byes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "team"], name="one_bye_a_round")]

    def __str__(self) -> str:
        return f"{self.team} rests in {self.round}"


class PairedRound(models.Model):
    """What one division's Swiss round was paired from, which tells when to offer to pair it again."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="paired")
    division = models.PositiveSmallIntegerField()
    basis = models.CharField(max_length=32, help_text="A digest of the earlier results, and of who is left idle.")
    is_outdated = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "division"], name="one_pairing_a_division")]

    def __str__(self) -> str:
        return f"{self.round}, division {self.division}"


class Bracket(models.Model):
    """One division's elimination bracket or playoffs. Who meets whom is derived from the seeds and results."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="brackets")
    division = models.PositiveSmallIntegerField()
    double = models.BooleanField()
    best_of = models.PositiveSmallIntegerField(choices=BEST_OF)
    seeds = models.JSONField(help_text="Team ids, best first.")
    first_round = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["division"]
        constraints = [models.UniqueConstraint(fields=["season", "division"], name="one_bracket_a_division")]

    def __str__(self) -> str:
        return f"{self.season}, division {self.division}"
