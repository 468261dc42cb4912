"""Stores what 0.1.0 worked out each time: a match's count of rulings, trial seasons, and each game's lineup."""

from typing import Any

from django.db import migrations
from django.db.models import Count, OuterRef, Subquery

SEATS = {"N": "north", "S": "south", "E": "east", "W": "west"}
TRIAL_DESCRIPTION = "A private league to try things in. You are its organiser, and everyone else is a bot."


def fill(apps: Any, editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(editor.connection.alias)

    rulings = rows("leagues.LogEntry").filter(is_ruling=True).exclude(match=None).order_by()
    for match, count in rulings.values_list("match").annotate(Count("id")):
        rows("leagues.Match").filter(pk=match).update(rulings=count)

    trials = rows("leagues.Season").filter(league__description__startswith=TRIAL_DESCRIPTION, name="Trial season")
    trials.update(is_trial=True)

    games, match = rows("leagues.MatchGame"), rows("leagues.Match").filter(pk=OuterRef("match")).order_by()
    games.update(**{field: Subquery(match.values(field)) for field in SEATS.values()})

    # A substitute for a later game took over the earlier ones, but the live table knows who played them.
    places = rows("games.Place").filter(game__match_score__match__best_of__gt=1)
    for place in places.select_related("game__match_score__match__season"):
        game = place.game.match_score
        members = rows("leagues.Member").filter(league=game.match.season.league_id)
        same = {"bot": place.bot, "name": place.name} if place.bot else {"user": place.user_id}
        if (place.bot or place.user_id) and (member := members.filter(**same).first()):
            games.filter(pk=game.pk).update(**{SEATS[place.seat]: member})


class Migration(migrations.Migration):
    dependencies = [("leagues", "0002_events_and_line_ups")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
