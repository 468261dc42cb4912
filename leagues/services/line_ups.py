"""Changing who sits in a match. Games that are over keep the lineup that played them."""

from leagues.models import Match, Member, Season, TeamPlayer
from leagues.models.match import SEAT_FIELDS, seat_fields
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
    for match in season.matches.unplayed().seating([member]).in_full():
        team = match.home if member in match.seated("home") else match.away
        own = TeamPlayer.objects.filter(team=team).select_related("member__user")
        resting = [player.member for player in own if player.member not in match.line_up.values()]
        if not match.is_live and not own.filter(member=member).exists():
            hand_over_seat(match, member, resting[0])
