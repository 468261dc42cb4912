"""A season's calendar, and making its rounds at the times that it has for them."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from django.core.exceptions import ValidationError

from games.common import bulk
from leagues import inputs, limits
from leagues.models import Round, Season
from leagues.queries.nights import next_times


def check_calendar(season: Season) -> None:
    """Refuse start times and skipped dates that cannot be, and put the rest in order."""
    season.start_times = inputs.start_times(season.start_times)
    season.skip_dates = inputs.skip_dates(season.skip_dates)
    if season.days_between_rounds == 0:
        if season.skip_dates:
            raise inputs.invalid("skip_dates", "Skipping a date needs 1 or more days between rounds.")
        if len(season.start_times) > 1:
            raise inputs.invalid("start_times", "Several start times need 1 or more days between rounds.")


def make_rounds(season: Season, count: int, *, playoff: bool = False, last_names: Sequence[str] = ()) -> list[Round]:
    """The first rounds of a season, or of its playoffs. `last_names` are for the last, the one before it, and so on."""
    return _append(season, count, next_times(season, [], playoff=playoff), playoff=playoff, last_names=last_names)


def add_rounds(season: Season, count: int) -> list[Round]:
    """After the last round of a running season that has no playoffs drawn, at times that are still to come."""
    return _append(season, count, next_times(season, list(season.calendar.all())), playoff=False)


def require_few_enough(rounds: int) -> None:
    if rounds > limits.ROUNDS:
        raise ValidationError(
            f"That would make {rounds:,} rounds, and a season can have {limits.ROUNDS:,}. "
            "Give it more tables, or a limit of rounds."
        )


def _append(
    season: Season, count: int, times: Iterator[datetime], *, playoff: bool, last_names: Sequence[str] = ()
) -> list[Round]:
    names, before = dict(zip(range(count, 0, -1), last_names, strict=False)), season.calendar.count()
    require_few_enough(before + count)
    return bulk.insert(
        Round(
            season=season,
            number=number,
            name=names.get(number - before, f"Playoff round {number - before}" if playoff else f"Round {number}"),
            starts_at=time,
            is_playoff=playoff,
        )
        for number, time in enumerate(islice(times, count), before + 1)
    )
