"""A league and its people."""

import secrets
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine import Ruleset
from leagues.limits import NAME_LENGTH, VENUE_LENGTH


def new_token() -> str:
    return secrets.token_hex(12)


class League(models.Model):
    class Visibility(models.TextChoices):
        PUBLIC = "public", "Public: anyone can follow it and join"
        PRIVATE = "private", "Private: only people with the invite link"

    slug = models.SlugField(unique=True, max_length=80)
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    color = models.CharField(max_length=7, blank=True, help_text="Such as #1a5fb0. Blank is the site's own green.")
    venue = models.CharField(max_length=VENUE_LENGTH, blank=True, help_text="Where its in-person seasons are played.")
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PUBLIC)
    time_zone = models.CharField(max_length=64)
    rules = models.JSONField()
    set_phrases_only = models.BooleanField(default=False)
    invite = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:league", args=[self.slug])

    @property
    def is_public(self) -> bool:
        return self.visibility == self.Visibility.PUBLIC

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset.parse(self.rules)

    @property
    def invite_path(self) -> str:
        return reverse("leagues:invite", args=[self.invite])


class Member(models.Model):
    """A place in a league, held by an account, a bot, or a plain name that someone may claim."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        LEFT = "left"
        BANNED = "banned"

    league = models.ForeignKey(League, models.CASCADE, related_name="members")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="league_memberships"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    email = models.EmailField(blank=True, help_text="Where a plain name's personal link was sent.")
    bot = models.CharField(max_length=10, blank=True)
    is_organiser = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    claim_token = models.CharField(max_length=32, unique=True, default=new_token)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "user"], name="one_place_in_a_league"),
            models.CheckConstraint(condition=models.Q(bot="") | models.Q(user=None), name="a_bot_has_no_account"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:member", args=[self.pk])

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def is_claimable(self) -> bool:
        return self.is_active and self.user_id is None and not self.bot

    @property
    def can_play_online(self) -> bool:
        return self.is_active and not self.is_claimable

    @property
    def claim_path(self) -> str:
        return reverse("leagues:claim", args=[self.claim_token])


class MergedMember(models.Model):
    """A plain name that a member has claimed. Its own row is gone, but stored text still mentions its id."""

    former_id = models.BigIntegerField(unique=True)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.member)


class Claim(models.Model):
    """A member's word that a plain name is theirs, waiting for an organizer."""

    claimant = models.OneToOneField(Member, models.CASCADE, related_name="claim")
    place = models.ForeignKey(Member, models.CASCADE, related_name="claims")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.claimant} as {self.place}"
