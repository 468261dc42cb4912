"""Swiss rounds that are paired but have not begun, and whether their pairings still fit the teams and results."""

from collections.abc import Mapping

from django.db.models import F, Max

from leagues.models import Adjustment, Bye, PairedRound, Season, Team
from leagues.queries.editions import digest


def last_paired(season: Season) -> dict[int, int]:
    """The number of each division's latest round."""
    divisions = season.matches.filter(bracket=None).order_by().values("division")
    return dict(divisions.annotate(last=Max("round__number")).values_list("division", "last"))


def waiting_rounds(season: Season) -> dict[int, int]:
    """As `last_paired`, for the divisions in which nobody has sat down to it."""
    if season.is_open or season.brackets.exists():
        return {}
    last = last_paired(season)
    latest = season.matches.filter(round__number__in=set(last.values())).order_by()
    begun = set(latest.begun().values_list("division", "round__number"))
    called = set(season.calendar.filter(called=True).values_list("number", flat=True))
    return {level: number for level, number in last.items() if (level, number) not in begun and number not in called}


def review_pairings(season: Season, *, accept: bool = False) -> None:
    """Note what each waiting round was paired from, and whether that has changed. To `accept` is to let it stand."""
    stored = PairedRound.objects.filter(round__season=season).annotate(number=F("round__number"))
    known = {(each.division, each.number): each for each in stored}
    waiting = waiting_rounds(season)
    for (level, number), (results, idle) in _circumstances(season, waiting).items():
        paired = known.pop((level, number), None) or PairedRound.objects.create(
            round=season.calendar.get(number=number), division=level, basis=digest(results, [])
        )
        now = digest(results, idle)
        basis = now if accept else paired.basis
        if (basis, basis != now) != (paired.basis, paired.is_outdated):
            PairedRound.objects.filter(pk=paired.pk).update(basis=basis, is_outdated=basis != now)
    if known:
        PairedRound.objects.filter(pk__in=[each.pk for each in known.values()]).delete()


def _circumstances(season: Season, waiting: Mapping[int, int]) -> dict[tuple[int, int], tuple[list[object], list[int]]]:
    """For each waiting round, the results and adjustments so far, and the teams with neither opponents nor its bye."""
    if not waiting:
        return {}
    active = dict(season.teams.filter(status=Team.Status.ACTIVE).values_list("id", "division"))
    results: dict[int, list[object]] = {level: [] for level in waiting}
    byes = Bye.objects.filter(round__season=season).values_list("team", "team__division", "round__number")
    occupied = {team for team, level, number in byes if waiting.get(level or 1) == number}
    matches = season.matches.filter(division__in=waiting).order_by("id")
    columns = "home", "away", "status", "winner", "home_games", "away_games"
    for level, number, home, away, *result in matches.values_list("division", "round__number", *columns):
        if number < waiting[level]:
            results[level].append((home, away, *result))
        elif home in active and away in active:
            occupied.update((home, away))
    adjustments = Adjustment.objects.filter(team__season=season, team__division__in=waiting)
    for division, *adjustment in adjustments.values_list("team__division", "team", "league_points"):
        results[division or 1].append(adjustment)
    idle = sorted(active.keys() - occupied)
    return {
        (level, number): (results[level], [team for team in idle if active[team] == level])
        for level, number in waiting.items()
    }
