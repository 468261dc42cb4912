"""What has been done in a league, and who has been told.

No text here holds a player's name, so a name that is removed is gone everywhere. A team that is called after its
players is stored as a mention: see `mentions`.
"""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from leagues.models.league import League, Member, new_token
from leagues.models.match import Match
from leagues.models.mentions import MentioningQuerySet, MentioningTextField


class Event(models.Model):
    """Something that happened, as data. `leagues.events` records and renders it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="events")
    night = models.ForeignKey(
        "Season", models.SET_NULL, null=True, blank=True, related_name="+", help_text="Its season, if a series made it."
    )
    kind = models.CharField(max_length=40)
    subjects = models.JSONField(help_text="The ids of what it is about, such as a season, a match and a member.")
    figures = models.JSONField(help_text="Names, times, scores and reasons, as they were then.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.kind


class LogEntry(models.Model):
    """An event that members can read of. `text` is the wording it was first given, and all that 0.1.0 stored."""

    event = models.ForeignKey(Event, models.CASCADE, null=True, blank=True, related_name="+")
    league = models.ForeignKey(League, models.CASCADE, related_name="log")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="log")
    actor = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    subject = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Whose name begins the text."
    )
    text = MentioningTextField()
    reason = MentioningTextField(blank=True)
    is_ruling = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    objects = MentioningQuerySet["LogEntry"].as_manager()

    class Meta:
        verbose_name_plural = "log entries"
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.subject} {self.text}" if self.subject else self.text


class Notice(models.Model):
    """An event that one user was told of. `title` and `text` are the words as they were sent."""

    class Kind(models.TextChoices):
        INVITATION = "invitation", "Invitations and changes to my team"
        SCHEDULE = "schedule", "New matches and changes of time"
        PROPOSAL = "proposal", "Times that my opponents propose"
        REMINDER = "reminder", "Reminders a day and an hour before a match"
        RESULT = "result", "Results to confirm, and no-show warnings"
        RULING = "ruling", "Rulings on my matches"
        DECISION = "decision", "Decisions that wait for me as an organizer"
        ANNOUNCEMENT = "announcement", "Announcements from organizers"
        CHECK_IN = "check_in", "Check-in opening for a tournament"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="league_notices")
    league = models.ForeignKey(League, models.CASCADE, related_name="+")
    event = models.ForeignKey(Event, models.CASCADE, null=True, blank=True, related_name="+")
    audience = models.CharField(max_length=20, blank=True, help_text="As which of the event's audiences they heard.")
    kind = models.CharField(max_length=12, choices=Kind)
    key = models.CharField(max_length=100, help_text="Names the occasion, so that it is announced once.")
    title = MentioningTextField()
    text = MentioningTextField()
    path = models.CharField(max_length=200)
    at = models.DateTimeField(default=timezone.now)
    read = models.BooleanField(default=False)

    objects = MentioningQuerySet["Notice"].as_manager()

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["user", "read"])]
        constraints = [models.UniqueConstraint(fields=["key", "user"], name="one_notice_an_occasion")]

    def __str__(self) -> str:
        return str(self.title)


class Subscription(models.Model):
    """How a user hears from their leagues: the mail they decline, and their calendar's secret."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="league_subscription")
    muted = models.JSONField(default=list, blank=True)
    calendar_token = models.CharField(max_length=32, unique=True, default=new_token)

    def __str__(self) -> str:
        return str(self.user)

    @property
    def calendar_path(self) -> str:
        return reverse("leagues:calendar", args=[self.calendar_token])


class AddressSubscription(models.Model):
    """The mail that is declined at an address with no account. It holds in every league, and outlasts any name."""

    digest = models.CharField(max_length=64, unique=True, help_text="Of the address, which is not kept here.")
    muted = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return self.digest


class AddressNotice(models.Model):
    """That an address with no account was mailed about an occasion which several events share."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64)
    key = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "digest"], name="one_mail_an_occasion")]

    def __str__(self) -> str:
        return self.key
