"""A ruleset that was stored before an option existed means what it meant."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.test import Client

from games.engine import Ruleset
from leagues import actions
from leagues.models import League
from tests.leagues.scenes import Scene


@pytest.fixture
def scene(db):
    path = Path(__file__).with_name("0.1.0") / "leagues.sqlite3"
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
        (stored,) = file.execute("SELECT rules FROM leagues_league WHERE name = 'Hall'").fetchone()
    scene = Scene()
    League.objects.update(rules=json.loads(stored))
    scene.league.refresh_from_db()
    return scene


def test_the_api_lists_the_later_options_at_their_standard_values(scene):
    assert Client().get(f"/api/v1/leagues/{scene.league.slug}/").json()["rules"] == Ruleset(max_hands=1).to_dict()


def test_saving_the_same_rules_tells_nobody_of_a_change(scene):
    logged = scene.league.log.count()
    actions.update_league(scene.organiser, scene.league, rules=Ruleset(max_hands=1))
    assert scene.league.log.count() == logged
