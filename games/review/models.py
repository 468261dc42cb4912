from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Game


class Review(models.Model):
    """A game's review. It grows a hand at a time, so any server can take it up where another stopped."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    UNFINISHED = (Status.WAITING, Status.RUNNING)

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    asked_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    hands = models.PositiveSmallIntegerField()
    hands_done = models.PositiveSmallIntegerField(default=0)
    decisions = models.JSONField(default=list, blank=True)
    leased_until = models.DateTimeField(default=timezone.now, help_text="No other server takes it up before this.")
    failures = models.PositiveSmallIntegerField(default=0, help_text="Since the last hand that was done.")

    def __str__(self) -> str:
        return f"Review of {self.pk}"

    @property
    def is_unfinished(self) -> bool:
        return self.status in self.UNFINISHED
