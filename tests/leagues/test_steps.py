"""Large changes go in short transactions, show only once whole, and survive a crash between any two."""

from collections import Counter
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.core import mail
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from leagues import actions, due, steps
from leagues.actions import imports
from leagues.competition.round_robin import round_robin
from leagues.models import Event, League, Match, Member, Notice, Season, Step, Team
from tests.leagues.scenes import Scene, entered, entries, refused, user
from tests.support.people import api_for, client_for

pytestmark = pytest.mark.django_db(transaction=True)


@contextmanager
def crashing_after(count):
    """The server dies once it has run that many steps."""
    run_next, runs = steps.run_next, iter(range(count))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(steps, "run_next", lambda league: next(runs, None) is not None and run_next(league))
        yield


def let_due_work_finish():
    while Step.objects.exists():
        left = list(Step.objects.values_list("pk", flat=True))
        due.finish_steps(timezone.now() + timedelta(minutes=1))
        assert list(Step.objects.values_list("pk", flat=True)) != left


def test_an_import_takes_as_many_queries_for_thirty_teams_as_for_three():
    def queries(count):
        scene = Scene("", start=False)
        with CaptureQueriesContext(connection) as captured:
            actions.import_teams(scene.organiser, scene.season, entries(count, "p{}@example.com"))
        return len(captured)

    queries(1)
    assert queries(30) == queries(3)


def test_an_import_is_checked_again_if_the_teams_change_before_it_has_the_lock(monkeypatch):
    scene, check = Scene("", start=False), imports.plan_import

    def check_and_be_overtaken(*arguments):
        monkeypatch.undo()
        checked = check(*arguments)
        actions.enter_team(scene.organiser, scene.season, "Aces", [actions.Entrant(name=name) for name in ("n1", "x")])
        return checked

    monkeypatch.setattr(imports, "plan_import", check_and_be_overtaken)
    with refused("Row 3: n1 already plays for Aces"):
        actions.import_teams(scene.organiser, scene.season, entries(3))
    assert [team.name for team in Team.objects.all()] == ["Aces"]


def test_a_start_that_a_crash_cuts_short_shows_no_match_until_due_work_has_made_them_all():
    scene = entered(41, divisions=2, legs=2, venue="in_person")
    with crashing_after(2):
        actions.start_season(scene.organiser, scene.season)
    assert Match._base_manager.exists()
    assert api_for().get(f"/api/v1/seasons/{scene.season.pk}/matches/").json()["count"] == 0
    assert scene.season.is_open
    with refused("is being started"):
        actions.withdraw_team(scene.organiser, scene.team("Team 0"))

    let_due_work_finish()
    season = scene.season
    assert season.status == "running"
    for division in season.levels:
        plan = round_robin([team.pk for team in season.teams.filter(division=division).order_by("seed")], legs=2)
        stored = season.matches.filter(division=division).values_list("round__number", "home", "away")
        assert list(stored) == [(number, *pairing) for number, pairings in enumerate(plan, 1) for pairing in pairings]
    assert [match.table_number for match in season.matches.filter(round__number=1)] == list(range(1, 21))
    assert sum("started with 41 teams" in line for line in scene.log()) == 1


@pytest.mark.parametrize(("format_", "matches"), [("round_robin", 2 * 595), ("swiss", 34), ("knockout", 32)])
def test_a_large_season_has_started_when_its_page_answers(format_, matches):
    scene = entered(70, divisions=2, format=format_)
    teams = list(scene.season.teams.all())
    form = {f"seed_{team.pk}": n + 1 for n, team in enumerate(teams)}
    form |= {f"division_{team.pk}": n % 2 + 1 for n, team in enumerate(teams)}
    assert client_for(scene.organiser).post(reverse("leagues:start", args=[scene.season.pk]), form).status_code == 302
    assert (scene.season.status, Step.objects.count()) == ("running", 0)
    assert scene.season.matches.count() == matches


def test_inside_a_programs_own_transaction_a_start_is_whole_at_once():
    scene = entered(24)
    with transaction.atomic():
        season = actions.start_season(scene.organiser, scene.season)
        assert (season.status, season.matches.count()) == ("running", 276)


def test_a_crowd_is_told_once_each_though_a_crash_comes_between():
    scene = Scene([f"T{n}x" for n in range(20)], start=False, format="swiss", venue="in_person")
    mail.outbox.clear()
    with crashing_after(1):
        actions.start_season(scene.organiser, scene.season)
    assert len(mail.outbox) == 32
    let_due_work_finish()
    assert Counter(Counter(letter.to[0] for letter in mail.outbox).values()) == {1: 40}
    assert Notice.objects.filter(title="Spring has started").count() == 40


def test_a_deleted_league_is_gone_at_once_and_its_rows_follow():
    other, scene = Scene("AB"), entered(24, league={"name": "Large"})
    match = actions.start_season(scene.organiser, scene.season).matches.first()
    with crashing_after(1):
        actions.delete_league(scene.organiser, scene.league)
    api = api_for(scene.organiser)
    assert {api.get(f"/api/v1/{path}/").status_code for path in ("leagues/large", f"matches/{match.pk}")} == {404}
    assert [league["slug"] for league in api.get("/api/v1/leagues/").json()["results"]] == [other.league.slug]
    again = actions.create_league(scene.organiser, "Large")
    assert again.slug == "large"

    let_due_work_finish()
    assert set(League.objects.all()) == {other.league, again}
    assert (Season.objects.count(), Match.objects.count(), Team.objects.count()) == (1, 1, 2)
    assert not Event.objects.filter(league=scene.league.pk).exists()


def test_deleting_an_open_season_takes_the_names_that_were_added_for_it():
    scene = entered(70, format="swiss")
    actions.delete_season(scene.organiser, scene.season)
    assert [member.user for member in Member.objects.all()] == [user("olga")]


def test_a_withdrawal_from_a_long_season_forfeits_every_match():
    scene = entered(16, legs=2)
    actions.start_season(scene.organiser, scene.season)
    actions.withdraw_team(scene.organiser, scene.team("Team 0"))
    assert [(won, lost) for _, _, won, lost in scene.table()] == [(2, 0)] * 15 + [(0, 30)]


def test_moving_a_large_round_moves_and_announces_every_match():
    scene, later = entered(70, format="swiss"), timezone.now().replace(microsecond=0) + timedelta(days=9)
    season = actions.start_season(scene.organiser, scene.season)
    actions.move_round(scene.organiser, season.calendar.first(), later)
    assert set(season.matches.values_list("starts_at", "sequence")) == {(later, 1)}
    assert Event.objects.filter(kind="moved_with_round").count() == 35
