"""Everything that leagues store about one user, for them to download."""

from typing import Any

from django.db.models import Q

from games.common.links import absolute
from games.common.users import User
from leagues.models import Announcement, Claim, LogEntry, Match, Member, Notice, RatedTable, Subscription
from leagues.models.match import in_a_seat


def user_data(user: User) -> dict[str, Any]:
    """Plain JSON values. Leagues that the user has left are included."""
    subscription = Subscription.objects.filter(user=user).first()
    return {
        "memberships": [_membership(member) for member in Member.objects.filter(user=user).select_related("league")],
        "notices": [
            {"at": notice.at.isoformat(), "league": notice.league.name}
            | {field: getattr(notice, field) for field in ("kind", "title", "text", "read")}
            for notice in Notice.objects.filter(user=user).select_related("league")
        ],
        "muted_mail": subscription.muted if subscription else [],
        "calendar_url": absolute(subscription.calendar_path) if subscription else None,
    }


def _membership(member: Member) -> dict[str, Any]:
    entries = LogEntry.objects.filter(Q(actor=member) | Q(subject=member)).select_related("subject")
    return {
        "league": member.league.name,
        "name": member.name,
        "status": member.status,
        "is_organiser": member.is_organiser,
        "joined_at": member.joined_at.isoformat(),
        "teams": [
            {"season": place.season.name, "name": place.team.name, "status": place.team.status}
            for place in member.places.select_related("season", "team").order_by("id")
        ],
        "matches": [_match(match, member) for match in Match.objects.seating([member]).with_everything()],
        "partner_requests": [
            {"season": request.season.name, "note": request.note}
            for request in member.partner_requests.select_related("season")
        ],
        "check_ins": list(member.check_ins.values_list("season__name", flat=True)),
        "announcements": list(Announcement.objects.filter(author=member).values_list("text", flat=True)),
        "rated_tables": list(RatedTable.objects.filter(in_a_seat([member])).values("game", "void_reason")),
        "sanctions": [
            {"kind": each.kind, "reason": each.reason, "until": each.until.isoformat(), "lifted": bool(each.lifted_at)}
            for each in member.sanctions.all()
        ],
        "claims": list(Claim.objects.filter(claimant=member).values_list("place__name", flat=True)),
        "log": [{"at": entry.at.isoformat(), "text": str(entry), "reason": entry.reason} for entry in entries],
    }


def _match(match: Match, member: Member) -> dict[str, Any]:
    return {
        "season": match.season.name,
        "round": match.label,
        "starts_at": match.starts_at.isoformat(),
        "home": match.home_name,
        "away": match.away_name,
        "seat": next(seat.value for seat, seated in match.line_up.items() if seated == member),
        "status": match.status,
        "winner": match.winning_end,
        "games": [{"id": game.game_id, "home": game.home, "away": game.away} for game in match.played_games],
    }
