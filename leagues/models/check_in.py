from django.db import models

from leagues.models.league import Member
from leagues.models.season import Season


class CheckIn(models.Model):
    """A member who has said that they are here: for their team if they have one, and otherwise alone.

    Whoever has one and no team once the season has started is a reserve.
    """

    season = models.ForeignKey(Season, models.CASCADE, related_name="check_ins")
    member = models.ForeignKey(Member, models.CASCADE, related_name="check_ins")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["season", "member"], name="one_check_in")]

    def __str__(self) -> str:
        return f"{self.member} has checked in"
