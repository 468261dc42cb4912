"""Adds players with tokens, and a league in mid-season whose page can be timed. Prints them as JSON."""

import json
import sys
from secrets import token_hex

import django
from django.core.management import call_command
from django.db import transaction


@transaction.atomic
def seed(players: int) -> dict[str, object]:
    from leagues import actions
    from spades_site.accounts.actions import create_token
    from spades_site.accounts.models import User

    users = User.objects.bulk_create(User(username=f"player-{token_hex(6)}") for _ in range(players))
    league = actions.create_league(organiser := users[0], "Load")
    season = actions.create_season(organiser, league, name="Spring", first_round="2099-01-06T20:00")
    for n in range(16):
        actions.enter_team(organiser, season, f"Team {n}", [actions.Entrant(name=f"Player {n}{c}") for c in "ab"])
    actions.start_season(organiser, season)
    for match in season.matches.unplayed().in_full()[:60]:
        actions.record_result(organiser, match, [actions.GameScore(512, 340)])
    return {"page": season.get_absolute_url(), "players": [(u.username, create_token(u, "load")[1]) for u in users]}


if __name__ == "__main__":
    django.setup()
    call_command("migrate", verbosity=0)
    print(json.dumps(seed(int(sys.argv[1]))))
