"""Starting a season, its playoffs and its rounds."""

from collections.abc import Mapping, Sequence
from random import SystemRandom

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.users import User
from leagues import inputs, limits
from leagues.access import require_organiser
from leagues.competition.round_robin import round_robin
from leagues.competition.seeding import seed_order
from leagues.competition.swiss import most_rounds, usual_rounds
from leagues.inputs import invalid
from leagues.models import Member, Round, Season, Team
from leagues.queries.seeds import proposed_divisions, proposed_playoff_seeds, proposed_playoff_start, proposed_seeds
from leagues.running.brackets import make_brackets, undo_playoffs
from leagues.running.fixtures import make_rounds, new_match, save_matches, teams_by_id
from leagues.running.locks import changing
from leagues.running.log import log_season
from leagues.running.news import Kind, News, about_team, tell
from leagues.running.rosters import delete_team
from leagues.running.swiss import unpair_waiting_round
from leagues.running.timing import move

Numbers = Mapping[int, int]
"""A number for each team, by the team's id."""


def start_season(user: User, season: Season, seeds: Numbers | None = None, divisions: Numbers | None = None) -> Season:
    """Make the schedule. Teams left out of `seeds` or `divisions` go where proposed; level seeds are drawn."""
    organiser = require_organiser(user, season.league)
    with changing(season):
        if not season.is_open:
            raise ValidationError(f"{season} has already started.")
        _drop_unanswered(season)
        teams = teams_by_id(season)
        if len(teams) < 2:
            raise ValidationError(f"A season needs at least 2 teams, and this one has {len(teams)}.")
        order = _draw(season, organiser, _overlaid(proposed_seeds(teams.values()), seeds, "seeds"), teams)
        fields = _divide(season, [teams[pk] for pk in order], divisions)
        season.status, season.started_at = Season.Status.RUNNING, timezone.now()
        _schedule(season, fields, teams)
        season.partner_requests.all().delete()
        log_season(season, organiser, f"started with {len(teams)} teams.")
        players = [member for team in teams.values() for member in team.members]
        first = season.calendar.get(number=1).starts_at
        title, text = f"{season} has started", "The schedule is out. The first round is set for"
        tell(season.league, News(players, Kind.SCHEDULE, title, text, season.get_absolute_url(), [first]))
    return season


def start_playoffs(
    user: User,
    season: Season,
    seeds: Numbers | None = None,
    first_round: str = "",
    days_between_rounds: int | None = None,
) -> Season:
    """Confirm the seeds, which are the ranks in the table unless given. Level ones are drawn."""
    organiser = require_organiser(user, season.league)
    with changing(season):
        if not season.awaits_seeds:
            raise ValidationError("Playoffs are drawn once, in a season that has them, when every match is decided.")
        first = inputs.wall_time(first_round, "first_round") if first_round else proposed_playoff_start(season)
        days = season.days_between_rounds if days_between_rounds is None else days_between_rounds
        if not 0 <= days <= limits.DAYS_BETWEEN_ROUNDS:
            raise invalid("days_between_rounds", f"Give a number from 0 to {limits.DAYS_BETWEEN_ROUNDS}.")
        teams = teams_by_id(season)
        numbers = _overlaid(proposed_playoff_seeds(season), seeds, "seeds")
        fields = {}
        for level in season.levels:
            within = {pk: number for pk, number in numbers.items() if teams[pk].division == level}
            if len(within) > 1:
                cut = sorted(within.values())[: season.playoff_teams][-1]
                contenders = {pk: number for pk, number in within.items() if number <= cut}
                fields[level] = _draw(season, organiser, contenders, teams)[: season.playoff_teams]
                log_season(season, organiser, f"playoff seeds confirmed: {_names(fields[level], teams)}.")
        make_brackets(season, fields, first, days, playoff=True)
    return season


def cancel_playoff_draw(user: User, season: Season) -> Season:
    organiser = require_organiser(user, season.league)
    with changing(season):
        if not season.calendar.filter(is_playoff=True).exists():
            raise ValidationError("No playoffs are drawn.")
        undo_playoffs(season)
        log_season(season, organiser, "the playoff draw was taken back.")
    return season


def call_round(user: User, round_: Round) -> Round:
    """Start a round of an in-person season now."""
    organiser = require_organiser(user, round_.season.league)
    with changing(season := round_.season):
        if season.is_online:
            raise ValidationError("Online matches start when their four players are ready.")
        matches = list(season.matches.filter(round=round_))
        if not matches:
            raise ValidationError(f"{round_} has no matches until the results before it are in.")
        now = timezone.now().replace(microsecond=0)
        if season.calendar.filter(pk=round_.pk, called=False).update(called=True, starts_at=now):
            for match in matches:
                if match.is_unplayed:
                    move(match, now)
            log_season(season, organiser, f"{round_} started.")
        round_.refresh_from_db()
    return round_


def pair_again(user: User, season: Season) -> Season:
    """Pair an in-person Swiss round afresh, as after a correction or a withdrawal."""
    organiser = require_organiser(user, season.league)
    with changing(season):
        undone = [level for level in season.levels if season.is_swiss and unpair_waiting_round(season, level)]
        if season.is_open or not undone:
            raise ValidationError("Only an in-person Swiss round that has not started can be paired again.")
        log_season(season, organiser, "the waiting round was paired again.")
    return season


def _drop_unanswered(season: Season) -> None:
    for team in season.teams.filter(status=Team.Status.PENDING):
        text = f"{season} started before the entry of {team} was accepted."
        tell(season.league, about_team(team, f"{team} is not entered", text, gone=True))
        delete_team(team)


def _overlaid(proposed: Numbers, given: Numbers | None, field: str) -> dict[int, int]:
    if strangers := set(given or ()) - set(proposed):
        raise invalid(field, f"Team {min(strangers)} is not playing in this season. Reload and try again.")
    return {**proposed, **(given or {})}


def _draw(season: Season, organiser: Member, numbers: Numbers, teams: Mapping[int, Team]) -> list[int]:
    order, draws = seed_order(numbers, SystemRandom().shuffle)
    for drawn in draws:
        log_season(season, organiser, f"teams with the same seed were drawn in this order: {_names(drawn, teams)}.")
    return order


def _names(order: Sequence[int], teams: Mapping[int, Team]) -> str:
    return ", ".join(teams[pk].name for pk in order)


def _divide(season: Season, order: Sequence[Team], chosen: Numbers | None) -> dict[int, list[int]]:
    """Store each team's seed and division, and return each division's teams in seed order."""
    placed = _overlaid(proposed_divisions(season, order), chosen, "divisions")
    fields: dict[int, list[int]] = {level: [] for level in season.levels}
    for seed, team in enumerate(order, 1):
        if placed[team.pk] not in fields:
            raise invalid("divisions", f"{team}: choose a division from 1 to {season.divisions}.")
        team.seed, team.division = seed, placed[team.pk]
        fields[placed[team.pk]].append(team.pk)
    for level, field in fields.items():
        if len(field) < 2:
            raise invalid("divisions", f"Division {level} needs at least 2 teams. Move some, or have fewer divisions.")
        if season.format == Season.Format.ROUND_ROBIN and len(field) > limits.TEAMS_IN_ROUND_ROBIN:
            most = limits.TEAMS_IN_ROUND_ROBIN
            raise invalid("divisions", f"A round robin takes at most {most} teams. Add a division, or play Swiss.")
    Team.objects.bulk_update(order, ["seed", "division"])
    return fields


def _schedule(season: Season, fields: Mapping[int, list[int]], teams: Mapping[int, Team]) -> None:
    """The matches of a Swiss or knockout season then follow as any others do, from `advance`."""
    first, days = season.first_wall_time, season.days_between_rounds
    if season.is_knockout:
        make_brackets(season, fields, first, days, playoff=False)
    elif season.is_swiss:
        make_rounds(
            season, _swiss_rounds(season, [len(field) for field in fields.values()]), first, days, playoff=False
        )
    else:
        plans = [round_robin(field, season.legs) for field in fields.values()]
        rounds = make_rounds(season, max(map(len, plans)), first, days, playoff=False)
        matches = [
            new_match(season, round_, pairing, teams)
            for plan in plans
            for round_, pairings in zip(rounds, plan, strict=False)
            for pairing in pairings
        ]
        save_matches(season, matches)


def _swiss_rounds(season: Season, sizes: Sequence[int]) -> int:
    most = min(map(most_rounds, sizes))
    if season.rounds and season.rounds > most:
        raise invalid("rounds", f"{min(sizes)} teams can play at most {most} Swiss rounds without a rematch.")
    return season.rounds or min(most, usual_rounds(max(sizes)))
