"""Checks on what people type, shared by every action. Each error is keyed by its field."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, tzinfo

from django.core.exceptions import ValidationError

from games.common import text as typed
from leagues import limits
from leagues.competition.clock import instant
from leagues.models.series import WEEKDAYS


def invalid(field: str, message: str) -> ValidationError:
    return ValidationError({field: message})


def one_line(text: str, field: str, *, most: int = limits.NOTE_LENGTH) -> str:
    return typed.one_line(text, field, most=most)


def paragraphs(text: str, field: str) -> str:
    if len(text) > limits.DESCRIPTION_LENGTH:
        raise invalid(field, f"Use at most {limits.DESCRIPTION_LENGTH} characters, not {len(text)}.")
    return "\n".join(one_line(line, field, most=limits.DESCRIPTION_LENGTH) for line in text.strip().splitlines())


def name(text: str, field: str = "name") -> str:
    if line := one_line(text, field, most=limits.NAME_LENGTH):
        return line
    raise invalid(field, "Give a name.")


def reason(text: str) -> str:
    if line := one_line(text, "reason"):
        return line
    raise invalid("reason", "Give a reason.")


def color(text: str) -> str:
    """As `#rrggbb`, or blank for none."""
    if not re.fullmatch(r"(#[0-9a-f]{6})?", code := text.strip().lower()):
        raise invalid("color", "Give a color as # and six hexadecimal digits, such as #1a5fb0.")
    return code


def wall_time(text: str, field: str) -> datetime:
    """A date and time with no zone."""
    time = _parse_time(text, field)
    if time.tzinfo is not None:
        raise invalid(field, "Give the time on the league's own clock, with no offset, such as 2027-01-06T20:00.")
    return time


def moment(text: str, field: str, zone: tzinfo) -> datetime:
    """A date and time, read in `zone` unless it carries an offset."""
    time = _parse_time(text, field)
    return time.astimezone(UTC) if time.tzinfo else instant(time, zone)


def time_of_day(text: str, field: str) -> str:
    form = "%H:%M:00" if text.count(":") == 2 else "%H:%M"
    return f"{_parsed(text, field, form, 'a time such as 19:00'):%H:%M}"


def weekday(text: object, field: str) -> str:
    """From its name in any case, or its first two letters or more. Programs disagree on which day is 0 or 1."""
    start = str(text).strip().lower().rstrip("s.")
    if len(start) > 1 and (day := next((day for day in WEEKDAYS if day.startswith(start)), None)):
        return day
    raise invalid(field, f"“{str(text)[:20]}” is not a day of the week. Give its name, such as “monday” or “Mon”.")


def start_times(texts: Sequence[str]) -> list[str]:
    """Wall times, in order."""
    if len(texts) > limits.START_TIMES:
        raise invalid("start_times", f"A night can have at most {limits.START_TIMES} start times.")
    times = [time_of_day(text, "start_times") for text in texts]
    if twice := next((each for each in times if times.count(each) > 1), None):
        raise invalid("start_times", f"{twice} is there twice.")
    return sorted(times)


def skip_dates(texts: Sequence[str]) -> list[str]:
    """Each date once, in order."""
    if len(texts) > limits.SKIP_DATES:
        raise invalid("skip_dates", f"A season can skip at most {limits.SKIP_DATES} dates.")
    return sorted({day(text, "skip_dates").isoformat() for text in texts})


def day(text: str, field: str) -> date:
    return _within_years(_parsed(text, field, "%Y-%m-%d", "a date such as 2027-01-19"), field).date()


def _parsed(text: str, field: str, form: str, wanted: str) -> datetime:
    line = one_line(text, field)
    try:
        return datetime.strptime(line, form).replace(tzinfo=UTC)
    except ValueError:
        raise invalid(field, f"“{line}” is not {wanted}.") from None


def _parse_time(text: str, field: str) -> datetime:
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError:
        time = None
    if time is None or ":" not in text:
        raise invalid(field, "Give a date and a time, such as 2027-01-06T20:00.")
    return _within_years(time, field).replace(microsecond=0)


def _within_years(time: datetime, field: str) -> datetime:
    if time.year not in limits.YEARS:
        raise invalid(field, f"Choose a year from {limits.YEARS[0]} to {limits.YEARS[-1]}.")
    return time
