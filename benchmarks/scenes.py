"""Sites for the benchmarks to read. The seeding also runs on release 0.1.0, for comparisons."""

import os
from pathlib import Path

THIS_CHECKOUT = Path(__file__).resolve().parent.parent


def environment(checkout: Path, data_dir: str | Path, database_url: str = "") -> dict[str, str]:
    """For a child process that runs that checkout's code."""
    return os.environ | {
        "PYTHONPATH": str(checkout),
        "DJANGO_SETTINGS_MODULE": "spades_site.settings",
        "SPADES_DATA_DIR": str(data_dir),
        "SPADES_RATE_LIMITS": "off",
        "DATABASE_URL": database_url,
        **dict.fromkeys(("REDIS_URL", "EMAIL_URL", "SPADES_BASE_URL"), ""),
    }


def round_robin(organiser, league, teams: int, *, rounds_left: int = 0, **settings):
    """A season with results in all but its last rounds. They are written in bulk, as one by one would take minutes."""
    from django.db.models import F

    from leagues import actions
    from leagues.models import Season, new_token
    from leagues.spreadsheets.entries import Entry

    name = f"Season {league.seasons.count() + 1}"
    season = actions.create_season(organiser, league, name=name, first_round="2090-01-06T20:00", **settings)
    entries = [Entry(n, f"Team {n}", [f"North {n}", f"South {n}"], ["", ""]) for n in range(teams)]
    actions.import_teams(organiser, season, entries)
    actions.start_season(organiser, season)
    played = season.matches.filter(round__number__lte=season.calendar.count() - rounds_left)
    chance = F("id") * F("id") % 491
    final = {"status": "final", "outcome": "played"}
    played.update(**final, winner=F("home"), home_points=500 + chance % 80, away_points=chance)
    upsets = played.alias(chance=chance).filter(chance__lt=220)
    upsets.update(winner=F("away"), home_points=F("away_points"), away_points=F("home_points"))
    Season.objects.filter(pk=season.pk).update(version=new_token())
    return Season.objects.get(pk=season.pk)
