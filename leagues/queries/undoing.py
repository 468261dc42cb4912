"""What an organizer can still take back, and why not."""

from django.db.models import QuerySet
from django.utils.text import get_text_list

from leagues.models import PairedRound, Round, Season, Team

MOST_NAMED = 4


def reopening_obstacle(season: Season) -> str:
    if season.is_open:
        return f"{season} has not started."
    begun = list(season.matches.begun()[:2])
    if len(begun) > 1:
        return "The start cannot be taken back, since matches have been played or are under way."
    if begun:
        match = begun[0]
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


def why_outdated(round_: Round) -> str:
    playing = round_.matches.unplayed()
    idle = round_.season.teams.filter(
        status=Team.Status.ACTIVE, division__in=round_.paired.filter(is_outdated=True).values("division")
    )
    idle = idle.exclude(pk__in=playing.values("home")).exclude(pk__in=playing.values("away"))
    if not idle.exclude(byes__round=round_).exists():
        return "An earlier result has changed since it was paired."
    names = [team.name for team in idle]
    who = get_text_list(list(names), "and") if len(names) <= MOST_NAMED else f"{len(names)} teams"
    return f"As it is, {who} will sit it out."
