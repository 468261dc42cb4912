"""What an organizer tells the whole league."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from leagues.models.league import League, Member
from leagues.models.records import Event


class Announcement(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="announcements")
    author = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    text = models.TextField()
    pinned = models.BooleanField(default=False, help_text="Shown on the league's page and its members' home pages.")
    event = models.ForeignKey(Event, models.SET_NULL, null=True, blank=True, related_name="+")
    unreached = models.JSONField(default=list, blank=True, help_text="The ids of the members who were not mailed it.")
    posted_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return reverse("leagues:announcements", args=[self.league.slug])
