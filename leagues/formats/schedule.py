"""A season's matches, round by round."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from leagues.models import Match, Round, Season, Team
from leagues.models.match import MatchQuerySet

from .registry import format_of


class ScheduledRound(NamedTuple):
    round: Round
    matches: list[Match]
    byes: list[Team]


def by_round(season: Season, matches: MatchQuerySet) -> list[ScheduledRound]:
    """`matches` must be whole rounds."""
    rounds = {round_: list(within) for round_, within in groupby(matches.for_listing(), attrgetter("round"))}
    byes = format_of(season).teams_with_byes(rounds)
    return [ScheduledRound(round_, within, byes.get(round_, [])) for round_, within in rounds.items()]
