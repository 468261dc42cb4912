"""What an organizer can still take back, and why not."""

from django.db.models import QuerySet

from leagues.models import PairedRound, Round, Season, Team


def reopening_obstacle(season: Season) -> str:
    if season.is_open:
        return f"{season} has not started."
    if match := season.matches.begun().first():
        how = "has begun" if match.is_unplayed else "has a result"
        return (
            f"The start cannot be taken back, since {match} ({match.label}) {how}. "
            "If that was a mistake, rule that match to be replayed first."
        )
    return sequel_obstacle(season)


def reinstating_obstacle(team: Team) -> str:
    if not team.is_withdrawn:
        return f"{team} has not withdrawn."
    if place := team.season.players.filter(committed=True, member__in=team.players.values("member")).first():
        return f"{place.member} now plays for {place.team}. Replace that player in one of the two teams first."
    return sequel_obstacle(team.season)


def sequel_obstacle(season: Season) -> str:
    following = Season.objects.filter(previous=season).first()
    return f"{following} has already been made from this season's final standings." if following else ""


def outdated_rounds(seasons: QuerySet[Season] | list[Season]) -> list[Round]:
    """The Swiss rounds that have not begun, and might be paired otherwise by now."""
    outdated = PairedRound.objects.filter(round__season__in=seasons, round__called=False, is_outdated=True)
    waiting = (
        each.round
        for each in outdated.select_related("round__season").order_by("round")
        if not each.round.matches.filter(division=each.division).begun().exists()
    )
    return list(dict.fromkeys(waiting))
