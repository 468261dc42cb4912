"""PostgreSQL plans by statistics, which are out of date for a while after a new site's first import."""

import json

import pytest
from django.db import connection

from leagues import actions
from leagues.models import Match
from tests.leagues.scenes import Scene, entries

pytestmark = pytest.mark.django_db(transaction=True)


def most_loops(plan):
    return max([plan["Actual Loops"], *map(most_loops, plan.get("Plans", []))])


if connection.vendor == "postgresql":

    def test_the_cost_of_a_matchs_seats_does_not_multiply_though_the_statistics_know_of_one_member():
        scene = Scene("", start=False, format="knockout")
        tables = "('leagues_member', 'leagues_team')"
        connection.cursor().execute(f"UPDATE pg_class SET reltuples = 1, relpages = 1 WHERE relname IN {tables}")
        actions.import_teams(scene.organiser, scene.season, entries(8))
        ids = list(actions.start_season(scene.organiser, scene.season).matches.values_list("pk", flat=True))

        matches = Match.objects.filter(pk__in=ids).in_full()
        plan = json.loads(matches.explain(analyze=True, format="json"))[0]["Plan"]
        assert plan["Actual Rows"] == len(ids) == 4
        assert most_loops(plan) <= len(ids) * scene.league.members.count()
