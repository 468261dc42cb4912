"""Reports that an organizer may read, and the sanctions that hold in a league."""

from django.db.models import QuerySet

from games.conduct.models import Report, SanctionQuerySet
from games.conduct.sanctions import explain, zone_of
from leagues.models import League, Member, Sanction


def reports_for(organiser: Member) -> QuerySet[Report]:
    """An organizer never learns of a report about themselves."""
    reports = Report.objects.filter(in_league__member__league=organiser.league_id).exclude(in_league__member=organiser)
    return reports.select_related("about", "game", "in_league__member__league")


def sanctions_in(league: League) -> SanctionQuerySet[Sanction]:
    return Sanction.objects.filter(member__league=league).select_related("member__user", "member__league")


def explain_longest(sanctions: SanctionQuerySet[Sanction]) -> str:
    """Empty if there is none."""
    sanction = sanctions.select_related("member__user", "member__league").order_by("until").last()
    return explain_sanction(sanction) if sanction else ""


def why_suspended(member: Member) -> str:
    """Empty if they are not."""
    return explain_longest(Sanction.objects.filter(member=member).suspensions())


def explain_sanction(sanction: Sanction) -> str:
    league = sanction.member.league
    where = f"from {league}" if sanction.is_suspension else f"in {league}"
    return explain(sanction, "An organizer", where, zone_of(sanction.member.user, league.zone))
