from django.db import models
from django.utils import timezone

from leagues import limits
from leagues.models.mentions import MentioningCharField
from leagues.models.team import Team


class Adjustment(models.Model):
    """League points that an organizer gave a team, or took from it."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="adjustments")
    league_points = models.IntegerField()
    reason = MentioningCharField(max_length=limits.NOTE_LENGTH)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.league_points:+} for {self.team}"
