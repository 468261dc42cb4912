"""Starting a season, its playoffs and its rounds."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Any

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.common import bulk
from games.common.users import User
from leagues import inputs, limits, steps
from leagues.access import require_organiser
from leagues.competition.seeding import seed_order
from leagues.events import kinds, record
from leagues.events.consequences import note_warnings
from leagues.formats import format_of, season_changed
from leagues.formats.pools import pooled_seeds
from leagues.formats.registry import playoff_format_of
from leagues.formats.seeds import proposed_divisions, proposed_playoff_seeds, proposed_playoff_start, proposed_seeds
from leagues.inputs import invalid
from leagues.models import Member, Round, Season, Team
from leagues.queries.check_ins import check_in_is_open
from leagues.services.brackets import undo_playoffs
from leagues.services.locks import lock_season
from leagues.services.rosters import delete_teams
from leagues.services.timing import move_all, set_round_time

Numbers = Mapping[int, int]
"""A number for each team, by the team's id."""
TEAMS_STARTED_AT_ONCE = 64


def start_season(user: User, season: Season, seeds: Numbers | None = None, divisions: Numbers | None = None) -> Season:
    """Make the schedule. Teams left out of `seeds` or `divisions` go where proposed; tied seeds are drawn."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        if not season.is_open:
            raise ValidationError(f"{season} has already started.")
        if check_in_is_open(season, timezone.now()):
            note_warnings(["This takes no notice of who has checked in, and draws no partners."])
        begin_season(season, organiser, seeds, divisions)
    season.refresh_from_db(from_queryset=Season.objects.select_related("league"))
    return season


def begin_season(
    season: Season,
    organiser: Member | None,
    seeds: Numbers | None = None,
    divisions: Numbers | None = None,
    once: str = "",
) -> None:
    """As `start_season`, of one that is open and locked. Those who have had a notice with `once` get no other."""
    delete_teams(season, list(season.teams.filter(status=Team.Status.PENDING)), kinds.ENTRY_UNANSWERED)
    teams = season.teams.entered().in_bulk()
    if len(teams) < (least := format_of(season).least_entries):
        raise ValidationError(f"A season needs at least {least} {season.entry_word}s, and this one has {len(teams)}.")
    order = _draw(season, organiser, _overlaid(proposed_seeds(teams.values()), seeds, "seeds"), teams)
    entries = _divide(season, [teams[pk] for pk in order], divisions)
    format_of(season).start(entries)
    season.partner_requests.all().delete()
    by = organiser.pk if organiser else None
    if steps.are_waiting(season.league_id) or len(teams) > TEAMS_STARTED_AT_ONCE:
        season.is_starting = True
        season.save()
        steps.later(season.league_id, finish_starting, season.pk, by, once)
    else:
        record_start(season.pk, by, once)
        _begin(season)


@steps.step
def finish_starting(season_id: int, organiser: int | None, once: str = "") -> None:
    with lock_season(season := Season(pk=season_id), starting=True):
        steps.later(season.league_id, record_start, season_id, organiser, once)
        _begin(season)


@steps.step
def record_start(season_id: int, organiser: int | None, once: str = "") -> None:
    season = Season.objects.select_related("league").filter(pk=season_id).first()
    if season is None or not season.calendar.exists():
        return
    figures: dict[str, Any] = {
        "count": season.teams.entered().count(),
        "starts_at": season.calendar.get(number=1).starts_at,
    }
    record(kinds.SEASON_STARTED, season, Member.objects.filter(pk=organiser or 0).first(), once=once, **figures)


def _begin(season: Season) -> None:
    season.status, season.started_at, season.is_starting = Season.Status.RUNNING, timezone.now(), False
    season.save()
    season_changed(season)


def start_playoffs(
    user: User,
    season: Season,
    seeds: Numbers | None = None,
    first_round: str = "",
    days_between_rounds: int | None = None,
) -> Season:
    """Confirm the seeds, which are the ranks in the standings unless given. Tied ones are drawn."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        if not season.awaits_seeds:
            raise ValidationError("Playoffs are drawn once, in a season that has them, when every match is decided.")
        draw_playoffs(season, organiser, seeds, first_round, days_between_rounds)
    return season


def draw_playoffs(
    season: Season,
    organiser: Member | None,
    seeds: Numbers | None = None,
    first_round: str = "",
    days_between_rounds: int | None = None,
) -> None:
    """As `start_playoffs`, of a season that awaits them and is locked."""
    first = inputs.wall_time(first_round, "first_round") if first_round else proposed_playoff_start(season)
    days = season.days_between_rounds if days_between_rounds is None else days_between_rounds
    if not 0 <= days <= limits.DAYS_BETWEEN_ROUNDS:
        raise invalid("days_between_rounds", f"Give a number from 0 to {limits.DAYS_BETWEEN_ROUNDS}.")
    teams = season.teams.in_bulk()
    numbers = _overlaid(proposed_playoff_seeds(season), seeds, "seeds")
    entries = _playoff_entries(season, organiser, numbers, teams)
    for seeded in entries.values():
        record(kinds.PLAYOFFS_SEEDED, season, organiser, teams=[teams[pk].name for pk in seeded])
    season.playoffs_begin = first.isoformat(timespec="minutes")
    season.days_between_playoffs = None if days == season.days_between_rounds else days
    playoff_format_of(season).start_playoffs(entries)
    season_changed(season)


def _playoff_entries(
    season: Season, organiser: Member | None, numbers: Numbers, teams: Mapping[int, Team]
) -> dict[int, list[int]]:
    """The seeds of each division's bracket, or of the one that pools feed."""
    entries = {}
    for level in season.levels:
        within = {pk: number for pk, number in numbers.items() if teams[pk].division == level}
        if len(within) >= (1 if season.pools else 2):
            cut = sorted(within.values())[: season.playoff_teams][-1]
            contenders = {pk: number for pk, number in within.items() if number <= cut}
            entries[level] = _draw(season, organiser, contenders, teams)[: season.playoff_teams]
    return {1: pooled_seeds(season, entries, numbers)} if season.pools else entries


def cancel_playoff_draw(user: User, season: Season) -> Season:
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        if not season.calendar.filter(is_playoff=True).exists():
            raise ValidationError("No playoffs are drawn.")
        undo_playoffs(season)
        record(kinds.PLAYOFFS_CANCELED, season, organiser)
        season_changed(season)
    return season


def call_round(user: User, round_: Round) -> Round:
    """Start a round of an in-person season now."""
    organiser = require_organiser(user, round_.season.league)
    with lock_season(season := round_.season):
        if season.is_online:
            raise ValidationError("Online matches start when their four players are ready.")
        matches = season.matches.filter(round=round_)
        if not matches.exists():
            raise ValidationError(f"{round_} has no matches until the results before it are in.")
        now = timezone.now().replace(microsecond=0)
        if season.calendar.filter(pk=round_.pk, called=False).update(called=True):
            set_round_time(round_, now)
            move_all(season, matches.unplayed(), now)
            record(kinds.ROUND_STARTED, round_, organiser)
        season_changed(season)
        round_.refresh_from_db()
    return round_


def pair_again(user: User, season: Season) -> Season:
    """Pair a Swiss round that has not begun again, as after a correction or a withdrawal."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        format_of(season).pair_again()
        record(kinds.ROUND_PAIRED_AGAIN, season, organiser)
        season_changed(season)
    return season


def _overlaid(proposed: Numbers, given: Numbers | None, field: str) -> dict[int, int]:
    if strangers := set(given or ()) - set(proposed):
        raise invalid(field, f"Team {min(strangers)} is not playing in this season. Reload and try again.")
    return {**proposed, **(given or {})}


def _draw(season: Season, organiser: Member | None, numbers: Numbers, teams: Mapping[int, Team]) -> list[int]:
    order, draws = seed_order(numbers, SystemRandom().shuffle)
    for drawn in draws:
        record(kinds.SEEDS_DRAWN, season, organiser, teams=[teams[pk].name for pk in drawn])
    return order


def _divide(season: Season, order: Sequence[Team], chosen: Numbers | None) -> dict[int, list[int]]:
    """Store each team's seed and division, and return each division's teams in seed order."""
    placed = _overlaid(proposed := proposed_divisions(season, order), chosen, "divisions")
    entries: dict[int, list[int]] = {level: [] for level in season.levels}
    for seed, team in enumerate(order, 1):
        if placed[team.pk] not in entries:
            raise invalid("divisions", f"{team}: choose a {season.division_word} from 1 to {season.divisions}.")
        team.division_by_default = team.division is None and placed[team.pk] == proposed[team.pk]
        team.seed, team.division = seed, placed[team.pk]
        entries[placed[team.pk]].append(team.pk)
    advice = f"Move some, or have fewer {season.division_word}s."
    for level, division in entries.items():
        if len(division) < 2:
            raise invalid("divisions", f"{season.division_word.capitalize()} {level} needs at least 2 teams. {advice}")
    bulk.update(order, "seed", "division", "division_by_default")
    return entries
