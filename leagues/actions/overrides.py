"""An organizer's own choice in place of the site's: a team's division, its opponents, a match's table."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from games.common.users import User
from leagues import limits
from leagues.access import require_organiser
from leagues.events import kinds, record, record_each
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import Match, Round, Season, Team
from leagues.queries.undoing import outdated_rounds
from leagues.services.locks import lock_match, lock_season, lock_team
from leagues.services.table_numbers import trade_tables
from leagues.services.waiting_rounds import review_pairings


def set_division(user: User, team: Team, division: int | None) -> Team:
    """Before the start, as to overrule a promotion. None leaves it to the start."""
    organiser = require_organiser(user, team.season.league)
    with lock_team(team):
        season, word = team.season, team.season.division_word
        if not season.is_open:
            raise ValidationError(f"{season} has started, so its {word}s are fixed. Take back the start to change one.")
        if division is not None and division not in season.levels:
            raise invalid("division", f"Choose a {word} from 1 to {season.divisions}.")
        if division != team.division:
            team.division = division
            team.save()
            kind = kinds.DIVISION_CHANGED if division else kinds.DIVISION_CLEARED
            record(kind, team, organiser, division=division and f"{word} {division}")
            season_changed(season)
    return team


def set_table(user: User, match: Match, table_number: int) -> Match:
    """If another match has that table at the time, the two trade."""
    organiser = require_organiser(user, match.season.league)
    with lock_match(match):
        if match.season.is_online:
            raise ValidationError("Online matches have no table numbers.")
        if not match.is_unplayed:
            raise ValidationError("This match has a result, so its table cannot change.")
        if not 1 <= table_number <= limits.TABLES:
            raise invalid("table_number", f"Give a number from 1 to {limits.TABLES}.")
        if table_number != match.table_number:
            trade_tables(match, table_number, organiser)
            season_changed(match.season)
    return match


def swap_teams(user: User, round_: Round, teams: Sequence[int]) -> Round:
    """Two teams trade opponents in this round, or one takes the other's bye. In a bracket they trade seeds."""
    organiser = require_organiser(user, round_.season.league)
    with lock_season(season := round_.season):
        if len(teams) != 2 or teams[0] == teams[1]:
            raise invalid("teams", f"Choose two different {season.entry_word}s.")
        if not (fresh := season.calendar.filter(pk=round_.pk).first()):
            raise ValidationError(f"{round_} has just been removed.")
        format_ = format_of(season)
        places = {place.team.pk: place for place in format_.places_to_swap(fresh)}
        if stuck := [team for team in teams if team not in places]:
            raise invalid("teams", _why_not_swapped(fresh, stuck[0]))
        one, other = (places[team] for team in teams)
        if one.division != other.division:
            raise invalid("teams", f"{one.team} and {other.team} are in different {season.division_word}s.")
        if one.partner == other.team:
            raise invalid("teams", f"{one.team} and {other.team} are partners, so swapping them changes nothing.")
        if one.match == other.match and not one.partner and (one.match or not one.bracket):
            how = "play each other" if one.match else "both have a bye"
            raise invalid("teams", f"{one.team} and {other.team} {how}, so swapping them changes nothing.")
        format_.swap(fresh, one, other, organiser)
        season_changed(season)
    return fresh


def keep_pairings(user: User, season: Season) -> Season:
    """Turn down the offer to pair a Swiss round again. Harmless if repeated."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        if rounds := outdated_rounds([season]):
            review_pairings(season, accept=True)
            record_each(kinds.PAIRINGS_KEPT, rounds, organiser)
    return season


def _why_not_swapped(round_: Round, pk: int) -> str:
    team = round_.season.teams.filter(pk=pk).first()
    if team is None:
        return f"Team {pk} is not playing in this season."
    if match := round_.matches.of_team(team).begun().first():
        return f"{match} has begun, so {team} cannot be swapped."
    if team.is_withdrawn:
        return f"{team} has withdrawn."
    if round_.matches.exclude(bracket=None).exists():
        return f"{team} cannot be swapped: teams trade places only in a bracket's first round, before playing."
    return f"{team} has no pairing in {round_} that can still change."
