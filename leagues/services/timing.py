"""A match's time, and the reminders and grace period that hang on it."""

from datetime import datetime, timedelta

from django.utils import timezone

from leagues.models import Match

DAY_BEFORE = timedelta(days=1)
HOUR_BEFORE = timedelta(hours=1)


def set_time(match: Match, starts_at: datetime) -> None:
    now = timezone.now()
    match.starts_at = starts_at
    if match.season.is_online:
        match.grace_ends_at = max(starts_at, now) + match.season.grace
        match.remind_at = next_reminder(starts_at, now)


def next_reminder(starts_at: datetime, now: datetime) -> datetime | None:
    return next((starts_at - lead for lead in (DAY_BEFORE, HOUR_BEFORE) if starts_at - lead > now), None)


def move(match: Match, starts_at: datetime) -> None:
    """Give a match a new time, which ends any talk of other times and any no-show claim."""
    set_time(match, starts_at)
    match.sequence += 1
    match.had_notice = True
    if match.status == Match.Status.OVERDUE:
        match.status = Match.Status.SCHEDULED
    cancel_no_show(match)
    match.proposed_times.all().delete()
    match.save()


def cancel_no_show(match: Match) -> None:
    match.no_show_claimed_by = ""
    match.forfeit_at = None
