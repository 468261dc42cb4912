"""Reports, and an organizer's mutes and suspensions."""

from django.core.exceptions import PermissionDenied, ValidationError

from games.actions.hosted import withdraw_readiness
from games.common.users import User
from games.conduct import reports, sanctions
from games.conduct.models import Report
from leagues.access import require_organiser
from leagues.events import kinds, record, record_each
from leagues.formats import format_of, season_changed
from leagues.models import League, Match, Member, MemberReport, Sanction, Season
from leagues.queries.check_ins import team_of
from leagues.services.locks import lock_member, lock_season
from leagues.services.rated_tables import vacate_seats


def take_report(league: League, report: int, about: User) -> bool:
    """False if it is about someone who has never been a member, or about the only organizer."""
    member = league.members.filter(user=about).first()
    readers = list(league.members.filter(is_organiser=True, user__is_active=True).exclude(user=about))
    if member is None or not readers:
        return False
    MemberReport.objects.create(report_id=report, member=member)
    record_each(kinds.GAME_REPORTED, readers)
    return True


def close_report(user: User, report: Report, outcome: str = "") -> None:
    """Take the report from `access.get_report`. Its sender hears that it was read, and no more."""
    with lock_member(member := report.in_league.member):
        require_organiser(user, member.league)
        if reports.close_report(user, report, outcome) and report.reporter not in (None, user):
            senders = member.league.members.filter(user=report.reporter)
            record_each(kinds.REPORT_CLOSED, senders, once=f"report:{report.pk}", sent_at=report.sent_at)


def sanction_member(user: User, member: Member, kind: str, hours: int, reason: str) -> Sanction:
    """Mute or suspend them from now. It takes the place of any of the same kind."""
    with lock_member(member):
        organiser = require_organiser(user, member.league)
        if member == organiser:
            raise ValidationError("You cannot mute or suspend yourself.")
        if member.user is None:
            raise ValidationError(f"{member} has no account, so there is nothing to mute or suspend.")
        sanction, is_new = sanctions.impose(Sanction.objects.filter(member=member), kind, hours, reason, member=member)
        if is_new:
            event = kinds.MEMBER_SUSPENDED if sanction.is_suspension else kinds.MEMBER_MUTED
            record(event, member, organiser, until=sanction.until, reason=sanction.reason)
            if sanction.is_suspension:
                _bench(member, sanction)
    return sanction


def lift_sanction(user: User, sanction: Sanction) -> Sanction:
    with lock_member(member := sanction.member):
        if (organiser := require_organiser(user, member.league)) == member:
            raise PermissionDenied(f"Another organizer has to lift your {sanction.kind}.")
        sanctions.lift(sanction)
        record(kinds.SANCTION_LIFTED, member, organiser, sanction=sanction.kind)
    return sanction


def _bench(member: Member, suspension: Sanction) -> None:
    """Take back whatever would have them begin a game. Their teams and results stay."""
    vacate_seats(member)
    member.partner_requests.all().delete()
    partners = set[Member]()
    for season in (
        member.league.seasons.exclude(status=Season.Status.FINISHED).filter(players__member=member).distinct()
    ):
        with lock_season(season):
            if not season.is_open:
                format_of(season).bench(member, suspension.until)
                season_changed(season)
            elif (team := team_of(member, season)) and season.first_starts_at < suspension.until:
                partners.update(set(team.members) - {member})
    member.check_ins.exclude(season__status=Season.Status.FINISHED).delete()
    for match in Match.objects.seating([member]).awaiting_play().in_full():
        seat = next(seat for seat, seated in match.line_up.items() if seated == member)
        if match.live_game:
            withdraw_readiness(match.live_game, seat)
        if match.starts_at < suspension.until:
            partners.add(match.line_up[seat.partner])
    record_each(kinds.PARTNER_SUSPENDED, partners, until=suspension.until)
