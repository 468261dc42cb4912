from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import ClassVar, NamedTuple, TypeVar

from django.core.exceptions import ValidationError

from leagues import limits
from leagues.competition.divisions import place_teams
from leagues.competition.league_points import LeaguePoints
from leagues.competition.standings import Row, ranks_by_round, standings
from leagues.inputs import invalid
from leagues.models import Match, Member, Round, Season, Team
from leagues.queries.results import Division, results_by_division
from leagues.services.brackets import resting_on
from leagues.services.matches import cancel_matches
from leagues.services.swaps import Place, bracket_places, trade_seeds

T = TypeVar("T")
Entries = Mapping[int, Sequence[int]]
"""Each division's team ids, in seed order."""

PLAYOFF_SETTINGS = ("playoff_teams", "playoff_format", "playoff_best_of", "pools")
STANDINGS_SETTINGS = ("tiebreaks", "games_per_match", "league_points")
UNUSED = {"playoff_teams": 0, "pools": False, "games_per_match": None, "league_points": None, "divisions": 1}
"""What these settings are in a format that does not use them."""


class Outline(NamedTuple):
    rounds: int
    matches_each: tuple[int, int] | None = None
    """The fewest and the most that a team plays, where results do not decide it."""


class Format(ABC):
    """How one season runs. The methods that write expect it to be locked."""

    summary: ClassVar[str]
    """For the season form."""
    settings: ClassVar[tuple[str, ...]]
    """Those that it uses, of the settings that not every format does."""
    has_standings: ClassVar[bool] = True
    """Whether its pages lead with standings. If not, they lead with the bracket."""
    bracket_title: ClassVar[str] = "Playoffs"
    bye_label: ClassVar[str] = "Bye"
    byes_label: ClassVar[str] = "Sitting out"
    """For several teams."""
    least_entries: ClassVar[int] = 2
    most_rounds: ClassVar[int] = limits.SWISS_ROUNDS
    """The highest that the `rounds` setting can be."""
    takes_late_teams: ClassVar[bool] = False
    has_loose_schedule: ClassVar[bool] = False
    """Whether no match depends on another's result, so that any can be added, removed or played late."""
    can_pair_again: ClassVar[bool] = False
    can_add_rounds: ClassVar[bool] = False
    swap_note: ClassVar[str] = "They trade opponents."
    """What the organizer should know before swapping two teams outside a bracket."""

    def __init__(self, season: Season) -> None:
        self.season = season

    def clean_settings(self) -> None:
        for field, off in UNUSED.items():
            if field not in self.settings:
                setattr(self.season, field, off)
        if (self.season.rounds or 0) > self.most_rounds:
            raise invalid("rounds", f"Ensure this value is less than or equal to {self.most_rounds}.")

    def require_room(self, teams: int, field: str) -> None:
        """Refuse to hold that many teams in all."""
        if teams > limits.TEAMS_IN_SEASON:
            raise invalid(field, f"A season takes at most {limits.TEAMS_IN_SEASON} {self.season.entry_word}s.")

    def most_teams(self) -> int:
        return limits.TEAMS_IN_SEASON

    def fit_to(self, teams: Sequence[Team]) -> list[str]:
        """Lower any settings that are too high for the teams that came, and name them. The caller saves the season."""
        season, planned = self.season, self.season.divisions
        season.divisions = max(1, min(planned, len(teams) // 2))
        season.pools = season.pools and season.divisions > 1
        sizes = Counter(place_teams({team.pk: team.division for team in teams}, season.divisions).values())
        if season.divisions < planned or max(sizes.values()) - min(sizes[level] for level in season.levels) > 1:
            season.teams.update(division=None)
        return ["divisions"] if season.divisions < planned else []

    @abstractmethod
    def outline(self, sizes: Sequence[int]) -> Outline:
        """What it would come to with divisions of these sizes, or why it cannot be played."""

    @abstractmethod
    def start(self, entries: Entries) -> None:
        """Make the rounds, and any matches that depend on no result."""

    def make_next_matches(self) -> None:  # noqa: B027
        """Make whatever matches the results so far lead to, outside brackets. Harmless if repeated."""

    def admit_late(self, team: Team, organiser: Member) -> None:
        """Fit a new team into the running season, or say why it cannot be done."""
        raise ValidationError(f"{self.season} has started, so entries are closed.")

    def _place_late(self, team: Team) -> int:
        """Give it the last seed and, unless one was chosen, the smallest division. Gives the division."""
        season = self.season
        sizes = Counter(season.teams.filter(status=Team.Status.ACTIVE).values_list("division", flat=True))
        team.division = team.division or min(reversed(season.levels), key=sizes.__getitem__)
        team.seed = season.teams.entered().count()
        team.save()
        return team.division

    def pair_again(self) -> None:
        """Pair the round that waits again from the standings, or say why not."""
        raise ValidationError("Only a round of a Swiss or a mixer that has not started can be paired again.")

    def change_rounds(self, organiser: Member) -> None:  # noqa: B027
        """Follow a change to the running season's `rounds`, if it `can_add_rounds`."""

    def places_to_swap(self, round_: Round) -> list[Place]:
        """The teams that can still trade places in a round."""
        return bracket_places(round_)

    def swap(self, round_: Round, one: Place, other: Place, organiser: Member) -> None:
        assert one.bracket
        trade_seeds(one.bracket, one.team, other.team, organiser)

    def release(self, team: Team, actor: Member | None) -> bool:
        """Take a team that has just withdrawn out of its matches. If False, it stays in them and forfeits."""
        return False

    def bench(self, member: Member, until: datetime | None = None) -> None:  # noqa: B027
        """Find another player, where the format can, for one who is suspended `until` then or has left the league."""

    def paired_after(self, team: Team, undone: Collection[Match]) -> list[Match]:
        """The matches that were paired from a withdrawn team's forfeits or voiding, which are about to be `undone`."""
        if any(match.bracket_id is None for match in undone):
            return list(self.season.matches.exclude(bracket=None).in_full())
        return [match for bracket in self.season.brackets.all() for match in resting_on(bracket, undone)]

    def readmit(self, team: Team, since: datetime | None, organiser: Member) -> None:  # noqa: B027
        """Give a reinstated team any matches that it was left out of while it was withdrawn."""

    def unpair(self, matches: Sequence[Match]) -> None:
        """Take back what `paired_after` gave."""
        cancel_matches(matches)

    def is_complete(self) -> bool:
        return not self.season.matches.undecided().exists()

    def teams_with_byes(self, rounds: Mapping[Round, Collection[Match]]) -> dict[Round, list[Team]]:
        """Who sits out each of these rounds, given all its matches."""
        return {}

    def compute_standings(self) -> dict[int, list[Row]]:
        divisions = results_by_division(self.season)
        return {level: self._standings(divisions[level]) for level in self.season.levels}

    def compute_standings_without(self, match: Match) -> list[Row]:
        """Its division's, had that match not been played."""
        division = results_by_division(self.season)[match.division]
        own = {(match.round.number, team) for team in match.team_ends}
        others = [result for result in division.results if (result.round, result.home) not in own]
        return self._standings(replace(division, results=others))

    def compute_rank_history(self) -> dict[int, dict[int, dict[int, int]]]:
        divisions = results_by_division(self.season).items()
        return {level: self._history(division) for level, division in divisions}

    def _standings(self, division: Division) -> list[Row]:
        return self._rank(standings, division)

    def _history(self, division: Division) -> dict[int, dict[int, int]]:
        return self._rank(ranks_by_round, division)

    def _rank(self, rank: Callable[..., T], division: Division) -> T:
        season = self.season
        points = LeaguePoints(**season.league_points) if season.league_points else None
        return rank(division.names, division.results, season.tiebreaks, points, division.awards)
