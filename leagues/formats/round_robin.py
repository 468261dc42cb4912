from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from leagues import limits, steps
from leagues.competition.round_robin import round_robin
from leagues.inputs import invalid
from leagues.models import Match, Round, Season, Team
from leagues.queries.teams import pairs_by_id
from leagues.services.calendar import make_rounds
from leagues.services.matches import new_match, save_matches

from .base import PLAYOFF_SETTINGS, Entries, Format

MOST = limits.TEAMS_IN_ROUND_ROBIN
MATCHES_A_STEP = 192


class RoundRobin(Format):
    """Every match is made at the start."""

    summary = "everyone plays everyone"
    settings = ("legs", "tiebreaks", *PLAYOFF_SETTINGS)

    def require_room(self, teams: int, field: str) -> None:
        if (most := self.season.divisions * MOST) < min(teams, limits.TEAMS_IN_SEASON):
            raise invalid(field, f"At {MOST} to a round robin, this season takes at most {most} teams.")
        super().require_room(teams, field)

    def start(self, entries: Entries) -> None:
        if max(map(len, entries.values())) > MOST:
            raise invalid("divisions", f"A round robin takes at most {MOST} teams. Add a division, or play Swiss.")
        season = self.season
        lengths = {division: (len(teams) - 1 + len(teams) % 2) * season.legs for division, teams in entries.items()}
        make_rounds(season, max(lengths.values()))
        slots = [(division, number) for division, length in lengths.items() for number in range(1, length + 1)]
        rounds_a_step = MATCHES_A_STEP // (max(map(len, entries.values())) // 2)
        steps.in_batches(season.league_id, make_round_robin_matches, slots, rounds_a_step, season.pk)

    def teams_with_byes(self, rounds: Mapping[Round, Collection[Match]]) -> dict[Round, list[Team]]:
        teams = list(self.season.teams.filter(status=Team.Status.ACTIVE))

        def idle(matches: Collection[Match]) -> list[Team]:
            playing = {team for match in matches for team in (match.home_id, match.away_id)}
            divisions = {match.division for match in matches}
            return [team for team in teams if team.division in divisions and team.pk not in playing]

        return {round_: idle(matches) for round_, matches in rounds.items() if not round_.is_playoff}


@steps.step
def make_round_robin_matches(slots: Sequence[tuple[int, int]], season_id: int) -> None:
    """Each slot is a division and a round's number."""
    season = Season.objects.select_related("league").get(pk=season_id)
    rounds = {each.number: each for each in season.calendar.filter(number__in=[number for _, number in slots])}
    matches = []
    for division, within in groupby(slots, itemgetter(0)):
        pairs = pairs_by_id(season.teams.filter(division=division).order_by("seed"))
        plan = round_robin(list(pairs), season.legs)
        matches += [new_match(season, rounds[n], pairing, pairs) for _, n in within for pairing in plan[n - 1]]
    save_matches(season, matches)
