"""What is wrong with a time for a match or a round, in sentences for whoever chose it."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone
from django.utils.text import get_text_list

from games.common.plurals import counted
from leagues.competition.results import ENDS
from leagues.models import Match, Round, Season
from leagues.models.match import MatchQuerySet

MOST_LISTED = 5


def length_of(match: Match) -> timedelta:
    """How long it keeps its teams and its table. The season's own rounds never overlap, however close they are."""
    length = match.ends_at - match.starts_at
    return min(length, match.season.nights.shortest_gap or length)


def at_the_time_of(match: Match, starts_at: datetime) -> MatchQuerySet:
    """The season's matches that are still to be played while this one would be, maybe with this one."""
    season, length = match.season, length_of(match)
    near = season.matches.unplayed().filter(starts_at__gt=starts_at - length, starts_at__lt=starts_at + length)
    if season.days_between_rounds:
        return near
    # The rounds of one sitting all have the same time, but follow one another.
    return near.filter(round=match.round_id) | near.exclude(starts_at=F("round__starts_at"))


def double_bookings(matches: Sequence[Match], starts_at: datetime) -> Iterator[str]:
    """For matches of one round that would all begin at that time."""
    if not matches:
        return
    others = list(at_the_time_of(matches[0], starts_at).exclude(pk__in=[each.pk for each in matches]).for_listing())
    playing = {team for match in matches for team in match.team_ends}
    yield from in_two_places(playing, others)
    if (tables := matches[0].season.table_limit) and len(others) + len(matches) > tables:
        yield f"There will be {len(others) + len(matches)} matches at one time, on {counted(tables, 'table')}."


def in_two_places(teams: set[int], others: Sequence[Match]) -> Iterator[str]:
    clashes = [(team, other) for other in others for end in ENDS for team in other.teams(end) if team.pk in teams]
    if len(clashes) > MOST_LISTED:
        rounds = get_text_list(list(dict.fromkeys(other.round.name for _, other in clashes)), "and")
        who = counted(len({team for team, _ in clashes}), others[0].season.entry_word)
        yield f"{who} will be in two places: they also play then in {rounds}."
    else:
        yield from (
            f"{team} will be in two places: {other} ({other.label}) is at that time." for team, other in clashes
        )


def out_of_order(round_: Round, starts_at: datetime) -> Iterator[str]:
    if earlier := round_.season.calendar.filter(number__lt=round_.number, starts_at__gt=starts_at).first():
        yield f"{round_} will come before {earlier}."
    if later := _overtaken(round_.season, round_.number, starts_at):
        yield f"{round_} will come after {later}."


def holding_up(match: Match, starts_at: datetime) -> Iterator[str]:
    """For a match whose result the next round is drawn from."""
    if later := _overtaken(match.season, match.round.number, starts_at):
        yield f"It will come after {later}, which is drawn from its result."


def in_the_past(starts_at: datetime) -> Iterator[str]:
    # A form has no seconds, so "now" is up to a minute ago.
    if starts_at < timezone.now() - timedelta(minutes=1):
        yield "That time is in the past."


def _overtaken(season: Season, number: int, starts_at: datetime) -> Round | None:
    return season.calendar.filter(number__gt=number, starts_at__lt=starts_at).first()
