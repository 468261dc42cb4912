"""Changing who sits in a match. Games that are over keep the lineup that played them."""

from django.db.models import Q

from leagues.competition.results import End
from leagues.events import kinds, record
from leagues.models import Match, Member, Season, TeamPlayer
from leagues.models.match import SEAT_FIELDS, TEAM_FIELDS, MatchQuerySet, seat_fields, with_a_team
from leagues.queries.matches import busy_members
from leagues.services.live_games import follow_line_up


def hand_over_seat(match: Match, leaving: Member, arriving: Member) -> None:
    finished = [pad.pk for pad in match.pads.filter(north=None) if pad.sheet.winner or pad.is_set_aside]
    match.pads.filter(pk__in=finished).update(**seat_fields(match.line_up))
    for field in SEAT_FIELDS.values():
        if getattr(match, field) == leaving:
            setattr(match, field, arriving)
    follow_line_up(match)


def end_substitutions(season: Season, member: Member) -> None:
    """Give the seats that `member` was to fill as a substitute back to the teams' own players."""
    own = list(member.places.values_list("team", flat=True))
    for match in season.matches.unplayed().seating([member]).exclude(with_a_team(own)).in_full():
        _end_substitution(match, member)


def end_double_bookings(moved: MatchQuerySet) -> None:
    """After a move, for any substitute who has another match at the new time."""
    players = TeamPlayer.objects.filter(
        Q(*(("team__in", moved.values(field)) for field in TEAM_FIELDS), _connector=Q.OR)
    )
    places = set(players.values_list("team", "member"))
    for pk, *ids in moved.values_list("pk", *TEAM_FIELDS, *SEAT_FIELDS.values()):
        teams, seated = ids[: len(TEAM_FIELDS)], ids[len(TEAM_FIELDS) :]
        if substitutes := {member for member in seated if not {(team, member) for team in teams} & places}:
            match = Match.objects.in_full().get(pk=pk)
            for member in Member.objects.filter(pk__in=busy_members(match) & substitutes, bot=""):
                _end_substitution(match, member)


def _end_substitution(match: Match, member: Member) -> None:
    end: End = "home" if member in match.seated("home") else "away"
    own = [player.member for team in match.teams(end) for player in team.players.select_related("member__user")]
    if not match.is_live and member not in own:
        hand_over_seat(match, member, next(player for player in own if player not in match.line_up.values()))
        record(kinds.SUBSTITUTION_ENDED, match, member=member, end=end)
