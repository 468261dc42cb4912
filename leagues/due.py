"""What falls due with time. Each job checks again under the season's lock, so two servers do nothing twice."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db.models import QuerySet

from games.queries import stalled_games
from leagues import limits
from leagues.competition.results import End, other_end
from leagues.events import kinds, record
from leagues.events.rendering import result_of
from leagues.formats import season_changed
from leagues.models import Match, Season
from leagues.queries.attendance import absentees, people_are_waiting, ready_ends
from leagues.queries.scores import scores_of
from leagues.services import outcomes
from leagues.services.live_games import close_dropped_tables
from leagues.services.locks import lock_match, lock_season
from leagues.services.timing import HOUR_BEFORE, cancel_no_show, lift_warning, next_reminder

logger = logging.getLogger(__name__)


def tick(now: datetime) -> None:
    scheduled = Match.objects.filter(status=Match.Status.SCHEDULED, season__is_trial=False)
    unconfirmed = Match.objects.filter(status=Match.Status.REPORTED, reported_at__lte=now - limits.CONFIRMATION_WAIT)
    late = scheduled.filter(grace_ends_at__lte=now, forfeit_at=None, live_game__started_at=None)
    begun = Match.objects.filter(status=Match.Status.OVERDUE, live_game__started_at__isnull=False)
    _each(Match.objects.filter(remind_at__lte=now), _remind, now)
    _each(Match.objects.filter(forfeit_at__lte=now), _end_warning, now)
    _each(unconfirmed, _count_unanswered, now)
    _each(late, _mark_overdue, now, unless=people_are_waiting)
    _each(scheduled.filter(live_game__in=stalled_games(now)), _mark_overdue, now)
    _each(begun.exclude(live_game__in=stalled_games(now)), _mark_under_way, now)
    for season in Season.objects.filter(needs_advancing=True):
        with _logging_failure(season), lock_season(season):
            season_changed(season)
    close_dropped_tables()


@contextmanager
def _logging_failure(subject: Match | Season) -> Iterator[None]:
    """One match or season must not hold up the rest of every league."""
    try:
        yield
    except Exception:
        logger.exception("Due work on %s %s failed, and will be tried again.", subject._meta.model_name, subject.pk)


def _each(
    due: QuerySet[Match],
    job: Callable[[Match, datetime], None],
    now: datetime,
    unless: Callable[[Match, datetime], bool] = lambda match, now: False,
) -> None:
    for match in due.select_related("season__league", "live_game").order_by():
        with _logging_failure(match):
            if not unless(match, now):
                with lock_match(match):
                    if due.filter(pk=match.pk).exists():
                        job(match, now)


def _remind(match: Match, now: datetime) -> None:
    match.remind_at = next_reminder(match.starts_at, now)
    match.save(update_fields=["remind_at"])
    if match.awaits_play and now < match.starts_at:
        record(kinds.HOUR_BEFORE if match.starts_at - now <= HOUR_BEFORE else kinds.DAY_BEFORE, match)


def _end_warning(match: Match, now: datetime) -> None:
    end: End = "home" if match.no_show_claimed_by == "home" else "away"
    if match.is_live:
        cancel_no_show(match)
        match.save(update_fields=["no_show_claimed_by", "forfeit_at"])
        record(kinds.WARNING_HEEDED, match, end=end)
    elif other_end(end) in ready_ends(match, now) or set(absentees(match)) & set(match.seated(end)):
        lift_warning(match)
    else:
        # Also when the absent team has closed the table, as by leaving the league.
        outcomes.forfeit(match, end)
        record(kinds.NO_SHOW, match, end=end)
        season_changed(match.season)


def _count_unanswered(match: Match, now: datetime) -> None:
    scores = scores_of(match, reported=True)
    outcomes.count_scores(match, scores)
    record(kinds.RESULT_UNANSWERED, match, result=result_of(match, scores))
    season_changed(match.season)


def _mark_under_way(match: Match, now: datetime) -> None:
    match.status = Match.Status.SCHEDULED
    match.save(update_fields=["status"])


def _mark_overdue(match: Match, now: datetime) -> None:
    match.status = Match.Status.OVERDUE
    match.save(update_fields=["status"])
    if match.is_live:
        record(kinds.GAME_STALLED, match)
    else:
        # One notice for all the matches that missed the same time.
        record(kinds.MATCH_OVERDUE, match, once=f"overdue:{match.round_id}:{match.starts_at.timestamp()}")
