"""Due work is cheap however much is due, and no failure holds up the rest."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from leagues import actions, due
from leagues.models import Match
from tests.leagues.scenes import Scene, entered, notices, wall_time

pytestmark = pytest.mark.django_db


def test_276_matches_go_overdue_in_one_tick_at_less_than_two_queries_each():
    scene = entered(24, first_round=wall_time(hours=1), days_between_rounds=0)
    actions.start_season(scene.organiser, scene.season)
    with CaptureQueriesContext(connection) as queries:
        due.mark_overdue(timezone.now() + timedelta(hours=2))
    assert Match.objects.filter(status="overdue").count() == 276
    assert len(queries) < 2 * 276
    assert notices("olga") == [f"Overdue in Round {number}" for number in range(1, 24)]


def test_a_job_that_fails_skips_no_other(monkeypatch, caplog):
    def broken(now):
        raise ZeroDivisionError

    scene = Scene("AB", first_round=wall_time(hours=1))
    monkeypatch.setattr(due, "JOBS", (broken, *due.JOBS))
    due.tick(timezone.now() + timedelta(hours=2))
    assert scene.match("A", "B").status == "overdue"
    assert caplog.messages == ["Due work (broken) failed, and will be tried again."]


def test_a_match_that_fails_holds_up_no_other(monkeypatch, caplog):
    scene, count = Scene("ABCD"), due._count_unanswered
    broken, sound = sorted([scene.win("A", "B", by="a1"), scene.win("C", "D", by="c1")], key=lambda match: match.pk)
    monkeypatch.setattr(due, "_count_unanswered", lambda match: 1 / 0 if match == broken else count(match))
    due.count_unanswered_reports(timezone.now() + timedelta(days=3))
    assert [Match.objects.get(pk=match.pk).status for match in (broken, sound)] == ["reported", "final"]
    assert len(caplog.messages) == 1
