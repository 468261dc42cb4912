"""What falls due with time. Each job checks again under the season's lock, so two servers do nothing twice."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db.models import QuerySet

from games.queries import stalled_games
from leagues import limits
from leagues.competition.results import End, other_end
from leagues.models import Match, Season
from leagues.queries.attendance import people_are_waiting, ready_ends
from leagues.running import outcomes
from leagues.running.locks import changing, changing_match, holding_match
from leagues.running.log import log_match
from leagues.running.news import Kind, about_match, for_organisers, tell
from leagues.running.tables import close_dropped_tables
from leagues.running.timing import HOUR_BEFORE, cancel_no_show, next_reminder

logger = logging.getLogger(__name__)


def tick(now: datetime) -> None:
    scheduled = Match.objects.filter(status=Match.Status.SCHEDULED)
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
        with _apart(season), changing(season):
            pass
    close_dropped_tables()


@contextmanager
def _apart(subject: Match | Season) -> Iterator[None]:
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
        with _apart(match):
            if not unless(match, now):
                with holding_match(match):
                    if due.filter(pk=match.pk).exists():
                        job(match, now)


def _remind(match: Match, now: datetime) -> None:
    match.remind_at = next_reminder(match.starts_at, now)
    match.save()
    if match.is_unplayed and not match.is_live and now < match.starts_at:
        title = "Within the hour" if match.starts_at - now <= HOUR_BEFORE else "Within a day"
        tell(match.season.league, about_match(match, Kind.REMINDER, title, "You play on", times=[match.starts_at]))


def _end_warning(match: Match, now: datetime) -> None:
    end: End = "home" if match.no_show_claimed_by == "home" else "away"
    if match.is_live or match.live_game is None or other_end(end) in ready_ends(match, now):
        cancel_no_show(match)
        match.save()
        return
    with changing_match(match):
        outcomes.forfeit(match, end)
        text = f"{match.team(other_end(end))} did not come, so {match.team(end)} won by forfeit."
        log_match(match, None, text)
        tell(match.season.league, about_match(match, Kind.RULING, "No-show", text))


def _count_unanswered(match: Match, now: datetime) -> None:
    with changing_match(match):
        scores = outcomes.scores_of(match, reported=True)
        outcomes.count_scores(match, scores)
        log_match(match, None, f"Counted after 48 hours with no answer: {outcomes.describe(match, scores)}.")


def _mark_under_way(match: Match, now: datetime) -> None:
    match.status = Match.Status.SCHEDULED
    match.save()


def _mark_overdue(match: Match, now: datetime) -> None:
    match.status = Match.Status.OVERDUE
    match.save()
    league = match.season.league
    if match.is_live:
        news = for_organisers(league, f"A game has stopped: {match}", "Nobody has played in it for an hour.")
    else:
        # One notice for all the matches that missed the same time.
        key = f"overdue:{match.round_id}:{match.starts_at.timestamp()}"
        text = f"Not every match of {match.round} in {match.season} was played on time."
        news = for_organisers(league, f"Overdue in {match.round}", text, key)
    tell(league, news)
