from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import count

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.dateformat import time_format
from django.utils.text import get_text_list

from leagues import limits
from leagues.competition.clock import instant
from leagues.models.league import League
from leagues.models.season import Season

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SPANS = {WEEKDAYS: "every day", WEEKDAYS[:5]: "weekdays", WEEKDAYS[5:]: "weekends"}


class Series(models.Model):
    """A tournament that comes round on some days of the week. Each of its nights is a season, made from it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="series")
    name = models.CharField(max_length=limits.SERIES_NAME_LENGTH)
    weekdays = models.JSONField(default=list)
    time = models.CharField(max_length=5, help_text="Wall time in the league's zone: 20:00.")
    settings = models.JSONField(default=dict, help_text="Those of each night's season, by field.")
    weekday_rules = models.JSONField(default=dict, blank=True, help_text="A ruleset for each weekday with its own.")
    skip_dates = models.JSONField(default=list, blank=True)
    paused = models.BooleanField(default=False)
    changed_at = models.DateTimeField(default=timezone.now, help_text="When an organizer last saw to it.")
    due_at = models.DateTimeField(null=True, blank=True, db_index=True, help_text="When to make the next night.")

    class Meta:
        verbose_name_plural = "series"
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:series", args=[self.pk])

    @property
    def schedule(self) -> str:
        """Such as "weekdays at 8:00 PM"."""
        days = get_text_list([f"{day.capitalize()}s" for day in self.weekdays], "and")
        return f"{SPANS.get(tuple(self.weekdays), days)} at {time_format(time.fromisoformat(self.time), 'g:i A')}"

    @property
    def coming_skip_dates(self) -> list[str]:
        today = self.league.date_at(timezone.now()).isoformat()
        return [day for day in self.skip_dates if day >= today]

    @property
    def usual_night(self) -> Season:
        """Unsaved, with the settings of any weekday that has no rules of its own."""
        first_round = f"{self.league.date_at(timezone.now())}T{self.time}"
        return Season(
            league=self.league, name=self.name, first_round=first_round, days_between_rounds=0, **self.settings
        )

    def falls_on(self, day: date) -> bool:
        """Whether it is one of its weekdays, skipped or not."""
        return WEEKDAYS[day.weekday()] in self.weekdays

    def skips(self, day: date) -> bool:
        return day.isoformat() in self.skip_dates

    def days_from(self, first: date) -> Iterator[date]:
        """Without end, and with the skipped ones."""
        return filter(self.falls_on, (first + timedelta(days=n) for n in count()))

    def start_on(self, day: date) -> datetime:
        return instant(datetime.combine(day, time.fromisoformat(self.time)), self.league.zone)

    def season_on(self, day: date) -> Season:
        """That night as the series would make it, unsaved."""
        night = self.usual_night
        night.series_id, night.night, night.first_round = self.pk, day, f"{day}T{self.time}"
        night.name = f"{self.name}, {format_date(day, 'M j, Y')}"
        night.rules = self.weekday_rules.get(WEEKDAYS[day.weekday()], night.rules)
        return night
