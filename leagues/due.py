"""What falls due with time. Each job checks again under the season's lock, so two servers do nothing twice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from django.http import Http404

from games.actions import expire_game
from games.common import jobs
from games.due import ABANDONED_AFTER
from games.queries import quiet_since, stalled_games, unattended
from leagues import due_hosting, limits, steps
from leagues.actions import hostless
from leagues.competition.results import End, other_end
from leagues.events import kinds, record, record_each
from leagues.events.rendering import result_of
from leagues.formats import season_changed
from leagues.models import Match, Season, Series, Step
from leagues.models.match import MatchQuerySet
from leagues.queries.attendance import absentees, people_are_waiting, ready_ends
from leagues.queries.calls import RUNS_ITSELF
from leagues.queries.scores import scores_of
from leagues.services import outcomes
from leagues.services.live_games import close_dropped_tables
from leagues.services.locks import lock_season, lock_series
from leagues.services.series import move_on
from leagues.services.timing import HOUR_BEFORE, cancel_no_show, lift_warning, next_reminder

Key = TypeVar("Key")

SEASONS_A_TICK = 20
TRANSACTIONS_A_SEASON = 16
MATCHES_AT_ONCE = 32
STEPS_LEFT_BEHIND = timedelta(seconds=10)
"""Until then, the request that added them is taken to be running them."""

_started_up_at = datetime.min.replace(tzinfo=UTC)


def note_start_up(now: datetime) -> None:
    global _started_up_at
    _started_up_at = now


def tick(now: datetime) -> None:
    jobs.run(JOBS, now)


def end_warnings(now: datetime) -> None:
    _one_by_one(Match.objects.filter(forfeit_at__lte=now), lambda match: _end_warning(match, now))


def count_unanswered_reports(now: datetime) -> None:
    reported = Match.objects.filter(status=Match.Status.REPORTED, reported_at__lte=now - limits.CONFIRMATION_WAIT)
    _one_by_one(reported, _count_unanswered)


def forfeit_no_shows(now: datetime) -> None:
    late = _with_no_host(now).awaiting_play().filter(grace_ends_at__lte=now)
    _one_by_one(late, lambda match: hostless.forfeit_absent(match, now))


def end_stopped_games(now: datetime) -> None:
    stopped = quiet_since(now - limits.STOPPED_GAME_WAIT).filter(hosted=True, started_at__isnull=False)
    matches = _with_no_host(now).unplayed().filter(live_game__in=stopped)
    _one_by_one(matches, lambda match: hostless.end_stopped_game(match, now))


def settle_tonights_reports(now: datetime) -> None:
    tonight = _with_no_host(now).filter(season__days_between_rounds=0)
    waited = tonight.filter(reported_at__lte=now - limits.CONFIRMATION_WAIT_TONIGHT)
    _one_by_one(waited.filter(status=Match.Status.REPORTED), _count_unanswered)
    _one_by_one(waited.filter(status=Match.Status.DISPUTED), hostless.send_to_table)


def send_reminders(now: datetime) -> None:
    _in_batches(Match.objects.filter(remind_at__lte=now), lambda matches: _remind(matches, now))


def mark_overdue(now: datetime) -> None:
    late = _scheduled().filter(grace_ends_at__lte=now, forfeit_at=None, live_game__started_at=None)
    if not late.exists():
        return
    with_table = late.filter(live_game__isnull=False).in_full()
    _in_batches(
        late.exclude(pk__in=[match.pk for match in with_table if people_are_waiting(match, now)]), _mark_overdue
    )


def mark_stalled(now: datetime) -> None:
    _in_batches(_scheduled().filter(live_game__in=stalled_games(now)), _mark_stalled)


def mark_under_way(now: datetime) -> None:
    begun = Match.objects.filter(status=Match.Status.OVERDUE, live_game__started_at__isnull=False)
    moving = begun.exclude(live_game__in=stalled_games(now))
    _in_batches(moving, lambda matches: _set_status(matches, Match.Status.SCHEDULED))


def advance_seasons(now: datetime) -> None:
    for season in Season.objects.filter(needs_advancing=True).order_by("?")[:SEASONS_A_TICK]:
        with jobs.logging_failure(f"advancing season {season.pk}"), lock_season(season):
            season_changed(season)


def make_nights(now: datetime) -> None:
    for series in Series.objects.filter(due_at__lte=now).select_related("league").order_by("?")[:SEASONS_A_TICK]:
        with jobs.logging_failure(f"the next night of series {series.pk}"), suppress(Http404), lock_series(series):
            if series.due_at and series.due_at <= now:
                move_on(series, now)


def close_tables(now: datetime) -> None:
    close_dropped_tables()


def expire_rated_tables(now: datetime) -> None:
    """One that everyone has walked away from counts for nobody."""
    never_begun = quiet_since(now - limits.RATED_TABLE_WAITS).filter(started_at=None)
    left = unattended(never_begun | quiet_since(now - ABANDONED_AFTER), now)
    for game in left.filter(rated_table__isnull=False).order_by("?")[:MATCHES_AT_ONCE]:
        with jobs.logging_failure(f"expiring game {game.pk}"):
            expire_game(game)


def finish_steps(now: datetime) -> None:
    left = Step.objects.filter(added_at__lte=now - STEPS_LEFT_BEHIND).order_by().values_list("league", flat=True)
    for league in left.distinct():
        with jobs.logging_failure(f"a step in league {league}"):
            for _ in range(TRANSACTIONS_A_SEASON):
                if not steps.run_next(league):
                    break


JOBS = (
    end_warnings,
    count_unanswered_reports,
    forfeit_no_shows,
    end_stopped_games,
    settle_tonights_reports,
    advance_seasons,
    due_hosting.open_check_ins,
    due_hosting.start_seasons,
    due_hosting.start_playoffs,
    due_hosting.call_free_matches,
    close_tables,
    send_reminders,
    mark_overdue,
    mark_stalled,
    mark_under_way,
    make_nights,
    finish_steps,
    expire_rated_tables,
)
"""Those that people are waiting for come first."""


def _scheduled() -> MatchQuerySet:
    """Those that an organizer is to hear of if they are late."""
    return Match.objects.filter(~RUNS_ITSELF, status=Match.Status.SCHEDULED, season__is_trial=False)


def _with_no_host(now: datetime) -> MatchQuerySet:
    """Those to rule on. The players of one that an outage has interrupted get a while to come back."""
    matches = Match.objects.filter(RUNS_ITSELF)
    return (
        matches if now - _started_up_at >= limits.RETURN_AFTER_OUTAGE else matches.filter(starts_at__gt=_started_up_at)
    )


def _one_by_one(due: MatchQuerySet, work: Callable[[Match], None]) -> None:
    _in_batches(due, lambda matches: work(*matches), size=1)


def _in_batches(due: MatchQuerySet, work: Callable[[Sequence[Match]], None], size: int = MATCHES_AT_ONCE) -> None:
    """Seasons are taken at random, so one that is huge, locked or broken keeps no other waiting for long."""
    for season in Season.objects.filter(pk__in=due.order_by().values("season")).order_by("?")[:SEASONS_A_TICK]:
        ids = list(due.filter(season=season).values_list("pk", flat=True)[: size * TRANSACTIONS_A_SEASON])
        for start in range(0, len(ids), size):
            with jobs.logging_failure(f"matches of season {season.pk}") as attempt, lock_season(season):
                matches = list(due.filter(pk__in=ids[start : start + size]).in_full())
                for match in matches:
                    match.season = season
                if matches:
                    work(matches)
            if attempt.must_wait:
                break


def _remind(matches: Sequence[Match], now: datetime) -> None:
    for starts_at, together in _by(lambda match: match.starts_at, matches).items():
        Match.objects.filter(pk__in=[each.pk for each in together]).update(remind_at=next_reminder(starts_at, now))
        if now < starts_at:
            kind = kinds.HOUR_BEFORE if starts_at - now <= HOUR_BEFORE else kinds.DAY_BEFORE
            record_each(kind, [match for match in together if match.awaits_play])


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


def _count_unanswered(match: Match) -> None:
    scores = scores_of(match, reported=True)
    outcomes.count_scores(match, scores)
    kind = kinds.RESULT_UNANSWERED_TONIGHT if match.season.is_one_night else kinds.RESULT_UNANSWERED
    record(kind, match, result=result_of(match, scores))
    season_changed(match.season)


def _mark_overdue(matches: Sequence[Match]) -> None:
    _set_status(matches, Match.Status.OVERDUE)
    # One notice for all the matches that missed the same time.
    for once, together in _by(lambda match: f"overdue:{match.round_id}:{match.starts_at.timestamp()}", matches).items():
        record_each(kinds.MATCH_OVERDUE, together, once=once)


def _mark_stalled(matches: Sequence[Match]) -> None:
    _set_status(matches, Match.Status.OVERDUE)
    record_each(kinds.GAME_STALLED, matches)


def _set_status(matches: Sequence[Match], status: str) -> None:
    Match.objects.filter(pk__in=[match.pk for match in matches]).update(status=status)


def _by(key: Callable[[Match], Key], matches: Sequence[Match]) -> dict[Key, list[Match]]:
    groups = defaultdict(list)
    for match in matches:
        groups[key(match)].append(match)
    return groups
