"""Entering teams, changing them and withdrawing them."""

from collections import Counter
from collections.abc import Sequence

from django.core.exceptions import PermissionDenied, ValidationError

from games.users import User
from leagues import inputs
from leagues.access import require_member, require_organiser, require_team_voice
from leagues.competition.results import End
from leagues.inputs import invalid
from leagues.models import Match, Member, Season, Team
from leagues.running import outcomes
from leagues.running.locks import changing, changing_team
from leagues.running.log import log, log_season
from leagues.running.news import Kind, about_match, about_team, tell
from leagues.running.rosters import (
    Entrant,
    Roster,
    clear_other_offers,
    delete_team,
    end_substitutions,
    hand_over_seat,
    save_team,
    welcome,
)
from leagues.running.swiss import rounds_paired, unpair_waiting_round


def enter_team(user: User, season: Season, name: str, players: Sequence[Entrant], division: int | None = None) -> Team:
    """An organiser's entry stands. A member's waits for the partner or, for a plain name, an organiser."""
    entrant = require_member(user, season.league)
    with changing(season):
        if not season.is_open and not (entrant.is_organiser and season.is_swiss):
            raise ValidationError(f"{season} has started, so entries are closed.")
        if not entrant.is_organiser and (division or any(player.bot or player.email for player in players)):
            raise PermissionDenied("Only an organiser can choose a division, enter a bot or give an email address.")
        if division is not None and division not in season.levels:
            raise invalid("division", f"Choose a division from 1 to {season.divisions}.")
        roster = Roster(season)
        roster.check_room("name", 1)
        name, members = roster.check_team(name, players)
        team = save_team(season, name, members, invited=None if entrant.is_organiser else _partner(entrant, members))
        team.division = division
        if not season.is_open:
            _join_late(team, entrant)
        team.save()
        if team.is_active:
            news = about_team(team, f"You are entered in {season}", f"You play for {team}.", but=entrant)
        else:
            text = f"You are asked to play for {team} in {season}. Accept or decline on the team's page."
            news = about_team(team, f"Will you play for {team}?", text, but=entrant)
        tell(season.league, news)
    return team


def accept_team(user: User, team: Team) -> Team:
    """Harmless if repeated."""
    member = require_team_voice(user, team)
    with changing_team(team):
        if team.is_withdrawn:
            raise ValidationError(f"{team} has withdrawn.")
        if not team.is_active:
            if not member.is_organiser and team.players.filter(member=member, committed=True).exists():
                raise PermissionDenied("It is for your partner to accept.")
            clear_other_offers(team)
            team.players.update(committed=True)
            team.status = Team.Status.ACTIVE
            team.save()
            text = f"The entry is accepted: {team} plays in {team.season}."
            tell(team.season.league, about_team(team, f"{team} is entered", text, but=member))
    return team


def rename_team(user: User, team: Team, name: str) -> Team:
    member = require_team_voice(user, team)
    with changing_team(team):
        roster = Roster(team.season)
        roster.team_names.discard(team.name.casefold())
        old, team.name = team.name, roster.check_name(name)
        team.save()
        if old != team.name and not team.season.is_open:
            log_season(team.season, member, f"{old} is now called {team}.")
    return team


def replace_player(user: User, team: Team, leaving: int, arriving: Entrant) -> Team:
    """Change a player for good. Matches already played keep their line-ups."""
    organiser = require_organiser(user, team.season.league)
    with changing_team(team):
        season = team.season
        if not team.is_active or season.is_finished:
            raise ValidationError("Players can be replaced only in a team that is entered and still playing.")
        place = next((player for player in team.players.all() if player.member_id == leaving), None)
        if place is None:
            raise invalid("leaving", f"Choose one of the players of {team}.")
        old, new = place.member, Roster(season).free_member(arriving, "player")
        welcome(new, team.name)
        end_substitutions(season, new)
        place.member = new
        place.save()
        clear_other_offers(team)
        for match in season.matches.unplayed().of_team(team).in_full():
            if not match.is_live:
                hand_over_seat(match, old, new)
        log(season.league, organiser, f"joined {team} in {season}.", subject=new)
        log(season.league, organiser, f"no longer plays for {team} in {season}.", subject=old)
        tell(season.league, about_team(team, f"{team} has a new player", "See the team's page for its line-up."))
    return team


def withdraw_team(user: User, team: Team, *, void: bool = False, reason: str = "") -> Team:
    """Before the start this removes the entry, and is how an invitation is declined.

    Later the team forfeits what it has not played. With `void`, an organiser strikes out all its table results.
    """
    member = require_organiser(user, team.season.league) if void else require_team_voice(user, team)
    reason = inputs.reason(reason) if void else inputs.one_line(reason, "reason")
    with changing_team(team):
        season = team.season
        if season.is_finished or team.voided or (team.is_withdrawn and not void):
            raise ValidationError(f"{team} is no longer playing.")
        if void and season.brackets.exists():
            raise invalid("void", "Results cannot be voided once a bracket is drawn. Withdraw the team without.")
        text = f"{team} is out of {season}. {reason}".strip()
        tell(season.league, about_team(team, f"{team} has withdrawn", text, but=member, gone=season.is_open))
        team.status, team.voided = Team.Status.WITHDRAWN, void
        if season.is_open:
            delete_team(team)
            return team
        team.save()
        team.players.update(committed=False)
        _settle_matches(team)
        what = "Its results are void." if void else "It forfeits the matches it has not played."
        log_season(season, member, f"{team} withdrew. {what}", reason=reason)
    return team


def _partner(entrant: Member, members: Sequence[Member]) -> Member:
    if entrant not in members:
        raise PermissionDenied("You can enter only a team that you play for. An organiser can enter others.")
    return next(member for member in members if member != entrant)


def _join_late(team: Team, organiser: Member) -> None:
    season = team.season
    sizes = Counter(season.teams.filter(status=Team.Status.ACTIVE).values_list("division", flat=True))
    team.division = team.division or min(reversed(season.levels), key=sizes.__getitem__)
    team.seed = season.teams.count()
    unpair_waiting_round(season, team.division)
    if season.brackets.exists() or rounds_paired(season, team.division) == season.calendar.count():
        raise ValidationError("The last round is already paired, so it is too late to add a team.")
    for member in team.members:
        end_substitutions(season, member)
    log_season(season, organiser, f"{team} was added, and plays from the next round to be paired.")


def _settle_matches(team: Team) -> None:
    matches = team.season.matches.of_team(team).in_full()
    news = []
    for match in matches.exclude(status=Match.Status.VOID) if team.voided else matches.unplayed():
        if team.voided:
            outcomes.void(match)
        else:
            outcomes.forfeit_for_withdrawal(match)
        text = f"{team} has withdrawn, so this match is {'void' if team.voided else 'yours by forfeit'}."
        opponents: End = "away" if match.home == team else "home"
        news.append(about_match(match, Kind.RULING, "Opponents withdrew", text, ends=[opponents]))
    tell(team.season.league, *news)
