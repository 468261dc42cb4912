from collections.abc import Collection, Mapping

from leagues import limits
from leagues.competition.round_robin import round_robin
from leagues.inputs import invalid
from leagues.models import Match, Round, Team
from leagues.queries.teams import teams_by_id
from leagues.services.matches import make_rounds, new_match, save_matches

from .base import PLAYOFF_SETTINGS, Entries, Format

MOST = limits.TEAMS_IN_ROUND_ROBIN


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
        season, teams = self.season, teams_by_id(self.season)
        plans = [round_robin(division, season.legs) for division in entries.values()]
        count = max(map(len, plans))
        rounds = make_rounds(season, count, season.first_wall_time, season.days_between_rounds, playoff=False)
        matches = [
            new_match(season, round_, pairing, teams)
            for plan in plans
            for round_, pairings in zip(rounds, plan, strict=False)
            for pairing in pairings
        ]
        save_matches(season, matches)

    def teams_with_byes(self, rounds: Mapping[Round, Collection[Match]]) -> dict[Round, list[Team]]:
        teams = list(self.season.teams.filter(status=Team.Status.ACTIVE))

        def idle(matches: Collection[Match]) -> list[Team]:
            playing = {team for match in matches for team in (match.home_id, match.away_id)}
            divisions = {match.division for match in matches}
            return [team for team in teams if team.division in divisions and team.pk not in playing]

        return {round_: idle(matches) for round_, matches in rounds.items() if not round_.is_playoff}
