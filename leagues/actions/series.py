"""Setting up a series of nights, and changing it."""

from copy import copy
from datetime import date, datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.common.users import User
from leagues import inputs, limits
from leagues.access import require_organiser
from leagues.actions.seasons import SEASON_SETTINGS, check_season, remove_season, update_season
from leagues.events import kinds, record
from leagues.events.rendering import spoken_day
from leagues.inputs import invalid
from leagues.models import League, Member, Season, Series
from leagues.models.series import WEEKDAYS
from leagues.services.allowances import SEASONS
from leagues.services.locks import lock_league, lock_series
from leagues.services.scoring import as_stored
from leagues.services.series import make_next_night

OWN_SETTINGS = ("name", "weekdays", "time", "weekday_rules", "skip_dates", "paused")
NOT_FOR_ONE_NIGHT = ("first_round", "days_between_rounds", "start_times", "promotion_places")
NIGHT_SETTINGS = tuple(name for name in SEASON_SETTINGS if name not in OWN_SETTINGS + NOT_FOR_ONE_NIGHT)
NIGHT_DEFAULTS = {"format": Season.Format.KNOCKOUT.value, "check_in_minutes": 30, "grace_minutes": 5}


def create_series(user: User, league: League, **settings: Any) -> Series:
    """`settings` are any of `OWN_SETTINGS` and `NIGHT_SETTINGS`. `name`, `weekdays` and `time` are needed."""
    with lock_league(league):
        organiser, now = require_organiser(user, league), timezone.now()
        if league.series.count() >= limits.SERIES_IN_LEAGUE:
            raise ValidationError(f"A league can have {limits.SERIES_IN_LEAGUE} series. Delete one first.")
        series = Series(league=league, settings=NIGHT_DEFAULTS)
        is_online = settings.get("venue", Season.Venue.ONLINE) == Season.Venue.ONLINE
        _apply(series, {"auto_start": is_online} | settings, now)
        SEASONS.spend(user)
        series.save()
        record(kinds.SERIES_MADE, league, organiser, series=series.name, schedule=series.schedule)
        make_next_night(series, now)
    return series


def update_series(user: User, series: Series, **settings: Any) -> Series:
    """The change reaches the nights whose check-in has not opened."""
    with lock_series(series):
        organiser, now, before = require_organiser(user, series.league), timezone.now(), copy(series)
        _apply(series, settings, now)
        _record_changes(before, series, organiser)
        for season in _coming_nights(series, now):
            assert season.night
            if series.skips(season.night):
                _drop(season, organiser)
            elif season.has_opened(now):
                continue
            elif series.paused or not series.falls_on(season.night):
                _drop(season, organiser)
            elif changes := _changes_on(season.night, before, series, now):
                update_season(user, season, **changes)
        make_next_night(series, now)
    return series


def skip_night(user: User, series: Series, day: date) -> Series:
    """No night is made for that date. One that is there is canceled, unless it has started."""
    with lock_series(series):
        require_organiser(user, series.league)
        if series.seasons.filter(night=day).exclude(status=Season.Status.OPEN).exists():
            raise invalid("date", f"It is too late to skip {spoken_day(day)}: that night is under way or over.")
        _require_coming(series, day)
        return update_series(user, series, skip_dates=[*series.skip_dates, day.isoformat()])


def restore_night(user: User, series: Series, day: date) -> Series:
    """Undo a skip. A night that was canceled comes back with no entries."""
    with lock_series(series):
        require_organiser(user, series.league)
        _require_coming(series, day)
        return update_series(user, series, skip_dates=[each for each in series.skip_dates if each != day.isoformat()])


def delete_series(user: User, series: Series) -> None:
    """Nights that were played stay, and so does one whose check-in has opened."""
    with lock_series(series):
        organiser, now = require_organiser(user, series.league), timezone.now()
        for season in _coming_nights(series, now):
            if not season.has_opened(now):
                _drop(season, organiser)
        record(kinds.SERIES_DELETED, series.league, organiser, series=series.name)
        Series.objects.filter(pk=series.pk).delete()


def _require_coming(series: Series, day: date) -> None:
    if not series.falls_on(day):
        raise invalid("date", f"{series} is not played on {day:%A}s.")
    if series.start_on(day) <= timezone.now():
        raise invalid("date", f"The time for {spoken_day(day)} has passed.")


def _coming_nights(series: Series, now: datetime) -> list[Season]:
    nights = series.seasons.filter(status=Season.Status.OPEN).select_related("league")
    return [season for season in nights if season.first_starts_at > now]


def _drop(season: Season, organiser: Member) -> None:
    if has_players := season.teams.exists() or season.check_ins.exists() or season.partner_requests.exists():
        record(kinds.SERIES_NIGHT_DROPPED, season, organiser)
    remove_season(season, organiser, quietly=not has_players)


def _changes_on(day: date, before: Series, series: Series, now: datetime) -> dict[str, Any]:
    """Only what the series changed, so that what a host has set for that one night stays."""
    old, new = before.season_on(day), series.season_on(day)
    if new.first_starts_at <= now:
        new.first_round = old.first_round
    return {name: getattr(new, name) for name in SEASON_SETTINGS if getattr(new, name) != getattr(old, name)}


def _record_changes(before: Series, series: Series, organiser: Member) -> None:
    league, named = series.league, series.name
    changed = [
        name for name in ("name", "weekdays", "time", "weekday_rules") if vars(series)[name] != vars(before)[name]
    ]
    changed += [name for name in NIGHT_SETTINGS if series.settings[name] != before.settings.get(name)]
    if changed:
        words = [name.replace("_", " ") for name in changed]
        record(kinds.SERIES_CHANGED, league, organiser, series=named, settings=words)
    if series.paused != before.paused:
        record(kinds.SERIES_PAUSED if series.paused else kinds.SERIES_RESUMED, league, organiser, series=named)
    for day in sorted(set(series.skip_dates) ^ set(before.coming_skip_dates)):
        kind = kinds.SERIES_NIGHT_SKIPPED if day in series.skip_dates else kinds.SERIES_NIGHT_RESTORED
        record(kind, league, organiser, series=named, night=day)


def _apply(series: Series, given: dict[str, Any], now: datetime) -> None:
    """Check the settings, the night's just as a season's are, and put them on the series."""
    for name in given.keys() & OWN_SETTINGS:
        setattr(series, name, given[name])
    series.name = inputs.name(inputs.one_line(series.name, "name", most=limits.SERIES_NAME_LENGTH))
    days = {inputs.weekday(day, "weekdays") for day in series.weekdays}
    series.weekdays = [day for day in WEEKDAYS if day in days]
    if not series.weekdays:
        raise invalid("weekdays", "Choose at least one day of the week.")
    series.time = inputs.time_of_day(series.time, "time")
    series.skip_dates = inputs.skip_dates(series.skip_dates)
    series.skip_dates = series.coming_skip_dates
    own = {inputs.weekday(day, "weekday_rules"): rules for day, rules in series.weekday_rules.items()}
    series.weekday_rules = {
        day: as_stored({"rules": own[day]})["rules"] for day in series.weekdays if own.get(day) is not None
    }
    series.settings = series.settings | as_stored({name: given[name] for name in given.keys() - set(OWN_SETTINGS)})
    night = series.usual_night
    check_season(night)
    series.settings = {name: getattr(night, name) for name in NIGHT_SETTINGS}
    series.changed_at = now
