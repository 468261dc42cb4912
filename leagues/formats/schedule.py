"""A season's matches, round by round."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import timezone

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


def rounds_of_team(season: Season, team: Team) -> list[ScheduledRound]:
    """Its own matches, and the rounds that it sits out."""
    own = defaultdict(list)
    for match in season.matches.of_team(team).for_listing():
        own[match.round_id].append(match)
    is_in_every_round = format_of(season).has_standings and team.is_active
    rounds = season.calendar.annotate(is_paired=Exists(Match.objects.filter(round=OuterRef("pk"))))
    return [
        ScheduledRound(round_, own[round_.pk], [] if own[round_.pk] else [team])
        for round_ in rounds
        if own[round_.pk] or (is_in_every_round and round_.is_paired and not round_.is_playoff)
    ]


def by_night(rounds: Iterable[ScheduledRound]) -> list[list[ScheduledRound]]:
    """Those that follow one another on one day, by the reader's clock."""
    return [list(night) for _, night in groupby(rounds, lambda each: timezone.localdate(each.round.starts_at))]
