"""A season's calendar, night by night: as it is, or before the start as it would be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import takewhile

from django.core.exceptions import ValidationError
from django.utils import timezone

from leagues.competition.clock import wall_time
from leagues.models import Round, Season, Team
from leagues.queries.nights import next_times

from .registry import format_of, playoff_format_of
from .seeds import proposed_divisions, proposed_seeds


@dataclass
class Night:
    date: date
    rounds: list[Round] = field(default_factory=list)
    """Those that are not made yet are unsaved."""
    is_skipped: bool = False
    has_play_left: bool = False
    can_be_restored: bool = False


@dataclass
class Outlook:
    teams: int
    nights: list[Night] = field(default_factory=list)
    matches_each: tuple[int, int] | None = None
    problem: str = ""
    """Why it could not start with these teams."""

    @property
    def rounds(self) -> list[Round]:
        return [each for night in self.nights for each in night.rounds]

    @property
    def rounds_are_made(self) -> bool:
        return all(each.pk for each in self.rounds)

    @property
    def regular_nights(self) -> int:
        return sum(any(not each.is_playoff for each in night.rounds) for night in self.nights)

    @property
    def regular_ends_at(self) -> datetime | None:
        """When the last round before any playoffs begins."""
        return max((each.starts_at for each in self.rounds if not each.is_playoff), default=None)

    @property
    def ends_at(self) -> datetime | None:
        """When the very last round begins."""
        return max((each.starts_at for each in self.rounds), default=None)


def outlook(season: Season, teams: int | None = None) -> Outlook:
    """`teams` asks what an open season would be with that many, in place of those that are entered."""
    sizes = _sizes(season, teams if season.is_open else None)
    result = Outlook(sum(sizes))
    if not season.is_open:
        rounds = list(season.calendar.all())
    elif min(sizes) < (least := format_of(season).least_entries):
        result.problem = f"It takes at least {least * season.divisions} {season.entry_word}s to make a schedule."
        return result
    else:
        try:
            count, result.matches_each = format_of(season).outline(sizes)
        except ValidationError as error:
            result.problem = " ".join(error.messages)
            return result
        rounds = _unsaved(season, count, [], playoff=False)
    if season.playoff_teams and max(sizes) > 1 and not season.is_finished and not season.brackets.exists():
        places = [min(size, season.playoff_teams) for size in sizes]
        count = playoff_format_of(season).outline([sum(places)] if season.pools else places).rounds
        rounds += _unsaved(season, count, rounds, playoff=True)
    result.nights = sorted(_nights(season, rounds), key=lambda night: night.date)
    return result


def _sizes(season: Season, supposed: int | None) -> list[int]:
    if supposed is not None:
        return [(supposed + level - 1) // season.divisions for level in season.levels]
    teams = list(season.teams.filter(status=Team.Status.ACTIVE))
    seeds = proposed_seeds(teams)
    levels = list(proposed_divisions(season, sorted(teams, key=lambda team: seeds[team.pk])).values())
    return [levels.count(level) for level in season.levels]


def _unsaved(season: Season, count: int, before: Sequence[Round], *, playoff: bool) -> list[Round]:
    earliest = max((each.starts_at for each in before), default=None) if season.is_open else None
    name, times = "Playoff round" if playoff else "Round", next_times(season, before, earliest=earliest)
    return [
        Round(season=season, number=len(before) + n, name=f"{name} {n}", starts_at=next(times), is_playoff=playoff)
        for n in range(1, count + 1)
    ]


def _nights(season: Season, rounds: Sequence[Round]) -> Iterator[Night]:
    matches, calendar = season.matches.order_by(), season.nights
    made = set(matches.values_list("round", flat=True).distinct())
    waiting = set(matches.awaiting_play().values_list("round", flat=True).distinct())
    reached = max((each.number for each in rounds if each.pk in made), default=0)
    nights: dict[date, Night] = {}
    for each in sorted(rounds, key=lambda each: (each.starts_at, each.number)):
        night = nights.setdefault(each.night, Night(each.night))
        night.rounds.append(each)
        is_to_come = each.pk in waiting or (each.pk is not None and each.number > reached)
        night.has_play_left |= is_to_come and not season.is_finished
    yield from nights.values()
    if calendar.skipped:
        last = max(nights)
        dates = takewhile(lambda day: day <= last, calendar.dates())
        today = wall_time(timezone.now(), season.league.zone).date()
        for day in dates:
            if day in calendar.skipped and day not in nights:
                yield Night(day, is_skipped=True, can_be_restored=day >= today and not season.is_finished)
