"""A club's pages after a year of nights: this process's CPU for each, with an empty cache and again.

One night of 16 players is played, and copied for the other 364 with other players. It exits 1 if a bar is missed.
"""

import os
import sys
import time
from datetime import timedelta
from random import Random
from tempfile import TemporaryDirectory

from history import found_league
from scenes import THIS_CHECKOUT, environment

NIGHTS, TEAMS, MEMBERS = 365, 8, 200
MOST_MS = 250


def play_a_night(organiser, league):
    from leagues import actions
    from leagues.models.series import WEEKDAYS

    actions.create_series(organiser, league, name="Nightly", weekdays=WEEKDAYS, time="20:00", auto_start=False)
    night = league.seasons.get()
    for team in range(TEAMS):
        actions.enter_team(organiser, night, f"Team {team}", [actions.Entrant(name=f"{seat} {team}") for seat in "NS"])
    actions.start_season(organiser, night)
    while match := night.matches.unplayed().in_full().first():
        actions.record_result(organiser, match, [actions.GameScore(500, 300)])
    night.refresh_from_db()
    return night


def copied(row, **changes):
    fields = {field.attname: getattr(row, field.attname) for field in row._meta.fields if not field.primary_key}
    return type(row)(**fields | changes)


def copy_night(night, days_ago: int, members: list[int]) -> None:
    from leagues.models import Match, Round, Team, TeamPlayer, new_token
    from leagues.models.match import SEAT_FIELDS

    day, ago = night.night - timedelta(days=days_ago), timedelta(days=days_ago)
    times = {"started_at": night.started_at - ago, "finished_at": night.finished_at - ago}
    new = copied(night, night=day, name=f"Nightly, {day}", first_round=f"{day}T20:00", version=new_token(), **times)
    new.save()

    def copy_all(model, rows, changes=lambda row: {}) -> dict[int, int]:
        copies = model.objects.bulk_create(copied(row, season_id=new.pk, **changes(row)) for row in rows)
        return {row.pk: copy.pk for row, copy in zip(rows, copies, strict=True)}

    players = night.players.all()
    drawn = dict(zip((each.member_id for each in players), Random(days_ago).sample(members, 2 * TEAMS), strict=True))
    teams, rounds = copy_all(Team, night.teams.all()), copy_all(Round, night.calendar.all())
    copy_all(TeamPlayer, players, lambda row: {"team_id": teams[row.team_id], "member_id": drawn[row.member_id]})

    def relinked(match):
        ends = {f"{end}_id": teams[getattr(match, f"{end}_id")] for end in ("home", "away", "winner")}
        seats = {f"{seat}_id": drawn[getattr(match, f"{seat}_id")] for seat in SEAT_FIELDS.values()}
        return ends | seats | {"round_id": rounds[match.round_id], "bracket_id": None}

    copy_all(Match, night.matches.all(), relinked)
    new.champion_id, new.places = teams[night.champion_id], [[teams[team], place] for team, place in night.places]
    new.save()


def measure() -> bool:
    organiser, league = found_league()
    from django.core.cache import cache
    from django.db import transaction
    from django.test import Client

    from leagues.models import Member

    night = play_a_night(organiser, league)
    made = Member.objects.bulk_create(Member(league=league, name=f"Player {n}") for n in range(MEMBERS))
    with transaction.atomic():
        for days_ago in range(1, NIGHTS):
            copy_night(night, days_ago, [member.pk for member in made])
    (client := Client(headers={"Host": "localhost"})).force_login(organiser)

    def milliseconds(path: str) -> float:
        start = time.process_time()
        assert client.get(path).status_code == 200
        return 1000 * (time.process_time() - start)

    home, is_met = league.get_absolute_url(), True
    for path in (f"/api/v1{home}leaderboard/", f"{home}leaderboard/?from=&to=", home, f"{home}nights/", "/"):
        milliseconds(path)
        cache.clear()
        cold, warm = milliseconds(path), min(milliseconds(path) for _ in range(3))
        print(f"{path}: {cold:.0f} ms with an empty cache, then {warm:.0f} ms")
        is_met &= cold <= MOST_MS
    cold = milliseconds(f"{home}players/")
    print(f"Ratings, from the first result: {cold:.0f} ms, then {milliseconds(f'{home}players/'):.0f} ms")
    return is_met


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(environment(THIS_CHECKOUT, folder))
        sys.path.insert(0, str(THIS_CHECKOUT))
        sys.exit(0 if measure() else 1)
