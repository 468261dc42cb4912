"""What a league's organizers are told of a member's conduct, and what they do about it."""

from django.db import models
from django.urls import reverse

from games.conduct.models import BaseSanction, Report, SanctionQuerySet
from leagues.models.league import Member


class MemberReport(models.Model):
    """Puts a report before the organizers of the member whom it is about."""

    report = models.OneToOneField(Report, models.CASCADE, primary_key=True, related_name="in_league")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Report {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("leagues:report", args=[self.pk])


class Sanction(BaseSanction):
    """It holds in one league, and outlasts leaving and joining again."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="sanctions")

    objects = SanctionQuerySet["Sanction"].as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of {self.member}"
