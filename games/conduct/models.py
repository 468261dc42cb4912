from typing import Self, TypeVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.limits import REPORT_NOTE_LENGTH, SANCTION_REASON_LENGTH
from games.models import Game


class Report(models.Model):
    """One person's complaint about another at a table. The game and its chat are read where they are stored."""

    class Reason(models.TextChoices):
        ABUSE = "abuse", "Rude or abusive chat"
        CHEATING = "cheating", "Cheating or table talk"
        SPOILING = "spoiling", "Stalling, quitting or throwing the game"
        OTHER = "other", "Something else"

    game = models.ForeignKey(Game, models.CASCADE, related_name="reports")
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    about = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason)
    note = models.CharField(max_length=REPORT_NOTE_LENGTH, blank=True)
    for_operator = models.BooleanField(default=True, help_text="False if the game's host has taken it.")
    sent_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)
    closed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    outcome = models.CharField(max_length=REPORT_NOTE_LENGTH, blank=True, help_text="For those who read reports.")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Report {self.pk}"


AnySanction = TypeVar("AnySanction", bound="BaseSanction")


class SanctionQuerySet(models.QuerySet[AnySanction]):
    def in_force(self) -> Self:
        return self.filter(lifted_at=None, until__gt=timezone.now())

    def suspensions(self) -> Self:
        return self.in_force().filter(kind=BaseSanction.Kind.SUSPENSION)


class BaseSanction(models.Model):
    """A mute or a suspension, which also mutes. It ends by itself, so no job has to end it."""

    class Kind(models.TextChoices):
        MUTE = "mute"
        SUSPENSION = "suspension"

    kind = models.CharField(max_length=10, choices=Kind)
    reason = models.CharField(max_length=SANCTION_REASON_LENGTH)
    given_at = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField()
    lifted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True
        ordering = ["-id"]

    @property
    def is_in_force(self) -> bool:
        return self.lifted_at is None and self.until > timezone.now()

    @property
    def is_suspension(self) -> bool:
        return self.kind == self.Kind.SUSPENSION

    @property
    def state(self) -> str:
        """What it makes a person."""
        return "suspended" if self.is_suspension else "muted"


class SiteSanction(BaseSanction):
    """The operator's. It mutes at every table, and suspends from casual games."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    objects = SanctionQuerySet["SiteSanction"].as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of user {self.user_id}"
