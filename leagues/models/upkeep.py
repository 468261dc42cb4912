"""What keeps one league, or one account, from costing the others."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class Step(models.Model):
    """A part of a large change that is still to be done. `leagues.steps` runs a league's in order."""

    # No constraint, since the last step of deleting a league outlives it.
    league = models.ForeignKey("League", models.DO_NOTHING, db_constraint=False, related_name="+")
    name = models.CharField(max_length=40)
    arguments = models.JSONField()
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Usage(models.Model):
    """How much of a daily allowance an account used, on the last day that it used any."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    allowance = models.CharField(max_length=20)
    day = models.DateField()
    used = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "allowance"], name="one_count_an_allowance")]

    def __str__(self) -> str:
        return f"{self.used} {self.allowance}"
