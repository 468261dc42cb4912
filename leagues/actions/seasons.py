"""Opening a season, its settings, and making the next from it."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.common.users import User
from games.house_rules.sentences import rules_in_brief
from leagues import inputs
from leagues.access import require_organiser
from leagues.competition.divisions import promote_and_relegate
from leagues.competition.tiebreaks import TIEBREAKS
from leagues.events import kinds, record, record_each
from leagues.events.consequences import note_warnings
from leagues.formats import format_of, season_changed
from leagues.formats.pools import finishing_order
from leagues.formats.standings import standings
from leagues.inputs import invalid
from leagues.models import League, Member, Notice, Season, Team
from leagues.queries.check_ins import check_in_is_open
from leagues.queries.teams import pairs_by_id
from leagues.services.allowances import SEASONS
from leagues.services.calendar import check_calendar
from leagues.services.locks import lock_league, lock_season
from leagues.services.relayout import follow_calendar
from leagues.services.rosters import delete_teams, save_teams
from leagues.services.scoring import as_stored, check_scoring
from leagues.services.series import skip_deleted_night
from leagues.services.timing import change_grace, update_calendars
from leagues.services.waiting import announce_entries

SHAPE = ("format", "legs", "rounds", "divisions", "table_limit", "round_limit")
FIXED_AT_START = (*SHAPE, "venue", "first_round", "best_of", "games_per_match", "check_in_minutes", "auto_start")
CALENDAR = ("days_between_rounds", "start_times", "skip_dates")
FIXED_AT_PLAYOFFS = (
    "playoff_teams",
    "playoff_format",
    "playoff_best_of",
    "tiebreaks",
    "league_points",
    "pools",
    "rank_by",
)
ALWAYS_OPEN = ("name", "grace_minutes", "turn_seconds", "bot_substitutes", "promotion_places", "max_teams", "rules")
SEASON_SETTINGS = ALWAYS_OPEN + CALENDAR + FIXED_AT_START + FIXED_AT_PLAYOFFS


def create_season(user: User, league: League, **settings: Any) -> Season:
    """`settings` are any of `SEASON_SETTINGS`. `name` and `first_round` are needed."""
    with lock_league(league):
        organiser = require_organiser(user, league)
        if settings.get("auto_start") and len(settings.get("start_times", ())) < 2 and not settings.get("skip_dates"):
            settings.setdefault("days_between_rounds", 0)
        season = Season(league=league, **as_stored(settings))
        check_season(season)
        _warn_if_past(season)
        SEASONS.spend(user)
        season.save()
        record(kinds.SEASON_OPENED, season, organiser)
    return season


def fixed_settings(season: Season) -> tuple[str, ...]:
    if season.is_open:
        return ()
    fixed = tuple(field for field in FIXED_AT_START if field != "rounds" or not format_of(season).can_add_rounds)
    return fixed + (FIXED_AT_PLAYOFFS if season.brackets.exists() else ())


def update_season(user: User, season: Season, **settings: Any) -> Season:
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        changes = {field: value for field, value in as_stored(settings).items() if value != getattr(season, field)}
        if fixed := next((field for field in fixed_settings(season) if field in changes), None):
            when = "the season has started" if fixed in FIXED_AT_START else "the bracket is drawn"
            raise invalid(fixed, f"This cannot change once {when}.")
        grace, nights, rules = season.grace, season.nights, season.ruleset
        was_by_person = season.is_by_person
        for field, value in changes.items():
            setattr(season, field, value)
        check_season(season)
        _follow_kind_of_entry(user, season, was_by_person, organiser)
        if season.is_open:
            _follow_first_round(season, organiser)
        else:
            follow_calendar(season, nights, organiser)
        if "rounds" in changes and not season.is_open:
            format_of(season).change_rounds(organiser)
        if season.grace != grace:
            change_grace(season, by=season.grace - grace)
        if season.ruleset != rules:
            record(kinds.SEASON_RULES_CHANGED, season, organiser, rules=rules_in_brief(season.ruleset))
        if "pools" in changes and season.pools and season.is_open:
            # Last season's tiers would make uneven pools.
            season.teams.exclude(former_division=None).update(division=None, former_division=None)
        if "name" in changes:
            update_calendars(season.league, season.matches.all())
        if changes:
            record(kinds.SEASON_CHANGED, season, organiser, settings=[field.replace("_", " ") for field in changes])
        season_changed(season)
    return season


def _follow_kind_of_entry(user: User, season: Season, was_by_person: bool, organiser: Member) -> None:
    """Those who were looking for a partner need none in a mixer, and are entered."""
    if season.is_by_person == was_by_person:
        return
    if season.teams.exists():
        entered = "teams of two have" if season.is_by_person else "single players have"
        raise invalid("format", f"This cannot change while {entered} entered. Withdraw them, or open a new season.")
    alone = [(Team(season=season), [each.member]) for each in season.partner_requests.select_related("member")]
    format_of(season).require_room(len(alone), "format")
    announce_entries(kinds.TEAM_ENTERED, save_teams(user, season, alone), organiser)


def _follow_first_round(season: Season, organiser: Member) -> None:
    """Being here now says nothing of a start that has been put off beyond its check-in."""
    _warn_if_past(season)
    if season.check_in_minutes and not check_in_is_open(season, timezone.now()):
        if season.check_ins.exists():
            record(kinds.CHECK_INS_CLEARED, season, organiser, starts_at=season.first_starts_at)
            season.check_ins.all().delete()
        season.check_in_announced = False


def _warn_if_past(season: Season) -> None:
    if season.auto_start and season.first_starts_at <= timezone.now():
        note_warnings(["The time of the first round has passed, so the season will start or be canceled at once."])


def delete_season(user: User, season: Season) -> None:
    organiser = require_organiser(user, season.league)
    with lock_league(season.league), lock_season(season):
        if not season.is_open:
            raise ValidationError("A season that has started cannot be deleted.")
        remove_season(season, organiser)
        if season.series and season.night:
            skip_deleted_night(season.series, season.night, timezone.now())


def remove_season(season: Season, organiser: Member, *, quietly: bool = False) -> None:
    """An open one, with its league locked."""
    Notice.objects.filter(event__night=season, kind=Notice.Kind.CHECK_IN).delete()
    if not quietly:
        record(kinds.SEASON_DELETED, season, organiser)
    delete_teams(season, list(season.teams.all()))
    Season.objects.filter(pk=season.pk).delete()


def create_next_season(user: User, season: Season, **settings: Any) -> Season:
    """An open season with the same settings and teams, and promotion and relegation proposed."""
    # Cached before the locks are taken, since a large season's take a while.
    standings(season)
    with lock_league(season.league), lock_season(season):
        require_organiser(user, season.league)
        if not season.is_finished:
            raise ValidationError(f"{season} is not finished, so its standings are not final.")
        if made := Season.objects.filter(previous=season).first():
            raise ValidationError(f"{made} has already been made from this season.")
        kept = {field: getattr(season, field) for field in SEASON_SETTINGS}
        kept["skip_dates"] = [day for day in season.skip_dates if day > timezone.now().date().isoformat()]
        following = create_season(user, season.league, **kept | settings, previous=season)
        _carry_teams(user, season, following)
    return following


def _carry_teams(user: User, season: Season, following: Season) -> None:
    pairs = pairs_by_id(season.teams.entered())
    members = season.league.members.filter(status=Member.Status.ACTIVE, places__season=season).in_bulk()
    staying = {pk for pk, (team, players) in pairs.items() if team.is_active and set(players) <= members.keys()}
    tables = standings(season).values()
    divisions = [finishing_order(season)] if season.pools else [[row.team for row in rows] for rows in tables]
    moved = promote_and_relegate(divisions, season.promotion_places, leaving=pairs.keys() - staying)
    order = [(level, pairs[pk]) for level, division in enumerate(moved, 1) for pk in division if pk in staying]
    carried = []
    for seed, (level, (old, players)) in enumerate(order, 1):
        team = Team(season=following, name="" if old.named_after_players else old.name, seed=seed)
        if following.divisions == season.divisions and not (season.pools or following.pools):
            team.division, team.former_division = level, old.division
        carried.append((team, [members[player] for player in players]))
    for old, players in pairs_by_id(season.teams.waiting()).values():
        if set(players) <= members.keys():
            team = Team(season=following, name="" if old.named_after_players else old.name)
            carried.append((team, [members[player] for player in players]))
    announce_entries(kinds.TEAM_CARRIED_OVER, save_teams(user, following, carried))
    short = [team for team, _ in pairs.values() if team.is_active and team.pk not in staying]
    record_each(kinds.TEAM_LEFT_OUT, short, following=following.name)


def check_season(season: Season) -> None:
    season.name = inputs.name(season.name)
    season.first_round = inputs.wall_time(season.first_round, "first_round").isoformat(timespec="minutes")
    season.clean_fields(exclude=["playoff_teams"])
    format_of(season).clean_settings()
    season.clean_fields()
    check_calendar(season)
    check_scoring(season)
    for place, tiebreak in enumerate(season.tiebreaks):
        if tiebreak not in TIEBREAKS:
            raise invalid("tiebreaks", f"Choose from {', '.join(TIEBREAKS)}.")
        if tiebreak in season.tiebreaks[:place]:
            raise invalid("tiebreaks", f"“{TIEBREAKS[tiebreak].label}” is there twice.")
