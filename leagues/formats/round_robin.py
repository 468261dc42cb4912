from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from itertools import count, islice

from django.core.exceptions import ValidationError

from leagues import limits, steps
from leagues.competition.packing import pack
from leagues.competition.results import Pairing
from leagues.events import kinds, record_each
from leagues.inputs import invalid
from leagues.models import Match, Member, Round, Season, Team
from leagues.queries.teams import pairs_by_id
from leagues.services import swaps
from leagues.services.calendar import make_rounds, require_few_enough
from leagues.services.make_ups import make_up, meet_latecomers
from leagues.services.matches import new_match, save_matches
from leagues.services.swaps import Place

from .base import PLAYOFF_SETTINGS, STANDINGS_SETTINGS, Entries, Format, Outline

MOST = limits.TEAMS_IN_ROUND_ROBIN
MATCHES_A_STEP = 192


class RoundRobin(Format):
    """Every match is made at the start."""

    summary = "everyone plays everyone"
    settings = ("divisions", "legs", "table_limit", "round_limit", *STANDINGS_SETTINGS, *PLAYOFF_SETTINGS)
    takes_late_teams = True
    has_loose_schedule = True
    swap_note = (
        "They trade opponents. No other round changes, so some teams may meet twice and others not at all. "
        "You will be asked first."
    )

    def require_room(self, teams: int, field: str) -> None:
        if (most := self.season.divisions * MOST) < min(teams, self.season.max_teams or limits.TEAMS_IN_SEASON):
            raise invalid(field, f"At {MOST} to a round robin, this season takes at most {most} teams.")
        super().require_room(teams, field)

    def most_teams(self) -> int:
        return min(self.season.divisions * MOST, super().most_teams())

    def outline(self, sizes: Sequence[int]) -> Outline:
        numbers = count()
        divisions = [list(islice(numbers, size)) for size in sizes]
        rounds = self._pack(divisions)
        played = Counter(team for matches in rounds for match in matches for team in match)
        each = [played[team] for teams in divisions for team in teams]
        return Outline(len(rounds), (min(each), max(each)))

    def start(self, entries: Entries) -> None:
        season, rounds = self.season, self._pack(list(entries.values()))
        make_rounds(season, len(rounds))
        division_of = {team: level for level, teams in entries.items() for team in teams}
        fixtures = [(number, *match) for number, matches in enumerate(rounds, 1) for match in matches]
        # A step reads the teams of its matches, which are fewer if they are of one division.
        fixtures.sort(key=lambda fixture: division_of[fixture[1]])
        steps.in_batches(season.league_id, make_round_robin_matches, fixtures, MATCHES_A_STEP, season.pk)

    def admit_late(self, team: Team, organiser: Member) -> None:
        season, division = self.season, self._place_late(team)
        if season.is_finished or season.brackets.exists():
            why = "is finished" if season.is_finished else "has its playoffs drawn"
            raise ValidationError(f"{season} {why}, so it is too late to add a team.")
        if season.teams.entered().filter(division=division).count() > MOST:
            raise invalid("division", f"A round robin takes at most {MOST} teams.")
        make_up(season, team, organiser)

    def readmit(self, team: Team, since: datetime | None, organiser: Member) -> None:
        if not self.season.brackets.exists():
            meet_latecomers(self.season, team, since, organiser)

    def places_to_swap(self, round_: Round) -> list[Place]:
        if self.season.brackets.exists():
            return super().places_to_swap(round_)
        playing = swaps.places_in(round_.matches.unplayed())
        resting = self.teams_with_byes({round_: list(round_.matches.all())})[round_]
        divisions = {place.division for place in playing}
        return playing + [Place(team, team.division or 1) for team in resting if team.division in divisions]

    def swap(self, round_: Round, one: Place, other: Place, organiser: Member) -> None:
        if one.bracket:
            super().swap(round_, one, other, organiser)
            return
        old = [place.match for place in (one, other) if place.match]
        record_each(kinds.MEETING_DROPPED, [match for match in old if not swaps.other_meetings(match)])
        swaps.note_rematches(swaps.trade_places(round_, one, other, organiser), self.season.legs)

    def teams_with_byes(self, rounds: Mapping[Round, Collection[Match]]) -> dict[Round, list[Team]]:
        teams = list(self.season.teams.filter(status=Team.Status.ACTIVE))

        def idle(matches: Collection[Match]) -> list[Team]:
            playing = {team for match in matches for team in (match.home_id, match.away_id)}
            # With few tables a division may sit a whole round out. Otherwise it has finished.
            divisions = self.season.levels if self.season.table_limit else {match.division for match in matches}
            return [team for team in teams if team.division in divisions and team.pk not in playing]

        return {round_: idle(matches) for round_, matches in rounds.items() if not round_.is_playoff}

    def _pack(self, divisions: Sequence[Sequence[int]]) -> list[list[Pairing]]:
        if max(map(len, divisions)) > MOST:
            raise invalid("divisions", f"A round robin takes at most {MOST} teams. Add a division, or play Swiss.")
        season = self.season
        rounds = pack(divisions, season.legs, season.table_limit, season.round_limit)
        require_few_enough(len(rounds))
        return rounds


@steps.step
def make_round_robin_matches(fixtures: Sequence[tuple[int, int, int]], season_id: int) -> None:
    """Each fixture is a round's number, a home team and an away team."""
    season = Season.objects.select_related("league").get(pk=season_id)
    rounds = {each.number: each for each in season.calendar.filter(number__in={number for number, _, _ in fixtures})}
    pairs = pairs_by_id(season.teams.filter(pk__in={team for _, *teams in fixtures for team in teams}))
    save_matches(season, [new_match(season, rounds[n], Pairing(home, away), pairs) for n, home, away in fixtures])
