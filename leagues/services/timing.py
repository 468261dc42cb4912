"""A match's time, and the reminders and grace period that hang on it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Case, F, Value, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from leagues import steps
from leagues.events import kinds, record
from leagues.models import League, Match, Member, ProposedTime, Round, Season
from leagues.models.match import MatchQuerySet
from leagues.services.line_ups import end_double_bookings
from leagues.services.locks import lock_season

DAY_BEFORE = timedelta(days=1)
HOUR_BEFORE = timedelta(hours=1)
UPDATED_A_STEP = 600


def set_time(match: Match, starts_at: datetime) -> None:
    now = timezone.now()
    match.starts_at = starts_at
    # In a season that runs itself, it begins when the match is called.
    match.grace_ends_at = None if match.season.runs_itself else match.season.grace_end(max(starts_at, now))
    if match.season.is_online:
        match.remind_at = next_reminder(starts_at, now)


def next_reminder(starts_at: datetime, now: datetime) -> datetime | None:
    return next((starts_at - lead for lead in (DAY_BEFORE, HOUR_BEFORE) if starts_at - lead > now), None)


def move(match: Match, starts_at: datetime) -> None:
    """The match must have no unsaved change."""
    move_all(season := match.season, Match.objects.filter(pk=match.pk), starts_at)
    match.refresh_from_db(from_queryset=Match.objects.in_full())
    match.season = season


def move_all(season: Season, matches: MatchQuerySet, starts_at: datetime) -> None:
    """Give matches a new time, which ends any talk of other times and any no-show claim."""
    set_time(timed := Match(season=season), starts_at)
    matches = Match.objects.filter(pk__in=_ids(matches))
    ProposedTime.objects.filter(match__in=matches).delete()
    matches.update(
        **{field: getattr(timed, field) for field in ("starts_at", "grace_ends_at", "remind_at")},
        sequence=F("sequence") + 1,
        revision=F("revision") + 1,
        status=Case(When(status=Match.Status.OVERDUE, then=Value(Match.Status.SCHEDULED)), default=F("status")),
        had_notice=True,
        no_show_claimed_by="",
        forfeit_at=None,
    )
    end_double_bookings(matches)


def set_round_time(round_: Round, starts_at: datetime) -> None:
    """Its place in the calendar is remembered, so that the rounds after it keep theirs."""
    same = Round.objects.filter(pk=round_.pk)
    same.update(starts_at=starts_at, moved_from=Coalesce("moved_from", "starts_at"))
    round_.refresh_from_db(fields=["starts_at", "moved_from", "called"])


def cancel_no_show(match: Match) -> None:
    match.no_show_claimed_by = ""
    match.forfeit_at = None


def lift_warning(match: Match, actor: Member | None = None) -> None:
    cancel_no_show(match)
    match.save()
    record(kinds.WARNING_LIFTED, match, actor)


def change_grace(season: Season, by: timedelta) -> None:
    """Make a new grace period reach the matches that are already made."""
    steps.in_batches(season.league_id, shift_grace, _ids(season.matches.unplayed()), UPDATED_A_STEP, by.total_seconds())


@steps.step
def shift_grace(ids: Sequence[int], seconds: float) -> None:
    matches = Match.objects.filter(pk__in=ids, grace_ends_at__isnull=False)
    if season := Season.objects.filter(matches=ids[0]).first():
        with lock_season(season):
            matches.update(grace_ends_at=F("grace_ends_at") + timedelta(seconds=seconds), revision=F("revision") + 1)
            not_late = matches.filter(grace_ends_at__gt=timezone.now(), live_game__started_at=None)
            not_late.filter(status=Match.Status.OVERDUE).update(status=Match.Status.SCHEDULED)
            for match in not_late.filter(forfeit_at__isnull=False).in_full():
                lift_warning(match)


def update_calendars(league: League, matches: MatchQuerySet) -> None:
    """After a change to a name that these matches' calendar events show."""
    steps.in_batches(league.pk, raise_sequences, _ids(matches), UPDATED_A_STEP)


@steps.step
def raise_sequences(ids: Sequence[int]) -> None:
    Match.objects.filter(pk__in=ids).update(sequence=F("sequence") + 1)


def _ids(matches: MatchQuerySet) -> list[int]:
    return list(matches.order_by().values_list("pk", flat=True))
