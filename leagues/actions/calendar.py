"""Canceling a night of a running season, and adding or removing one of its matches."""

from datetime import date

from django.core.exceptions import ValidationError

from games.common.users import User
from leagues import inputs
from leagues.access import require_organiser
from leagues.competition.results import Pairing
from leagues.events import kinds, record
from leagues.events.consequences import note_warnings
from leagues.events.rendering import spoken_day
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import Match, Round, Season, Team
from leagues.queries.clashes import double_bookings, in_the_past
from leagues.queries.teams import pairs_by_id
from leagues.services.calendar import add_rounds, check_calendar
from leagues.services.locks import lock_match, lock_season
from leagues.services.matches import cancel_matches, new_match, save_matches
from leagues.services.relayout import lay_out_again, moves_in_figures


def cancel_night(user: User, season: Season, night: date, reason: str = "") -> Season:
    """Skip that date, and move what was to be played on it, and all that follows, along."""
    organiser, reason = require_organiser(user, season.league), inputs.one_line(reason, "reason")
    with lock_season(season):
        if season.is_open or season.is_finished:
            raise ValidationError("Only a season that is under way has nights to cancel. Until then, skip the date.")
        if not season.days_between_rounds:
            raise ValidationError(f"{season} is played in one sitting. Move its rounds instead.")
        if night in season.nights.skipped:
            raise invalid("date", f"There is already no play on {spoken_day(night)}.")
        dates = {round_.pk: round_.night for round_ in season.calendar.all()}
        season.skip_dates = [*season.skip_dates, night.isoformat()]
        check_calendar(season)
        moved = lay_out_again(season, since=night)
        if not any(dates[round_.pk] == night for round_ in moved):
            raise invalid("date", f"No round is left to be played on {spoken_day(night)}.")
        record(kinds.NIGHT_CANCELED, season, organiser, night=night, reason=reason, **moves_in_figures(season, moved))
        season_changed(season)
    return season


def add_match(user: User, season: Season, home: int, away: int, round_number: int) -> Match:
    """Between two teams, by their ids. The number after the last round's adds a round."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        _require_loose_schedule(season)
        pairs = pairs_by_id(season.teams.filter(status=Team.Status.ACTIVE, pk__in=[home, away]))
        for field, pk in {"home": home, "away": away}.items():
            if pk not in pairs:
                raise invalid(field, "Choose a team that is playing in this season.")
        if home == away:
            raise invalid("away", "Choose two different teams.")
        if pairs[home].team.division != pairs[away].team.division:
            raise invalid("away", f"{pairs[home].team} and {pairs[away].team} play apart. Choose two that can meet.")
        round_ = _round(season, round_number)
        for team, _ in pairs.values():
            if other := round_.matches.of_team(team).first():
                raise invalid("round", f"{team} already has a match in {round_}: {other}. Choose another round.")
        match = new_match(season, round_, Pairing(home, away), pairs)
        match.had_notice = not any(in_the_past(match.starts_at))
        note_warnings([*in_the_past(match.starts_at), *double_bookings([match], match.starts_at)])
        save_matches(season, [match])
        match = season.matches.in_full().get(pk=match.pk)
        record(kinds.MATCH_ADDED, match, organiser)
        season_changed(season)
    return match


def remove_match(user: User, match: Match) -> None:
    """A last round that is left with no match goes with it."""
    organiser = require_organiser(user, match.season.league)
    with lock_match(match):
        _require_loose_schedule(season := match.season)
        if match.has_begun:
            raise ValidationError(f"{match} has begun, so it cannot be removed. A ruling can make it void.")
        last = season.matches.exclude(pk=match.pk).last()
        if last is None:
            raise ValidationError("This is the season's only match. Take back the start instead.")
        cancel_matches([match], kinds.MATCH_REMOVED, organiser)
        season.calendar.filter(number__gt=last.round.number).delete()
        season_changed(season)


def _require_loose_schedule(season: Season) -> None:
    if season.is_open:
        raise ValidationError(f"{season} has no schedule until it starts.")
    if not format_of(season).has_loose_schedule:
        raise ValidationError("Matches can be added and removed only in a round robin. Here the results decide them.")
    if season.brackets.exists():
        raise ValidationError("The playoffs are drawn, so no match can be added or removed. Take back the draw first.")


def _round(season: Season, number: int) -> Round:
    rounds = season.calendar.count()
    if not 1 <= number <= rounds + 1:
        raise invalid("round", f"Choose a round from 1 to {rounds}, or {rounds + 1} for a new one.")
    return add_rounds(season, 1)[0] if number > rounds else season.calendar.get(number=number)
